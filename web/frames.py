"""Work that waits for the browser's next frame."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy


class BeforeFrame:
    """Runs `work` once, just before the next frame is painted, unless it is cancelled."""

    def __init__(self, window: Any, work: Callable[[], None]) -> None:
        self._window = window
        self._callback = create_proxy(lambda _time: work())
        self._request: int | None = None

    def request(self) -> None:
        self.cancel()
        self._request = self._window.requestAnimationFrame(self._callback)

    def cancel(self) -> None:
        if self._request is not None:
            self._window.cancelAnimationFrame(self._request)
            self._request = None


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
