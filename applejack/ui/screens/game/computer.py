"""A computer player's turn: think, show the move, make it."""

import zlib
from time import monotonic

from applejack.bots.levels import think
from applejack.engine.actions import Draw, Keep
from applejack.engine.position import Position
from applejack.ui.core.model import Model
from applejack.ui.core.tasks import Pause, Steps
from applejack.ui.table import playing
from applejack.ui.table.state import Table


def move(model: Model, table: Table, position: Position, level: str) -> Steps:
    settings = model.store.settings
    # From the save's random id: unrelated to the deal, yet the same on every device.
    seed = zlib.crc32((table.save.identity or table.save.id).encode())
    began = monotonic()
    action = yield from think(position, level, seed)
    if not position.drawn and not position.must_keep:
        # Time to see the harvest that ended the last turn, of which thinking has taken some.
        yield Pause(max(0, 0.7 * settings.pause - (monotonic() - began)))
    if pause := settings.pause:
        playing.propose(model, table, action)
        yield Pause(pause * (0.7 if isinstance(action, Draw | Keep) else 1.4))
    playing.play(model, table, action)
