"""The one habit that cost most, in a game and over one's latest, and what to do about it."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.bots.coach.analysis import Analysis, costliest_habit
from applejack.bots.coach.facts import Habit
from applejack.engine.errors import N_
from applejack.ui.coach.findings import loss
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import card, note
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

GAMES = 10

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


class Lately(NamedTuple):
    games: int
    cost: Cost | None

    @classmethod
    def of(cls, reviews: Sequence[Analysis]) -> "Lately":
        return cls(len(reviews), Cost.greatest(reviews))


def habits(review: Analysis, lately: Lately | None) -> Markup:
    cost = Cost.greatest([review])
    return card(
        _("The habit that cost most"),
        _habit(_("In this game"), cost),
        lately and _lately(lately, cost),
    )


def _lately(lately: Lately, here: Cost | None) -> Markup:
    if not lately.games:
        return note(_("Review games of your own, and their costliest habit is shown here too."))
    title = ngettext(
        "In your only reviewed game so far", "In your last {n} reviewed games", lately.games
    )
    advised = here and lately.cost and here.habit is lately.cost.habit
    return _habit(title, lately.cost, advise=not advised)


def _habit(title: str, cost: Cost | None, advise: bool = True) -> Markup:
    if not cost:
        well = _("No decision cost any honey worth mentioning.")
        return el("div", el("h3", title), el("p", well), class_="stack wash habit")
    name, advice = ADVICE[cost.habit]
    price = ngettext(
        "About {honey}, in {n} decision",
        "About {honey}, in {n} decisions",
        cost.decisions,
        honey=words.honey(cost.honey),
    )
    return el(
        "div",
        el("h3", title),
        el("p", el("b", _(name)), " ", el("small", price)),
        advise and el("p", _(advice)),
        class_="stack wash habit",
    )
