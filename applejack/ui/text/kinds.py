"""What kind of game a save is, and what it does not count for."""

from collections.abc import Sequence
from datetime import date

from applejack.engine.players import Player, has_head_start
from applejack.store.saves import campaign
from applejack.store.saves.origin import (
    Campaign,
    Challenge,
    Daily,
    Guest,
    Origin,
    Own,
    Practice,
    Retry,
    Watched,
)
from applejack.store.saves.summary import Summary
from applejack.ui.text import words
from applejack.ui.text.i18n import _


def labels(origin: Origin) -> list[str]:
    match origin:
        case Own():
            return []
        case Challenge(beat):
            return [_("Beat {score}", score=beat)]
        case Retry(int(beat)):
            return [_("Retry"), *labels(Challenge(beat))]
        case Retry():
            return [_("Retry")]
        case Daily(day):
            return [_("Daily deal"), words.day(date.fromisoformat(day))]
        case Campaign(scores=earlier):
            return [_("Campaign {number}/{games}", number=len(earlier) + 1, games=campaign.GAMES)]
        case Practice(str(day)):
            return [_("Practice"), words.day(date.fromisoformat(day))]
        case Practice():
            return [_("Practice")]
        case Guest():
            return [_("Guest game")]
        case Watched():
            return [_("Replay")]


def caveat(game: Summary, at_stake: bool) -> str | None:
    """For a game under way. `at_stake` is whether it can still become its date's result."""
    origin, standing = game.origin, game.standing
    if has_head_start(game.players):
        return _("With a head start")
    if standing.statistics is None:
        return _("Does not count")
    if isinstance(origin, Daily) and not at_stake:
        return _("Does not count for the day")
    if isinstance(origin, Daily) and not standing.streak:
        return _("Does not count for the streak")
    return None


def no_honours() -> str:
    return _("A game with a head start earns no medal, and no step up the ladder.")


def why_it_counts_nowhere(origin: Origin, players: Sequence[Player]) -> str:
    if has_head_start(players):
        return no_honours()
    match origin:
        case Practice():
            return _("Just for practice: this game does not count.")
        case Guest():
            return _("This may be somebody else's game, so it does not count.")
        case Watched():
            return _("You only watched this game, so it does not count.")
    return _("Only computers play this game, so it does not count.")
