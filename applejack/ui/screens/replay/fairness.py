"""No replay, review or exercise may give hints on a deal that friends are still playing."""

from applejack.engine.game import Game
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.text.i18n import _


def help_must_wait(model: Model, game: Game) -> bool:
    supply = bytes(game.record.supply)
    return any(not other.scores and other.deal.supply == supply for other in model.seated_games)


def say_that_help_must_wait(model: Model) -> None:
    notify(model, _("That has to wait until the game with your friends is over."))
