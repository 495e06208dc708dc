"""A reviewed game as a whole: its grades, how the score came about, and the costliest habit."""

from collections import Counter
from dataclasses import dataclass

from applejack.bots.coach.analysis import Analysis
from applejack.bots.coach.judging import Grade
from applejack.engine.position import Position
from applejack.ui.coach import findings, habits
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import ledger_line
from applejack.ui.screens.replay import Replay
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()


@dataclass
class WholeGame(Dialog):
    end: Position
    review: Analysis

    def view(self, model: Model) -> tuple[str, Markup]:
        counts = Counter(decision.verdict.grade for decision in self.review.decisions)
        tally = (el("li", findings.named(g), " ", el("b", counts[g])) for g in Grade if counts[g])
        return _("The whole game"), join(
            el("ul", tally, class_="grade-tally"),
            el("h3", _("Where the score came from")),
            _ledger(self.end, self.review),
            habits.told(habits.Cost.greatest([self.review])),
        )


@on.at(Replay)("sum-up")
def sum_up(model: Model, replay: Replay) -> None:
    if replay.commentary and replay.commentary.progress == 1:
        open_dialog(model, WholeGame(replay.whole.position, replay.commentary.review))


def _ledger(end: Position, review: Analysis) -> Markup:
    sums = findings.Ledger.of(review, end.scores[review.seat].total)
    luck = (
        _("How the tiles came, against the average")
        if end.players == 1
        else _("How the tiles came, and what the others left or took")
    )
    lines = (
        _line(
            _("At the start"),
            _("What the master expects from this opening, on average"),
            sums.start,
        ),
        _line(_("Luck"), luck, _signed(sums.luck)),
        _line(_("Decisions"), _("Against the best that could be seen"), _signed(sums.decisions)),
        _line(_("Error in the estimates"), None, _signed(sums.error)) if sums.error else None,
        ledger_line(_("Final score"), sums.score, "total"),
    )
    return el("ul", lines, class_="ledger explained")


def _signed(amount: int) -> str:
    return words.signed(amount) if amount else "0"


def _line(name: str, meaning: str | None, amount: Child) -> Markup:
    return ledger_line([name, " ", meaning and el("small", meaning)], amount)
