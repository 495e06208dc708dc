"""The count at the end of a game: what is counted when. All times are seconds from its start."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from applejack.engine.box import VARIETIES
from applejack.engine.scoring import Score

_OPENING = 0.8
_PAYING = 0.95
_BARREN = 0.5
"""For something that pays nobody."""
_FLIGHT = 0.8
"""From the start of a beat until its honey has reached the totals."""
_SUSPENSE = 0.35
_APPLAUSE = 1.3


class Extra(Enum):
    """What is counted besides the varieties."""

    BONUS = auto()
    BLOSSOMS = auto()
    HONEY = auto()


Subject = str | Extra
"""A variety, or one of the extras."""
_ORDER: tuple[Subject, ...] = (Extra.HONEY, *VARIETIES, Extra.BONUS, Extra.BLOSSOMS)
"""Honey in hand comes first, or it would seem to have been lost."""


class Beat(NamedTuple):
    """One thing, counted for all seats at once."""

    subject: Subject
    start: float
    gains: tuple[int, ...]
    totals: tuple[int, ...]
    """The running totals, with these gains in them."""

    @property
    def length(self) -> float:
        return _PAYING if any(self.gains) else _BARREN

    @property
    def lands(self) -> float:
        return self.start + min(_FLIGHT, self.length)


class Count(NamedTuple):
    beats: tuple[Beat, ...]
    verdict: float
    end: float

    def beat(self, subject: Subject) -> Beat:
        return next(beat for beat in self.beats if beat.subject == subject)

    def paying(self, seat: int) -> list[Beat]:
        return [beat for beat in self.beats if beat.gains[seat]]


def schedule(scores: Sequence[Score]) -> Count:
    beats, now, totals = [], _OPENING, (0,) * len(scores)
    by_subject = zip(*map(_gains, scores), strict=True)
    for subject, gains in zip(_ORDER, by_subject, strict=True):
        totals = tuple(total + gain for total, gain in zip(totals, gains, strict=True))
        beats.append(Beat(subject, now, gains, totals))
        now += beats[-1].length
    return Count(tuple(beats), now + _SUSPENSE, now + _SUSPENSE + _APPLAUSE)


def _gains(score: Score) -> tuple[int, ...]:
    return score.honey, *(2 * paid for paid in score.yields), score.bonus, score.blossoms


def cue(at: float, length: float | None = None) -> str:
    """The style that tells the stylesheet when an element has its moment, and for how long."""
    return f"--at:{at:.2f}s" + ("" if length is None else f";--for:{length:.2f}s")
