"""The count that follows a game's last move.

It is the model's task for as long as it plays. So whatever ends a task ends the count for good, and
the master does not work out a par while it runs.
"""

from applejack.engine.position import Position
from applejack.ui.core.effects import Request
from applejack.ui.core.model import Model
from applejack.ui.core.tasks import Pause, Steps, Task
from applejack.ui.kit.count import schedule


def begin(model: Model, position: Position) -> None:
    model.task = Task(_wait, schedule(position.scores).end)
    model.effects.append(Request.SCROLL_TO_TOP)


def is_playing(model: Model) -> bool:
    return model.running(_wait) is not None


def skip(model: Model) -> None:
    if is_playing(model):
        model.task = None


def _wait(seconds: float) -> Steps:
    yield Pause(seconds)
