"""What games have earned that are no longer saved. See docs/storage.md."""

from collections.abc import Iterable
from functools import partial

from applejack.engine import parsing
from applejack.engine.players import LEVELS, MAX_PLAYERS
from applejack.store.fields import NewerError, compact, of_version, read_score, read_time
from applejack.store.keeping.outcome import Outcome
from applejack.store.keeping.storage import Storage
from applejack.store.progress.achievements import Feat
from applejack.store.progress.finishes import CampaignTotal, Contest, Finish, Verdict, fingerprints
from applejack.store.saves.origin import Tally
from applejack.store.saves.summary import Summary

FOLDER = "earned:"
USUAL_SIZE = 220
"""Of an entry with its key, in characters, and rather too high."""
_VERSION = 1
_MOST_SHORTFALL = 9999


class Earned:
    """An entry never changes, so tabs and backups merge to the same in any order."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._finishes: list[Finish] | None = None

    def reread(self) -> None:
        self._finishes = None

    def texts(self) -> dict[str, str]:
        """As stored, so that those of a newer release get into a backup too."""
        return self._storage.under(FOLDER)

    @property
    def unsaved(self) -> frozenset[str]:
        return self._storage.refused_under(FOLDER)

    def keep(self, finish: Finish) -> Outcome:
        return self.enter(f"{finish.identity}:{finish.course}", _write(finish))

    def enter(self, key: str, text: str) -> Outcome:
        if self._storage.get(FOLDER + key) is not None:
            return Outcome.PASSED_OVER
        self._storage.set(FOLDER + key, text)
        self.reread()
        return Outcome.ADDED

    def on_deal_of(self, game: Summary) -> list[Finish]:
        deal, _moves = fingerprints(game)
        return [finish for finish in self._entries() if finish.course.startswith(deal)]

    def together_with(self, games: Iterable[Summary]) -> list[Finish]:
        """Every finish, the oldest first. A game that has come back takes its entry's place."""
        saved = list(filter(None, map(Finish.of, games)))[::-1]
        back = {(finish.identity, finish.course) for finish in saved}
        gone = (f for f in self._entries() if (f.identity, f.course) not in back)
        return sorted([*saved, *gone], key=lambda finish: finish.when)

    def _entries(self) -> list[Finish]:
        if self._finishes is None:
            self._finishes = list(filter(None, (_read(*entry) for entry in self.texts().items())))
        return self._finishes


def _write(finish: Finish) -> str:
    optional = {
        "retry": finish.retry,
        "contest": finish.contest,
        "campaign": finish.campaign and [finish.campaign.tally.value, finish.campaign.honey],
        "feats": sorted(feat.name.lower() for feat in finish.feats),
    }
    always = {
        "version": _VERSION,
        "when": finish.when,
        "tally": finish.tally.value,
        "players": finish.players,
        "score": finish.score,
    }
    level = {} if finish.shortfall is None else {"shortfall": finish.shortfall}
    return compact(always | {name: value for name, value in optional.items() if value} | level)


def _read(key: str, text: str) -> Finish | None:
    identity, _colon, course = key.rpartition(":")
    try:
        data = of_version(_VERSION, parsing.json_fields(text))
        feats = parsing.each(parsing.text, data.get("feats", []))
        return Finish(
            identity,
            course,
            read_time(data.get("when")),
            parsing.member(Tally, data.get("tally")),
            bool(data.get("retry")),
            parsing.whole(data.get("players"), range(1, MAX_PLAYERS + 1)),
            read_score(data.get("score")),
            parsing.optional(_read_contest, data.get("contest")),
            parsing.optional(_read_campaign, data.get("campaign")),
            frozenset(feat for feat in Feat if feat.name.lower() in feats),
            parsing.optional(partial(parsing.number, most=_MOST_SHORTFALL), data.get("shortfall")),
        )
    except (parsing.DamagedError, NewerError):
        return None


def _read_contest(value: object) -> Contest:
    match value:
        case [str(rival), verdict] if rival in LEVELS:
            return Contest(rival, parsing.member(Verdict, verdict))
    raise parsing.DamagedError


def _read_campaign(value: object) -> CampaignTotal:
    match value:
        case [tally, honey]:
            return CampaignTotal(parsing.member(Tally, tally), read_score(honey))
    raise parsing.DamagedError
