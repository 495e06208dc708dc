"""A placement tried out: what it would pay, and where it would leave everyone."""

from typing import NamedTuple

from applejack.engine.actions import Pasture, Plant
from applejack.engine.events import Payment
from applejack.engine.position import Position
from applejack.engine.scoring import Score
from applejack.engine.turn import preview
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


class Trial(NamedTuple):
    before: Position
    action: Plant | Pasture
    payments: tuple[Payment, ...]
    """The mover's own."""
    after: Position

    @property
    def honey(self) -> int:
        return self.after.honey[self.before.seat]

    @property
    def scores(self) -> tuple[Score, Score]:
        """The mover's, if the game ended before the move and after it."""
        seat = self.before.seat
        return self.before.scores[seat], self.after.scores[seat]

    def __str__(self) -> str:
        """For a screen reader."""
        paid = (payment for payment in self.payments if payment.honey)
        gains = ", ".join(f"{narration.short(p)} {words.signed(p.honey)}" for p in paid)
        told = _("{gains}. Afterwards {honey}.", gains=gains, honey=words.honey(self.honey))
        before, after = (score.total for score in self.scores)
        if self.after.over:
            final = _("Final score: {score}.", score=after)
            return f"{told} {final}"
        score = _("The score goes from {before} to {after}.", before=before, after=after)
        return told if before == after else f"{told} {score}"


_made: dict[Plant | Pasture, Trial] = {}
"""Those of one position. Every view asks, and hashing a position would cost as much as a trial."""


def tried(position: Position, action: Plant | Pasture) -> Trial:
    if any(trial.before is not position for trial in _made.values()):
        _made.clear()
    if action not in _made:
        after, events = preview(position, action)
        own = (e for e in events if isinstance(e, Payment) and e.seat == position.seat)
        _made[action] = Trial(position, action, tuple(own), after)
    return _made[action]
