"""The score pad, and the working behind each of its lines."""

from collections.abc import Iterable, Mapping, Sequence

from applejack.engine.box import VARIETIES
from applejack.engine.orchard import Group
from applejack.engine.scoring import FINAL_DIE, SOLO_GOAL, SOLO_OUTSTANDING, Score, winners
from applejack.ui.kit.count import Beat, Count, Extra, Subject, cue, schedule
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, icon, ledger_line, piece, pressable, unseen
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext


def score_pad(scores: Sequence[Score], names: Sequence[str]) -> Markup:
    best = winners(scores) if len(scores) > 1 else ()
    count = schedule(scores)

    def cell(seat: int, amount: int, total: bool = False, **looks: bool) -> Markup:
        """A tap on it shows the working, as does the button at the head of its column."""
        return pressable(
            "td",
            "seat",
            el("span", amount, class_="cued"),
            class_=classes(**looks) or None,
            data_value=seat,
            data_seat=seat if total else None,
            data_total=amount if total else None,
        )

    def line(
        label: Child, amounts: Iterable[int], after: Subject, look: str | None = None
    ) -> Markup:
        """It is filled in when the count has been through `after`."""
        cells = (cell(seat, amount, nil=not amount) for seat, amount in enumerate(amounts))
        style = cue(count.beat(after).lands)
        return el("tr", el("th", label, scope="row"), cells, class_=look, style=style)

    def column(seat: int) -> Markup:
        crown = seat in best and [el("span", icon("star"), class_="cued"), unseen(_("Winner:"))]
        name = button("seat", crown, el("bdi", names[seat]), value=seat, look="plain")
        return el("th", name, scope="col", class_=f"seat-{seat}")

    totals = (cell(seat, s.total, total=True, best=seat in best) for seat, s in enumerate(scores))
    return el(
        "table",
        el(
            "thead",
            el(
                "tr",
                el("th", _("Apples minus {die}", die=FINAL_DIE), scope="col"),
                map(column, range(len(names))),
            ),
        ),
        el(
            "tbody",
            (
                line(
                    _variety(variety),
                    (score.yields[index] for score in scores),
                    variety,
                    "yield",
                )
                for index, variety in enumerate(VARIETIES)
            ),
            line(
                _("Harvest, doubled"),
                (score.harvest for score in scores),
                VARIETIES[-1],
                "subtotal",
            ),
            line(_("Variety bonus"), (score.bonus for score in scores), Extra.BONUS),
            line(_("Blossoms"), (score.blossoms for score in scores), Extra.BLOSSOMS),
            line(_("Honey in hand"), (score.honey for score in scores), Extra.HONEY),
            el("tr", el("th", _("Total"), scope="row"), totals, class_="total"),
        ),
        class_="grid score-pad",
        aria_label=_("Score pad"),
    )


def solo_measure(count: Count) -> Markup:
    """A jar lying on its side, with a mark at each of the two goals. Each beat pours its share."""
    full = max(100, count.beats[-1].totals[0] + 5)

    def share(honey: int) -> str:
        return f"{100 * honey / full:.1f}%"

    def mark(score: int, label: str, look: str) -> Markup:
        return el("span", label, class_=f"mark {look}", style=f"left:{share(score)}")

    def level(beat: Beat) -> Markup:
        (gain,), (total,) = beat.gains, beat.totals
        rise = f"width:{share(total)};--from:{1 - gain / total:.2f}"
        return el("span", style=f"{rise};{cue(beat.lands)}")

    jar = el(
        "div",
        el("div", map(level, count.paying(0)), class_="poured"),
        mark(SOLO_GOAL, _("Goal {score}", score=SOLO_GOAL), "goal"),
        mark(SOLO_OUTSTANDING, _("Outstanding {score}", score=SOLO_OUTSTANDING), "outstanding"),
    )
    return el("div", jar, class_="card tight goals fixed-type")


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
