"""Bests, scores over time, medals, and results against each level."""

from typing import Any, Self

from applejack.engine import parsing
from applejack.engine.players import LEVELS, MAX_PLAYERS
from applejack.store.progress.statistics import Statistics, gather
from applejack.store.saves.origin import Tally
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.charts import Series, chart
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import button, card, choices, note, page, picture, row, use
from applejack.ui.screens import rivals
from applejack.ui.screens.game import medals
from applejack.ui.text import saves
from applejack.ui.text.i18n import _

on = Feature()

_COUNTS = range(1, MAX_PLAYERS + 1)


@on.screen
class StatisticsScreen(Page):
    name = "statistics"

    def __init__(self, tally: Tally = Tally.UNASSISTED, players: int = 1) -> None:
        self.tally = tally
        self.players = players

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        if bookmark:
            tally, players = parsing.several(2, bookmark)
            return cls(parsing.member(Tally, tally), parsing.whole(players, _COUNTS))
        # The games without help come first. Of those, the chart shows the latest one's kind.
        for shown in Tally:
            if finishes := gather(model.store.finishes(), shown).finishes:
                return cls(shown, finishes[-1].players)
        return cls()

    def bookmark(self, model: Model) -> Any:
        return [self.tally.value, self.players]

    def view(self, model: Model) -> Markup:
        finishes = model.store.finishes()
        statistics = gather(finishes, self.tally)
        any_helped = Tally.ASSISTED in (self.tally, *(finish.tally for finish in finishes))
        return page(
            "statistics",
            _("Statistics"),
            any_helped and _which_games(self.tally),
            _crates(statistics),
            _over_time(statistics, self.players),
            _against(statistics),
            _medals(statistics),
            footer=rivals.main_action(gather(finishes, Tally.UNASSISTED).next_rival),
        )


in_statistics = on.at(StatisticsScreen)


@in_statistics("statistics-tally", Tally)
def choose_tally(model: Model, screen: StatisticsScreen, tally: Tally) -> None:
    screen.tally = tally


@in_statistics("statistics-players", int)
def choose_players(model: Model, screen: StatisticsScreen, players: int) -> None:
    screen.players = players


def _crates(statistics: Statistics) -> Markup:
    """The headline figures. A crate has only blossoms until there is something to count."""

    def crate(variety: str, label: str, figure: int | None) -> Markup:
        heap = ((-36, 9), (36, 9), (-13, -4), (14, -6), (-19, 12), (20, 12), (0, 11))
        apples = [use(f"apple-{variety}", x, y) for x, y in heap]
        blossoms = [use("blossom", x, y) for x, y in ((-13, 10), (13, 8))]
        tag = el("p", el("small", label), " ", el("b", "–" if figure is None else figure))
        return el("li", picture(110, 36, apples if figure else blossoms), el("div", tag))

    best = max((finish.score for finish in statistics.finishes), default=None)
    return el(
        "ul",
        crate("red", _("Best score"), best),
        crate("light-green", _("Games finished"), len(statistics.finishes)),
        crate("yellow", _("Wins over the computer"), statistics.wins),
        crate("pink", _("Best campaign"), statistics.best_campaign),
        class_="crates",
    )


def _over_time(statistics: Statistics, players: int) -> Markup:
    tables = {str(n): saves.table_for(n) if n == 1 else n for n in _COUNTS}
    chooser = choices(_("Players"), "statistics-players", tables, str(players))
    if not (scores := statistics.scores(players)):
        sapling = picture(200, 112, use("tree", -20, -8), use("hive", 50, 40, 1.2))
        waiting = el("p", _("Finish a game of this kind, and the chart begins to grow."))
        return card(
            _("Your harvests"), chooser, el("div", sapling, waiting, class_="stack nothing-yet")
        )
    label = _("Your latest scores: {scores}", scores=", ".join(map(str, scores[-10:])))
    average = round(sum(scores) / len(scores))
    figures = {_("Games"): len(scores), _("Best"): max(scores), _("Average"): average}
    return card(
        _("Your harvests"),
        chooser,
        chart(label, _("From your first game to your latest"), [Series("", scores)]),
        el(
            "ul",
            (el("li", el("small", name), " ", el("b", n)) for name, n in figures.items()),
            class_="key-figures",
        ),
        note(
            _("Practice and guest games are left out.")
            if players == 1
            else _(
                "These are your own scores. Where people shared this device, the best of theirs "
                "is shown."
            )
        ),
    )


def _against(statistics: Statistics) -> Markup:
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
