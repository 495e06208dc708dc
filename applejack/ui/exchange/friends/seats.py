"""The dialog of a table with seats: who is there, one's own name, and the greetings."""

from dataclasses import replace

from applejack.engine.players import MAX_NAME_LENGTH
from applejack.store.open_game import OpenGame
from applejack.store.saves.notes import Greeting, Word
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.line import Route
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import close_dialog, open_dialog
from applejack.ui.exchange.friends.sending import Invitation
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, note, row
from applejack.ui.messages import Name
from applejack.ui.screens.game.seat import SeatTable
from applejack.ui.screens.game.seat_status import sentence, status
from applejack.ui.screens.setup.seats import name_field
from applejack.ui.text import company, online, words
from applejack.ui.text.i18n import _

on = Feature()
at_seat = on.at(SeatTable)


class Seats(Dialog):
    def __init__(self, game: OpenGame) -> None:
        self.game = game
        self.typed: str | None = None

    def view(self, model: Model) -> tuple[str, Markup]:
        save, seat = self.game.save, self.game.save.seat
        assert seat
        seats = (
            el("li", el("b", name), " ", el("small", _whereabouts(save, n)), class_=f"seat-{n}")
            for n, name in enumerate(words.names(save.game.record.players))
        )
        seated, by_link = (
            seat.plays and seat.role is Role.SEATED,
            model.route(save) is Route.BY_LINK,
        )
        greetings = (
            button("greet", company.word(w), value=w.value, look="button small") for w in Word
        )
        return _("At this table"), join(
            el("ul", seats, class_="company"),
            bool(seated and seat.keys and seat.keys.unclaimed)
            and button("invite", _("Invite"), look="button primary"),
            seated and not by_link and row(greetings),
            seated and self._own_name(save.game.record.players[seat.number].name),
            el("p", sentence(status(model, save))),
            seated and _routes(model, by_link),
            bool(model.host.relays) and note(online.what_relays_see()),
        )

    def _own_name(self, name: str) -> Markup:
        typed = name if self.typed is None else self.typed
        field = name_field(_("Your name"), typed, "own-name", entered="rename")
        rename = button("rename", _("Change"), enabled=self.typed not in (None, "", name))
        return el("div", field, rename, class_="renaming")


def _routes(model: Model, by_link: bool) -> Markup:
    def item(do: Name, symbol: str, label: str) -> Markup:
        return button(do, icon(symbol), label, look="item")

    return el(
        "div",
        item("send-move", "share", _("Send the game as a link")),
        by_link and bool(model.host.relays) and item("go-online", "friends", _("Play online")),
        not by_link and item("leave-relays", "close", _("Leave the relays, and play by link")),
        class_="items",
    )


def _whereabouts(save: Save, number: int) -> str:
    seat = save.seat
    assert seat
    if level := save.game.record.players[number].computer:
        return words.level(level)
    if number in seat.left:
        return _("A computer has taken over")
    if number == save.you:
        return _("On this device")
    if not seat.keys or number in seat.by_link:
        return _("By link")
    return _("Has joined") if number in seat.taken else _("Has yet to join")


@at_seat("seats")
def show_seats(model: Model, table: SeatTable) -> None:
    open_dialog(model, Seats(table.open_game))


@at_seat("invite")
def invite(model: Model, table: SeatTable) -> None:
    open_dialog(model, Invitation(table.open_game))


@on("own-name", lambda name: name[:MAX_NAME_LENGTH])
def type_name(model: Model, name: str) -> None:
    if isinstance(dialog := model.dialog, Seats):
        dialog.typed = name


@at_seat("rename")
def rename(model: Model, table: SeatTable) -> None:
    if isinstance(dialog := model.dialog, Seats) and (name := (dialog.typed or "").strip()):
        seat, dialog.typed = replace(table.seat, name=name), None
        table.write(replace(table.save.renamed({seat.number: name}), sharing=seat))
        model.store.settings.update({"name": name})
        model.effects.append(Announce(_("You are now called {name}.", name=name)))


@on.at(SeatTable, lambda table: table.seat.plays)("greet", Word)
def greet(model: Model, table: SeatTable, word: Word) -> None:
    seat, save = table.seat, table.save
    last = max((said.number for said in seat.greetings), default=0)
    greeting = Greeting(seat.number, word, len(save.game.steps), last + 1)
    table.write(replace(save, sharing=seat.noting(greeting)))
    close_dialog(model)
