"""Runs the model in the browser: messages in, redraws and effects out, slow work in slices."""

import asyncio
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from pyodide.ffi import JsException

from applejack.ui import address, app, page
from applejack.ui.core.history import History
from applejack.ui.core.host import Host, Routes
from applejack.ui.core.line import Signal
from applejack.ui.core.tasks import Pause, Task
from applejack.ui.exchange.arriving.files import Purpose
from applejack.ui.kit.regions import Painter
from applejack.ui.messages import Message
from applejack.ui.news import RETRY_SECONDS
from web.entries import Entries
from web.frames import BeforeFrame
from web.line import Line
from web.listeners import Listeners
from web.local_storage import LocalStorage, tab_storage
from web.performer import Performer
from web.sprite import Sprite

SLICE_SECONDS = 0.008
"""Work stops this often, so that frames are drawn and taps are answered."""


class Stage:
    def __init__(self, window: Any) -> None:
        self.window = window
        self.document = window.document
        self.root = window.document.documentElement
        self.shell = shell = window.applejackShell
        entries = Entries(window)
        self.history = History(entries, shell.framed)
        self.sprite = Sprite(self.document)
        host = Host(
            routes=Routes(**shell.routes.to_py()),
            storage=None if shell.storage is None else LocalStorage(window, shell.storage),
            address=shell.home,
            notices=shell.notices,
            language=self.document.documentElement.lang.replace("-", "_"),
            framed=shell.framed,
            tab_storage=None if shell.storage is None else tab_storage(window),
            visit=self.history.visit,
            relays=tuple(shell.relays),
            can_share=hasattr(window.navigator, "share"),
            artwork=self.sprite.artwork,
        )
        self.model = app.start(host, entries.fragment)
        self.painter = Painter()
        self.patch = shell.patch
        self.performer = Performer(window, self.model, self.send, entries, self.connect)
        self.before_frame = BeforeFrame(window, self._show_preview)
        self.revision = 0
        self.dialog: str | None = "dialog"
        """The one that may be open. The rules can be, before Python has arrived."""
        self.marked: Mapping[str, str | None] = {}
        self.title: str | None = None
        self.line: Line | None = None
        self.running: Task | None = None
        self.worker: asyncio.Future[None] | None = None

    def open(self) -> None:
        """Take over from the start screen that the build drew, and do what was asked of it."""
        senders = self.send, self.preview, self.receive, self.travel
        Listeners(self.window, self.model, *senders).attach()
        early = self.shell.handOver()
        self.model.browser.by_keyboard |= early.byKeyboard
        with self._recovering():
            for name, value in early.messages:
                app.update(self.model, Message(name, value))
            self.redraw()
        self.shell.ready()

    def send(self, message: Message) -> None:
        with self._recovering():
            self.performer.motion.move_on()
            app.update(self.model, message)
            self._show_change()

    def preview(self, message: Message) -> None:
        """Drawn only with the next frame, so that a click which comes first saves a redraw."""
        with self._recovering():
            self.performer.motion.move_on()
            app.update(self.model, message)
            self.before_frame.request()

    def _show_preview(self) -> None:
        with self._recovering():
            self.redraw()

    async def receive(self, purpose: Purpose, content: bytes | None) -> None:
        with self._recovering():
            for _record in app.receive(self.model, purpose, content):
                await asyncio.sleep(0)
            self._show_change()

    def travel(self) -> None:
        """The browser has gone back or forward, or has followed a link to this page."""
        with self._recovering():
            for message in self.history.moved():
                app.update(self.model, message)
            self._show_change()

    async def connect(self) -> None:
        try:
            devices = await self.shell.importExtra("nostr")
        except JsException:
            self.send(Message("not-connected"))
            await asyncio.sleep(RETRY_SECONDS)
            self.send(Message("time-to-reconnect"))
            return
        with self._recovering():
            self.line = line = self.line or Line(self.window, devices, self.exchange)
            app.connected(self.model, line.sockets, line.cipher)
            self._show_change()

    def exchange(self, signal: Signal | None) -> None:
        with self._recovering():
            if app.exchange(self.model, signal):
                self.redraw()

    def _show_change(self) -> None:
        self.redraw()
        if self.line:
            self.line.changed()

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        """A bug that one game brings out must not lock a person out of all the others."""
        try:
            yield
        except Exception:
            self.window.console.error(traceback.format_exc())
            self.painter = Painter()
            app.recover(self.model)
            self.redraw()

    def redraw(self) -> None:
        document, model, focus = self.document, self.model, self.performer.focus
        self.before_frame.cancel()
        focus.before_redraw()
        dialog = model.dialog.element if model.dialog else None
        if self.dialog and self.dialog != dialog:
            document.getElementById(self.dialog).close()
        self.dialog = dialog
        self.sprite.show_symbols(model.store.settings["apples"] == "symbols")
        drawing = page.draw(model)
        for name, markup in self.painter.changes(drawing.regions).items():
            self.patch(name, str(markup))
        if dialog and not (element := document.getElementById(dialog)).open:
            element.showModal()
            focus.enter(element)
            element.lastElementChild.scrollTop = 0
        self.revision += 1
        self._mark_root({**drawing.attributes, "data-revision": str(self.revision)})
        if drawing.title != self.title:
            document.title = self.title = drawing.title
        self.history.follow(model.depth, address.fragment(model))
        self.performer.perform()
        if model.task and model.task is not self.running:
            self.running = model.task
            self.worker = asyncio.ensure_future(self._work(model.task))

    def _mark_root(self, attributes: Mapping[str, str | None]) -> None:
        root = self.root
        for name, value in (dict.fromkeys(self.marked) | dict(attributes)).items():
            if name in self.marked and self.marked[name] == value:
                continue
            if value is None:
                root.removeAttribute(name)
            else:
                root.setAttribute(name, value)
        self.marked = attributes

    async def _work(self, task: Task) -> None:
        # First let the browser draw the tap that started this.
        await asyncio.sleep(0.02)
        while self.model.task is task:
            with self._recovering():
                await asyncio.sleep(self._slice())

    def _slice(self) -> float:
        """Work for a few milliseconds, and return the seconds to wait before going on."""
        until = perf_counter() + SLICE_SECONDS
        while perf_counter() < until:
            if (pause := app.advance(self.model)) is not None:
                if isinstance(pause, Pause):
                    self._show_change()
                return pause.seconds
        return 0
