"""A placement tried out: what it would pay, and what it would do to the hives."""

from typing import NamedTuple

from applejack.engine.actions import Pasture, Plant
from applejack.engine.events import Payment
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.orchard import Plot
from applejack.engine.position import Position
from applejack.engine.turn import preview
from applejack.ui.table import facts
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
    def plot(self) -> Plot:
        plot = self.after.orchards[self.before.seat][self.action.cell]
        assert plot
        return plot

    @property
    def left_open(self) -> tuple[int, ...]:
        return facts.left_open(self.before.orchard, self.action.cell, self.plot)

    @property
    def wasted(self) -> dict[int, int]:
        return facts.wasted(self.before.orchard, self.action.cell, self.plot)

    @property
    def final_score(self) -> int | None:
        """The mover's, if this fills their orchard. Only harvests are left to add to it then."""
        after, seat = self.after, self.before.seat
        if (orchard := after.orchards[seat]).empty_cells:
            return None
        to_come = (
            orchard.harvest(variety, after.die_on(turn))
            for turn in range(after.turn, after.last_turn)
            for variety in after.space_on(turn).harvests
        )
        return after.scores[seat].total + sum(to_come)

    @property
    def hives(self) -> list[str]:
        """What its marks say, in sentences."""
        faced = [NEIGHBOURS[self.action.cell][edge] for edge in self.left_open]
        lost = narration.facing_hives(self.wasted)
        said = [
            faced and _("Hives left open towards: {cells}.", cells=words.listed(faced)),
            lost and _("Hives wasted: {hives}.", hives=lost),
        ]
        return [sentence for sentence in said if sentence]

    def __str__(self) -> str:
        """For a screen reader."""
        paid = (payment for payment in self.payments if payment.honey)
        gains = ", ".join(f"{narration.short(p)} {words.signed(p.honey)}" for p in paid)
        told = _("{gains}. Afterwards {honey}.", gains=gains, honey=words.honey(self.honey))
        if self.final_score is not None:
            return told + " " + _("Final score: {score}.", score=self.final_score)
        return " ".join([told, *self.hives])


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
