"""An invitation, until it is accepted. Nothing is stored, and nothing connects, before that."""

from dataclasses import replace
from typing import Self

from applejack.engine.players import MAX_NAME_LENGTH, Player
from applejack.online import seating
from applejack.store.arriving.intake import Intake
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role
from applejack.store.saves.setup import variants_of
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Screen
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, card, note, page, portrait, use
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.screens.game import opening
from applejack.ui.screens.setup.seats import name_field
from applejack.ui.text import online, saves, words
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class Join(Screen):
    name = "join"
    keeps_link = True

    def __init__(self, invited: Save, usual_name: str, own: bool) -> None:
        """`own` is whether it is a link to one's own seat, from one's other device."""
        assert invited.seat
        self.invited, self.seat, self.own = invited, invited.seat, own
        meant_for = invited.game.record.players[self.seat.number].name
        self.given = usual_name if self.free - {self.seat.number} else meant_for or usual_name

    @property
    def free(self) -> set[int]:
        """The seats that its reader may get."""
        claiming = self.seat.keys and self.seat.role is Role.CLAIMING
        return {
            self.seat.number,
            *(self.seat.keys.unclaimed if self.seat.keys and claiming else ()),
        }

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self | None:
        """Only its link opens it, after a reload too."""
        return None

    def draw(self, model: Model) -> Drawing:
        return Drawing({"screen": region(join, self._view(model))})

    def company(self, model: Model) -> tuple[Player, ...]:
        return self.invited.game.record.players

    def _view(self, model: Model) -> Markup:
        record = self.invited.game.record
        names, variants = words.names(record.players), saves.variants(variants_of(record))
        if self.seat.online and model.host.relays:
            how = online.what_relays_see()
        else:
            how = _("After each turn, send the link to the next player.")
        if self.own:
            title, label = _("Another device"), _("Play here too")
            whose = _("This is the seat of {name}", name=names[self.seat.number])
            asked = el("p", _("Go on only if that is you. Both devices will play the same seat."))
        else:
            title, label, whose = _("You are invited"), _("Join"), _("A game of Applejack")
            asked = name_field(_("Your name"), self.given, "guest-name")
        rules = button(
            "rules", _("New to it? Read the rules"), look="plain", aria_haspopup="dialog"
        )
        return page(
            "join",
            title,
            el("svg", use("title-art"), viewBox="0 0 320 200", class_="invited", aria_hidden=True),
            card(
                whose,
                el("ul", map(self._place, range(len(names)), names), class_="company"),
                bool(variants) and note(" · ".join(variants)),
                asked,
                note(
                    self.seat.role is Role.CLAIMING and [_("You get the next free seat."), " "], how
                ),
                not self.own and rules,
            ),
            footer=button("join", label, look="button primary grand"),
        )

    def _place(self, seat: int, name: str) -> Markup:
        player = self.invited.game.record.players[seat]
        ahead = player.head_start and _(
            "Head start: {given}", given=words.signed(player.head_start)
        )
        certain = seat == self.seat.number and self.seat.role is Role.SEATED
        return el(
            "li",
            (player.computer or player.face) and portrait(player),
            el("b", name),
            ([" ", el("small", said)] for said in (certain and _("Your seat"), ahead) if said),
            class_=f"seat-{seat}",
        )


invited = on.at(Join)


@invited("guest-name", lambda name: name[:MAX_NAME_LENGTH])
def set_name(model: Model, screen: Join, name: str) -> None:
    screen.given = name


@invited("join")
def accept(model: Model, screen: Join) -> None:
    given = "" if screen.own else screen.given.strip()
    save = seating.invited(replace(screen.invited, updated=model.now), given, model.now)
    merged = Intake(model.store.shelf).take(save)
    if given:
        model.store.settings.update({"name": given})
    game = opening.reopen(model, merged.id).open_game
    # It may have been here before: by link, or from another tab that has joined meanwhile.
    seat = game.save.seat
    if given and seat and not seat.keys:
        game.change(game.save.renamed({seat.number: given}))
    model.trail.drop(Join)
