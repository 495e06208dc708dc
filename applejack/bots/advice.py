"""The best few moves in a position, for hints."""

from typing import NamedTuple

from applejack.bots.heuristic import SOUND, _Judge
from applejack.bots.thinking import Thinking, refuse_if_over
from applejack.engine.actions import Action, Keep
from applejack.engine.position import Position


class Advice(NamedTuple):
    action: Action
    expected: float
    """The mover's expected final score."""


def best_moves(position: Position, count: int = 3, seed: int = 0) -> Thinking[list[Advice]]:
    """Usefully different moves, best first."""
    refuse_if_over(position)
    judge = _Judge(position, SOUND)
    worths: dict[Action, float] = {}
    for tile in position.choices:
        for action, worth in judge.placements(tile):
            worths[Keep(tile.id) if position.must_keep else action] = worth
            yield
    return sorted(map(Advice._make, worths.items()), key=lambda advice: -advice.expected)[:count]
