"""A final scoring that was counted on the pad. Its figures are stored, and never its totals."""

from functools import lru_cache
from typing import Any, NamedTuple

from applejack.engine.box import VARIETIES
from applejack.engine.reading import read_stored
from applejack.engine.record import MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.engine.scoring import Counted, Score, score
from applejack.store.fields import MALFORMED, compact, read_scores
from applejack.store.pad.figures import MOST_GROUPS

VERSION = 1
_TIMES = range(100_000, 32_000_000_000)
"""From the second day of 1970 into the thirtieth century: a date in every time zone."""


class Column(NamedTuple):
    """One player's."""

    name: str
    orchard: Counted
    honey: int

    @property
    def score(self) -> Score:
        return score(self.orchard, self.honey)


class Result(NamedTuple):
    columns: tuple[Column, ...]
    counted: int
    """In seconds since 1970."""
    updated: int
    """The same, until it is corrected."""

    @property
    def scores(self) -> list[Score]:
        return [column.score for column in self.columns]

    def to_data(self) -> dict[str, Any]:
        players = [
            {
                "name": name,
                "groups": {v: sizes for v, sizes in zip(VARIETIES, groups, strict=True) if sizes},
                "blossoms": blossoms,
                "honey": honey,
            }
            for name, (groups, blossoms), honey in self.columns
        ]
        times = {"counted": self.counted, "updated": self.updated}
        return {"version": VERSION, **times, "players": players}

    def to_text(self) -> str:
        return compact(self.to_data())


@lru_cache(1000)
def read(text: str) -> Result | None:
    """None if it is damaged, or from a newer release."""
    try:
        match read_stored(text):
            case {"version": 1, "counted": int(first), "updated": int(last), "players": [*players]}:
                if first in _TIMES and last in _TIMES and 1 <= len(players) <= MAX_PLAYERS:
                    return Result(tuple(map(_column, players)), first, last)
    except MALFORMED:
        pass
    return None


def rank(text: str) -> tuple[int, int, str]:
    """Of two texts under one id the higher stays, so they merge alike in any order."""
    if result := read(text):
        return VERSION, result.updated, text
    try:
        version = read_stored(text).get("version")
    except MALFORMED:
        version = None
    return version if isinstance(version, int) and version > VERSION else 0, 0, text


def _column(data: dict[str, Any]) -> Column:
    name, groups = data["name"], tuple(read_scores(data["groups"].get(v, [])) for v in VARIETIES)
    blossoms, honey = read_scores([data["blossoms"], data["honey"]])
    if type(name) is not str or len(name) > MAX_NAME_LENGTH or max(map(len, groups)) > MOST_GROUPS:
        raise ValueError(data)
    return Column(name, Counted(groups, blossoms), honey)
