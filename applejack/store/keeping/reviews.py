"""Keeps reviews with their saved games.

It edits a save's text and replays nothing, so all else about the game stays just as it is.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.game import Game
from applejack.store.fields import NewerError, compact
from applejack.store.keeping.storage import Storage
from applejack.store.saves import seals
from applejack.store.saves.summary import Summary, read_save

_MARK = f'"{seals.KEY}":'
_IN_THE_TAB = "reviews"
"""The last few that the browser has refused to store, so that they outlast a reload."""
_MOST_IN_THE_TAB = 8


class Stored(NamedTuple):
    """A saved game that can be read."""

    summary: Summary
    data: parsing.Fields

    @property
    def record(self) -> parsing.Fields:
        return parsing.fields(self.data["record"])

    @property
    def reviews(self) -> dict[str, str]:
        return seals.fitting(self.data.get(seals.KEY), self.record)


class Reviews:
    def __init__(self, storage: Storage, folder: str, tab: Storage) -> None:
        self._storage, self._folder, self._tab = storage, folder, tab
        self.revision = 0
        """Goes up whenever `games` may give something else."""

    def of(self, game: Game, save_id: str | None) -> dict[int, parsing.Fields]:
        """By seat. One that is only in the tab is offered to the game's save again."""
        record, found = game.record.to_data(), dict[str, str]()
        for loose in self._in_the_tab():
            found |= seals.fitting(loose, record)
        if save_id and (stored := self.stored(save_id)):
            if (both := seals.fitting(found, stored.record) | stored.reviews) != stored.reviews:
                self._write(stored, both)
            found |= seals.fitting(stored.reviews, record)
        reviews = {}
        for seat, text in found.items():
            with suppress(parsing.DamagedError):
                reviews[parsing.digits(seat)] = seals.opened(text)
        return reviews

    def keep(self, save_id: str, seat: int, review: Mapping[str, object]) -> None:
        if not (stored := self.stored(save_id)):
            return
        new = {str(seat): seals.sealed(review, stored.record, str(seat))}
        self._write(stored, stored.reviews | new)
        if save_id in self._storage.refused_under(self._folder):
            latest = [*self._in_the_tab(), new][-_MOST_IN_THE_TAB:]
            self._tab.set(_IN_THE_TAB, compact({"latest": latest}))

    def stored(self, save_id: str) -> Stored | None:
        return _skimmed(save_id, self._storage.get(self._folder + save_id) or "")

    def games(self) -> Iterator[Stored]:
        """The saves that have any, in no order."""
        for save_id, text in self._storage.under(self._folder).items():
            if _MARK in text and (stored := _skimmed(save_id, text)):
                yield stored

    def _write(self, stored: Stored, reviews: dict[str, str]) -> None:
        text = compact(stored.data | {seals.KEY: reviews})
        self._storage.set(self._folder + stored.summary.id, text)
        self.revision += 1

    def _in_the_tab(self) -> list[object]:
        latest = self._tab.get_object(_IN_THE_TAB).get("latest")
        return latest if isinstance(latest, list) else []


def _skimmed(save_id: str, text: str) -> Stored | None:
    with suppress(parsing.DamagedError, NewerError):
        data = read_save(text)
        return Stored(Summary.from_data(save_id, data), data)
    return None
