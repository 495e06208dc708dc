"""The count that follows a game's last move.

It is the model's task for as long as it plays, so whatever ends a task ends the count for good.
"""

from time import monotonic

from applejack.ui.core.effects import Request
from applejack.ui.core.model import Model
from applejack.ui.core.tasks import Pause, Steps, Task
from applejack.ui.kit.count import schedule
from applejack.ui.table.state import Table


def begin(model: Model, table: Table) -> None:
    # The table's own slow work, such as a daily deal's par, need not wait for the count.
    table.wake(model)
    model.task = Task(_play, model, schedule(table.position.scores).end, meanwhile=model.task)
    model.effects.append(Request.SCROLL_TO_TOP)


def is_playing(model: Model) -> bool:
    return model.running(_play) is not None


def skip(model: Model) -> None:
    if is_playing(model):
        model.task = None


def _play(model: Model, seconds: float, meanwhile: Task | None) -> Steps:
    ends = monotonic() + seconds
    for _pause in meanwhile.steps if meanwhile else ():
        if monotonic() > ends:
            model.task = meanwhile
            break
        yield None  # Its progress is not shown, so it needs no redraws.
    yield Pause(max(0, ends - monotonic()))
