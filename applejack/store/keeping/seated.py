"""The games with seats that this browser follows, so that a start need not read the shelf."""

import json

from applejack.store.keeping.shelf import Shelf
from applejack.store.keeping.storage import Storage
from applejack.store.saves.summary import Summary, skim

KEY = "seated"
_AFTER_THE_END = 7 * 24 * 60 * 60
"""For so many seconds a finished game is still followed: for its last move, and a rematch."""


class SeatedGames:
    """A game is listed when a person opens it here. Restoring a backup connects nothing."""

    def __init__(self, storage: Storage, shelf: Shelf) -> None:
        self._storage, self._shelf = storage, shelf
        self.reload()

    def reload(self) -> None:
        ids = self._storage.get_object(KEY).get("ids")
        self._ids = [key for key in ids if isinstance(key, str)] if isinstance(ids, list) else []

    def add(self, save_id: str, now: int) -> None:
        self.reload()
        if self._ids[:1] != [save_id]:
            self._write([save_id, *(game.id for game in self.games(now) if game.id != save_id)])

    def remove(self, save_id: str) -> None:
        self.reload()
        if save_id in self._ids:
            self._write([other for other in self._ids if other != save_id])

    def _write(self, ids: list[str]) -> None:
        self._ids = ids
        self._storage.set(KEY, json.dumps({"version": 1, "ids": ids}))

    def games(self, now: int) -> list[Summary]:
        """The one that was opened last comes first."""
        games = filter(None, (_summary(key, self._shelf.text(key)) for key in self._ids))
        return [
            g for g in games if not g.ended or g.sharing.unsent or now < g.updated + _AFTER_THE_END
        ]

    def __bool__(self) -> bool:
        return bool(self._ids)


def _summary(save_id: str, text: str | None) -> Summary | None:
    summary = skim(save_id, text or "")
    return summary if summary and summary.seat else None
