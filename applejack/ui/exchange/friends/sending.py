"""Sending a friend one link: an invitation or a move. By share sheet, clipboard or QR code."""

from applejack.store.links import Link
from applejack.store.open_game import OpenGame
from applejack.store.saves import glance
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.exchange.copying import hand_over
from applejack.ui.exchange.qr import Scannable
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()


class Invitation(Scannable):
    def __init__(self, game: OpenGame) -> None:
        self.game = game

    @property
    def stale(self) -> bool:
        seat = self.game.save.seat
        return not (seat and seat.keys and seat.keys.unclaimed)

    def view(self, model: Model) -> tuple[str, Markup]:
        about = _(
            "This one link is for all your friends, now or later. "
            "Whoever opens it gets the next free seat, so send it only to them."
        )
        return _("Invite"), join(el("p", about), self.ways(model, Link.to_guests(self.game.save)))


class Move(Scannable):
    def __init__(self, game: OpenGame) -> None:
        self.game = game

    def copying(self, model: Model) -> None:
        hand_over(model, self.game)

    def view(self, model: Model) -> tuple[str, Markup]:
        link = Link.to_friend(self.game.save)
        game, seat = link.game, link.seat
        title = _("Send your move") if game.steps else _("Send the invitation")
        if game.position.over:
            about = _("Send this to everyone at the table, so that they see how it ended.")
        elif glance.is_ours_to_play(self.game.save.summary):
            title = _("Send the game as a link")
            about = _("It is still your turn, so send another link once you have played.")
        elif seat:
            name = words.names(game.record.players)[seat.number]
            about = _("{name} opens this, plays, and sends a link on.", name=name)
        else:
            about = _("Whoever opens it continues this game, and sends one back.")
        return title, join(el("p", about), self.ways(model, link))


@on.at(OwnTable)("send-move")
def send_move(model: Model, table: OwnTable) -> None:
    open_dialog(model, Move(table.open_game))
