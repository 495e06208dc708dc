"""The daily deal: today's game, and the week's results."""

from datetime import date, timedelta

from applejack.store import daily
from applejack.store.origin import Daily, is_retry
from applejack.store.results import Result
from applejack.store.saves import Save
from applejack.store.summary import Summary
from applejack.ui.coach import par
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, card, jars, note, page, row
from applejack.ui.screens.game import cards, opening
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_WEEK = 7


@on.screen
class DailyScreen(Page):
    name = "daily"

    def wake(self, model: Model) -> None:
        day = model.today.isoformat()
        if (result := model.store.results.result(day)) and result.par is None:
            par.find_daily_par(model, day)

    def view(self, model: Model) -> Markup:
        today, results = model.today, model.store.results
        day = today.isoformat()
        result, streak = results.result(day), results.streak(today)
        week = (today - timedelta(days=back) for back in reversed(range(_WEEK)))
        scores = (
            (words.weekday(d), (r := results.result(d.isoformat())) and r.score) for d in week
        )
        return page(
            "daily",
            _("Daily deal"),
            card(
                el("time", words.day(today), datetime=day, data_date=day),
                el(
                    "p",
                    _(
                        "One solo deal a day, the same for everyone. "
                        "Your first game without hints or assisted undo counts."
                    ),
                ),
                jars(scores),
                note(
                    _("Your streak: {streak}", streak=words.streak(streak))
                    if streak
                    else _("Play on days in a row to build a streak.")
                ),
                _buttons(_attempts(model, day), day, result),
            ),
            result and cards.daily_result(model, day, result, par.waiting(model)),
        )


def _buttons(attempts: list[Summary], day: str, result: Result | None) -> Markup:
    if result:
        label = _("Play it again for fun")
    else:
        label = (
            _("Continue today's deal") if _under_way(attempts, result) else _("Play today's deal")
        )
    # A backup's result names its game by the id that it had on the other device.
    counted = next((g for g in attempts if result and result.game in (g.id, g.identity)), None)
    return row(
        counted and button("open", _("See today's game"), value=counted.id),
        button("play-daily", label, value=day, look=classes("button", primary=not result)),
    )


@on.at(DailyScreen)("play-daily", date.fromisoformat)
def play_daily(model: Model, screen: DailyScreen, offered: date) -> None:
    """An attempt that could still count is resumed, so that there is no starting afresh."""
    if offered != model.today:
        notify(model, _("A new day has begun, with a new deal."))
        return
    day = offered.isoformat()
    attempts, result = _attempts(model, day), model.store.results.result(day)
    if game := _under_way(attempts, result):
        opening.open_saved(model, game.id)
    else:
        retry = bool(attempts or result)
        opening.begin(model, Save.new(daily.deal(day), Daily(day, day, retry)))


def _attempts(model: Model, day: str) -> list[Summary]:
    games = model.store.shelf.listing().games
    return [game for game in games if isinstance(game.origin, Daily) and game.origin.date == day]


def _under_way(attempts: list[Summary], result: Result | None) -> Summary | None:
    """Once there is a result, a first try that was left behind is no game for fun."""
    going = (game for game in attempts if not game.scores and game.standing.daily)
    return next((game for game in going if not result or is_retry(game.origin)), None)
