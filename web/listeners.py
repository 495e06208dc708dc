"""Turns the browser's events into messages. Each kind has one listener, on the whole document."""

import asyncio
from collections.abc import Awaitable, Callable
from math import dist
from typing import Any, NamedTuple

from pyodide.ffi import JsException, create_proxy, to_js

from applejack.store.storage import PREFIX
from applejack.ui import app, page
from applejack.ui.core.messages import Message
from applejack.ui.core.model import Model
from applejack.ui.exchange.files import MAX_FILE_BYTES, Purpose
from applejack.ui.table.turn import glance_for, in_hand
from web.dragging import Dragging

DOUBLE_TAP_MS = 300
DOUBLE_TAP_PIXELS = 24
WHEEL_MS = 140
"""A touchpad sends dozens of wheel events for one flick."""
DATE_CHECK_MS = 1000
"""A timer set for midnight would miss it on a device that sleeps."""
_SCROLLING_KEYS = ("ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End")


class _Tap(NamedTuple):
    time: float
    point: tuple[float, float]


class Listeners:
    def __init__(
        self,
        window: Any,
        model: Model,
        send: Callable[[Message], None],
        receive: Callable[[Purpose, bytes | None], Awaitable[None]],
        travel: Callable[[], None],
    ) -> None:
        self.window = window
        self.model = model
        self.send = send
        self.receive = receive
        self.travel = travel
        self.today = model.today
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
        listen(document, "focusin", self._focus)
        dragging = Dragging(document, self.model, self.send)
        listen(document, "pointerdown", dragging.press)
        listen(document, "pointermove", dragging.move)
        listen(document, "pointerup", dragging.drop)
        listen(document, "pointercancel", lambda _event: dragging.end())
        listen(document, "cancel", self._close, capture=True)
        listen(document, "close", self._close, capture=True)
        listen(document, "applejack:offline", news("offline-ready"))
        listen(document, "applejack:update", news("update-waiting"))
        listen(window, "popstate", lambda _event: self.travel())
        listen(window, "beforeunload", self._leave)
        window.setInterval(create_proxy(self._check_date), DATE_CHECK_MS)
        if self.model.host.storage:
            listen(window, "storage", self._storage)
        # In an article, the wheel belongs to the reader.
        if not self.model.host.framed:
            listen(document.getElementById("app"), "wheel", self._wheel, passive=False)

    def _click(self, event: Any) -> None:
        target = event.target
        control = target.closest("#app [data-do]:not(input)")
        if control or event.detail:
            self.model.browser.by_keyboard = not event.detail
        second, self.decisive_tap = self._is_second_tap(event), None
        if second and not (control and control.hasAttribute("data-repeats")):
            return
        if target.localName == "dialog":
            self.send(Message("close"))
        elif control:
            before = app.situation(self.model)
            value = control.getAttribute("data-value") or ""
            self.send(Message(control.getAttribute("data-do"), value))
            if app.situation(self.model) != before:
                self.decisive_tap = _Tap(event.timeStamp, (event.clientX, event.clientY))
        elif target.localName == "textarea":
            target.select()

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
        self.model.browser.by_keyboard = True
        if target.matches("input[type=text], textarea, select"):
            return
        key = event.key
        if key in _SCROLLING_KEYS and (header := target.closest("dialog > header")):
            header.nextElementSibling.focus()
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
        if message := app.message_for(self.model, key, target.id):
            event.preventDefault()
            self.send(message)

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
        await self.receive(Purpose(field.id), content)
        field.value = ""  # So that the same file can be chosen again.

    def _hover(self, event: Any) -> None:
        choice = in_hand(self.model)
        if not choice or event.pointerType != "mouse":
            return
        if choice.complete:
            self._glance(event.target)
        else:
            cell = event.target.closest("[data-do=cell]")
            name = cell.getAttribute("data-cell") if cell else None
            if name != choice.cell:
                self.send(Message("hover", name or ""))

    def _focus(self, event: Any) -> None:
        # Later, since a redraw may be what has moved the focus.
        if self.model.browser.by_keyboard and in_hand(self.model):
            asyncio.get_event_loop().call_soon(self._glance, event.target)

    def _glance(self, element: Any) -> None:
        if message := glance_for(self.model, bool(element.closest("#pasture"))):
            self.send(message)

    def _wheel(self, event: Any) -> None:
        choice = in_hand(self.model)
        if event.ctrlKey or not choice or not choice.cell or not event.deltaY:
            return
        if event.target.closest("#orchard"):
            event.preventDefault()
            if event.timeStamp - self.last_wheel > WHEEL_MS or abs(event.deltaY) >= 50:
                self.last_wheel = event.timeStamp
                self.send(Message("rotate", "1" if event.deltaY > 0 else "-1"))

    def _close(self, event: Any) -> None:
        """The browser closes a dialog on Escape, and the model has to hear of it.

        `close` comes a frame late, after a quick Back perhaps. `cancel` comes at once, not always.
        """
        dialog, closing = self.model.dialog, event.type == "cancel" or not event.target.open
        if dialog and dialog.element == event.target.id and closing:
            self.send(Message("close"))

    def _leave(self, event: Any) -> None:
        if page.warns_before_leaving(self.model):
            event.preventDefault()
            event.returnValue = True  # What Chrome before 119 looks for.

    def _check_date(self) -> None:
        if self.today != (today := self.model.today):
            self.today = today
            self.send(Message("new-day"))

    def _storage(self, event: Any) -> None:
        key = event.key or PREFIX
        if key.startswith(PREFIX):
            self.send(Message("stored-elsewhere", key.removeprefix(PREFIX)))
