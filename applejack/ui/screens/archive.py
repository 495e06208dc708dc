"""Past daily deals, a month at a time, to be played for practice."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any, Self

from applejack.engine import parsing
from applejack.store.arriving import days_game
from applejack.store.saves.origin import Practice
from applejack.store.saves.summary import Summary
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, described, icon, note, page
from applejack.ui.screens.game import cards, opening
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_DAY = timedelta(days=1)
_WEEK = 7


@on.screen
class Archive(Page):
    name = "archive"

    def __init__(self, day: date) -> None:
        self.month = day.replace(day=1)

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        return cls(parsing.day(bookmark) if bookmark else model.today - _DAY)

    def bookmark(self, model: Model) -> Any:
        return self.month.isoformat()

    def view(self, model: Model) -> Markup:
        first, following = self.month, (self.month + 31 * _DAY).replace(day=1)
        practised = _practised(model)
        title = el("h2", words.month(first), " ", first.year, aria_live="polite")
        earlier = _turn("back", _("Earlier month"), first - _DAY, True)
        later = _turn("forward", _("Later month"), following, following < model.today)
        monday = first - first.weekday() * _DAY
        weekdays = (el("small", words.weekday(monday + n * _DAY)) for n in range(_WEEK))
        days = (first + n * _DAY for n in range((following - first).days))
        leaves = (_leaf(model, day, practised[day.isoformat()]) for day in days)
        return page(
            "archive",
            _("Past deals"),
            el(
                "section",
                el("div", earlier, title, later, class_="apart"),
                el("div", weekdays, class_="month", aria_hidden=True),
                el("div", leaves, class_="month", style=f"--first:{first.weekday() + 1}"),
                note(
                    _("Pick a day to practise its deal. Your results and streak stay as they are."),
                    " ",
                    _("A day's result is on gold, and your best practice score in brackets."),
                ),
                class_="card",
            ),
        )


in_archive = on.at(Archive)


@in_archive("archive-month", date.fromisoformat)
def turn_to(model: Model, archive: Archive, day: date) -> None:
    archive.month = day.replace(day=1)


@in_archive("practise", date.fromisoformat)
def practise(model: Model, archive: Archive, past: date) -> None:
    if past < model.today:
        opening.resume_or_begin(model, days_game.for_practice(model.store, past.isoformat()))


def _practised(model: Model) -> defaultdict[str, list[Summary]]:
    by_day = defaultdict(list)
    for game in model.store.shelf.listing().games:
        if isinstance(game.origin, Practice) and game.origin.day:
            by_day[game.origin.day].append(game)
    return by_day


def _turn(way: str, label: str, to: date, enabled: bool) -> Markup:
    return button(
        "archive-month",
        icon(way),
        value=to,
        look="button square",
        enabled=enabled,
        id=f"month-{way}",
        aria_label=label,
    )


def _leaf(model: Model, day: date, games: list[Summary]) -> Markup:
    if day >= model.today:
        return el("span", day.day, aria_hidden=True)
    result = model.store.results.result(day.isoformat())
    best = max((game.scores[0] for game in games if game.scores), default=None)
    going = any(not game.scores for game in games)
    said = [
        words.day(day),
        result and _("result {score}", score=words.score(result.score, result.helped)),
        best is not None and _("best in practice {score}", score=best),
        going and _("practice under way"),
    ]
    figures = (
        el("b", day.day),
        result and el("small", result.score, cards.helped_mark(result)),
        (going or best is not None) and el("small", "(…)" if going else f"({best})"),
    )
    face = described(", ".join(part for part in said if part), figures)
    return button("practise", face, value=day, look=classes("button", played=result))
