"""What a review found, in the whole honey that the page shows."""

from typing import NamedTuple

from applejack.bots.coach.analysis import Analysis, Decision
from applejack.bots.coach.judging import Grade, Verdict
from applejack.ui.coach.grades import badge, grade_name
from applejack.ui.kit.markup import Markup, el
from applejack.ui.text import words
from applejack.ui.text.i18n import _


class Ledger(NamedTuple):
    """The first four add up to the score."""

    start: int
    luck: int
    decisions: int
    error: int
    score: int

    @classmethod
    def of(cls, analysis: Analysis, score: int) -> "Ledger":
        """The decisions are the sum of the losses as they are listed."""
        start, luck = round(analysis.start), round(analysis.luck)
        decisions = -sum(loss(decision.verdict) for decision in analysis.decisions)
        return cls(start, luck, decisions, score - start - luck - decisions, score)


def loss(verdict: Verdict) -> int:
    return max(1, round(verdict.loss)) if verdict.loss else 0


def mistakes(analysis: Analysis) -> list[Decision]:
    """The decisions to learn from. In a game with nothing worse, those are the slips."""
    losing = [decision for decision in analysis.decisions if decision.verdict.loss]
    grave = [d for d in losing if d.verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    return grave or losing


def named(grade: Grade) -> Markup:
    """The mark, and its name for the eye. The mark has it for a screen reader."""
    name = el("span", grade_name(grade), aria_hidden=True)
    return el("span", badge(grade), " ", name, class_=f"named grade-{grade.value}")


def graded(verdict: Verdict) -> str:
    """The grade and the loss, as a sentence."""
    grade = grade_name(verdict.grade)
    if not verdict.loss:
        return f"{grade}."
    return _("{grade}: it cost about {honey}.", grade=grade, honey=words.honey(loss(verdict)))
