"""Taking a game online or off the relays, inviting to it, and its rematch."""

from dataclasses import replace

from applejack.online import seating
from applejack.online.post import Post
from applejack.store.arriving.intake import Intake
from applejack.store.open_game import OpenGame
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat, people
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.line import Route
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.exchange.friends.sending import Invitation, Move
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, icon, note
from applejack.ui.messages import Name
from applejack.ui.screens.friend import Friend
from applejack.ui.screens.game import opening, seat_views
from applejack.ui.screens.game.seat import SeatTable
from applejack.ui.text import online, words
from applejack.ui.text.i18n import _

on = Feature()
at_seat = on.at(SeatTable)


@on("host")
def host(model: Model) -> None:
    game = model.open_game
    if not game or not model.host.relays or len(people(game.save.game.record.players)) < 2:
        return
    seat = game.save.seat
    if seat and seat.online:
        opening.show(model, game)
        open_dialog(model, Seats(game))
    elif seat and seat.keys:
        _reseat(model, game, replace(seat, by_link=seat.by_link - {seat.number}))
    else:
        model.with_line(lambda post: _take_online(model, game, post))


on("go-online")(host)


def _take_online(model: Model, game: OpenGame, post: Post) -> None:
    if game is model.open_game and not (game.save.seat and game.save.seat.keys):
        game.keep()
        game.change(replace(seating.hosted(game.save, post.cipher), updated=model.now))
        opening.show(model, game)
        if game.save.scores:
            open_dialog(model, Seats(game))  # The score pad has no place for the invitations.
        model.effects.append(Announce(_("The game is online. Send the invitation.")))


def _reseat(model: Model, game: OpenGame, seat: Seat) -> None:
    game.change(replace(game.save, sharing=seat))
    opening.show(model, game)


@on.at(Friend)("invite-friends")
def invite_friends(model: Model, screen: Friend) -> None:
    if not screen.has_a_friend(model):
        return
    save = screen.deal(model)

    def begin(post: Post | None) -> None:
        if model.screen is not screen:
            return
        table = opening.begin_afresh(model, seating.hosted(save, post.cipher) if post else save)
        if post:
            guest = next(seat for seat in people(save.game.record.players) if seat != save.you)
            open_dialog(model, Invitation(table.open_game, guest))

    if screen.is_online(model):
        model.with_line(begin)
    else:
        begin(None)


@at_seat("invite", int)
def invite(model: Model, table: SeatTable, seat: int) -> None:
    open_dialog(model, Invitation(table.open_game, seat))


@at_seat("seats")
def show_seats(model: Model, table: SeatTable) -> None:
    open_dialog(model, Seats(table.open_game))


@at_seat("leave-relays")
def leave_relays(model: Model, table: SeatTable) -> None:
    """The link also tells the others to answer by link."""
    seat = table.seat
    _reseat(model, table.open_game, replace(seat, by_link=seat.by_link | {seat.number}))
    open_dialog(model, Move(table.open_game))


@on.at(SeatTable, lambda table: table.position.over)("rematch")
def rematch(model: Model, table: SeatTable) -> None:
    if not table.seat.rematch:
        # The others hear of it through this game, which is followed for a week from its date.
        seat = replace(table.seat, rematch=True)
        table.open_game.change(replace(table.save, sharing=seat, updated=model.now))
    merged = Intake(model.store.shelf).take(replace(seating.rematch(table.save), updated=model.now))
    opening.reopen(model, merged.id)


class Seats(Dialog):
    def __init__(self, game: OpenGame) -> None:
        self.game = game

    def view(self, model: Model) -> tuple[str, Markup]:
        save = self.game.save
        names = words.names(save.game.record.players)
        seats = (
            el("li", el("b", name), " ", _whereabouts(save, seat), class_=f"seat-{seat}")
            for seat, name in enumerate(names)
        )
        if model.route(save) is Route.BY_LINK:
            switch = model.host.relays and _item("go-online", "friends", _("Play online"))
        else:
            switch = _item("leave-relays", "close", _("Leave the relays, and play by link"))
        return _("At this table"), join(
            el("ul", seats, class_="company"),
            el("p", _connection(model, save)),
            el(
                "div",
                _item("send-move", "share", _("Send the game as a link")),
                switch or None,
                class_="items",
            ),
            bool(model.host.relays) and note(online.what_relays_see()),
        )


def _item(do: Name, symbol: str, label: str, value: str | None = None) -> Markup:
    return button(do, icon(symbol), label, value=value, look="item")


def _whereabouts(save: Save, number: int) -> Child:
    seat = save.seat
    assert seat
    if level := save.game.record.players[number].computer:
        return el("small", words.level(level))
    if seat.keys and number in seat.keys.unclaimed:
        return button("invite", _("Invite"), value=number, look="button small primary")
    if number == seat.number:
        return el("small", _("On this device"))
    if not seat.keys or number in seat.by_link:
        return el("small", _("By link"))
    return el("small", _("Has joined") if number in seat.vouches else _("Has yet to join"))


def _connection(model: Model, save: Save) -> str:
    match model.route(save):
        case Route.UP:
            return seat_views.sentence(seat_views.Status.NOTHING_TO_SEND)
        case Route.DOWN:
            return seat_views.sentence(seat_views.Status.NOT_LISTENING)
        case Route.BY_LINK:
            return _("After each turn, send the link to the next player.")
