"""Makes a PNG of a picture, and hands either over as a file."""

import asyncio
import re
from binascii import b2a_base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, to_js

from applejack.ui.core.effects import Develop, Print
from applejack.ui.core.messages import Message

_SHARPNESS = 2
"""Pixels to each of the SVG's units."""
_WIDEST = 1650
"""More than twice the column of a blog would only make the file larger."""
_FONT_FACE = re.compile(r'@font-face\s*\{[^}]*?url\("([^"]+)"\)[^}]*\}')


class Darkroom:
    def __init__(
        self,
        window: Any,
        css: str,
        send: Callable[[Message], None],
        download: Callable[[str, Any], None],
    ) -> None:
        self._window, self._css, self._send, self._download = window, css, send, download
        self._faces: dict[str, str] = {}
        self._latest: tuple[str, asyncio.Future[Any]] | None = None
        self._preview: str | None = None

    async def develop(self, effect: Develop) -> None:
        window, (wanted, svg, name) = self._window, effect
        if wanted is Print.SVG:
            self._save(
                window.File.new(to_js([svg]), f"{name}.svg", to_js({"type": "image/svg+xml"}))
            )
            return
        if not self._latest or self._latest[0] != svg:
            self._latest = svg, asyncio.ensure_future(self._png(svg))
        latest = self._latest
        try:
            png = await latest[1]
        except (JsException, AttributeError):
            if self._latest is latest:
                self._latest = None
                self._send(Message("picture-failed"))
            return
        file = window.File.new(to_js([png]), f"{name}.png", to_js({"type": png.type}))
        if wanted is Print.PREVIEW:
            if self._latest is latest:
                self._show(file)
        elif wanted is Print.PNG or not await self._share(file):
            self._save(file)

    def _show(self, file: Any) -> None:
        last, self._preview = self._preview, self._window.URL.createObjectURL(file)
        self._send(Message("picture-developed", str(self._preview)))
        if last:
            self._window.URL.revokeObjectURL(last)

    def _save(self, file: Any) -> None:
        self._download(file.name, file)
        self._send(Message("picture-saved"))

    async def _share(self, file: Any) -> bool:
        """Whether the share sheet has taken the file, or the person has thought better of it."""
        navigator, data = self._window.navigator, to_js({"files": [file]})
        try:
            if not navigator.canShare(data):
                return False
            await navigator.share(data)
        except (JsException, AttributeError) as error:
            return getattr(error, "name", None) == "AbortError"
        return True

    async def _png(self, svg: str) -> Any:
        window, image = self._window, self._window.Image.new()
        lettered = f"{svg.removesuffix('</svg>')}<style>{await self._fonts()}</style></svg>"
        # A blob from a sandboxed frame would be of another origin, and spoil the canvas.
        image.src = "data:image/svg+xml," + window.encodeURIComponent(lettered)
        await image.decode()
        width = min(_WIDEST, _SHARPNESS * image.naturalWidth)
        height = round(width * image.naturalHeight / image.naturalWidth)
        canvas = window.OffscreenCanvas.new(width, height)
        canvas.getContext("2d").drawImage(image, 0, 0, width, height)
        return await canvas.convertToBlob()

    async def _fonts(self) -> str:
        """An image sees only the fonts inside it. One that cannot be had is done without."""
        for face in _FONT_FACE.finditer(self._css):
            if (address := face[1]) not in self._faces:
                with suppress(JsException):
                    if (response := await self._window.fetch(address)).ok:
                        font = b2a_base64((await response.arrayBuffer()).to_bytes(), newline=False)
                        inside = f"data:font/woff2;base64,{font.decode()}"
                        self._faces[address] = face[0].replace(address, inside)
        return "".join(self._faces.values())
