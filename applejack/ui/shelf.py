"""All the saved games, and which of them is open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from applejack.engine.errors import N_, ApplejackError
from applejack.engine.record import Record
from applejack.ui.saves import Save, SaveError, Summary
from applejack.ui.storage import Storage

FOLDER = "game:"
_OPEN = "open"


class Listing(NamedTuple):
    games: tuple[Summary, ...]
    """The latest first."""
    damaged: tuple[str, ...]


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._summaries: dict[str, Summary | None] | None = None
        self._unreadable: set[str] = set()

    @property
    def open_id(self) -> str | None:
        return self._storage.get(_OPEN)

    def mark_open(self, save_id: str) -> None:
        self._storage.set(_OPEN, save_id)

    def text(self, save_id: str) -> str | None:
        return self._storage.get(FOLDER + save_id)

    def texts(self) -> dict[str, str]:
        return self._storage.under(FOLDER)

    def load(self, save_id: str) -> Save:
        text = self.text(save_id)
        if text is None:
            raise SaveError(N_("the saved game has been deleted"))
        try:
            return Save.from_text(save_id, text)
        except ApplejackError:
            self._unreadable.add(save_id)
            self.refresh(save_id)
            raise

    def store(self, save_id: str, text: str) -> None:
        self._storage.set(FOLDER + save_id, text)
        self._unreadable.discard(save_id)
        self.refresh(save_id)

    def delete(self, save_id: str) -> None:
        self._storage.remove(FOLDER + save_id)
        if self.open_id == save_id:
            self._storage.remove(_OPEN)
        self.refresh(save_id)

    def refresh(self, save_id: str | None = None) -> None:
        """Take note that one game, or any number of them, changed in storage."""
        if save_id is None or self._summaries is None:
            self._summaries = None
        elif (text := self.text(save_id)) is None:
            self._summaries.pop(save_id, None)
        else:
            self._summaries[save_id] = self._summary(save_id, text)

    def listing(self) -> Listing:
        """Read on first use and never at the start, which must not slow as the shelf fills."""
        if self._summaries is None:
            self._summaries = {key: self._summary(key, text) for key, text in self.texts().items()}
        games = sorted(filter(None, self._summaries.values()), key=lambda s: (-s.updated, s.id))
        return Listing(tuple(games), tuple(key for key, s in self._summaries.items() if not s))

    def branches(self, save_id: str) -> Iterator[str]:
        """The ids for a game's versions. They part ways when play goes on in two places."""
        root = trunk(save_id)
        yield root
        yield from (f"{root}-{number}" for number in count(2))

    def _summary(self, save_id: str, text: str) -> Summary | None:
        try:
            return None if save_id in self._unreadable else Summary.from_text(save_id, text)
        except SaveError:
            return None


def trunk(save_id: str) -> str:
    return save_id.partition("-")[0]


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether the later record is the earlier one, with or without further actions."""

    def deal(record: Record) -> Record:
        return replace(record.without_unknown(), actions=(), assisted=False)

    return later.actions[: len(earlier.actions)] == earlier.actions and deal(earlier) == deal(later)
