"""The browser's storage, made safe to rely on: what it refuses is held in memory."""

import os
from typing import Any, NamedTuple, Protocol

from applejack.engine.errors import RecordError
from applejack.engine.reading import read_stored

PREFIX = "applejack:"
GAMES = "game:"


class Backend(Protocol):
    """Writing raises OSError when the browser refuses."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def everything(self) -> dict[str, str]: ...


class _Refused(NamedTuple):
    text: str
    replaces: str | None
    """What was stored at the time."""


def branch(name: str) -> str:
    """A fresh name for another version of the same game."""
    return f"{name}-{os.urandom(3).hex()}"


class Storage:
    def __init__(self, backend: Backend | None) -> None:
        self._backend = backend
        self._unsaved: dict[str, _Refused] = {}

    @property
    def failing(self) -> bool:
        """Whether something would be lost by closing the page."""
        return bool(self._unsaved)

    def get(self, key: str) -> str | None:
        self._give_way(key)
        return self._unsaved[key].text if key in self._unsaved else self._stored(key)

    def get_object(self, key: str) -> dict[str, Any]:
        """A stored JSON object, or an empty one if it is missing or damaged."""
        try:
            return read_stored(self.get(key) or "{}")
        except RecordError:
            return {}

    def set(self, key: str, text: str) -> None:
        self._give_way(key)
        if self._write(key, text):
            self._retry()
        else:
            self._unsaved[key] = _Refused(text, self._stored(key))

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self._backend is not None:
            self._backend.remove(PREFIX + key)
            self._retry()

    def under(self, folder: str) -> dict[str, str]:
        """Everything whose key begins so, by the rest of its key."""
        for key in list(self._unsaved):
            self._give_way(key)
        stored = {} if self._backend is None else self._backend.everything()
        stored |= {PREFIX + key: refused.text for key, refused in self._unsaved.items()}
        start = PREFIX + folder
        return {key[len(start) :]: text for key, text in stored.items() if key.startswith(start)}

    def _stored(self, key: str) -> str | None:
        return None if self._backend is None else self._backend.get(PREFIX + key)

    def _write(self, key: str, text: str) -> bool:
        if self._backend is None:
            return False
        try:
            self._backend.set(PREFIX + key, text)
        except OSError:
            return False
        self._unsaved.pop(key, None)
        return True

    def _retry(self) -> None:
        """There may be room now for what was refused before."""
        while self._unsaved:
            key = next(iter(self._unsaved))
            self._give_way(key)
            if key in self._unsaved and not self._write(key, self._unsaved[key].text):
                return

    def _give_way(self, key: str) -> None:
        """A refused write must not undo another tab's later one. A game is kept beside it."""
        refused = self._unsaved.get(key)
        if refused and self._stored(key) != refused.replaces:
            del self._unsaved[key]
            if key.startswith(GAMES):
                self._unsaved[branch(key)] = _Refused(refused.text, None)
