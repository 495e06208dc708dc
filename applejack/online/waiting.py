"""What to do after a relay has said no: give up, wait, or try another time stamp."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

LONGEST_WAIT = 300
_FIRST_SHIFT, _GROWTH, _MOST_SHIFTS = 3600, 8, 14
_JUMP = 60
"""A clock that moves by more than this many seconds at once has been set."""

_FINAL = ("auth-required", "blocked", "invalid", "mute", "pow", "rejected", "restricted")
# NIP-01 has no prefix for a bad time stamp, so relays say it in words.
_TOO_LATE = r"future|too (?:late|new)|ahead"
_TOO_EARLY = r"too (?:old|early)|\bpast\b|expired"
_OFF = r"created.at|creation date|timestamp|clock|current time"

_chance = Random()
MOST_FAILURES = 10
"""By then the wait is at its longest."""


class Now(NamedTuple):
    steady: float
    """On a clock that only goes forwards."""
    date: int
    """In seconds since 1970, by the device's clock. Nothing is ever ordered by it."""


class Reason(Enum):
    DUPLICATE = auto()
    """The relay has it already."""
    PASSING = auto()
    FINAL = auto()
    TOO_LATE = auto()
    TOO_EARLY = auto()
    WRONG_TIME = auto()

    @classmethod
    def of(cls, said: str) -> "Reason":
        prefix, _colon, words = said.lower().partition(":")
        if prefix == "duplicate":
            return cls.DUPLICATE
        if prefix != "rate-limited":
            timely = (_TOO_LATE, cls.TOO_LATE), (_TOO_EARLY, cls.TOO_EARLY), (_OFF, cls.WRONG_TIME)
            for pattern, reason in timely:
                if re.search(pattern, words or prefix):
                    return reason
        return cls.FINAL if prefix in _FINAL else cls.PASSING


def about(seconds: float) -> float:
    """So that the devices on one Wi-Fi do not all come back at once."""
    return seconds * _chance.uniform(0.75, 1.25)


@dataclass
class BackOff:
    until: float = 0
    failures: int = 0

    def fail(self, now: float) -> None:
        self.until = now + about(min(LONGEST_WAIT, 2**self.failures))
        self.failures = min(self.failures + 1, MOST_FAILURES)


class Clock:
    """The device's time, shifted until one relay accepts it."""

    def __init__(self) -> None:
        self._set_to = 0.0
        self._begin()

    def _begin(self) -> None:
        self._shift = self._tries = 0
        self._too_early: int | None = None
        self._too_late: int | None = None

    def read(self, now: Now) -> int:
        if abs(now.date - now.steady - self._set_to) > _JUMP:
            self._set_to = now.date - now.steady
            self._begin()
        return max(1, now.date + self._shift)

    def correct(self, reason: Reason) -> bool:
        """Returns False if nothing is left to try, and then begins afresh."""
        self._tries += 1
        if self._tries > _MOST_SHIFTS:
            self._begin()
            return False
        if reason is Reason.WRONG_TIME and self._too_early is not None:
            reason = Reason.TOO_LATE if self._shift > self._too_early else Reason.TOO_EARLY
        if reason is Reason.TOO_LATE:
            self._too_late = self._shift
        elif reason is Reason.TOO_EARLY:
            self._too_early = self._shift
        further = max(_FIRST_SHIFT, _GROWTH * abs(self._shift))
        if self._too_early is not None and self._too_late is not None:
            self._shift = (self._too_early + self._too_late) // 2
        elif reason is Reason.WRONG_TIME:
            self._shift = -self._shift if self._shift < 0 else -further
        else:
            self._shift = -further if reason is Reason.TOO_LATE else further
        return True
