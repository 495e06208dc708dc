"""The variants of a new game, wherever they are offered."""

from applejack.engine.box import VARIETIES
from applejack.store.saves.setup import Setup, Variant
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, choices, form_field, item_text, note, piece, use
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_EMBLEMS = {
    Variant.SIDE_B: piece("apple-red"),
    Variant.RESERVE: tiles.framed(join(use("apple-tree-0"), use("apple-pink", scale=1.6))),
    Variant.TOKENS: piece("apple-yellow"),
}


@on("variant", Variant)
def toggle_variant(model: Model, variant: Variant) -> None:
    model.setup = model.setup._replace(variants=model.setup.variants ^ {variant})


@on("token-order", {"random": None, "chosen": VARIETIES}.__getitem__)
def set_token_order(model: Model, tokens: tuple[str, ...] | None) -> None:
    model.setup = model.setup._replace(tokens=tokens)


@on("token", str)
def move_token(model: Model, variety: str) -> None:
    model.setup = model.setup.with_token_earlier(variety)
    order = ", ".join(map(words.variety, model.setup.tokens or ()))
    scope = "dialog" if model.dialog else "screen"
    model.effects += [Focus(f"{scope}-token-{variety}"), Announce(order)]


def variants(setup: Setup, scope: str) -> Markup:
    def option(variant: Variant, title: str, explanation: str) -> Markup:
        box = form_field(
            "input",
            "variant",
            type="checkbox",
            value=variant.value,
            checked=variant in setup.variants,
        )
        said = item_text(el("b", title), " ", el("small", explanation))
        return el("label", box, said, _EMBLEMS[variant], class_="option variant")

    return join(
        option(
            Variant.SIDE_B,
            _("Individual orchards"),
            _("Side B: every orchard is different, with apples on its rim."),
        ),
        option(
            Variant.TOKENS,
            _("Apple tiles"),
            _("Apple tokens: the first seven harvests come in another order."),
        ),
        Variant.TOKENS in setup.variants and _token_order(setup, scope),
        option(
            Variant.RESERVE,
            _("Additional tree tile"),
            _("Reserve: hold one tile back, to plant when it suits you."),
        ),
    )


def _token_order(setup: Setup, scope: str) -> Markup:
    orders = {"random": _("Random"), "chosen": _("Chosen")}
    tokens = [
        button(
            "token",
            piece(f"apple-{variety}"),
            value=variety,
            look="button square",
            id=f"{scope}-token-{variety}",
            data_repeats=True,
            aria_label=_("Move {variety} earlier", variety=words.variety(variety)),
        )
        for variety in setup.tokens or ()
    ]
    return join(
        choices(
            _("Order of the tokens"),
            "token-order",
            orders,
            "chosen" if tokens else "random",
            scope=scope,
        ),
        bool(tokens)
        and [
            el("div", tokens, class_="buttons tokens"),
            note(_("Tap a token to move it earlier.")),
        ],
    )
