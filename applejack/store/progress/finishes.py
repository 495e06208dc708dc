"""How a game that counts has ended: all that the statistics and the honours need of it."""

from collections.abc import Generator, Iterable, Sequence
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from applejack.engine.players import LEVELS, only_person
from applejack.store.fields import compact
from applejack.store.progress import achievements
from applejack.store.progress.achievements import Feat
from applejack.store.saves import campaign
from applejack.store.saves.origin import Tally, is_retry
from applejack.store.saves.summary import Summary


class Verdict(StrEnum):
    WON = "won"
    SHARED = "shared"
    LOST = "lost"


class Contest(NamedTuple):
    """One person against the computer."""

    rival: str
    """The strongest level at the table."""
    verdict: Verdict


class CampaignTotal(NamedTuple):
    tally: Tally
    honey: int


class Finish(NamedTuple):
    identity: str
    course: str
    """The fingerprints of the deal and of the moves, with a hyphen between."""
    when: int
    tally: Tally
    retry: bool
    players: int
    score: int
    """One's own or, on a shared device, the best by a person."""
    contest: Contest | None
    campaign: CampaignTotal | None
    """Of the campaign that this game completed."""
    source: Summary | frozenset[Feat]
    """The saved game or, once that is gone, the achievements that it had earned."""
    shortfall: float | None = None
    """What a game that is gone still adds to the player's level, if it had been reviewed."""

    @classmethod
    def of(cls, game: Summary) -> "Finish | None":
        standing, score = game.standing, game.own_score
        if not game.scores or not standing.statistics or score is None:
            return None
        total = None
        if standing.campaign and campaign.is_complete(game):
            total = CampaignTotal(standing.campaign, sum(campaign.scores(game)))
        return cls(
            game.identity or game.id,
            "-".join(fingerprints(game)),
            game.updated,
            standing.statistics,
            is_retry(game.origin),
            len(game.players),
            score,
            _contest(game, score, game.scores),
            total,
            game,
        )

    @property
    def saved(self) -> Summary | None:
        return self.source if isinstance(self.source, Summary) else None

    @property
    def feats(self) -> frozenset[Feat]:
        """Slow for a saved game, whose orchards have to be grown."""
        return achievements.feats(self.source) if isinstance(self.source, Summary) else self.source


def first_earned(
    finishes: Sequence[Finish], wanted: Iterable[Feat] = Feat
) -> Generator[None, None, dict[Feat, Finish]]:
    """The earliest that earned each. `finishes` has the oldest first. It pauses after each."""
    found: dict[Feat, Finish] = {}
    missing = set(wanted)
    for finish in finishes:
        if not missing:
            break
        found |= dict.fromkeys(missing & finish.feats, finish)
        missing -= found.keys()
        yield
    return found


def fingerprints(game: Summary) -> tuple[str, str]:
    """Of its deal, and of its moves."""
    players, supply, kept, *variants = game.deal
    deal = compact([[player[:3] for player in players], variants, kept.hex(), supply.hex()])
    return _fingerprint(deal), _fingerprint(game.actions)


def _fingerprint(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:10]


def _contest(game: Summary, own: int, scores: tuple[int, ...]) -> Contest | None:
    levels = [player.computer for player in game.players if player.computer]
    if not levels or only_person(game.players) is None:
        return None
    won = Verdict.SHARED if scores.count(own) > 1 else Verdict.WON
    return Contest(max(levels, key=LEVELS.index), Verdict.LOST if own < max(scores) else won)
