"""The score pad, and the working behind each of its lines."""

from collections.abc import Iterable, Mapping, Sequence

from applejack.engine.box import VARIETIES
from applejack.engine.orchard import Group
from applejack.engine.scoring import FINAL_DIE, SOLO_GOAL, SOLO_OUTSTANDING, Score, winners
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, icon, ledger_line, piece, unseen
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext


def score_pad(scores: Sequence[Score], names: Sequence[str]) -> Markup:
    best = winners(scores) if len(scores) > 1 else ()

    def cell(seat: int, amount: int, total: bool = False, **looks: bool) -> Markup:
        """A tap on it shows the working, as does the button at the head of its column."""
        return el(
            "td",
            amount,
            class_=classes(**looks) or None,
            data_do="seat",
            data_value=seat,
            data_seat=seat if total else None,
            data_total=amount if total else None,
        )

    def line(label: Child, amounts: Iterable[int], look: str | None = None) -> Markup:
        cells = (cell(seat, amount, nil=not amount) for seat, amount in enumerate(amounts))
        return el("tr", el("th", label, scope="row"), cells, class_=look)

    def column(seat: int) -> Markup:
        crown = seat in best and [icon("star"), unseen(_("Winner:"))]
        name = button("seat", crown, el("bdi", names[seat]), value=seat, look="plain")
        return el("th", name, scope="col", class_=f"seat-{seat}")

    totals = (cell(seat, s.total, total=True, winner=seat in best) for seat, s in enumerate(scores))
    return el(
        "table",
        el(
            "thead", el("tr", el("th", _("Score pad"), scope="col"), map(column, range(len(names))))
        ),
        el(
            "tbody",
            (
                line(
                    _variety(variety),
                    (score.yields[index] for score in scores),
                    "yield",
                )
                for index, variety in enumerate(VARIETIES)
            ),
            line(_("Harvest, doubled"), (score.harvest for score in scores), "subtotal"),
            line(_("Variety bonus"), (score.bonus for score in scores)),
            line(_("Blossoms"), (score.blossoms for score in scores)),
            line(_("Honey in hand"), (score.honey for score in scores)),
            el("tr", el("th", _("Total"), scope="row"), totals, class_="total"),
        ),
        class_="grid score-pad",
    )


def solo_measure(total: int) -> Markup:
    """A jar of honey lying on its side, with a mark at each of the two goals."""
    full = max(110, total + 5)

    def mark(score: int, label: str, look: str) -> Markup:
        return el("span", label, class_=f"mark {look}", style=f"left:{100 * score / full:.1f}%")

    return el(
        "div",
        el("span", class_="level", style=f"width:{100 * total / full:.1f}%"),
        mark(SOLO_GOAL, _("Goal {score}", score=SOLO_GOAL), "goal"),
        mark(SOLO_OUTSTANDING, _("Outstanding {score}", score=SOLO_OUTSTANDING), "outstanding"),
        class_="measure",
    )


def explained(score: Score, groups: Mapping[str, Sequence[Group]]) -> Markup:
    harvests = (
        ledger_line([_variety(variety), ": ", _working(groups[variety])], words.signed(2 * paid))
        for variety, paid in zip(VARIETIES, score.yields, strict=True)
        if groups[variety]
    )
    bonus = ngettext(
        "Bonus for {n} paying variety (4, 11, 21 or 35 for four to seven)",
        "Bonus for {n} paying varieties (4, 11, 21 or 35 for four to seven)",
        score.varieties,
    )
    return el(
        "ul",
        harvests,
        ledger_line(bonus, words.signed(score.bonus)),
        ledger_line(_("Blossoms, 1 each"), words.signed(score.blossoms)),
        ledger_line(_("Honey in hand"), words.signed(score.honey)),
        ledger_line(_("Total"), str(score.total), "total"),
        class_="ledger",
    )


def _variety(variety: str) -> Markup:
    return join(piece(f"apple-{variety}"), words.capital(words.variety(variety)))


def _working(groups: Sequence[Group]) -> str:
    terms = [f"({group.apples} − {FINAL_DIE}) × 2" for group in groups if group.pays(FINAL_DIE)]
    return " + ".join(terms) or _("no group of more than {size}", size=FINAL_DIE)
