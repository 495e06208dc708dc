"""What the finished games add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from applejack.engine.players import LEVELS
from applejack.store.progress.finishes import Finish, Verdict
from applejack.store.saves.origin import Tally


class Statistics(NamedTuple):
    finishes: tuple[Finish, ...]
    """The oldest first."""
    against: dict[str, Counter[Verdict]]
    """One person's games won, shared and lost, by the strongest computer at the table."""
    best_campaign: int | None

    def scores(self, players: int) -> list[int]:
        return [finish.score for finish in self.finishes if finish.players == players]

    @property
    def next_rival(self) -> str:
        """The level above the strongest that has been beaten, or the master again."""
        beaten = [rank for rank, level in enumerate(LEVELS) if self.against[level][Verdict.WON]]
        return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


def gather(finishes: Sequence[Finish], tally: Tally) -> Statistics:
    """`finishes` has the oldest first."""
    counted = tuple(_counted(finishes, tally))
    against: dict[str, Counter[Verdict]] = {level: Counter() for level in LEVELS}
    for rival, verdict in filter(None, (finish.contest for finish in counted)):
        against[rival][verdict] += 1
    totals = [f.campaign.honey for f in finishes if f.campaign and f.campaign.tally is tally]
    return Statistics(counted, against, max(totals, default=None))


def _counted(finishes: Sequence[Finish], tally: Tally) -> Iterator[Finish]:
    """The first ending of each game. It can have several, and can have been saved twice."""
    seen: set[str] = set()
    for finish in finishes:
        if finish.tally is tally:
            known_by = {finish.identity} if finish.retry else {finish.identity, finish.course}
            if seen.isdisjoint(known_by):
                yield finish
            seen |= known_by
