"""Turns the browser's events into messages. Each kind has one listener, on the whole document."""

import asyncio
from collections.abc import Callable
from math import dist
from typing import Any, NamedTuple

from pyodide.ffi import JsException, create_proxy, to_js

from applejack.ui.controls.files import MAX_FILE_BYTES
from applejack.ui.controls.keys import message_for
from applejack.ui.controls.routing import Message
from applejack.ui.model import Model
from applejack.ui.storage import PREFIX
from applejack.ui.views.page import open_dialog

DOUBLE_TAP_MS = 300
DOUBLE_TAP_PIXELS = 24
WHEEL_MS = 140
"""A touchpad sends dozens of wheel events for one flick."""


class _Tap(NamedTuple):
    time: float
    point: tuple[float, float]


class Listeners:
    def __init__(
        self,
        window: Any,
        model: Model,
        send: Callable[[Message], None],
        receive: Callable[[str, bytes | None], None],
    ) -> None:
        self.window = window
        self.model = model
        self.send = send
        self.receive = receive
        self.decisive_tap: _Tap | None = None
        self.last_wheel = 0.0
        self.reading: asyncio.Future[None] | None = None

    def attach(self) -> None:
        def listen(
            target: Any, event: str, handler: Callable[[Any], None], **options: bool
        ) -> None:
            target.addEventListener(event, create_proxy(handler), to_js(options))

        def news(name: str) -> Callable[[Any], None]:
            return lambda _event: self.send(Message(name))

        window, document = self.window, self.window.document
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "input", self._input)
        listen(document, "change", self._change)
        listen(document, "pointerover", self._hover)
        listen(document, "close", self._close, capture=True)
        listen(document, "applejack:offline", news("offline-ready"))
        listen(document, "applejack:update", news("update-waiting"))
        listen(window, "popstate", news("back"))
        listen(window, "hashchange", lambda _: self.send(Message("link", window.location.hash)))
        if self.model.host.storage:
            listen(window, "storage", self._storage)
        # In an article, the wheel belongs to the reader.
        if not self.model.host.framed:
            listen(document.getElementById("app"), "wheel", self._wheel, passive=False)

    def _click(self, event: Any) -> None:
        target = event.target
        control = target.closest("#app [data-do]:not(input)")
        second, self.decisive_tap = self._is_second_tap(event), None
        if second and not (control and control.hasAttribute("data-repeats")):
            return
        if target.localName == "dialog":
            self.send(Message("close"))
        elif control:
            before = self._situation()
            value = control.getAttribute("data-value") or ""
            self.send(Message(control.getAttribute("data-do"), value, event.detail == 0))
            if self._situation() != before:
                self.decisive_tap = _Tap(event.timeStamp, (event.clientX, event.clientY))
        elif target.localName == "textarea":
            target.select()

    def _situation(self) -> tuple[object, ...]:
        """If a tap changes this, the other half of a double tap would land on something new."""
        table = self.model.table
        return self.model.screen, self.model.sheet, table and (table.save.id, len(table.game.steps))

    def _is_second_tap(self, event: Any) -> bool:
        first = self.decisive_tap
        if not first or dist(first.point, (event.clientX, event.clientY)) > DOUBLE_TAP_PIXELS:
            return False
        # Not every touch screen counts its clicks.
        touch = getattr(event, "pointerType", "touch") == "touch"
        return bool(event.detail > 1 or (touch and event.timeStamp - first.time < DOUBLE_TAP_MS))

    def _key(self, event: Any) -> None:
        target = event.target
        if event.ctrlKey or event.metaKey or event.altKey or not getattr(event, "key", None):
            return
        if target.matches("input[type=text], textarea, select"):
            return
        key = event.key
        if key.startswith("Arrow"):
            if target.localName == "input":
                return
        elif event.repeat:
            # A key held down must not run through a whole turn.
            if key == "Enter":
                event.preventDefault()
            return
        if event.code.startswith("Digit") and key != "?":
            key = event.code[-1]  # A Czech keyboard has letters there.
        if message := message_for(self.model, key, target.id):
            event.preventDefault()
            self.send(message._replace(by_keyboard=True))

    def _input(self, event: Any) -> None:
        field = event.target
        if name := field.getAttribute("data-input"):
            self.send(Message(name, (field.getAttribute("data-value") or "") + field.value))

    def _change(self, event: Any) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            self.reading = asyncio.ensure_future(self._read(field))

    async def _read(self, field: Any) -> None:
        try:
            # One byte past the limit is enough for the reader to refuse it.
            buffer = await field.files.item(0).slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
            content = buffer.to_bytes()
        except JsException:
            content = None
        field.value = ""  # So that the same file can be chosen again.
        self.receive(field.id, content)

    def _hover(self, event: Any) -> None:
        table = self.model.table
        if not table or not table.choice.tile or table.choice.complete or not table.live:
            return
        if event.pointerType == "mouse":
            cell = event.target.closest("[data-do=cell]")
            name = cell.getAttribute("data-cell") if cell else None
            if name != table.choice.cell:
                self.send(Message("hover", name or ""))

    def _wheel(self, event: Any) -> None:
        table = self.model.table
        if event.ctrlKey or not table or not table.live or not event.deltaY:
            return
        if table.choice.tile and table.choice.cell and event.target.closest("#orchard"):
            event.preventDefault()
            if event.timeStamp - self.last_wheel > WHEEL_MS or abs(event.deltaY) >= 50:
                self.last_wheel = event.timeStamp
                self.send(Message("rotate", "1" if event.deltaY > 0 else "-1"))

    def _close(self, event: Any) -> None:
        """The browser closes a dialog on Escape, and the model has to hear of it."""
        if open_dialog(self.model) == event.target.id and not event.target.open:
            self.send(Message("close"))

    def _storage(self, event: Any) -> None:
        key = event.key or PREFIX
        if key.startswith(PREFIX):
            self.send(Message("stored-elsewhere", key.removeprefix(PREFIX)))
