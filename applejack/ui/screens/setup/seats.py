"""Who takes each seat of a new game, with what face, colour and head start."""

from collections.abc import Callable, Sequence

from applejack.engine.players import COLOURS, FACES, LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, Player
from applejack.store.saves.setup import Setup, Starter
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, choices, described, form_field, note, piece, portrait
from applejack.ui.messages import Name, pair
from applejack.ui.text import kinds, words
from applejack.ui.text.i18n import _

on = Feature()

_HEAD_STARTS = (0, 10, 20, 30, 45, 60)


def _one_of(known: Sequence[str]) -> Callable[[str], str]:
    return {name: name for name in known}.__getitem__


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
    model.setup = model.setup.dressed().with_newcomer(seat, Player("", computer=level))


@on("member", pair(int, int))
def seat_member(model: Model, entry: tuple[int, int]) -> None:
    seat, member = entry
    if member in model.setup.sitting_out:
        model.setup = model.setup.dressed().with_member(seat, member)
        scope = "dialog" if model.dialog else "screen"
        model.effects += [Focus(f"{scope}-looks-{seat}"), Announce(model.setup.seats[seat].name)]


@on("face", pair(int, _one_of(FACES)))
def set_face(model: Model, entry: tuple[int, str]) -> None:
    seat, face = entry
    setup = model.setup.dressed()  # Or the others' faces would move up.
    model.setup = setup.with_seat(seat, setup.seats[seat]._replace(face=face))


@on("colour", pair(int, _one_of(COLOURS)))
def set_colour(model: Model, entry: tuple[int, str]) -> None:
    model.setup = model.setup.dressed().with_colour(*entry)


@on("head-start", pair(int, int))
def set_head_start(model: Model, entry: tuple[int, int]) -> None:
    seat, honey = entry
    model.setup = model.setup.with_seat(seat, model.setup.seats[seat]._replace(head_start=honey))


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


def first_begins(setup: Setup, scope: str) -> Markup:
    return join(seats(setup, scope), _order_of_play(Starter.FIRST_SEAT))


def seats(setup: Setup, scope: str) -> Markup:
    counts = {str(count): count for count in range(1, MAX_PLAYERS + 1)}
    unnamed = tuple(seat._replace(name="") for seat in setup.seated)
    return join(
        choices(_("Players"), "players", counts, str(setup.players), scope=scope),
        (
            _seat(setup, seat, _("Person"), scope, _person(setup.dressed(), seat, name, scope))
            for seat, name in enumerate(words.names(unnamed))
        ),
    )


def guest_seat(setup: Setup, seat: int) -> Markup:
    """A friend gives their own name when they join."""
    return _seat(setup, seat, _("Friend"), "screen", _head_start(setup.seats[seat], seat, "screen"))


def name_field(
    label: str, name: str, message: Name, prefix: str | None = None, entered: Name | None = None
) -> Markup:
    field = form_field(
        "input",
        message,
        entered=entered,
        type="text",
        id="own-name",
        value=name,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="nickname",
        dir="auto",
        data_value=prefix,
    )
    return el("label", label, field, class_="copyable")


def _seat(setup: Setup, seat: int, person: str, scope: str, if_a_person: Markup) -> Markup:
    level, legend = setup.seats[seat].computer, _("Seat {number}", number=seat + 1)
    sitters = {"": person, level or LEVELS[0]: _("Computer")}
    return el(
        "div",
        choices(legend, "computer", sitters, level or "", f"{seat}:", f"{scope}-kind-"),
        _characters(level, seat, scope) if level else if_a_person,
        class_=f"seating seat-{seat}",
        id=f"{scope}-seat-{seat}",
    )


def _characters(chosen: str, seat: int, scope: str) -> Markup:
    characters = {
        level: [
            piece(f"portrait-{level}"),
            el("b", words.character(level)),
            " ",
            el("small", words.level(level)),
        ]
        for level in LEVELS
    }
    legend = _("Opponent in seat {number}", number=seat + 1)
    return el(
        "div",
        choices(legend, "computer", characters, chosen, f"{seat}:", scope),
        class_="characters",
    )


def _person(setup: Setup, seat: int, placeholder: str, scope: str) -> Markup:
    player = setup.seats[seat]
    name = form_field(
        "input",
        "name",
        type="text",
        id=f"{scope}-name-{seat}",
        value=player.name,
        placeholder=placeholder,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        dir="auto",
        aria_label=_("Name, seat {number}", number=seat + 1),
        data_value=f"{seat}:",
    )
    ahead = player.head_start and el("b", " ", words.signed(player.head_start))
    return join(
        el("div", portrait(player), name, class_="apart"),
        _household(setup, seat),
        el(
            "details",
            el(
                "summary",
                _("Face, colour and head start"),
                ahead or None,
                id=f"{scope}-looks-{seat}",
            ),
            el(
                "div", _looks(player, seat, scope), _head_start(player, seat, scope), class_="stack"
            ),
        ),
    )


def _household(setup: Setup, seat: int) -> Markup | None:
    members = [
        button(
            "member",
            el("span", portrait(member), style=_paint(member.colour)),
            el("bdi", member.name),
            value=f"{seat}:{place}",
            look="button small",
        )
        for place, member in setup.sitting_out.items()
    ]
    return el("div", el("small", _("Or:")), members, class_="household") if members else None


def _looks(player: Player, seat: int, scope: str) -> Markup:
    faces = {face: described(words.face(face), piece(f"portrait-{face}")) for face in FACES}
    paints = {
        colour: described(words.colour(colour), el("i", style=_paint(colour))) for colour in COLOURS
    }
    return el(
        "div",
        choices(_("Face"), "face", faces, player.face or "", f"{seat}:", scope),
        choices(_("Colour"), "colour", paints, player.colour or "", f"{seat}:", scope),
        class_="stack looks",
    )


def _paint(colour: str | None) -> str | None:
    return colour and f"color:var(--seat-{COLOURS.index(colour)}-fence)"


def _head_start(player: Player, seat: int, scope: str) -> Markup:
    amounts: dict[str, Child] = {
        str(honey): words.signed(honey) if honey else _("None")
        for honey in sorted({*_HEAD_STARTS, player.head_start})
    }
    legend, chosen = _("Head start of extra honey"), str(player.head_start)
    return join(
        choices(legend, "head-start", amounts, chosen, f"{seat}:", scope),
        bool(player.head_start) and note(kinds.no_honours()),
    )
