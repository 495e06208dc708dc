"""What the pad's screens call things, and how they write a sum."""

from collections.abc import Iterable

from applejack.engine.box import VARIETIES
from applejack.engine.players import Player
from applejack.engine.scoring import group_pays
from applejack.store.pad.figures import BLOSSOMS, HONEY
from applejack.store.pad.result import Result
from applejack.store.pad.sheet import Cell, Sheet
from applejack.ui.kit.markup import Markup
from applejack.ui.kit.parts import piece
from applejack.ui.screens.pad.cursor import Cursor
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


def shown(names: Iterable[str]) -> tuple[str, ...]:
    return words.names(tuple(Player(name.strip()) for name in names))


def names(sheet: Sheet) -> tuple[str, ...]:
    return shown(sheet.names[: sheet.players])


def title(sheet: Sheet) -> str:
    return _("Final scoring") if sheet.is_final else _("Harvest, die {die}", die=sheet.die)


def label(item: str) -> str:
    if item in VARIETIES:
        return words.capital(words.variety(item))
    return _("Blossoms") if item == BLOSSOMS else _("Honey")


def emblem(item: str) -> Markup:
    return piece({BLOSSOMS: "blossom", HONEY: "honey"}.get(item, f"apple-{item}"))


def whose(sheet: Sheet, cell: Cell) -> str:
    return f"{label(cell.item)} · {names(sheet)[cell.seat]}"


def question(sheet: Sheet, cursor: Cursor) -> str:
    cell = cursor.cell
    if cell.item in VARIETIES and sheet.awaits_a_group(cell):
        return _("How many apples in the next group?")
    if sheet.figures(cell) and (cell.item != HONEY or cursor.replaces(sheet)):
        return _("A number replaces what is there.")
    if cell.item == HONEY:
        return _("How much in hand?")
    if cell.item == BLOSSOMS:
        return _("How many in the orchard?")
    return _("How many apples in the group?")


def working(sizes: Iterable[int], die: int) -> str:
    """A variety's harvest, before any doubling."""
    terms = [f"({size}\xa0−\xa0{die})" for size in sizes if group_pays(size, die)]
    return " + ".join(terms) or _("no group of more than {size}", size=die)


def verdict(result: Result) -> str:
    return narration.verdict_on(result.scores, shown(c.name for c in result.columns), None)
