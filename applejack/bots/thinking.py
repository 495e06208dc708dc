"""Long computations are generators that yield every few milliseconds, so a page stays alive."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple, TypeVar

from applejack.engine.errors import N_, IllegalActionError
from applejack.engine.position import Position

T = TypeVar("T")
Thinking = Generator[None, None, T]


class Effort(NamedTuple):
    turns: int
    """The budget."""
    candidates: int
    finalists: int = 2
    per_placement: int = 2
    """How many candidates may put the same face on the same cell."""
    for_lead: bool = False
    """Whether to play for the lead over the opponents, rather than for a high score."""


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
