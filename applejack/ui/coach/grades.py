"""A decision's grade, in a word and as a mark."""

from applejack.bots.coach.judging import Grade
from applejack.engine.errors import N_
from applejack.ui.kit.markup import Markup, el
from applejack.ui.text.i18n import _

_NAMES = {
    Grade.BEST: N_("Best"),
    Grade.GOOD: N_("Good"),
    Grade.INACCURACY: N_("Slip"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}
SIGNS = {
    Grade.BEST: "!",
    Grade.GOOD: "=",
    Grade.INACCURACY: "?!",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}


def grade_name(grade: Grade) -> str:
    return _(_NAMES[grade])


def badge(grade: Grade) -> Markup:
    look = f"grade grade-{grade.value}"
    return el("span", SIGNS[grade], class_=look, role="img", aria_label=grade_name(grade))
