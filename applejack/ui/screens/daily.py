"""Today: the day's deal, the day's puzzle, and the streak."""

from datetime import date, timedelta
from typing import Self

from applejack.engine.box import RIMS
from applejack.engine.orchard import Orchard
from applejack.puzzles import of_the_day
from applejack.store.arriving import days_game
from applejack.store.progress.results import DailyResults, Result
from applejack.store.saves import glance
from applejack.store.saves.summary import Summary
from applejack.ui.coach.rivalry import Rivalry
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.core.screen import Page
from applejack.ui.core.tasks import Work, work
from applejack.ui.kit import orchard
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, card, jars, note, page, piece, row, use, way
from applejack.ui.screens.game import cards, opening
from applejack.ui.text import marks, saves, words
from applejack.ui.text.i18n import _

on = Feature()

_WEEK = 7


@on.screen
class DailyScreen(Page):
    name = "daily"
    _rivalry: Rivalry | None = None

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        games = model.store.shelf.listing().games
        for day in (model.today - timedelta(days=1), model.today):
            model.store.days.catch_up(day.isoformat(), games)
        return cls()

    def work(self, model: Model) -> Work | None:
        day, store = model.today.isoformat(), model.store
        if not store.results.result(day) or store.rivals.all_on(day):
            return None
        if not self._rivalry or self._rivalry.day != day or self._rivalry.finished:
            self._rivalry = Rivalry(store.rivals, day)
        return work(self._rivalry.go_on)

    def view(self, model: Model) -> Markup:
        today, store = model.today, model.store
        day, games = today.isoformat(), store.shelf.listing().games
        game = store.days.under_way(day, games)
        if result := store.results.result(day):
            # A backup's result names its game by the id that it had on the other device.
            game = next((g for g in games if result.game in (g.id, g.identity)), None)
            news = _harvest(model, day, result, game)
        elif game or not store.days.is_begun(day):
            news = _invitation(day, game, store.days[day].rehearsed)
        else:
            news = _gone(day)
        owed, streak = store.days.owed_to_the_streak(today, games), store.results.streak(today)
        return page(
            "daily",
            _("Today"),
            el("div", _calendar(today), _orchard(game), _streak(streak), class_="daily-scene"),
            news,
            el("div", owed and _yesterday(owed), _puzzle(model), class_="card tight doors"),
            _week(store.results, today, streak),
        )


def _streak(days: int) -> Markup | None:
    return el("p", piece("honey"), words.streak(days), class_="plaque") if days else None


def _yesterday(game: Summary) -> Markup:
    keeps = el("mark", _("It still counts for your streak"))
    return way("open", "die-2", _("Finish yesterday's game"), keeps, value=game.id)


def _puzzle(model: Model) -> Markup:
    mark = model.store.puzzles.mark(of_the_day(model.today).id)
    said = marks.standing(mark) if mark else _("Find the best move")
    return way("todays-puzzle", "jigsaw", _("Today's puzzle"), said)


def _calendar(today: date) -> Markup:
    lines = words.month(today), el("b", today.day), words.weekday(today)
    day = today.isoformat()
    leaf = ([el("span", line), " "] for line in lines)
    return el("time", leaf, datetime=day, data_date=day, class_="calendar")


def _orchard(game: Summary | None) -> Markup:
    """Before the game it is bare, and so gives nothing of the deal away."""
    if game:
        return orchard.small(glance.orchard(game, 0), 0, _("Daily deal"))
    waiting = join(
        use("supply", 0, -8, 1.9), use("sheep", -128, 78, 1.7), use("bee", 120, -84, 2.2)
    )
    return orchard.small(Orchard(RIMS["A"]), 0, _("Daily deal"), waiting)


def _invitation(day: str, game: Summary | None, rehearsed: bool) -> Markup:
    label = _("Continue today's deal") if game else _("Play today's deal")
    return card(
        _("Your orchard is growing") if game else _("A new orchard is waiting"),
        el(
            "p", saves.turn(game) if game else _("One solo game, with the same tiles for everyone.")
        ),
        button("play-daily", label, value=day, look="button primary grand"),
        note(
            _("You have tried these tiles in another game, so the result counts as helped.")
            if rehearsed
            else _("Your first game is the one that counts. With help, it is marked as helped.")
        ),
    )


def _gone(day: str) -> Markup:
    return card(
        _("No harvest today"),
        el("p", _("The first game on today's deal is no longer saved, and only that one counts.")),
        button("play-daily", _("Play it again for fun"), value=day, look="button primary grand"),
    )


def _harvest(model: Model, day: str, result: Result, game: Summary | None) -> Markup:
    friend = cards.friends_score(model, day, game.origin if game else None)
    return card(
        _("Today's harvest: {honey}", honey=words.honey(result.score)),
        cards.told(cards.story(model, day, result.score, friend)),
        cards.among_rivals(model, day, result.score, friend),
        cards.small_print(result),
        cards.ways_to_share(model, day, result, "button primary"),
        row(
            game and button("open", _("See today's game"), value=game.id, look="plain"),
            button("play-daily", _("Play it again for fun"), value=day, look="plain"),
        ),
    )


def _week(results: DailyResults, today: date, streak: int) -> Markup:
    days = [today - timedelta(days=back) for back in reversed(range(_WEEK))]
    week = {day: results.result(day.isoformat()) for day in days}

    def jar(day: date, result: Result | None) -> tuple[Child, int | None]:
        name = _("Today") if day == today else words.weekday(day)
        return (name, result and cards.helped_mark(result)), result and result.score

    return el(
        "section",
        jars(jar(*entry) for entry in week.items()),
        not streak and [el("p", _("Fill a jar a day to build a streak."), class_="plaque"), " "],
        button("go", _("Past deals"), value="archive", look="button small"),
        class_="buttons daily-week",
    )


@on.at(DailyScreen)("play-daily", date.fromisoformat)
def play_daily(model: Model, screen: DailyScreen, offered: date) -> None:
    if offered != model.today:
        notify(model, _("A new day has begun, with a new deal."))
        return
    opening.resume_or_begin(model, days_game.find(model.store, offered.isoformat()))
