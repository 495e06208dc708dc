"""Bests, scores over time, and results against each level."""

from applejack.engine.record import LEVELS, MAX_PLAYERS
from applejack.ui import words
from applejack.ui.i18n import _, ngettext
from applejack.ui.markup import Child, Markup
from applejack.ui.model import Model
from applejack.ui.statistics import Statistics, gather
from applejack.ui.views.charts import Series, chart
from applejack.ui.views.parts import card, choices, grid, note, page

_COUNTS = range(1, MAX_PLAYERS + 1)


def statistics_screen(model: Model) -> Markup:
    assisted = model.statistics_assisted
    statistics = gather(model.shelf.listing().games, assisted)
    kinds = {"no": _("Unassisted"), "yes": _("Assisted or retried")}
    return page(
        "statistics",
        _("Statistics"),
        choices(_("Games to count"), "statistics-assisted", kinds, "yes" if assisted else "no"),
        _bests(statistics),
        _over_time(statistics, model.statistics_players),
        _against(statistics),
    )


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
                "person in it. Games played on from a replay or a shared position are left out."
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
