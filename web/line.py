"""Tells the model what the relays say, and when it is time to look after them."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from applejack.online.devices import Cipher, Sockets
from applejack.online.relay import MAX_FRAME
from applejack.ui.core.line import Closed, Frame, Opened, Signal, Woken

TICK_MS = 1000
AFTER_A_CHANGE_MS = 30
"""Signing takes a while, and must not hold up the frame that answers a tap."""


class Line:
    def __init__(
        self, window: Any, devices: Any, exchange: Callable[[Signal | None], None]
    ) -> None:
        """`devices` is the module web/online.js."""
        self.window = window
        self.cipher: Cipher = devices.cipher
        self.sockets: Sockets = devices.sockets(
            MAX_FRAME,
            create_proxy(lambda address: exchange(Opened(address))),
            create_proxy(lambda address: exchange(Closed(address))),
            create_proxy(lambda address, text: exchange(Frame(address, text))),
        )
        self._exchange = exchange
        self._due = False
        self._after_a_change = create_proxy(self._catch_up)
        window.setInterval(create_proxy(lambda: exchange(None)), TICK_MS)
        wake = create_proxy(self._wake)
        for event in ("visibilitychange", "online", "pageshow"):
            window.addEventListener(event, wake)

    def changed(self) -> None:
        if not self._due:
            self._due = True
            self.window.setTimeout(self._after_a_change, AFTER_A_CHANGE_MS)

    def _catch_up(self) -> None:
        self._due = False
        self._exchange(None)

    def _wake(self, event: Any) -> None:
        if event.type != "visibilitychange" or not self.window.document.hidden:
            self._exchange(Woken())
