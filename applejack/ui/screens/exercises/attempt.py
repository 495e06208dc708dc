"""A try, and what has been found out about it so far."""

from enum import Enum
from typing import NamedTuple

from applejack.bots.coach.comparing import Comparison
from applejack.bots.coach.judging import alike
from applejack.engine.actions import Action, Plant


class Result(Enum):
    PENDING = "pending"
    MISSED = "missed"
    SOLVED = "solved"
    SHOWN = "shown"
    """The answer was asked for."""


class Attempt(NamedTuple):
    result: Result
    move: Action
    """What lies on the board. It is never played, so nothing comes out of the supply."""
    comparison: Comparison | None = None
    """After a miss, the answer against the move; otherwise what speaks for the move.

    None until it has been worked out.
    """
    first_try: bool = False

    @property
    def final(self) -> bool:
        return self.result in (Result.SOLVED, Result.SHOWN)

    @property
    def explanation(self) -> Comparison | None:
        """What may be told in full. A move that is the only one has none."""
        told = self.comparison if self.final else None
        return told if told and told.better != told.other else None

    @property
    def follow_up(self) -> Plant | None:
        told = self.explanation
        return told.follow_up if told and alike(told.better, self.move) else None


def margin(comparison: Comparison | None) -> int:
    """What the other move loses in whole honey, or 0 if it is not clearly worse."""
    return round(comparison.lead) if comparison else 0
