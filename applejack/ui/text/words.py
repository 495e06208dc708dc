"""What things are called."""

from collections.abc import Iterable, Sequence
from datetime import date

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES, Tile
from applejack.engine.errors import N_
from applejack.engine.names import isolated
from applejack.engine.orchard import Group
from applejack.engine.players import Player, only_person
from applejack.ui.text.i18n import _, ngettext

_VARIETIES = {
    "brown": N_("brown"),
    "dark-green": N_("dark green"),
    "light-green": N_("light green"),
    "red": N_("red"),
    "pink": N_("pink"),
    "orange": N_("orange"),
    "yellow": N_("yellow"),
}
_EDGES = (
    N_("north-east"),
    N_("east"),
    N_("south-east"),
    N_("south-west"),
    N_("west"),
    N_("north-west"),
)
_LEVELS = {
    "gentle": N_("Gentle"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "keen": N_("Keen"),
    "hard": N_("Hard"),
    "master": N_("Master"),
}
# Translators: the computer players' names: a duckling, lamb, hedgehog, rabbit, fox and owl.
_CHARACTERS = {
    "gentle": N_("Dot"),
    "easy": N_("Pip"),
    "medium": N_("Hazel"),
    "keen": N_("Clover"),
    "hard": N_("Rusty"),
    "master": N_("Otto"),
}
_FACES = {
    "farmer": N_("Straw hat"),
    "plaits": N_("Plaits"),
    "cap": N_("Cap"),
    "curls": N_("Curls"),
    "bun": N_("Glasses"),
    "beard": N_("Beard"),
}
_COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "purple": N_("Purple"),
    "teal": N_("Teal"),
    "pink": N_("Pink"),
    "amber": N_("Amber"),
}


def face(name: str) -> str:
    return _(_FACES[name])


def colour(name: str) -> str:
    return _(_COLOURS[name])


def variety(name: str) -> str:
    return _(_VARIETIES[name])


def edge(index: int) -> str:
    return _(_EDGES[index])


def level(name: str) -> str:
    return _(_LEVELS[name])


def character(level: str) -> str:
    return _(_CHARACTERS[level])


def with_level(name: str, player: Player) -> str:
    return f"{name} · {level(player.computer)}" if player.computer else name


def honey(amount: int) -> str:
    return ngettext("{n} honey", "{n} honey", amount)


def blossoms(count: int) -> str:
    return ngettext("{n} blossom", "{n} blossoms", count)


def streak(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def day(when: date) -> str:
    # Translators: the months as they stand in a date, with commas between.
    months = _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")
    return _("{day} {month} {year}", day=when.day, month=months[when.month - 1], year=when.year)


def month(when: date) -> str:
    # Translators: the months as a calendar's page names them, with commas between.
    months = _(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    return months.split(",")[when.month - 1]


def weekday(when: date) -> str:
    return _("Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")[when.weekday()]


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object]) -> str:
    *others, last = [str(item) for item in items] or [""]
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def names(players: tuple[Player, ...]) -> tuple[str, ...]:
    """A seat left unnamed is named as it is shown, so that the name follows the language.

    Namesakes are told apart by their seats' numbers. Every name that the page shows comes from
    here, isolated, so it can be put into any sentence or list.
    """

    def name(seat: int, player: Player) -> str:
        if player.name.strip():
            return player.name
        if player.computer:
            return character(player.computer)
        return _("You") if only_person(players) == seat else _("Player {n}", n=seat + 1)

    given = [name(seat, player) for seat, player in enumerate(players)]
    alike = [" ".join(text.casefold().split()) for text in given]
    return tuple(
        f"{text} ({seat + 1})" if alike.count(alike[seat]) > 1 else text
        for seat, text in enumerate(map(isolated, given))
    )


def fruit(tile: Tile) -> str:
    parts = [
        ngettext("{n} {variety} apple", "{n} {variety} apples", count, variety=variety(name))
        for name, count in tile.apples
    ]
    return ", ".join([*parts, blossoms(tile.blossoms)] if tile.blossoms else parts)


def tile(piece: Tile, rotation: int = 0) -> str:
    if not piece.hives:
        return fruit(piece)
    hives = ngettext(
        "hive of {price} to the {edges}",
        "hives of {price} to the {edges}",
        len(piece.hives),
        price=piece.price,
        edges=listed(edge(hive) for hive in piece.hives_at(rotation)),
    )
    return ", ".join(filter(None, [fruit(piece), hives]))


def priced(piece: Tile) -> str:
    return _("{fruit}, costs {price}", fruit=fruit(piece), price=piece.price)


def groups(found: Sequence[Group]) -> str:
    if not found:
        return _("no group")
    sizes = listed(sorted((group.apples for group in found), reverse=True))
    if len(found) == 1:
        return _("a group of {size}", size=sizes)
    return _("groups of {sizes}", sizes=sizes)


def brief(played: Action) -> str:
    """An action whose tile is in view."""
    match played:
        case Plant(cell=cell):
            return _("Plant on {cell}", cell=cell)
        case Pasture(cell=cell):
            return _("Pasture on {cell}", cell=cell)
        case _:
            return action(played)


def action(played: Action) -> str:
    """An action as something to do."""
    match played:
        case Plant(piece, cell):
            return _("Plant {fruit} on {cell}", fruit=fruit(TILES[piece]), cell=cell)
        case Pasture(piece, cell):
            return _("Pasture on {cell}, using {fruit}", fruit=fruit(TILES[piece]), cell=cell)
        case Keep(int(piece)):
            return _("Keep {fruit}", fruit=fruit(TILES[piece]))
        case Draw():
            return _("Draw a tile")
        case _:
            return _("Draw for the reserve")


def score(amount: int | str, helped: bool) -> str:
    return _("{score} (with help)", score=amount) if helped else str(amount)
