"""What the finished games add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from applejack.engine.record import LEVELS
from applejack.ui import campaign
from applejack.ui.saves import Summary
from applejack.ui.words import only_person


class Outcome(NamedTuple):
    """A game's best score by a person."""

    updated: int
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
    """Count either the assisted games or the others, given the latest first."""
    outcomes = []
    against: dict[str, Counter[str]] = {level: Counter() for level in LEVELS}
    for game in reversed(games):
        if not game.scores or game.guest or game.assisted != assisted:
            continue
        own = [
            s for s, player in zip(game.scores, game.players, strict=True) if not player.computer
        ]
        if own:
            outcomes.append(Outcome(game.updated, len(game.players), max(own)))
        levels = [player.computer for player in game.players if player.computer]
        if levels and only_person(game.players) is not None:
            against[max(levels, key=LEVELS.index)][_result(own[0], game.scores)] += 1
    helped = {game.campaign.id for game in games if game.campaign and game.assisted}
    totals = [
        sum(campaign.scores(game))
        for game in games
        if game.campaign and campaign.is_complete(game) and (game.campaign.id in helped) == assisted
    ]
    return Statistics(tuple(outcomes), against, max(totals, default=None))


def _result(own: int, scores: tuple[int, ...]) -> str:
    if own < max(scores):
        return "lost"
    return "shared" if scores.count(own) > 1 else "won"
