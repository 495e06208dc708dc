"""What apples and blossoms pay, in the course of a game and in the final scoring."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

FINAL_DIE = 3
BONUS_GROUP = FINAL_DIE + 1
"""The smallest group that pays in the final harvest, and so counts for the bonus."""
BONUS = (0, 0, 0, 0, 4, 11, 21, 35)
"""By the number of varieties that pay in the final harvest."""

SOLO_GOAL = 65
SOLO_OUTSTANDING = 80


def group_pays(apples: int, die: int) -> int:
    return max(0, apples - die)


def harvest_pays(sizes: Iterable[int], die: int) -> int:
    """For one variety, whose groups have so many apples."""
    return sum(group_pays(apples, die) for apples in sizes)


def lap_pays_blossoms(players: int, die: int) -> bool:
    """The last lap never ends, and in a solo game blossoms wait for the final scoring."""
    return players > 1 and die < FINAL_DIE


def blossoms_pay(blossoms: int, die: int) -> int:
    """At the end of a lap that pays them."""
    return blossoms * die


class Crop(Protocol):
    """All that the final scoring asks of an orchard."""

    @property
    def blossoms(self) -> int: ...
    def yields(self, die: int) -> tuple[int, ...]: ...


class Counted(NamedTuple):
    """An orchard that is known only by its figures, as someone has counted them."""

    groups: tuple[tuple[int, ...], ...]
    """For each variety, the apples in each of its groups."""
    blossoms: int

    def yields(self, die: int) -> tuple[int, ...]:
        return tuple(harvest_pays(sizes, die) for sizes in self.groups)


class Score(NamedTuple):
    yields: tuple[int, ...]
    """What each variety pays in the final harvest, before doubling."""
    blossoms: int
    honey: int

    @property
    def harvest(self) -> int:
        return 2 * sum(self.yields)

    @property
    def varieties(self) -> int:
        return len(self.yields) - self.yields.count(0)

    @property
    def bonus(self) -> int:
        return BONUS[self.varieties]

    @property
    def total(self) -> int:
        return self.harvest + self.bonus + self.blossoms + self.honey


def score(orchard: Crop, honey: int) -> Score:
    return Score(orchard.yields(FINAL_DIE), orchard.blossoms, honey)


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(score.total for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.total == best)
