"""The one habit that cost most, in a game or in several, and what to do about it."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.bots.coach.analysis import Analysis, costliest_habit
from applejack.bots.coach.facts import Habit
from applejack.engine.errors import N_
from applejack.ui.coach.findings import loss
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

ADVICE = {
    Habit.HIVES_NOW: (
        N_("Missing what the hives pay now"),
        N_("Every pair of hives that meet pays the lower number, so look for a cell with two."),
    ),
    Habit.PREPARING_HIVES: (
        N_("Not preparing hives"),
        N_("Aim spare hives at one empty cell, so that a later tile can meet several at once."),
    ),
    Habit.GROUPS: (
        N_("Letting groups stay small"),
        N_("Each group pays its apples minus the die, so one large group beats two small ones."),
    ),
    Habit.ROOM: (
        N_("Walling groups in"),
        N_("A group grows only through an empty cell beside it, so leave one by those you need."),
    ),
    Habit.BONUS: (
        N_("Neglecting the variety bonus"),
        N_(
            "A variety counts once it has a group of four apples, and four to seven of them "
            "bring 4, 11, 21 or 35."
        ),
    ),
    Habit.BLOSSOMS: (
        N_("Overlooking blossoms"),
        N_(
            "A blossom needs no neighbour. It pays 1 at the end and, with opponents, "
            "the die's number after each lap."
        ),
    ),
    Habit.PRICE: (
        N_("Paying too much"),
        N_("A tile has to earn its price back, and a pasture costs nothing and brings 2."),
    ),
    Habit.DRAWING: (
        N_("Misjudging when to draw"),
        N_("A drawn tile must be placed, so draw only if the offer is worse than an average tile."),
    ),
    Habit.RESERVE: (
        N_("Getting little from the reserve"),
        N_(
            "Keeping a tile is free, but it scores nothing there: keep one that you can soon plant."
        ),
    ),
    Habit.DENYING: (
        N_("Leaving opponents what they need"),
        N_("Between two moves that are about as good, take the tile that the next player needs."),
    ),
    Habit.PLANNING: (
        N_("Not looking a turn ahead"),
        N_("Before you place a tile, see which harvests and which tiles come next."),
    ),
}


class Cost(NamedTuple):
    habit: Habit
    honey: int
    decisions: int

    @classmethod
    def greatest(cls, reviews: Sequence[Analysis]) -> "Cost | None":
        """Its honey is the sum of the losses as they are listed."""
        if not (found := costliest_habit(reviews)):
            return None
        decisions = [d for review in reviews for d in review.decisions if d.habit is found[0]]
        return cls(found[0], sum(loss(d.verdict) for d in decisions), len(decisions))


def told(cost: Cost | None, *more: Child, heading: str = "h3") -> Markup:
    title = el(heading, _("The habit that cost most"))
    if not cost:
        well = _("No decision cost any honey worth mentioning.")
        return el("div", title, el("p", well), class_="stack wash habit")
    name, advice = ADVICE[cost.habit]
    price = ngettext(
        "About {honey}, in {n} decision",
        "About {honey}, in {n} decisions",
        cost.decisions,
        honey=words.honey(cost.honey),
    )
    named = el("p", el("b", _(name)), " ", el("small", price))
    return el("div", title, named, el("p", _(advice)), *more, class_="stack wash habit")
