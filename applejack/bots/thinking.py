"""Long computations are generators that yield every few milliseconds, so a page stays alive."""

from collections.abc import Generator
from random import Random
from typing import TypeVar

from applejack.engine.errors import N_, IllegalActionError
from applejack.engine.position import Position

T = TypeVar("T")
Thinking = Generator[None, None, T]


def finish(thinking: Generator[object, None, T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def chance_for(position: Position, seed: int) -> Random:
    """Chance that differs with the turn and the tiles in view, so that no seed has a habit.

    Of its methods, only `random` is promised to be the same in every Python.
    """
    return Random(f"{seed}:{position.turn}:{[tile.id for tile in position.choices]}")


def refuse_if_over(position: Position) -> None:
    if position.over:
        raise IllegalActionError(N_("the game is over"))
