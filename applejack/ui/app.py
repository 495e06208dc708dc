"""The model's whole interface: start it, send it a message or a file, or advance its task."""

from collections.abc import Iterator

from applejack.online.devices import Cipher, Sockets
from applejack.store.arriving import intake
from applejack.ui import address, bookmarks, features, news, relaying
from applejack.ui.core.effects import Focus, Request
from applejack.ui.core.host import Host
from applejack.ui.core.line import Idle, Signal
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go_to_start, refuse
from applejack.ui.core.tasks import Pause, Rest, Task
from applejack.ui.exchange.arriving import files
from applejack.ui.exchange.keeping import safekeeping
from applejack.ui.messages import Message
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.home import Home
from applejack.ui.text.i18n import _, set_language

_REST_SECONDS = 3600
_NAVIGATING = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape")


def start(host: Host, fragment: str = "") -> Model:
    set_language(host.language)
    model = Model(host, Home())
    opening.resume(model)
    bookmarks.restore(model)
    address.open_link(model, fragment)
    bookmarks.restore_tile(model)
    # Nobody has asked for anything yet, so nothing may take the focus or scroll an article.
    model.effects = [effect for effect in model.effects if not isinstance(effect, Focus | Request)]
    _settle(model)
    return model


def update(model: Model, message: Message) -> None:
    """Change the model, and leave whatever the browser must do in `model.effects`."""
    model.browser.messages += 1
    features.handler(model, message.name)(model, message.value)
    _settle(model)


def receive(model: Model, purpose: files.Purpose, content: bytes | None) -> Iterator[None]:
    """Like `update`, for a file that was chosen. The browser may breathe wherever it yields."""
    yield from files.receive(model, purpose, content)
    _settle(model)


def connected(model: Model, sockets: Sockets, cipher: Cipher) -> None:
    """The browser's answer to `Request.CONNECT`."""
    relaying.connect(model, sockets, cipher)
    _settle(model)


def exchange(model: Model, signal: Signal | None = None) -> bool:
    """Pass on what a socket says, or only the time. Returns whether to redraw."""
    try:
        changed = relaying.exchange(model, signal)
    except Exception:
        # Or the same bug would end whatever is being played, every second.
        model.line = Idle(model.host.stopwatch() + _REST_SECONDS)
        raise
    if changed:
        _settle(model)
    return changed


def advance(model: Model) -> Pause | Rest | None:
    """Do a few milliseconds of the model's task."""
    pause = model.task.advance() if model.task else None
    if isinstance(pause, Pause):
        _settle(model)
    return pause


def recover(model: Model) -> None:
    """After a bug: leave whatever caused it, without touching what is saved."""
    model.open_game = model.task = None
    go_to_start(model)
    refuse(model, _("Something went wrong. Your games are among the saved ones."))
    bookmarks.keep(model)


def message_for(model: Model, key: str, focused: str) -> Message | None:
    """What a key means, given the id of the element in focus. None leaves it to the browser."""
    if model.dialog:
        return None
    counting = isinstance(model.screen, OwnTable) and model.screen.counting
    if key in ("Enter", " ") and focused == "heading" and counting:
        return Message("skip-count")
    if key in _NAVIGATING:
        return model.screen.navigate(key, focused)
    if model.store.settings["shortcuts"] == "off":
        return None
    if key == "?":
        return Message("keys")
    return model.screen.shortcuts.get(key) or model.screen.shortcuts.get(key.lower())


def situation(model: Model) -> object:
    """If a tap changes this, the other half of a double tap would land on something new."""
    shown = model.shown
    return model.screen, model.screen.stage, type(model.dialog), shown and len(shown.whole.steps)


def _settle(model: Model) -> None:
    """What follows from any change."""
    model.store.storage.retry()
    intake.rescue(model.store.shelf)
    opening.catch_up(model)
    if model.dialog and model.dialog.stale:
        model.dialog = None
    news.reconnect(model)
    model.screen.catch_up(model)
    safekeeping.attend(model)
    _start_work(model)
    bookmarks.keep(model)
    address.drop_stored_link(model)


def _start_work(model: Model) -> None:
    """Only the work that the dialog or the screen is waiting for goes on."""
    wanted = (model.dialog and model.dialog.work(model)) or model.screen.work(model)
    if not wanted:
        model.task = None
    elif not model.task or model.task.done or model.task.work != wanted:
        model.task = Task(wanted)
