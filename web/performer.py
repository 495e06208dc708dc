"""Carries out the model's effects."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, to_js

from applejack.ui.core import effects as fx
from applejack.ui.core.model import Model
from applejack.ui.messages import Message
from web import handing
from web.darkroom import Darkroom
from web.entries import Entries
from web.focus import FocusKeeper
from web.inviting import encode_qr
from web.motion import Motion
from web.persistence import ask_to_persist
from web.speaker import Speaker

KEPT_ANNOUNCEMENTS = 4


class Performer:
    def __init__(
        self,
        window: Any,
        model: Model,
        send: Callable[[Message], None],
        entries: Entries,
        connect: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        self.window = window
        self.document = window.document
        self.model = model
        self.send = send
        self.entries = entries
        self.connect = connect
        self.focus = FocusKeeper(window.document, model)
        self.motion = Motion(window)
        self.speaker = Speaker(window)
        self.unspoken: list[str] = []
        self.under_way: set[asyncio.Future[None]] = set()
        self.last_download: str | None = None
        self.darkroom = Darkroom(window, send, self._download)

    def perform(self) -> None:
        effects, self.model.effects = self.model.effects, []
        self.unspoken += [effect.text for effect in effects if isinstance(effect, fx.Announce)]
        # First, or it would cost a second layout. An open dialog hides it from screen readers.
        if not self.model.dialog:
            self._speak()
        for effect in effects:
            # Frames forbid all sorts of things, and none of them is worth stopping the game for.
            with suppress(JsException):
                self._perform(effect)
        self.focus.after_redraw()

    def _perform(self, effect: fx.Effect) -> None:
        match effect:
            case fx.Focus():
                self.focus.move(effect)
            case fx.Fly(source, target):
                self.motion.fly(source, target)
            case fx.Carry():
                self.motion.carry(effect)
            case fx.Linger(seat):
                self.motion.linger(seat)
            case fx.Sound(names):
                self.speaker.play(names)
            case fx.Download(name, text):
                kind = to_js({"type": "application/json"})
                self._download(name, self.window.Blob.new(to_js([text]), kind))
            case fx.Develop():
                self._begin(self.darkroom.develop(effect))
            case fx.Copy(text):
                self._begin(handing.copy(self.window, text, self.send))
            case fx.ShareSheet(text):
                self._begin(handing.share_text(self.window, text, self.send))
            case fx.QrCode(text):
                self._begin(encode_qr(self.window, text, self.send))
            case fx.ChooseFile(element):
                self.document.getElementById(element).click()
            case fx.Request.SCROLL_TO_TOP:
                self.window.scrollTo(0, 0)
            case fx.Request.DROP_LANGUAGE_QUERY:
                self.entries.drop_language_query()
            case fx.Request.APPLY_UPDATE:
                self.window.applejackShell.applyUpdate()
            case fx.Request.PERSIST_STORAGE:
                self._begin(ask_to_persist(self.window, self.send))
            case fx.Request.CONNECT:
                self._begin(self.connect())

    def _begin(self, work: Coroutine[Any, Any, None] | None) -> None:
        """The event loop does not keep a task alive. None of its work is done within the tap."""
        if work:
            task = asyncio.ensure_future(work)
            self.under_way.add(task)
            task.add_done_callback(self.under_way.discard)

    def _speak(self) -> None:
        """Each announcement is added as a line, so that it cannot cut the one before it short."""
        if not self.unspoken:
            return
        live = self.document.getElementById("live")
        line = self.document.createElement("p")
        line.textContent = " ".join(self.unspoken[-KEPT_ANNOUNCEMENTS:])
        self.unspoken.clear()
        live.append(line)
        if live.childElementCount > KEPT_ANNOUNCEMENTS:
            live.firstElementChild.remove()

    def _download(self, name: str, blob: Any) -> None:
        window = self.window
        if self.last_download:
            window.URL.revokeObjectURL(self.last_download)
        link = self.document.createElement("a")
        link.href = self.last_download = window.URL.createObjectURL(blob)
        link.download = name
        link.click()
