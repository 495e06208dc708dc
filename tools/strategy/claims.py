"""What the strategy page claims: each time, that one figure is above or below another."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from statistics import fmean, stdev
from typing import NamedTuple

from applejack import Game
from tools.strategy import measures

Measure = Callable[[Game], float]

RIVAL = "medium"
ERRORS = 3
"""The least gap, in standard errors. Two would be too few for claims picked from many."""


class Direction(Enum):
    ABOVE = 1
    BELOW = -1


class Figures(NamedTuple):
    """Two means over the same deals."""

    master: float
    other: float
    error: float
    """One standard error of their difference, deal by deal."""


class Claim(NamedTuple):
    measure: Measure
    direction: Direction
    than: Measure | None = None
    """Another measure of the master's own games, in place of the same one of the rival's."""

    def measured(self, masters: Sequence[Game], rivals: Sequence[Game]) -> Figures:
        own = list(map(self.measure, masters))
        other = list(map(self.than, masters) if self.than else map(self.measure, rivals))
        gaps = [one - another for one, another in zip(own, other, strict=True)]
        error = stdev(gaps) / len(gaps) ** 0.5
        return Figures(*(round(figure, 2) for figure in (fmean(own), fmean(other), error)))

    def holds(self, figures: Figures) -> bool:
        return self.direction.value * (figures.master - figures.other) > ERRORS * figures.error


ABOVE, BELOW = Direction
CLAIMS: Mapping[str, Claim] = {
    "score": Claim(measures.score, ABOVE),
    "hives": Claim(measures.hive_honey, ABOVE),
    "wasted-hives": Claim(measures.wasted_hives, BELOW),
    "price": Claim(measures.taken(measures.price), ABOVE, measures.offered(measures.price)),
    "bonus": Claim(measures.bonus, ABOVE),
    "idle-apples": Claim(measures.idle_apples, BELOW),
    "mixed": Claim(measures.taken(measures.mixed), ABOVE, measures.offered(measures.mixed)),
    "final-harvest": Claim(measures.final_harvest, ABOVE, measures.harvests_in_play),
    "short-turns": Claim(measures.short_turns, BELOW),
    "pastures": Claim(measures.pastures, BELOW),
}
