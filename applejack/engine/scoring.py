"""The final scoring."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.engine.orchard import Orchard

FINAL_DIE = 3
BONUS_GROUP = FINAL_DIE + 1
"""The smallest group that pays in the final harvest, and so counts for the bonus."""
BONUS = (0, 0, 0, 0, 4, 11, 21, 35)
"""By the number of varieties that pay in the final harvest."""

SOLO_GOAL = 65
SOLO_OUTSTANDING = 80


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


def score(orchard: Orchard, honey: int) -> Score:
    return Score(orchard.yields(FINAL_DIE), orchard.blossoms, honey)


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(score.total for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.total == best)
