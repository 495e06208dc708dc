"""What lies ahead, in the order of play."""

from typing import NamedTuple

from applejack.engine.box import VARIETIES, Space, Tile
from applejack.engine.position import Position


class Harvest(NamedTuple):
    turn: int | None
    """The turn that it follows. None is the final scoring."""
    variety: str
    again: bool = False
    """The variety has an earlier harvest on the way here."""


class LapEnd(NamedTuple):
    turn: int


class GameEnd(NamedTuple):
    turn: int


Stop = Harvest | LapEnd | GameEnd


def stops(track: tuple[Space, ...], now: int, last_turn: int) -> list[Stop]:
    """Everything until each variety has been harvested and a lap, or the game, has ended."""
    found: list[Stop] = []
    waiting, lap_ended = list(VARIETIES), False
    for turn in range(now, last_turn):
        for variety in track[turn % len(track)].harvests:
            found.append(Harvest(turn, variety, again=variety not in waiting))
            waiting = [other for other in waiting if other != variety]
        if (turn + 1) % len(track) == 0:
            found.append(LapEnd(turn))
            lap_ended = True
        if lap_ended and not waiting:
            return found
    return [*found, *(Harvest(None, variety) for variety in waiting), GameEnd(last_turn)]


def next_tiles(position: Position, seat: int) -> tuple[Tile, ...] | None:
    """What now lies where the seat will choose on its next turn. None if it has no other turn."""
    turn = position.turn + (seat - position.turn - 1) % position.players + 1
    return position.lying_for(turn) if turn <= position.last_turn else None
