"""What the finished games add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from applejack.engine.record import LEVELS
from applejack.ui import campaign
from applejack.ui.saves import Summary, best_of_the_people
from applejack.ui.words import only_person


class Outcome(NamedTuple):
    """A game's best score by a person."""

    players: int
    score: int


class Statistics(NamedTuple):
    outcomes: tuple[Outcome, ...]
    """The oldest first."""
    against: dict[str, Counter[str]]
    """One person's games won, shared and lost, by the strongest computer at the table."""
    best_campaign: int | None

    def scores(self, players: int) -> list[int]:
        return [outcome.score for outcome in self.outcomes if outcome.players == players]


def gather(games: Sequence[Summary], assisted: bool) -> Statistics:
    """Count either the assisted and retried games or the others, given the latest first."""
    outcomes = []
    against: dict[str, Counter[str]] = {level: Counter() for level in LEVELS}
    for game in reversed(games):
        if not game.scores or game.guest or (game.assisted or game.retry) != assisted:
            continue
        own = best_of_the_people(game.players, game.scores)
        if own is None:
            continue
        outcomes.append(Outcome(len(game.players), own))
        levels = [player.computer for player in game.players if player.computer]
        if levels and only_person(game.players) is not None:
            against[max(levels, key=LEVELS.index)][_result(own, game.scores)] += 1
    totals = [
        sum(campaign.scores(game))
        for game in games
        if game.campaign and campaign.is_complete(game)
        if (game.campaign.assisted or game.assisted) == assisted
    ]
    return Statistics(tuple(outcomes), against, max(totals, default=None))


def _result(own: int, scores: tuple[int, ...]) -> str:
    if own < max(scores):
        return "lost"
    return "shared" if scores.count(own) > 1 else "won"
