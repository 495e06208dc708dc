"""The seven varieties: each one's largest group and next harvest, with the tile being tried."""

from applejack.engine.box import VARIETIES
from applejack.engine.position import Position
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, changing, described, piece
from applejack.ui.text import words
from applejack.ui.text.i18n import _, remembered
from applejack.ui.text.prospects import BONUS_GROUP, Prospect, prospect


def varieties(position: Position, tried: Position, seat: int, outlined: str | None) -> Markup:
    pairs = [(prospect(position, seat, name), prospect(tried, seat, name)) for name in VARIETIES]
    soonest = min((now.turns for now, _then in pairs if now.turns), default=0)
    chips = (_chip(now, then, now.variety == outlined, now.turns == soonest) for now, then in pairs)
    return el("div", chips, class_="varieties", role="group", aria_label=_("Varieties"))


@remembered(100)
def _chip(before: Prospect, after: Prospect, pressed: bool, soonest: bool) -> Markup:
    dots = (
        el("i", class_=classes(full=dot < after.largest, new=before.largest <= dot < after.largest))
        for dot in range(BONUS_GROUP)
    )
    changed = before != after
    return button(
        "variety",
        described(
            _("With this tile: {outlook}", outlook=after) if changed else str(after),
            piece(f"apple-{after.variety}"),
            el(
                "span",
                changing(before.largest, after.largest),
                class_=classes("size", nil=not after.largest),
            ),
            el("span", words.capital(words.variety(after.variety)), class_="variety-name"),
            el("span", after.when, class_="variety-when"),
            el(
                "b",
                changing(words.signed(before.pays), words.signed(after.pays)),
                class_=None if after.pays else "nil",
            ),
            el("span", dots, class_=classes("dots", complete=not after.missing)),
            soonest and el("span", _("now") if after.turns == 1 else _("next"), class_="soonest"),
        ),
        value=after.variety,
        look=classes("variety", coming=soonest, changed=changed),
        aria_pressed=pressed,
        data_variety=after.variety,
        data_apples=after.largest,
    )
