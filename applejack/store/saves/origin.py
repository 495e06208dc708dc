"""Where a game came from, and what it therefore counts towards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.players import Player, has_head_start
from applejack.store.fields import read_score, read_scores, read_time

KEYS = frozenset({"guest", "practice", "deal_of", "watched", "campaign", "retry", "beat", "begun"})


@dataclass(frozen=True)
class Own:
    """An ordinary game: dealt here, played with others, or claimed from an import."""


@dataclass(frozen=True)
class Challenge:
    """A shared deal that came with a score to beat."""

    beat: int


@dataclass(frozen=True)
class Retry:
    """A deal that had been played before."""

    beat: int | None = None


@dataclass(frozen=True)
class Daily:
    date: str
    begun: str
    """The date on which this game was begun."""
    retry: bool = False
    """It is not the first game on its deal, and so not the day's game."""
    beat: int | None = None
    """The score that came with it, if it was begun from a friend's link."""


@dataclass(frozen=True)
class Campaign:
    id: str
    scores: tuple[int, ...] = ()
    """Those of its earlier games."""
    assisted: bool = False
    """Whether any of those was."""


@dataclass(frozen=True)
class Practice:
    """Taken up in the middle: from a shared position, a replay, or an undo after the end."""

    day: str | None = None
    """Or else the date of a past daily deal, which is played from its start."""
    beat: int | None = None
    """The score of the friend whose link led to that deal."""


@dataclass(frozen=True)
class Guest:
    """Came as a record, or by a link that does not say whose game it is."""


@dataclass(frozen=True)
class Watched:
    """Came as a replay's link."""


Origin = Own | Challenge | Retry | Daily | Campaign | Practice | Guest | Watched


class Tally(Enum):
    """The two sets of statistics."""

    UNASSISTED = "unassisted"
    ASSISTED = "assisted"
    """Retried deals too."""


class Standing(NamedTuple):
    """What a game counts towards once it is finished. With nothing set, it counts nowhere."""

    statistics: Tally | None = None
    campaign: Tally | None = None
    """Where its campaign's total goes."""
    daily: str | None = None
    """The date whose result it becomes, if it is the first game on that deal here."""
    streak: bool = False


def counts_towards(origin: Origin, players: Sequence[Player], assisted: bool) -> Standing:
    if isinstance(origin, Practice | Guest | Watched) or all(seat.computer for seat in players):
        return Standing()
    if has_head_start(players):
        return Standing()
    tally = Tally.ASSISTED if assisted or is_retry(origin) else Tally.UNASSISTED
    match origin:
        case Campaign():
            return Standing(tally, campaign=Tally.ASSISTED if origin.assisted else tally)
        case Daily(day, begun, retry) if not retry and begun >= day:
            return Standing(tally, daily=day, streak=begun == day)
    return Standing(tally)


def is_retry(origin: Origin) -> bool:
    return isinstance(origin, Retry) or (isinstance(origin, Daily) and origin.retry)


def score_to_beat(origin: Origin) -> int | None:
    return origin.beat if isinstance(origin, Challenge | Retry | Daily | Practice) else None


def day_of(origin: Origin) -> str | None:
    """The date whose deal it is played on."""
    match origin:
        case Daily(day) | Practice(day):
            return day
    return None


def write_origin(origin: Origin) -> parsing.Fields:
    data: parsing.Fields = {"retry": True} if is_retry(origin) else {}
    if (beat := score_to_beat(origin)) is not None:
        data["beat"] = beat
    match origin:
        case Campaign(campaign_id, scores, assisted):
            data["campaign"] = {"id": campaign_id, "scores": list(scores), "assisted": assisted}
        case Daily(day, begun, retry) if retry or begun != day:
            data["begun"] = begun
        case Practice(deal_of):
            data |= {"practice": True} | ({"deal_of": deal_of} if deal_of else {})
        case Watched():
            data["watched"] = True
        case Guest():
            data["guest"] = True
    return data


def read_origin(data: parsing.Fields, day: object) -> Origin:
    """`day` is the daily date that the game's record names."""
    retry, beat = bool(data.get("retry")), parsing.optional(read_score, data.get("beat"))
    if data.get("practice"):
        return Practice(parsing.optional(_read_day, data.get("deal_of")), beat)
    if data.get("watched"):
        return Watched()
    if data.get("guest"):  # Earlier releases wrote this beside either of those.
        return Guest()
    if data.get("campaign"):
        campaign = parsing.fields(data["campaign"])
        scores, assisted = read_scores(campaign.get("scores")), bool(campaign.get("assisted"))
        return Campaign(parsing.text(campaign.get("id")), scores, assisted)
    if day:
        return Daily(_read_day(day), _begun(data, day), retry, beat)
    if retry:
        return Retry(beat)
    return Own() if beat is None else Challenge(beat)


def _begun(data: parsing.Fields, day: object) -> str:
    """Where it is not written, a first try was dealt on its date, but a retry on any later one."""
    if "begun" not in data and data.get("retry"):
        return date.fromtimestamp(read_time(data.get("updated"))).isoformat()
    return _read_day(data.get("begun", day))


def _read_day(value: object) -> str:
    return parsing.day(value).isoformat()
