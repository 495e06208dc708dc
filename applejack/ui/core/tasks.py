"""Slow work. A screen names what it is waiting for, and that is done in slices between frames."""

from collections.abc import Callable, Generator
from itertools import chain
from typing import NamedTuple, ParamSpec

P = ParamSpec("P")

_VISIBLE_PROGRESS = 0.02
_REST_AFTER_A_TAP = 1.0
"""In seconds. The next tap of a turn, or the animation of a move, comes within it."""


class Pause(NamedTuple):
    """Have the page redrawn, and go on after so long."""

    seconds: float = 0


class Rest(NamedTuple):
    """Go on after so long, with nothing new to draw."""

    seconds: float = 0


Steps = Generator[Pause | Rest | float | None, None, None]
"""A number says how far the work has got, from 0 to 1. None only lets the browser breathe."""


class Work(NamedTuple):
    job: Callable[..., Steps]
    inputs: tuple[object, ...]


def work(job: Callable[P, Steps], *inputs: P.args, **_never: P.kwargs) -> Work:
    """Other inputs make it other work, so a stale result has nowhere to land."""
    return Work(job, inputs)


def between_taps(steps: Steps, taps: Callable[[], int]) -> Steps:
    """Work that nobody is waiting for yet. It draws nothing, and gives way after every step."""
    seen = None
    for _step in chain([None], steps):
        yield Rest()
        while seen != taps():
            seen = taps()
            yield Rest(_REST_AFTER_A_TAP)


class Task:
    """Work that is under way."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.progress = 0.0
        self.done = False
        self._steps = work.job(*work.inputs)

    def advance(self) -> Pause | Rest | None:
        """Takes one step. Returns a pause if there is something new to draw."""
        try:
            step = next(self._steps)
        except StopIteration:
            self.done = True
            return Pause()
        if step is None or isinstance(step, Pause | Rest):
            return step
        if step - self.progress < _VISIBLE_PROGRESS:
            return None
        self.progress = step
        return Pause()
