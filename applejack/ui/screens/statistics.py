"""Bests, scores over time, and results against each level."""

from typing import Any, Self

from applejack.engine.record import LEVELS, MAX_PLAYERS
from applejack.store.origin import Tally
from applejack.store.statistics import Statistics, gather
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.charts import Series, chart
from applejack.ui.kit.markup import Child, Markup
from applejack.ui.kit.parts import card, choices, grid, note, page
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

on = Feature()

_COUNTS = range(1, MAX_PLAYERS + 1)


@on.screen
class StatisticsScreen(Page):
    name = "statistics"

    def __init__(self, tally: Tally = Tally.UNASSISTED, players: int = 1) -> None:
        self.tally = tally
        self.players = players

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        if bookmark:
            return cls(Tally(bookmark[0]), int(bookmark[1]))
        # It opens where the latest result is, so never on an empty chart if there is a full one.
        for game in model.store.shelf.listing().games:
            if game.scores and (tally := game.standing.statistics):
                return cls(tally, len(game.players))
        return cls()

    def bookmark(self, model: Model) -> Any:
        return [self.tally.value, self.players]

    def view(self, model: Model) -> Markup:
        statistics = gather(model.store.shelf.listing().games, self.tally)
        tallies = {
            Tally.UNASSISTED.value: _("Unassisted"),
            Tally.ASSISTED.value: _("Assisted or retried"),
        }
        return page(
            "statistics",
            _("Statistics"),
            choices(_("Games to count"), "statistics-tally", tallies, self.tally.value),
            _bests(statistics),
            _over_time(statistics, self.players),
            _against(statistics),
        )


in_statistics = on.at(StatisticsScreen)


@in_statistics("statistics-tally", Tally)
def choose_tally(model: Model, screen: StatisticsScreen, tally: Tally) -> None:
    screen.tally = tally


@in_statistics("statistics-players", int)
def choose_players(model: Model, screen: StatisticsScreen, players: int) -> None:
    screen.players = players


def _table_for(players: int) -> str:
    return _("Solo") if players == 1 else ngettext("{n} player", "{n} players", players)


def _bests(statistics: Statistics) -> Markup:
    def line(players: int) -> list[Child]:
        scores = statistics.scores(players)
        figures = [max(scores), round(sum(scores) / len(scores))] if scores else ["–", "–"]
        return [_table_for(players), len(scores), *figures]

    best = statistics.best_campaign
    return card(
        _("Bests"),
        grid([_("Table"), _("Games"), _("Best"), _("Average")], map(line, _COUNTS)),
        best is not None and note(_("Best campaign: {total}", total=best)),
        note(
            _(
                "Each finished game among your saved ones counts once, with the best score of a "
                "person in it. Practice games and guest games are left out."
            )
        ),
    )


def _over_time(statistics: Statistics, players: int) -> Markup:
    scores = statistics.scores(players)
    label = _("Your latest scores: {scores}", scores=", ".join(map(str, scores[-10:])))
    axis = _("From your first game to your latest")
    return card(
        _("Scores over time"),
        choices(_("Players"), "statistics-players", {str(n): n for n in _COUNTS}, str(players)),
        chart(label, axis, [Series("", scores)])
        if scores
        else note(_("No such game is finished yet.")),
    )


def _against(statistics: Statistics) -> Markup:
    rows: list[list[Child]] = [
        [words.level(level), *(statistics.against[level][r] for r in ("won", "shared", "lost"))]
        for level in LEVELS
    ]
    return card(
        _("Against the computer"),
        grid([_("Level"), _("Won"), _("Shared"), _("Lost")], rows),
        note(_("Games with one person, counted under the strongest computer at the table.")),
    )
