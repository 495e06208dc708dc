"""A table outlives those who leave it: by their own wish, or after days of silence."""

from dataclasses import replace

from applejack.store.open_game import OpenGame
from applejack.store.saves import glance
from applejack.store.saves.notes import Leave, Note, PutAway
from applejack.store.saves.seat import STAND_IN, people
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.exchange.friends.sending import Move
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, note
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.seat import SeatTable
from applejack.ui.screens.game.seat_status import days_of_silence
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()


@on("leave-seat")
def leave_seat(model: Model) -> None:
    game = model.open_game
    if not game or not glance.may_leave(game.save.summary):
        return

    def for_good() -> None:
        if (own := game.save.you) is not None:
            _tell_the_table(model, game, Leave(own, own, game.save.game.position.turn))

    warning = _(
        "The computer player {name} finishes your orchard, and the others play on. "
        "You can watch, but you cannot come back, and the game will not count for you.",
        name=words.character(STAND_IN),
    )
    open_dialog(
        model, Confirm(_("Give my seat to a computer"), warning, _("Leave the game"), for_good)
    )


class Silence(Dialog):
    def __init__(self, game: OpenGame, seat: int) -> None:
        self.game, self.seat = game, seat
        self._since = game.save.updated

    @property
    def stale(self) -> bool:
        return self.game.save.updated != self._since

    def view(self, model: Model) -> tuple[str, Markup]:
        name = words.names(self.game.save.game.record.players)[self.seat]
        return _("Stop waiting"), join(
            el(
                "p",
                _("Neither choice can be undone. {name} will be told on coming back.", name=name),
            ),
            button("stand-in", _("Finish with a computer in that seat"), look="button primary"),
            button("put-away", _("Put the game away")),
            note(_("A game that is put away ends for everybody, with no result.")),
        )


@on.at(SeatTable)("silence")
def ask(model: Model, table: SeatTable) -> None:
    if table.awaited is not None and days_of_silence(model, table.save):
        open_dialog(model, Silence(table.open_game, table.awaited))


@on.at(SeatTable)("stand-in")
def stand_in(model: Model, table: SeatTable) -> None:
    if isinstance(dialog := model.dialog, Silence):
        _tell_the_table(
            model, dialog.game, Leave(dialog.seat, table.seat.number, table.position.turn)
        )


@on.at(SeatTable)("put-away")
def put_away(model: Model, table: SeatTable) -> None:
    if isinstance(dialog := model.dialog, Silence):
        _tell_the_table(model, dialog.game, PutAway(table.seat.number))


def _tell_the_table(model: Model, game: OpenGame, news: Note) -> None:
    assert game.save.seat
    seat = game.save.seat.noting(news)
    if not people(seat.playing(game.save.game.record.players)):
        seat = seat.noting(PutAway(seat.number))
    game.change(replace(game.save, sharing=seat, updated=model.now))
    opening.show(model, game)
    if seat.needs_links or not seat.online:
        open_dialog(model, Move(game))
