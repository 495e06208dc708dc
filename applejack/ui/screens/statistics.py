"""The player's level and costliest habit, their scores, their rivals and their medals."""

from typing import Any, Self

from applejack.engine import parsing
from applejack.engine.players import LEVELS, MAX_PLAYERS
from applejack.store.progress.statistics import Statistics, gather
from applejack.store.saves.origin import Tally
from applejack.store.saves.summary import Summary
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.core.tasks import Steps, Work, work
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import button, card, choices, grid, note, page, row
from applejack.ui.screens import progress, rivals
from applejack.ui.screens.game import medals
from applejack.ui.text import saves
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class StatisticsScreen(Page):
    name = "statistics"

    def __init__(self, tally: Tally = Tally.UNASSISTED) -> None:
        self.tally = tally
        self.progress: progress.Progress | None = None
        self._found_at: int | None = None
        """The revision of the saved games that the progress is of."""
        self._tried: set[str] = set()
        """The games that the coach has looked at. One that it cannot review is not tried twice."""

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        if bookmark:
            return cls(parsing.member(Tally, bookmark))
        played = (tally for tally in Tally if gather(model.store.finishes(), tally).finishes)
        return cls(next(played, Tally.UNASSISTED))

    def bookmark(self, model: Model) -> Any:
        return self.tally.value

    def work(self, model: Model) -> Work | None:
        if (revision := model.store.shelf.reviews.revision) != self._found_at:
            return work(self._find, model, revision)
        waiting = self.progress and self.progress.to_review
        return work(self._review, model, waiting[0]) if waiting else None

    def _find(self, model: Model, revision: int) -> Steps:
        self.progress = yield from progress.find(model, self._tried)
        self._found_at = revision

    def _review(self, model: Model, game: Summary) -> Steps:
        yield from progress.review(model, game)
        self._tried.add(game.id)
        self._found_at = None

    def view(self, model: Model) -> Markup:
        finishes = model.store.finishes()
        statistics = gather(finishes, self.tally)
        any_helped = Tally.ASSISTED in (self.tally, *(finish.tally for finish in finishes))
        return page(
            "statistics",
            _("Statistics"),
            el(
                "div",
                progress.view(self.progress, model.progress),
                progress.habit(self.progress),
                class_="stack",
            ),
            el(
                "div",
                any_helped and _which_games(self.tally),
                _harvests(statistics),
                _against(statistics),
                class_="stack",
            ),
            _medals(statistics),
            footer=rivals.main_action(gather(finishes, Tally.UNASSISTED).next_rival),
        )


@on.at(StatisticsScreen)("statistics-tally", Tally)
def choose_tally(model: Model, screen: StatisticsScreen, tally: Tally) -> None:
    screen.tally = tally


def _harvests(statistics: Statistics) -> Markup | None:
    tables = {n: statistics.scores(n) for n in range(1, MAX_PLAYERS + 1)}
    rows = [
        (saves.table_for(n), len(scores), max(scores), round(sum(scores) / len(scores)))
        for n, scores in tables.items()
        if scores
    ]
    if not rows:
        return None
    best = statistics.best_campaign
    shared = any(finish.players > 1 and not finish.contest for finish in statistics.finishes)
    return card(
        _("Your harvests"),
        grid((_("Players"), _("Games"), _("Highest"), _("Average")), rows),
        best is not None and el("p", _("Best campaign"), " ", el("b", best)),
        shared and note(_("Where people shared this device, the best of their scores counts.")),
    )


def _against(statistics: Statistics) -> Markup | None:
    if not any(statistics.against.values()):
        return None
    records = (el("li", rivals.record(level, statistics.against[level])) for level in LEVELS)
    return card(
        _("Your rivals"),
        el("ul", records, class_="stack rivals"),
        note(_("Against several computers, a game goes to the strongest of them.")),
    )


def _medals(statistics: Statistics) -> Markup:
    return card(
        _("Solo medals"),
        medals.cabinet(statistics.scores(1)),
        row(button("go", _("Achievements"), value="achievements")),
    )


def _which_games(tally: Tally) -> Markup:
    tallies = {
        Tally.UNASSISTED.value: _("Without help"),
        Tally.ASSISTED.value: _("With help, or on a second try"),
    }
    return choices(_("Games played"), "statistics-tally", tallies, tally.value)
