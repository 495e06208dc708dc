"""What lies ahead for a move, a variety or a trough, so that the player need not count."""

from typing import NamedTuple

from applejack.engine.actions import Pasture, Plant
from applejack.engine.box import VARIETIES
from applejack.engine.events import Payment
from applejack.engine.orchard import Group
from applejack.engine.position import Position
from applejack.engine.scoring import FINAL_DIE
from applejack.engine.turn import preview
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

BONUS_GROUP = FINAL_DIE + 1
"""The smallest group that pays in the final harvest, and so counts for the bonus."""


class Prospect(NamedTuple):
    variety: str
    groups: tuple[Group, ...]
    turns: int | None
    """Everyone's turns until its harvest, this one included; None if only the final one is left."""
    pays: int
    die: int = FINAL_DIE
    own_turns: int = 0
    """The tiles that this player places before that harvest."""

    @property
    def largest(self) -> int:
        return max((group.apples for group in self.groups), default=0)

    @property
    def missing(self) -> int:
        return max(0, BONUS_GROUP - self.largest)

    @property
    def when(self) -> str:
        if self.turns is None:
            return _("at the end")
        if self.turns == 1:
            return _("this turn")
        if self.own_turns <= 1:
            return _("this round")
        return ngettext("in {n} turn", "in {n} turns", self.own_turns)

    @property
    def bonus(self) -> str:
        if not self.missing:
            return _("Counts for the bonus.")
        return ngettext(
            "{n} apple short of the bonus.", "{n} apples short of the bonus.", self.missing
        )

    def __str__(self) -> str:
        honey = words.honey(self.pays)
        if self.turns is None:
            harvest = _("Final harvest, less 3 and doubled: {honey}.", honey=honey)
        else:
            harvest = _(
                "Harvest {when}, less {die}: {honey}.", when=self.when, die=self.die, honey=honey
            )
        name = words.capital(words.variety(self.variety))
        return f"{name}: {words.groups(self.groups)}. {harvest} {self.bonus}"


def prospect(position: Position, seat: int, variety: str) -> Prospect:
    orchard = position.orchards[seat]
    groups = orchard.groups[variety]
    turn = position.next_harvest(variety)
    if turn is None:
        final = position.scores[seat].yields[VARIETIES.index(variety)]
        return Prospect(variety, groups, None, 2 * final)
    die = position.die_on(turn)
    turns = range(position.turn, turn + 1)
    own = sum(coming % position.players == seat for coming in turns)
    return Prospect(variety, groups, len(turns), orchard.harvest(variety, die), die, own)


def foreseen(position: Position, action: Plant | Pasture) -> tuple[list[Payment], int]:
    """The mover's own payments in this turn, and their honey afterwards."""
    after, events = preview(position, action)
    own = [e for e in events if isinstance(e, Payment) and e.seat == position.seat]
    return own, after.honey[position.seat]


def next_offer(position: Position, trough: int | None) -> str:
    turn = position.next_offer(trough)
    if turn is None:
        return _("not again")
    if turn == position.turn:
        return _("on offer now")
    if turn == position.turn + 1:
        return _("next turn")
    if position.players > 1:
        return _("turn {number}", number=turn // position.players + 1)
    return ngettext("in {n} turn", "in {n} turns", turn - position.turn)
