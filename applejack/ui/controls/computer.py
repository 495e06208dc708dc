"""A computer player's turn: think, show the move, make it."""

import zlib

from applejack.bots.levels import think
from applejack.engine.actions import Draw, Keep
from applejack.ui.choice import Choice
from applejack.ui.controls import coach, tabletop
from applejack.ui.effects import Fly
from applejack.ui.model import Model, Pause, Steps, Table, Task


def wake(model: Model) -> None:
    """Start the work that the table is waiting for, if any."""
    table = model.table
    if model.task or model.screen != "table" or not table or table.lesson is not None:
        return
    if table.computer:
        model.task = Task("computer", _move(model, table, table.computer))
    elif table.position.over and table.game.record.daily and not table.save.par:
        coach.find_par(model, table, "")


def _move(model: Model, table: Table, level: str) -> Steps:
    position = table.position
    # From the save's random id: unrelated to the deal, yet the same in two tabs.
    seed = zlib.crc32(table.save.id.encode())
    if not position.drawn and not position.must_keep:
        # Time to see the harvest that ended the last turn.
        yield Pause(0.7 * model.settings.pause)
    action = yield from think(position, level, seed)
    if pause := model.settings.pause:
        table.proposal, table.choice = action, Choice.of(action)
        if table.choice.tile and table.choice.cell:
            model.effects.append(Fly(f"tile-{table.choice.tile.id}", "ghost"))
        yield Pause(pause * (0.7 if isinstance(action, Draw | Keep) else 1.4))
    tabletop.play(model, table, action)
