"""The browser's history, as `History` uses it."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException


class Entries:
    """Frames and rate limits can refuse any of this, which is not worth stopping the game for."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._address = window.URL.new(window.location.href)

    @property
    def state(self) -> str | None:
        state = self._window.history.state
        return state if isinstance(state, str) else None

    @property
    def fragment(self) -> str:
        return str(self._window.location.hash).removeprefix("#")

    @property
    def length(self) -> int:
        return int(self._window.history.length)

    def push(self, state: str) -> None:
        with suppress(JsException):
            self._window.history.pushState(state, "")

    def replace(self, state: str, fragment: str) -> None:
        # An embedded game saves nothing, so its link is all that a reload has.
        self._address.hash = self.fragment if self._window.applejackShell.embedded else fragment
        with suppress(JsException):
            self._window.history.replaceState(state, "", self._address.href)

    def go(self, steps: int) -> None:
        self._window.history.go(steps)

    def drop_language_query(self) -> None:
        self._address.searchParams.delete("lang")
        self.replace(self.state or "", self.fragment)
