"""The die's sign in the bar: the turn, and what the next harvest pays."""

from typing import NamedTuple

from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import blossoms_pay, lap_pays_blossoms
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import button, described, icon, piece
from applejack.ui.table import future
from applejack.ui.table.scene import Scene
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


class Clock(NamedTuple):
    turn: int
    die: int
    varieties: tuple[str, ...] = ()
    """Those of the next harvest, unless that is the final one."""
    pays: int = 0
    now: bool = False
    """That harvest follows this very turn."""
    blossoms: bool = False
    """The lap ends before it, so what blossoms pay is shown in its place."""

    @classmethod
    def of(cls, scene: Scene) -> "Clock":
        """For the orchard in view, with the tile that is being tried."""
        position = scene.position
        clock = cls(narration.turn_number(position), position.die)
        turn = future.next_harvest(position)
        lap_ends = position.die_on(position.last_turn if turn is None else turn) > position.die
        if lap_ends and lap_pays_blossoms(position.players, position.die):
            pays = blossoms_pay(scene.orchard.blossoms, position.die)
            return clock._replace(pays=pays, blossoms=True)
        if turn is None:
            return clock
        varieties, die = position.space_on(turn).harvests, position.die_on(turn)
        pays = sum(scene.orchard.harvest(variety, die) for variety in varieties)
        return clock._replace(varieties=varieties, pays=pays, now=turn == position.turn)

    def sign(self) -> Markup:
        turn = _("Turn {number} of {turns}", number=self.turn, turns=TURNS_EACH)
        told = ". ".join([_("Harvest board"), turn, _("The die shows {die}", die=self.die)]) + "."
        if self.blossoms:
            told += " " + _(
                "At the end of the lap, blossoms pay {honey}.", honey=words.honey(self.pays)
            )
        elif self.varieties:
            told += " " + _(
                "The next harvest is of {varieties}, and pays {honey}.",
                varieties=words.listed(map(words.variety, self.varieties)),
                honey=words.honey(self.pays),
            )
        shown = piece(f"die-{self.die}"), el("small", turn, icon("forward")), self._harvest()
        return button(
            "board", described(told, shown), look="clock", id="clock", aria_haspopup="dialog"
        )

    def _harvest(self) -> Markup:
        pays = el("b", piece("honey"), self.pays)
        if self.blossoms:
            return el("span", el("span", _("Next: blossoms")), piece("blossom"), pays)
        if not self.varieties:
            return el("span", el("span", _("Next: the final harvest")))
        apples = (piece(f"apple-{variety}") for variety in self.varieties)
        when = _("Harvest time") if self.now else _("Next harvest")
        return el("span", el("span", when), apples, pays)
