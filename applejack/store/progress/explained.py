"""The rules that a guided game has explained in this browser."""

from applejack.store.keeping.storage import Storage

_KEY = "explained"
"""It is no setting, as those travel with a backup to people who have not been told."""


class Explained:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def rules(self) -> frozenset[str]:
        return frozenset((self._storage.get(_KEY) or "").split())

    def add(self, rule: str) -> None:
        self._storage.set(_KEY, " ".join(sorted({*self.rules(), rule})))

    def forget(self) -> None:
        self._storage.remove(_KEY)
