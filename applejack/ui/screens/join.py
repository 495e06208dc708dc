"""An invitation, until it is accepted. Nothing is stored, and nothing connects, before that."""

from dataclasses import replace
from typing import Self

from applejack.engine.players import MAX_NAME_LENGTH, Player
from applejack.store.arriving.intake import Intake
from applejack.store.saves.save import Save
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

    def __init__(self, invited: Save, usual_name: str) -> None:
        assert invited.seat
        self.invited, self.seat = invited, invited.seat
        self.given = invited.game.record.players[self.seat.number].name or usual_name

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self | None:
        """Only its link opens it, after a reload too."""
        return None

    def draw(self, model: Model) -> Drawing:
        return Drawing({"screen": region(join, self._view(model))})

    def company(self, model: Model) -> tuple[Player, ...]:
        return self.invited.game.record.players

    def _view(self, model: Model) -> Markup:
        game = self.invited.renamed({self.seat.number: self.given}).game
        players = game.record.players
        company = (
            el(
                "li",
                (player.computer or player.face) and portrait(player),
                el("b", name),
                " ",
                seat == self.seat.number and el("small", _("Your seat")),
                bool(player.head_start)
                and el("small", _("Head start: {given}", given=words.signed(player.head_start))),
                class_=f"seat-{seat}",
            )
            for seat, (player, name) in enumerate(zip(players, words.names(players), strict=True))
        )
        variants = saves.variants(variants_of(game.record))
        if self.seat.online and model.host.relays:
            how = online.what_relays_see()
        else:
            how = _("After each turn, send the link to the next player.")
        return page(
            "join",
            _("You are invited"),
            el("svg", use("title-art"), viewBox="0 0 320 200", class_="invited", aria_hidden=True),
            card(
                _("A game of Applejack"),
                el("ul", company, class_="company"),
                bool(variants) and note(" · ".join(variants)),
                name_field(_("Your name"), self.given, "guest-name"),
                note(how),
                button(
                    "rules", _("New to it? Read the rules"), look="plain", aria_haspopup="dialog"
                ),
            ),
            footer=button("join", _("Join"), look="button primary grand"),
        )


invited = on.at(Join)


@invited("guest-name", lambda name: name[:MAX_NAME_LENGTH])
def set_name(model: Model, screen: Join, name: str) -> None:
    screen.given = name


@invited("join")
def accept(model: Model, screen: Join) -> None:
    name = {screen.seat.number: screen.given}
    merged = Intake(model.store.shelf).take(
        replace(screen.invited.renamed(name), updated=model.now)
    )
    if screen.given:
        model.store.settings.update({"name": screen.given})
    game = opening.reopen(model, merged.id).open_game
    # It may have been here before: by link, or from another tab that has joined meanwhile.
    seat = game.save.seat
    if seat and seat.number in name and seat.number not in seat.vouches:
        game.change(game.save.renamed(name))
    model.trail.drop(Join)
