"""No review or exercise may give hints on the tiles of a game that allows none."""

from applejack.engine.game import Game
from applejack.store.saves import daily
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.text.i18n import _


def help_must_wait(model: Model, game: Game) -> bool:
    """While friends are playing that deal, or the day's game is under way on it."""
    supply, day = bytes(game.record.supply), daily.date_near(model.today, game.record)
    if day and model.store.days.is_under_way(day):
        return True
    return any(not other.ended and other.deal.supply == supply for other in model.seated_games)


def say_that_help_must_wait(model: Model) -> None:
    notify(model, _("That has to wait until your game with these tiles is over."))


def day_given_away(model: Model, game: Game) -> str | None:
    """The date whose result, which is still to come, the coach's grades on this game would help."""
    days = model.store.days
    day = daily.date_near(model.today, game.record)
    return day if day and days.is_to_come(day, model.today) and not days[day].rehearsed else None
