"""Hands a link to someone else: by the device's share sheet, or as a QR code."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, to_js

from applejack.ui.core.messages import Message


async def share(window: Any, text: str, send: Callable[[Message], None]) -> None:
    kind = "url" if text.startswith(("https://", "http://")) else "text"
    try:
        await window.navigator.share(to_js({kind: text}))
    except (JsException, AttributeError) as error:
        if getattr(error, "name", None) != "AbortError":  # The person has thought better of it.
            send(Message("copy", text))
    else:
        send(Message("shared"))


async def encode_qr(window: Any, text: str, send: Callable[[Message], None]) -> None:
    try:
        library = await window.applejackShell.importExtra("qr")
        squares = library.encode(text, to_js({"ecc": "L", "border": 0})).data.to_py()
    except JsException:
        squares = []
    rows = "\n".join("".join("01"[dark] for dark in row) for row in squares)
    send(Message("qr-code", f"{text}\n{rows}"))
