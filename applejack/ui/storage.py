"""The browser's storage, made safe to rely on: what it refuses is held in memory."""

import json
from typing import Any, Protocol

PREFIX = "applejack:"


class Backend(Protocol):
    """Writing raises OSError when the browser refuses."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def everything(self) -> dict[str, str]: ...


class Storage:
    def __init__(self, backend: Backend | None) -> None:
        self._backend = backend
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        """Whether something would be lost by closing the page."""
        return bool(self._unsaved)

    def get(self, key: str) -> str | None:
        if key in self._unsaved or self._backend is None:
            return self._unsaved.get(key)
        return self._backend.get(PREFIX + key)

    def get_object(self, key: str) -> dict[str, Any]:
        """A stored JSON object, or an empty one if it is missing or damaged."""
        try:
            data = json.loads(self.get(key) or "")
        except (ValueError, RecursionError):
            return {}
        return data if isinstance(data, dict) else {}

    def set(self, key: str, text: str) -> None:
        self._unsaved = {key: text} | self._unsaved | {key: text}
        self._flush()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self._backend is not None:
            self._backend.remove(PREFIX + key)
            self._flush()

    def under(self, folder: str) -> dict[str, str]:
        """Everything whose key begins so, by the rest of its key."""
        stored = {} if self._backend is None else self._backend.everything()
        stored |= {PREFIX + key: text for key, text in self._unsaved.items()}
        start = PREFIX + folder
        return {key[len(start) :]: text for key, text in stored.items() if key.startswith(start)}

    def _flush(self) -> None:
        """Write the newest first, then whatever was refused before, in case there is room now."""
        if self._backend is None:
            return
        for key, text in list(self._unsaved.items()):
            try:
                self._backend.set(PREFIX + key, text)
            except OSError:
                return
            del self._unsaved[key]
