"""A game's review in brief. `coach.analysis` has every decision, with its grade and reasons."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from applejack.engine.actions import Action
from applejack.engine.position import Position

MISTAKES = 3


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides tuple.index, which nobody needs here.
    """Which of the game's actions it was."""
    played: Action
    better: Action
    loss: float
    """In honey."""


class Review(NamedTuple):
    expected: tuple[tuple[float, ...], ...]
    """For each position, every seat's expected final score."""
    mistakes: tuple[Mistake, ...]
    """The costliest decisions, worst first."""
    luck: float
    """The honey gained by how the tiles came, against the average."""
    lost: float
    """The honey lost by all decisions together."""


def review(
    positions: Sequence[Position], actions: Sequence[Action], seat: int
) -> Generator[float, None, Review]:
    """Review one seat's play, yielding the progress from 0 to 1.

    `positions` holds the position before each action, and the one after the last.
    """
    from applejack.bots.coach.analysis import analyse

    analysis = yield from analyse(positions, actions, seat)
    mistakes = [
        Mistake(index, verdict.played, verdict.best, verdict.loss)
        for index, verdict, _ in analysis.decisions
        if verdict.loss
    ]
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return Review(analysis.expected, tuple(mistakes[:MISTAKES]), analysis.luck, analysis.lost)
