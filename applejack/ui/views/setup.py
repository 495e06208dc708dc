"""Setting up a game: seats, names and variants."""

from applejack.engine.record import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.ui import words
from applejack.ui.i18n import _
from applejack.ui.markup import Markup, el, join
from applejack.ui.setup import Setup
from applejack.ui.views.parts import button, card, choices, note, page, piece, unseen


def setup_screen(setup: Setup) -> Markup:
    return page(
        "setup",
        _("New game"),
        card(_("Seats"), seats(setup, "screen")),
        card(_("Variants"), variants(setup, "screen")),
        footer=button("start", _("Start the game"), look="button primary"),
    )


def seats(setup: Setup, scope: str) -> Markup:
    counts = {str(count): count for count in range(1, MAX_PLAYERS + 1)}
    unnamed = tuple(seat._replace(name="") for seat in setup.seats[: setup.players])
    return join(
        choices(_("Players"), "players", counts, str(setup.players), scope=scope),
        (_seat(setup, seat, name, scope) for seat, name in enumerate(words.names(unnamed))),
        note(_("The first seat begins, and later seats start with more honey.")),
    )


def _seat(setup: Setup, seat: int, placeholder: str, scope: str) -> Markup:
    player = setup.seats[seat]
    kinds = {"": _("Person")} | {
        level: _("Computer: {level}", level=words.level(level)) for level in LEVELS
    }
    options = (
        el("option", label, value=level, selected=level == (player.computer or ""))
        for level, label in kinds.items()
    )
    name = el(
        "input",
        type="text",
        id=f"{scope}-name-{seat}",
        value=player.name,
        placeholder=placeholder,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        data_input="name",
        data_value=f"{seat}:",
    )
    kind = el("select", options, data_input="computer", data_value=f"{seat}:")
    return el(
        "div",
        el("label", el("span", _("Name, seat {number}", number=seat + 1)), name),
        el("label", el("span", _("Played by"), unseen(f" ({seat + 1})")), kind),
        class_=f"seat seat-{seat}",
    )


def variants(setup: Setup, scope: str) -> Markup:
    def option(variant: str, title: str, explanation: str) -> Markup:
        box = el(
            "input",
            type="checkbox",
            value=variant,
            checked=variant in setup.variants,
            data_input="variant",
        )
        return el(
            "label", box, el("span", el("b", title), " ", el("small", explanation)), class_="option"
        )

    return join(
        option("side-b", _("Side B"), _("Every orchard is different, with apples on its rim.")),
        option("reserve", _("Reserve"), _("Hold one tile back, to plant when it suits you.")),
        option("tokens", _("Apple tokens"), _("The first seven harvests come in another order.")),
        "tokens" in setup.variants and _token_order(setup, scope),
    )


def _token_order(setup: Setup, scope: str) -> Markup:
    orders = {"random": _("Random"), "chosen": _("Chosen")}
    tokens = [
        button(
            "token",
            piece(f"apple-{variety}"),
            value=variety,
            look="token",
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
        and [el("div", tokens, class_="tokens"), note(_("Tap a token to move it earlier."))],
    )
