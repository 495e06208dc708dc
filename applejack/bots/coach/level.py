"""A player's level among the six characters, with the luck of the deal taken out."""

from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from applejack.bots.coach.analysis import Analysis

GAMES = 10
"""A level is that of so many games, the latest."""
LEAST_GAMES = 5
SOLO_LUCK = 0.5
"""The share of a solo game's luck that is taken out. The rest of that estimate is mostly error."""
TYPICAL_SOLO = (97.7, 64.4, 40.6, 25.0, 13.0, 1.1)
TYPICAL_WITH_OPPONENTS = (109.5, 58.3, 31.1, 15.1, 7.4, 2.7)
"""Each character's shortfall, from the gentlest. `python -m tools.bench_level` measures them."""


class Performance(NamedTuple):
    """In one game."""

    shortfall: float
    """How far the score, less its luck, is below what the master expects from that opening."""
    players: int

    @classmethod
    def of(cls, review: Analysis) -> "Performance":
        scores = review.expected[-1]
        luck = review.luck * (SOLO_LUCK if len(scores) == 1 else 1)
        return cls(round(review.start - (scores[review.seat] - luck), 1), len(scores))


def level(games: Sequence[Performance]) -> float:
    """From 0 for the gentlest character to 5 for the master, and in between."""
    own = fsum(game.shortfall for game in games)
    kinds = (TYPICAL_SOLO if game.players == 1 else TYPICAL_WITH_OPPONENTS for game in games)
    return rung(own, list(map(fsum, zip(*kinds, strict=True))))


def rung(own: float, typical: Sequence[float]) -> float:
    """Where a shortfall lies among those of the characters."""
    steps = ((more - own) / (more - less) for more, less in pairwise(typical))
    return fsum(max(0, min(1, step)) for step in steps)


def over_time(games: Sequence[Performance]) -> list[float]:
    """The level after each game, once there are enough. `games` has the oldest first."""
    ends = range(LEAST_GAMES, len(games) + 1)
    return [level(games[max(0, end - GAMES) : end]) for end in ends]
