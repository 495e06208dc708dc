"""All the saved games, and which of them is open."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game
from applejack.engine.record import Record
from applejack.ui.saves import Save, SaveError, Summary, as_stored
from applejack.ui.storage import GAMES, Storage, branch

_OPEN = "open"


class Listing(NamedTuple):
    games: tuple[Summary, ...]
    """The latest first."""
    damaged: tuple[str, ...]


class Shelf:
    def __init__(self, storage: Storage, tab: Storage) -> None:
        self._storage = storage
        self._tab = tab
        self._summaries: dict[str, Summary | None] | None = None
        self._unreadable: set[str] = set()

    @property
    def open_id(self) -> str | None:
        """This tab's game or, in a new tab, the last one played in any."""
        return self._tab.get(_OPEN) or self._storage.get(_OPEN)

    def mark_open(self, save_id: str) -> None:
        for place in (self._tab, self._storage):
            if place.get(_OPEN) != save_id:
                place.set(_OPEN, save_id)

    def text(self, save_id: str) -> str | None:
        return self._storage.get(GAMES + save_id)

    def texts(self) -> dict[str, str]:
        return self._storage.under(GAMES)

    def load(self, save_id: str) -> Save:
        text = self.text(save_id)
        if text is None:
            raise SaveError(N_("the saved game has been deleted"))
        try:
            return Save.from_text(save_id, text)
        except ApplejackError:
            self._unreadable.add(save_id)
            self._note(save_id, text)
            raise

    def store(self, save_id: str, text: str) -> None:
        self._storage.set(GAMES + save_id, text)
        self._unreadable.discard(save_id)
        self._note(save_id, text)

    def delete(self, save_id: str) -> None:
        self._storage.remove(GAMES + save_id)
        if self._summaries:
            self._summaries.pop(save_id, None)

    def forget(self) -> None:
        """Games have changed in storage, so the list must be read again."""
        self._summaries = None

    def listing(self) -> Listing:
        """Read on first use and never at the start, which must not slow as the shelf fills."""
        if self._summaries is None:
            self._summaries = {}
            for save_id, text in self.texts().items():
                self._note(save_id, text)
        games = sorted(filter(None, self._summaries.values()), key=lambda s: (-s.updated, s.id))
        return Listing(tuple(games), tuple(key for key, s in self._summaries.items() if not s))

    def copy_of(self, game: Game) -> Save | None:
        """A saved game with this very record."""
        record = as_stored(game.record.to_data())
        return next(self._readable(key for key, t in self.texts().items() if record in t), None)

    def version_of(self, save_id: str, game: Game) -> Save | None:
        """The saved version of a game that this one continues, or is an earlier moment of.

        A game has several versions once play has gone different ways in two places.
        """
        versions = sorted(key for key in self.texts() if trunk(key) == trunk(save_id))
        related = [save for save in self._readable(versions) if _agree(save.game, game)]
        return max(related, key=lambda save: len(save.game.steps), default=None)

    def free_id(self, save_id: str) -> str:
        return save_id if self.text(save_id) is None else branch(trunk(save_id))

    def _readable(self, save_ids: Iterable[str]) -> Iterator[Save]:
        for save_id in save_ids:
            with suppress(ApplejackError):
                yield self.load(save_id)

    def _note(self, save_id: str, text: str) -> None:
        if self._summaries is not None:
            self._summaries[save_id] = None
            if save_id not in self._unreadable:
                with suppress(SaveError):
                    self._summaries[save_id] = Summary.from_text(save_id, text)


def trunk(save_id: str) -> str:
    """What the ids of a game's versions have in common."""
    return save_id.partition("-")[0]


def caught_up(save: Save, later: Game) -> Save:
    """A save with the further actions of a later moment of its game."""
    ours = save.game.record
    assisted = ours.assisted or later.record.assisted
    game = later.amended(players=ours.players, unknown=ours.unknown, assisted=assisted)
    return replace(save, game=game, redo=())


def _agree(one: Game, other: Game) -> bool:
    shared = min(len(one.steps), len(other.steps))

    def essence(game: Game) -> Record:
        return replace(game.rewound(shared).record.without_unknown(), assisted=False)

    return essence(one) == essence(other)
