"""The seven apples, with an orchard's largest groups and the way to the variety bonus."""

from applejack.engine.box import VARIETIES
from applejack.engine.orchard import Orchard
from applejack.engine.scoring import BONUS, BONUS_GROUP
from applejack.ui.kit.markup import Markup, classes, el, join
from applejack.ui.kit.parts import button, described, piece
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext, remembered

Sizes = tuple[int, ...]


def largest(orchard: Orchard) -> Sizes:
    """Each variety's largest group."""
    groups = (orchard.groups[variety] for variety in VARIETIES)
    return tuple(max([0, *[group.apples for group in found]]) for found in groups)


def apples(before: Sizes, tried: Sizes, outlined: str | None) -> Markup:
    """`tried` is with the tile that is laid out."""
    buttons = (
        _apple(variety, size, size > was, variety == outlined)
        for variety, was, size in zip(VARIETIES, before, tried, strict=True)
    )
    golden = sum(size >= BONUS_GROUP for size in tried)
    caption = el("p", el("b", _("Largest groups")), " ", el("span", _way_to_the_bonus(golden)))
    return join(caption, el("div", buttons))


def _way_to_the_bonus(golden: int) -> str:
    higher = next((n for n, bonus in enumerate(BONUS) if bonus > BONUS[golden]), None)
    if higher is None:
        return _("all at 4 or more: bonus {bonus}", bonus=BONUS[golden])
    if not golden:
        return _("a bonus needs groups of 4")
    return ngettext(
        "bonus {bonus} needs {n} more colour",
        "bonus {bonus} needs {n} more colours",
        higher - golden,
        bonus=BONUS[higher],
    )


@remembered(200)
def _apple(variety: str, size: int, grown: bool, pressed: bool) -> Markup:
    told = _("{variety}: largest group {size}.", variety=_name(variety), size=size)
    if size >= BONUS_GROUP:
        told += " " + _("Counts for the bonus.")
    if grown:
        told = _("With this tile: {outlook}", outlook=told)
    return button(
        "variety",
        described(told, piece(f"apple-{variety}"), _size(size)),
        value=variety,
        look=classes("apple", grown=grown),
        id=f"variety-{variety}",
        title=_name(variety),
        aria_pressed=pressed,
        data_variety=variety,
        data_apples=size,
    )


def _size(size: int) -> Markup:
    """It fills with gold, a step for each apple, until it counts for the bonus."""
    look = classes("size", golden=size >= BONUS_GROUP)
    return el("b", size, class_=look, style=f"--filled:{min(1, size / BONUS_GROUP):.0%}")


def side_by_side(rows: tuple[tuple[int, str, Sizes], ...]) -> Markup:
    """The largest groups of some seats, each with its name."""
    heads = (el("th", described(_name(v), piece(f"apple-{v}")), scope="col") for v in VARIETIES)
    body = (
        el(
            "tr",
            el("th", el("bdi", name), scope="row"),
            (el("td", _size(size)) for size in sizes),
            class_=f"seat-{seat}",
        )
        for seat, name, sizes in rows
    )
    head = el("tr", el("th", _("Groups"), scope="col"), heads)
    return el("table", el("thead", head), el("tbody", body))


def every_group(orchard: Orchard) -> Markup:
    def line(variety: str) -> Markup:
        groups = words.groups(orchard.groups[variety])
        return el("li", el("span", piece(f"apple-{variety}"), f"{_name(variety)}: {groups}"))

    return el("ul", map(line, VARIETIES), class_="ledger")


def _name(variety: str) -> str:
    return words.capital(words.variety(variety))
