"""One puzzle: a moment in a game, and the ways to solve it."""

from dataclasses import replace
from enum import Enum
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from applejack.bots.coach.comparing import Comparison
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import alike
from applejack.engine.actions import Action
from applejack.engine.game import Game


class Theme(Enum):
    TWO_HIVES = "two-hives"
    PREPARING = "preparing"
    JOINING = "joining"
    ROOM = "room"
    NEXT_VARIETY = "next-variety"
    """One more variety comes to pay in the final harvest, which raises the bonus."""
    SAVING = "saving"
    PASTURE = "pasture"
    DENYING = "denying"
    """For two players, and judged for the lead. All other puzzles are solo."""


THEME_FOR = {
    Habit.HIVES_NOW: Theme.TWO_HIVES,
    Habit.PREPARING_HIVES: Theme.PREPARING,
    Habit.GROUPS: Theme.JOINING,
    Habit.ROOM: Theme.ROOM,
    Habit.BONUS: Theme.NEXT_VARIETY,
    Habit.PRICE: Theme.SAVING,
    Habit.DENYING: Theme.DENYING,
}
"""The puzzles that train a habit away. The other habits have no theme."""


class Deal(NamedTuple):
    """Side A, without variants."""

    players: int
    number: int

    def game(self) -> Game:
        return Game.new(("A", "B")[: self.players], seed=f"puzzle {self.players} {self.number}")


class Puzzle(NamedTuple):
    theme: Theme
    difficulty: int
    """From 1 (easy) to 3 (hard)."""
    deal: Deal
    actions: tuple[Action, ...]
    """What was played before. The last may be a draw, whose tile the solver must place."""
    solutions: tuple[Action, ...]
    """Every way to play the one idea, the best first."""
    comparison: Comparison
    """The best against the next best idea, and not against the same idea played less well."""

    @property
    def id(self) -> str:
        """Made from the position, so that progress outlives a change to the collection."""
        moment = ",".join(map(str, (*self.deal, *self.actions)))
        return sha256(moment.encode()).hexdigest()[:8]

    @property
    def game(self) -> Game:
        """Up to the puzzle's moment."""
        return _replayed(self.deal, self.actions)

    def solves(self, action: Action) -> bool:
        return any(alike(action, solution) for solution in self.solutions)


@lru_cache(8)  # A screen asks for its puzzle's game whenever it is drawn.
def _replayed(deal: Deal, actions: tuple[Action, ...]) -> Game:
    return Game.from_record(replace(deal.game().record, actions=actions))
