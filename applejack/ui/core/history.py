"""Keeps the browser's history in step with the model, so that its Back button is the page's.

There is an entry for each step that Back can take, pushed by the tap that made the step: browsers
skip entries that a page pushes unasked, as it would have to if it kept only one.
"""

from time import monotonic
from typing import Protocol

from applejack.store.saves.ids import new_id
from applejack.ui.messages import Message

_PATIENCE_SECONDS = 1
_FIRST_RELEASES_ENTRY = "inside"
"""It pushed this over an entry with no state. An update reloads the page on it."""


class Entries(Protocol):
    """The browser's history."""

    @property
    def state(self) -> str | None: ...
    @property
    def fragment(self) -> str: ...
    @property
    def length(self) -> int: ...
    def push(self, state: str) -> None: ...
    def replace(self, state: str, fragment: str) -> None: ...
    def go(self, steps: int) -> None: ...


class History:
    def __init__(self, entries: Entries, framed: bool) -> None:
        self._entries = entries
        self._framed = framed
        beneath = int(entries.state == _FIRST_RELEASES_ENTRY)
        self.visit, self._index = _read(entries.state) or (new_id(), beneath)
        self._length = entries.length
        self._written: tuple[int, str] | None = None
        self._rewinding_since: float | None = None

    def follow(self, depth: int, fragment: str) -> None:
        """Call this after every change of the model."""
        if self._rewinding_since is not None:
            if monotonic() - self._rewinding_since < _PATIENCE_SECONDS:
                return
            # The browser has dropped the earlier entries, so this one is the first now.
            self._rewinding_since, self._index = None, 0
        # A frame's entries would be its host's.
        steps = 0 if self._framed else max(0, depth - self._index)
        if steps and not self._written:
            self._entries.replace(self._state, fragment)
        for _step in range(steps):
            self._index += 1
            self._entries.push(self._state)
        if self._written != (self._index, fragment):
            self._entries.replace(self._state, fragment)
            self._written, self._length = (self._index, fragment), self._entries.length
        # Spare entries are used again, except under the start screen, from which Back must leave.
        if self._index and not depth and not self._framed:
            self._rewinding_since = monotonic()
            self._entries.go(-min(self._index, self._length - 1))

    def moved(self) -> list[Message]:
        """What it means that the browser is at another entry."""
        entry, fragment = _read(self._entries.state), self._entries.fragment
        written, rewinding = self._written, self._rewinding_since is not None
        self._written = self._rewinding_since = None
        if entry is None and fragment:
            # A link to this page was followed. One to the very same address may add no entry.
            same = written and written[1] == fragment and self._length == self._entries.length
            self._index += not same
            return [Message("link", fragment)]
        index = entry[1] if entry and not rewinding else 0
        steps, self._index = index - self._index, index
        return [] if rewinding else [Message("back" if steps < 0 else "forward")] * abs(steps)

    @property
    def _state(self) -> str:
        return f"{self.visit}:{self._index}"


def _read(state: str | None) -> tuple[str, int] | None:
    visit, _colon, index = (state or "").partition(":")
    return (visit, int(index)) if index.isdecimal() else None
