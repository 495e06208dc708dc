"""Runs the model in the browser: messages in, redraws and effects out, slow work in slices."""

import asyncio
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from applejack.ui import update
from applejack.ui.controls.routing import Message
from applejack.ui.model import Host, Task
from applejack.ui.views import page
from applejack.ui.views.regions import Painter
from listeners import Listeners
from local_storage import LocalStorage, tab_storage
from performer import Performer

SLICE_SECONDS = 0.008
"""Work stops this often, so that frames are drawn and taps are answered."""


class Stage:
    def __init__(self, window: Any) -> None:
        self.window = window
        self.document = window.document
        self.shell = shell = window.applejackShell
        host = Host(
            storage=None if shell.storage is None else LocalStorage(window, shell.storage),
            address=shell.home,
            notices=shell.notices,
            language=self.document.documentElement.lang.replace("-", "_"),
            framed=shell.framed,
            tab_storage=None if shell.storage is None else tab_storage(window),
        )
        self.model = update.start(host, window.location.hash)
        self.painter = Painter()
        self.performer = Performer(window, self.model, self.send)
        self.revision = 0
        self.marked: dict[str, str | None] = {}
        self.running: Task | None = None
        self.worker: asyncio.Future[None] | None = None

    def open(self) -> None:
        self.document.getElementById("app").innerHTML = page.FRAME
        Listeners(self.window, self.model, self.send, self.receive).attach()
        with self._recovering():
            self.redraw()
        self.shell.ready()

    def send(self, message: Message) -> None:
        with self._recovering():
            update.update(self.model, message)
            self.redraw()

    def receive(self, purpose: str, content: bytes | None) -> None:
        with self._recovering():
            update.receive(self.model, purpose, content)
            self.redraw()

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        """A bug that one game brings out must not lock a person out of all the others."""
        try:
            yield
        except Exception:
            self.window.console.error(traceback.format_exc())
            self.painter = Painter()
            update.recover(self.model)
            self.redraw()

    def redraw(self) -> None:
        document, model = self.document, self.model
        had_focus = document.activeElement != document.body
        dialog = page.open_dialog(model)
        for showing in document.querySelectorAll("dialog[open]"):
            if showing.id != dialog:
                showing.close()
        for name, markup in self.painter.changes(page.regions(model)).items():
            self.shell.patch(document.getElementById(name), str(markup))
        if dialog and not (element := document.getElementById(dialog)).open:
            element.showModal()
            element.lastElementChild.scrollTop = 0
        self.revision += 1
        self._mark_root(page.root_attributes(model) | {"data-revision": str(self.revision)})
        self.performer.perform(had_focus)
        if model.task and model.task is not self.running:
            self.running = model.task
            self.worker = asyncio.ensure_future(self._work(model.task))

    def _mark_root(self, attributes: dict[str, str | None]) -> None:
        root = self.document.documentElement
        for name, value in attributes.items():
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
            if (pause := update.advance(self.model)) is not None:
                self.redraw()
                return pause.seconds
        return 0
