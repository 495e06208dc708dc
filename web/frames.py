"""Work that waits until the browser has drawn what it has."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy


class NextFrame:
    """Runs `work` once after the next frame, however often it is requested until then."""

    def __init__(self, window: Any, work: Callable[[], None]) -> None:
        self._window = window
        self._work = work
        self._requested = False
        # An animation frame's callback comes before the painting, and a timer set in it after.
        run = create_proxy(self._run)
        self._before_painting = create_proxy(lambda _time: window.setTimeout(run))

    def request(self) -> None:
        if not self._requested:
            self._requested = True
            self._window.requestAnimationFrame(self._before_painting)

    def _run(self) -> None:
        self._requested = False
        self._work()
