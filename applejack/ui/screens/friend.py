"""Setting up a game with people who play on devices of their own."""

from dataclasses import replace
from typing import Any, Self

from applejack.engine import parsing
from applejack.engine.players import MAX_PLAYERS, Player
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat, people
from applejack.store.saves.setup import Setup
from applejack.ui.core.feature import Feature
from applejack.ui.core.line import Loading
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import button, card, choices, note, page
from applejack.ui.screens.setup import seats
from applejack.ui.screens.setup.screen import bookmark_of, bookmarked, options
from applejack.ui.screens.setup.variants import variants
from applejack.ui.text import online
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class Friend(Page):
    """The first seat of the set-up is this device's."""

    name = "friend"
    route = "online"

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        screen = cls()
        if bookmark:
            route, setup = parsing.several(2, bookmark)
            screen.route, model.setup = parsing.text(route), bookmarked(setup)
            return screen
        own = Player(model.store.settings["name"] or "")
        model.setup = model.setup._replace(players=2, seats=Setup().seats).with_seat(0, own)
        return screen

    def catch_up(self, model: Model) -> None:
        """The options are shared with New game, which may have been opened on top of this."""
        setup = model.setup
        if setup.seats[0].computer:
            setup = setup.with_seat(0, Player(model.store.settings["name"] or ""))
        model.setup = setup._replace(players=max(2, setup.players))

    def bookmark(self, model: Model) -> Any:
        return [self.route, bookmark_of(model.setup)]

    def company(self, model: Model) -> tuple[Player, ...]:
        return model.setup.seated

    def is_online(self, model: Model) -> bool:
        return self.route == "online" and bool(model.host.relays)

    def has_a_friend(self, model: Model) -> bool:
        return len(people(self.company(model))) > 1

    def deal(self, model: Model) -> Save:
        setup = options(model)
        model.store.settings.update({"name": setup.seats[0].name})
        save = Save.dealt(setup, Own())
        return replace(save, sharing=Seat(-(save.lot or 0) % setup.players))

    def view(self, model: Model) -> Markup:
        setup = options(model)
        counts = {str(count): count for count in range(2, MAX_PLAYERS + 1)}
        sound = self.has_a_friend(model)
        label = _("Invite") if self.is_online(model) else _("Start the game")
        start = button(
            "invite-friends",
            label,
            look="button primary grand",
            enabled=sound,
            aria_busy=isinstance(model.line, Loading) or None,
        )
        return page(
            "friend",
            _("Play a friend"),
            el("section", self._route(model), class_="card"),
            card(
                _("Who is playing?"),
                seats.name_field(_("Your name"), setup.seats[0].name, "name", "0:"),
                choices(_("Players"), "players", counts, str(setup.players)),
                (seats.guest_seat(setup, seat) for seat in range(1, setup.players)),
                not sound
                and el("p", _("Give a seat to a friend."), role="status", class_="refusal"),
                seats.starter(setup, first=_("You")),
            ),
            card(_("Variants"), variants(setup, "screen")),
            footer=start,
        )

    def _route(self, model: Model) -> list[Markup | None]:
        routes = {"online": _("Online"), "by-link": _("By link")}
        if self.is_online(model):
            about = _("One invitation, then moves arrive by themselves: live, or over days.")
            about += " " + online.what_relays_see()
        else:
            about = _("After each turn, send the link to the next player.")
        chooser = choices(_("How moves travel"), "route", routes, self.route)
        return [chooser if model.host.relays else None, note(about)]


@on.at(Friend)("route", str)
def choose_route(model: Model, screen: Friend, route: str) -> None:
    screen.route = route
