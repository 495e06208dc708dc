"""Taking a game online or off the relays, and its rematch."""

from dataclasses import replace

from applejack.online import seating
from applejack.online.post import Post
from applejack.store.arriving.intake import Intake
from applejack.store.open_game import OpenGame
from applejack.store.saves.seat import Seat, people
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.exchange.friends.seats import Seats
from applejack.ui.exchange.friends.sending import Invitation, Move
from applejack.ui.screens.friend import Friend
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.seat import SeatTable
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
            open_dialog(model, Invitation(table.open_game))

    if screen.is_online(model):
        model.with_line(begin)
    else:
        begin(None)


@at_seat("leave-relays")
def leave_relays(model: Model, table: SeatTable) -> None:
    """The link also tells the others to answer by link."""
    seat = table.seat
    _reseat(model, table.open_game, replace(seat, by_link=seat.by_link | {seat.number}))
    open_dialog(model, Move(table.open_game))


@on.at(SeatTable, lambda table: table.position.over and seating.may_rematch(table.save))("rematch")
def rematch(model: Model, table: SeatTable) -> None:
    if not table.seat.rematch:
        # The others hear of it through this game, which is followed for a week from its date.
        seat = replace(table.seat, rematch=True)
        table.open_game.change(replace(table.save, sharing=seat, updated=model.now))
    merged = Intake(model.store.shelf).take(replace(seating.rematch(table.save), updated=model.now))
    opening.reopen(model, merged.id)
