"""Setting up a game: seats, names and variants."""

from typing import Any, Self

from applejack.engine import parsing
from applejack.engine.box import VARIETIES
from applejack.engine.players import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, Player
from applejack.store.saves.setup import Setup, Starter, Variant
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go
from applejack.ui.core.screen import Page
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import (
    button,
    card,
    choices,
    form_field,
    item_text,
    note,
    page,
    picture,
    piece,
    use,
)
from applejack.ui.messages import Name, pair
from applejack.ui.screens.game import opening
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_EMBLEMS = {
    Variant.SIDE_B: piece("apple-red"),
    Variant.RESERVE: tiles.framed(join(use("apple-tree-0"), use("apple-pink", scale=1.6))),
    Variant.TOKENS: piece("apple-yellow"),
}


@on.screen
class SetupScreen(Page):
    """The options themselves are the model's, since the campaign and Embed offer them too."""

    name = "setup"

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        save = model.open_game and model.open_game.save
        if bookmark:
            model.setup = _bookmarked(bookmark)
        # The same people often play again, so begin with the last game's seats.
        elif model.setup == Setup() and save and save.game.position.players > 1:
            model.setup = save.setup._replace(starter=model.setup.starter)
        return cls()

    def bookmark(self, model: Model) -> Any:
        players, seats, chosen, tokens, _starter = model.setup
        people = [[seat.name, seat.computer] for seat in seats]
        return [players, people, sorted(variant.value for variant in chosen), tokens]

    def view(self, model: Model) -> Markup:
        return page(
            "setup",
            _("New game"),
            card(_("Who is playing?"), _seats(model.setup, "screen"), starter(options(model))),
            card(_("Variants"), variants(model.setup, "screen")),
            footer=button("start", _("Start the game"), look="button primary grand"),
        )


def _bookmarked(bookmark: object) -> Setup:
    def seat(value: object) -> Player:
        name, level = parsing.several(2, value)
        parsing.require(level in (None, *LEVELS))
        return Player(parsing.text(name), computer=parsing.optional(parsing.text, level))

    players, seats, chosen, tokens = parsing.several(4, bookmark)
    order = parsing.each(parsing.text, tokens) if tokens else None
    parsing.require(not order or sorted(order) == sorted(VARIETIES))
    return Setup(
        parsing.whole(players, range(1, MAX_PLAYERS + 1)),
        tuple(map(seat, parsing.several(MAX_PLAYERS, seats))),
        frozenset(parsing.each(lambda name: parsing.member(Variant, name), chosen)),
        order,
    )


def options(model: Model) -> Setup:
    """Who begins is a house rule, so it is kept with the settings."""
    return model.setup._replace(starter=model.store.settings.starter)


@on("set-up")
def set_up(model: Model) -> None:
    go(model, SetupScreen.open(model))


@on("start")
def start(model: Model) -> None:
    opening.deal(model, options(model))


@on("starter", Starter)
def set_starter(model: Model, chosen: Starter) -> None:
    model.store.settings.update({"starter": chosen.value})


@on("players", int)
def set_players(model: Model, count: int) -> None:
    model.setup = model.setup._replace(players=count)


@on("name", pair(int, lambda name: name[:MAX_NAME_LENGTH]))
def set_name(model: Model, entry: tuple[int, str]) -> None:
    seat, name = entry
    model.setup = model.setup.with_seat(seat, model.setup.seats[seat]._replace(name=name))


@on("computer", pair(int, lambda level: level or None))
def set_computer(model: Model, entry: tuple[int, str | None]) -> None:
    seat, level = entry
    model.setup = model.setup.with_seat(seat, model.setup.seats[seat]._replace(computer=level))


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


def seats(setup: Setup, scope: str) -> Markup:
    """For a table whose first seat begins."""
    return join(_seats(setup, scope), _order_of_play(Starter.FIRST_SEAT))


def starter(setup: Setup, first: str | None = None) -> Markup | None:
    if setup.players == 1:
        return None
    labels = {
        Starter.RANDOM.value: _("Drawn by lot"),
        Starter.FIRST_SEAT.value: first or _("Seat {number}", number=1),
    }
    return join(
        choices(_("Who begins"), "starter", labels, setup.starter.value),
        _order_of_play(setup.starter),
    )


def _order_of_play(chosen: Starter) -> Markup:
    if chosen is Starter.FIRST_SEAT:
        return note(_("The first seat begins, and later seats start with more honey."))
    return note(_("Whoever is drawn moves to the first seat. Later seats start with more honey."))


def _seats(setup: Setup, scope: str) -> Markup:
    counts = {str(count): count for count in range(1, MAX_PLAYERS + 1)}
    unnamed = tuple(seat._replace(name="") for seat in setup.seats[: setup.players])
    return join(
        choices(_("Players"), "players", counts, str(setup.players), scope=scope),
        (_seat(setup, seat, name, scope) for seat, name in enumerate(words.names(unnamed))),
    )


def name_field(label: str, name: str, message: Name, prefix: str | None = None) -> Markup:
    field = form_field(
        "input",
        message,
        type="text",
        id="own-name",
        value=name,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="nickname",
        dir="auto",
        data_value=prefix,
    )
    return el("label", label, field, class_="copyable")


def guest_seat(setup: Setup, seat: int) -> Markup:
    """A friend gives their own name when they join."""
    return el("div", _occupant(setup, seat, _("Friend"), "screen"), class_=f"seating seat-{seat}")


def _occupant(setup: Setup, seat: int, person: str, scope: str) -> Markup:
    characters = {"": [_person(), el("b", person)]} | {
        level: [
            piece(f"portrait-{level}"),
            el("b", words.character(level)),
            " ",
            el("small", words.level(level)),
        ]
        for level in LEVELS
    }
    legend, chosen = _("Seat {number}", number=seat + 1), setup.seats[seat].computer or ""
    return choices(legend, "computer", characters, chosen, f"{seat}:", scope)


def _seat(setup: Setup, seat: int, placeholder: str, scope: str) -> Markup:
    name = form_field(
        "input",
        "name",
        type="text",
        id=f"{scope}-name-{seat}",
        value=setup.seats[seat].name,
        placeholder=placeholder,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        dir="auto",
        aria_label=_("Name, seat {number}", number=seat + 1),
        data_value=f"{seat}:",
    )
    occupant = _occupant(setup, seat, _("Person"), scope)
    return el("div", occupant, name, class_=f"seating seat-{seat}")


def _person() -> Markup:
    """A gardener in a straw hat, to sit among the computers' portraits."""
    shapes = (
        ("M0-14.4a14.4 14.4 0 1 0 .01 0z", "#d9ebc0"),
        ("M-9.5 10.8Q-8 6 0 6t9.5 4.8a14.4 14.4 0 0 1-19 0z", "#4b7fb0"),
        ("M-6-3v4a6 6.5 0 0 0 12 0v-4z", "#e8b68a"),
        ("M-11.5-2.5q3-3 5.5-3 0-6 6-6t6 6q2.5 0 5.5 3Q0 .5-11.5-2.5z", "#f4cf62"),
        ("M-2.4 1.2v.6M2.4 1.2v.6M-2 4.2q2 1.6 4 0M-6-5.5q6 1.5 12 0", "none"),
    )
    paths = (el("path", d=path, fill=colour) for path, colour in shapes)
    outlined = el("g", paths, stroke="#4a3a30", stroke_width=0.9, stroke_linecap="round")
    return picture(30, 30, outlined, class_="piece")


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
