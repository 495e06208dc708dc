"""What a person has chosen about the page itself."""

import json
from collections.abc import Mapping

from applejack.store.keeping.storage import Storage
from applejack.store.saves.setup import Starter

KEY = "settings"
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""The seconds for which a computer's move is shown before it is made."""

_DEFAULTS: dict[str, str | None] = {
    "language": None,
    "theme": None,
    "apples": "natural",
    "pace": "normal",
    "sound": "off",
    "shortcuts": "on",
    "planning": "off",
    "guide": "on",
    "starter": "random",
    "name": None,
}


class Settings:
    """None means "follow the browser". Keys from other releases are kept."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.reload()

    def reload(self) -> None:
        self.stored = self._storage.get_object(KEY)

    def __getitem__(self, name: str) -> str | None:
        value = self.stored.get(name)
        return value if isinstance(value, str) else _DEFAULTS[name]

    def update(self, chosen: dict[str, object]) -> None:
        settings = {"version": 1, **self.stored, **chosen}
        self._storage.set(KEY, json.dumps(settings))
        self.stored = settings

    def unchosen(self, offered: Mapping[str, object]) -> dict[str, object]:
        """Those of these that nobody has chosen in this browser."""
        return {name: value for name, value in _choices(offered).items() if name not in self.stored}

    def differing(self, offered: Mapping[str, object]) -> dict[str, object]:
        """Those of these that are not in use here."""
        choices = _choices(offered).items()
        return {n: value for n, value in choices if self.stored.get(n, _DEFAULTS.get(n)) != value}

    @property
    def starter(self) -> Starter:
        """Who begins at a table that is set up here."""
        return Starter.FIRST_SEAT if self["starter"] == Starter.FIRST_SEAT.value else Starter.RANDOM

    @property
    def planning(self) -> bool:
        """Whether the table also shows what a strong player plans with."""
        return self["planning"] == "on"

    @property
    def pause(self) -> float:
        return PACES.get(self["pace"] or "", PACES["normal"])


def _choices(settings: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in settings.items() if name != "version"}
