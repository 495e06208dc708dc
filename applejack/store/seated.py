"""The list of the games with seats, so that a start finds them without reading the shelf."""

import json

from applejack.store.storage import Storage

KEY = "seated"


class SeatedGames:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    @property
    def ids(self) -> list[str]:
        """The one that was opened last comes first."""
        listed = self._storage.get_object(KEY).get("ids")
        return [key for key in listed if isinstance(key, str)] if isinstance(listed, list) else []

    def add(self, save_id: str) -> None:
        self._write([save_id, *(other for other in self.ids if other != save_id)])

    def remove(self, save_id: str) -> None:
        self._write([other for other in self.ids if other != save_id])

    def _write(self, ids: list[str]) -> None:
        if ids != self.ids:
            self._storage.set(KEY, json.dumps({"version": 1, "ids": ids}))
