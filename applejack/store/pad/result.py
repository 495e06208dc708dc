"""A final scoring that was counted on the pad. Its figures are stored, and never its totals."""

from typing import Any, NamedTuple

from applejack.engine import parsing
from applejack.engine.box import VARIETIES
from applejack.engine.parsing import DamagedError, require
from applejack.engine.players import MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.engine.scoring import Counted, Score, score
from applejack.store.fields import compact
from applejack.store.pad.figures import MOST_GROUPS

VERSION = 1
_TIMES = range(100_000, 32_000_000_000)
"""From the second day of 1970 into the thirtieth century: a date in every time zone."""
_FIGURES = range(10_000)
_NEWER_VERSIONS = range(VERSION + 1, 2**63)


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


def read(text: str) -> Result | None:
    """None if it is damaged, or from a newer release."""
    try:
        data = parsing.json_fields(text)
        columns = parsing.each(_column, data.get("players"))
        require(data.get("version") == VERSION and 1 <= len(columns) <= MAX_PLAYERS)
        counted, updated = (parsing.whole(data.get(key), _TIMES) for key in ("counted", "updated"))
    except DamagedError:
        return None
    return Result(columns, counted, updated)


def rank(text: str) -> tuple[int, int, str]:
    """Of two texts under one id the higher stays, so they merge alike in any order."""
    if result := read(text):
        return VERSION, result.updated, text
    try:
        return parsing.whole(parsing.json_fields(text).get("version"), _NEWER_VERSIONS), 0, text
    except DamagedError:
        return 0, 0, text


def read_name(value: object) -> str:
    name = parsing.text(value)
    require(len(name) <= MAX_NAME_LENGTH)
    return name


def _column(value: object) -> Column:
    data = parsing.fields(value)
    sizes = parsing.fields(data.get("groups"))
    groups = tuple(parsing.each(_figure, sizes.get(variety, [])) for variety in VARIETIES)
    require(max(map(len, groups)) <= MOST_GROUPS)
    orchard = Counted(groups, _figure(data.get("blossoms")))
    return Column(read_name(data.get("name")), orchard, _figure(data.get("honey")))


def _figure(value: object) -> int:
    return parsing.whole(value, _FIGURES)
