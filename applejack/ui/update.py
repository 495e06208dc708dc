"""The model's whole interface: start it, send it a message or a file, or advance its task."""

from applejack.ui.controls import (
    coach,
    computer,
    files,
    games,
    history,
    keys,
    navigation,
    options,
    replay,
    sharing,
    turn,
    tutorial,
)
from applejack.ui.controls.routing import Message
from applejack.ui.effects import Focus, Request
from applejack.ui.i18n import _, set_language
from applejack.ui.model import Host, Model, Pause

_TOPICS = (coach, files, games, history, keys, navigation, options, replay, sharing, turn, tutorial)
_HANDLERS = {name: handler for topic in _TOPICS for name, handler in topic.on.handlers.items()}


def start(host: Host, fragment: str = "") -> Model:
    set_language(host.language)
    model = Model(host)
    games.resume(model)
    tutorial.resume(model)
    sharing.open_link(model, fragment)
    tutorial.tidy(model)
    # Nobody has asked for anything yet, so nothing may take the focus or scroll an article.
    model.effects = [effect for effect in model.effects if not isinstance(effect, Focus | Request)]
    computer.wake(model)
    return model


def update(model: Model, message: Message) -> None:
    """Change the model, and leave whatever the browser must do in `model.effects`."""
    if message.by_keyboard is not None:
        model.by_keyboard = message.by_keyboard
    _HANDLERS[message.name](model, message.value)
    tutorial.tidy(model)
    computer.wake(model)


def receive(model: Model, purpose: str, content: bytes | None) -> None:
    """Like `update`, for a file that was chosen to "import" or to "restore"."""
    files.receive(model, purpose, content)
    tutorial.tidy(model)
    computer.wake(model)


def recover(model: Model) -> None:
    """After a bug: leave whatever caused it, without touching what is saved."""
    model.table = model.replay = model.analysis = None
    navigation.go(model, "home")
    navigation.refuse(model, _("Something went wrong. Your games are among the saved ones."))


def advance(model: Model) -> Pause | None:
    """Do a few milliseconds of the model's task."""
    task = model.task
    if task is None:
        return None
    try:
        return next(task.steps)
    except StopIteration:
        if model.task is task:
            model.task = None
        computer.wake(model)
        return Pause()
