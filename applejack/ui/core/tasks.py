"""Slow work, done in slices between frames."""

from collections.abc import Callable, Generator
from typing import NamedTuple, ParamSpec

P = ParamSpec("P")


class Pause(NamedTuple):
    """A task yields this to have the page redrawn, and None only to let the browser breathe."""

    seconds: float = 0


Steps = Generator[Pause | None, None, None]


class Task:
    """The model has one at most, and replacing it is what keeps a stale result out."""

    def __init__(self, job: Callable[P, Steps], *inputs: P.args, **named: P.kwargs) -> None:
        self.job: object = job
        self.steps = job(*inputs, **named)
        self.progress = 0.0

    def report(self, progress: float) -> Pause | None:
        """What to yield after some work: a redraw only if the bar would be seen to move."""
        if progress - self.progress < 0.02:
            return None
        self.progress = progress
        return Pause()
