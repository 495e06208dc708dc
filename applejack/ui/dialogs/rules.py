"""The rules, illustrated with the game's own tiles. The engine works out each example."""

from applejack.engine.box import TILES, VARIETIES
from applejack.engine.scoring import BONUS
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.kit import example, ground, tiles
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import grid, picture, piece, place, use
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()


class Rules(Dialog):
    address = "rules"

    def view(self, model: Model) -> tuple[str, Markup]:
        return _("Rules"), _rules()


@on("rules")
def show_rules(model: Model) -> None:
    open_dialog(model, Rules())


def _rules() -> Markup:
    return join(
        _section(
            _("The aim"),
            _(
                "Fill the 19 cells of your orchard, one tile a turn. Honey is both your money and "
                "your score. Whoever has the most at the end wins, and tied players share the win."
            ),
            _varieties(),
        ),
        _turn(),
        _hives(),
        _harvests(),
        _section(
            _("Blossoms and laps"),
            _(
                "When the die finishes a lap, each of your blossoms pays the die's number. The die "
                "then starts again and shows one more. Whenever the two troughs beside it hold one "
                "tile or none between them, every trough gets a new tile."
            ),
            _example(
                [(100, 0), (18, 1)], _("Five blossoms pay 5 after lap 1, and 10 after lap 2.")
            ),
        ),
        _end(),
        _section(
            _("Solo"),
            _(
                "The die's third space is the centre, which has three slots of its own. Arriving "
                "there pays 1 for each empty slot; it is then filled up to two tiles, which are "
                "your offer. Each refill of the troughs also adds a tile to it. Blossoms pay only "
                "at the end. 65 is the goal, and 80 is outstanding."
            ),
        ),
        _variants(),
    )


def _section(title: str, text: str, *more: Child) -> Markup:
    return el("section", el("h3", title), el("p", text), *more, class_="rule")


def _varieties() -> Markup:
    items = (el("li", piece(f"apple-{name}"), words.variety(name)) for name in VARIETIES)
    return el("ul", items, class_="legend", aria_label=_("Varieties"))


def _turn() -> Markup:
    tile = TILES[32]
    sides = join(el("g", tiles.face(tile), transform=place(-55, 0)), use("meadow", 55, 0))
    return _section(
        _("A turn"),
        _(
            "Take a tile from one of the two troughs beside the die, or draw one blind, which you "
            "must then place. Pay the price on its hives and plant it on any empty cell, turned as "
            "you like. Or lay it face down as a pasture, and take 2 honey."
        ),
        _figure(sides, _("Plant it for {price}, or turn it over and take 2.", price=tile.price)),
    )


def _hives() -> Markup:
    laid, new = (43, 1), (11, 4)
    pairs = example.orchard([laid]).hive_pairs(TILES[new[0]], "c3", new[1])
    (pair,) = pairs
    caption = _(
        "{own} meets {other}, and pays {honey}.", own=pair.own, other=pair.other, honey=pair.honey
    )
    return _section(
        _("Hives"),
        _(
            "Each hive of your new tile that meets another hive, on a tile or on the rim, pays the "
            "lower of the two numbers. That honey comes too late to pay for the tile itself."
        ),
        _example([laid, new], caption, ground.meetings("c3", pairs)),
    )


def _harvests() -> Markup:
    row = [(25, 5), (57, 2), (32, 1)]
    orchard = example.orchard(row)
    (group,) = orchard.groups["red"]
    caption = _(
        "{apples} red apples pay {first} with the die at 1, and {second} with the die at 2.",
        apples=group.apples,
        first=group.pays(1),
        second=group.pays(2),
    )
    return _section(
        _("Groups and harvests"),
        _(
            "After each turn the die moves one space. If it crosses an apple, everyone harvests "
            "that variety. Touching tiles that show it form a group, and each group pays its "
            "apples of that variety minus the die's number."
        ),
        _example(row, caption, ground.ring(group.cells, "group")),
    )


def _end() -> Markup:
    counts = [count for count, bonus in enumerate(BONUS) if bonus]
    return _section(
        _("The end"),
        _(
            "When the orchards are full, all seven varieties are harvested once more with the die "
            "at 3, and that harvest counts double. Add a bonus for the number of varieties that "
            "paid in it, 1 for each blossom, and your honey in hand."
        ),
        grid([_("Varieties"), *counts], [[_("Bonus"), *(BONUS[count] for count in counts)]]),
    )


def _variants() -> Markup:
    variants = {
        _("Side B"): _(
            "Everyone has a different orchard. An apple on the rim adds one to the group of the "
            "cell beside it, if the tile there shows that variety."
        ),
        _("Apple tokens"): _(
            "Seven tokens replace the first seven harvests of the track, on every lap."
        ),
        _("Reserve"): _(
            "You hold one face-up tile, and may place it instead of taking one. You then keep a "
            "new one, unpaid: from the offer, or from the top of the supply."
        ),
    }
    entries = (el("p", el("b", name, ". "), text) for name, text in variants.items())
    return el("section", el("h3", _("Variants")), entries, class_="rule")


def _example(row: example.Row, caption: str, overlay: Child = None) -> Markup:
    return _figure(example.drawing(row, overlay), caption)


def _figure(drawing: Markup, caption: str) -> Markup:
    return el("figure", picture(*example.SIZE, drawing), el("figcaption", caption))
