"""What lies ahead for a variety, so that the player need not count."""

from typing import NamedTuple

from applejack.engine.orchard import Group, Orchard
from applejack.engine.position import Position
from applejack.engine.scoring import BONUS_GROUP, FINAL_DIE
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext


class Wait(NamedTuple):
    """How long it is until something happens, for one player."""

    turns: int | None = None
    """Everyone's turns, this one included. None waits for the final scoring."""
    own_turns: int = 0
    """The tiles that this player places meanwhile."""
    die: int = FINAL_DIE
    """What it shows by then."""

    @property
    def brief(self) -> str:
        if self.turns is None:
            # Translators: these four are captions of about five letters, for when a harvest is.
            return _("end")
        if self.turns == 1:
            return _("now")
        return _("in {turns}", turns=self.own_turns) if self.own_turns else _("soon")

    def __str__(self) -> str:
        if self.turns is None:
            return _("at the end")
        if self.turns == 1:
            return _("this turn")
        if self.own_turns <= 1:
            return _("within a round")
        return ngettext("after {n} move", "after {n} moves", self.own_turns)


def wait_for(position: Position, seat: int, turn: int | None) -> Wait:
    """Until the end of that turn."""
    if turn is None:
        return Wait()
    own = range(
        position.turn + (seat - position.turn) % position.players, turn + 1, position.players
    )
    return Wait(turn + 1 - position.turn, len(own), position.die_on(turn))


class Prospect(NamedTuple):
    """One of a variety's harvests."""

    variety: str
    groups: tuple[Group, ...]
    wait: Wait
    pays: int
    largest: int

    @property
    def missing(self) -> int:
        return max(0, BONUS_GROUP - self.largest)

    @property
    def harvest(self) -> str:
        honey, wait = words.honey(self.pays), self.wait
        if wait.turns is None:
            return _("Final harvest, minus 3 and doubled: {honey}.", honey=honey)
        return _("Harvest {when}, minus {die}: {honey}.", when=wait, die=wait.die, honey=honey)

    @property
    def bonus(self) -> str:
        if not self.missing:
            return _("Counts for the bonus.")
        return ngettext(
            "{n} apple short of the bonus.", "{n} apples short of the bonus.", self.missing
        )

    def __str__(self) -> str:
        name = words.capital(words.variety(self.variety))
        return f"{name}: {words.groups(self.groups)}. {self.harvest} {self.bonus}"


def harvest_after(orchard: Orchard, variety: str, wait: Wait) -> Prospect:
    groups, pays = orchard.groups[variety], orchard.harvest(variety, wait.die)
    largest = max([0, *[group.apples for group in groups]])
    return Prospect(variety, groups, wait, 2 * pays if wait.turns is None else pays, largest)


def prospect(position: Position, seat: int, orchard: Orchard, variety: str) -> Prospect:
    """The variety's next harvest, in this orchard of the seat's."""
    return harvest_after(orchard, variety, wait_for(position, seat, position.next_harvest(variety)))
