"""A sheet as JSON. See docs/storage.md."""

from collections.abc import Callable
from typing import TypeVar

from applejack.engine import parsing
from applejack.engine.parsing import DamagedError, Fields, require
from applejack.engine.players import MAX_PLAYERS
from applejack.store.pad.figures import ITEMS
from applejack.store.pad.result import read_name
from applejack.store.pad.sheet import DICE, LONGEST_ENTRY, Cell, Entries, Left, Sheet

T = TypeVar("T")

VERSION = 1
_PLAYERS = range(1, MAX_PLAYERS + 1)
_CELLS = {f"{seat}:{item}": Cell(seat, item) for seat in range(MAX_PLAYERS) for item in ITEMS}


def write(sheet: Sheet) -> Fields:
    data: Fields = {
        "version": VERSION,
        "id": sheet.id,
        "die": sheet.harvest_die,
        "players": sheet.players,
        "names": list(sheet.names),
        "final": write_entries({cell: text for cell, text in sheet.final.items() if text}),
        "harvest": write_entries({cell: text for cell, text in sheet.harvest.items() if text}),
    }
    if sheet.left != Left():
        data["left"] = {"items": sorted(sheet.left.items), "shown": sheet.left.shown}
    return data


def write_entries(entries: Entries) -> Fields:
    return {key: entries[cell] for key, cell in _CELLS.items() if cell in entries}


def read(data: Fields, over: Sheet | None = None) -> Sheet:
    """Whatever is missing or damaged is as on the other sheet, or else blank."""
    over = over or Sheet()
    if data.get("version") != VERSION:
        return over
    return Sheet(
        _or(over.players, lambda value: parsing.whole(value, _PLAYERS), data.get("players")),
        _or(over.names, _names, data.get("names")),
        _or(over.harvest_die, lambda value: parsing.whole(value, DICE), data.get("die")),
        {**over.final, **_entries(data.get("final"))},
        {**over.harvest, **_entries(data.get("harvest"))},
        _or(over.id, parsing.text, data.get("id")),
        _or(over.left, _left, data.get("left")),
    )


def _or(otherwise: T, parse: Callable[[object], T], value: object) -> T:
    try:
        return parse(value)
    except DamagedError:
        return otherwise


def _names(value: object) -> tuple[str, ...]:
    names = parsing.each(read_name, value)
    require(len(names) == MAX_PLAYERS)
    return names


def _entries(value: object) -> Entries:
    stored: Fields = _or({}, parsing.fields, value)
    texts = {cell: stored.get(key) for key, cell in _CELLS.items()}
    return {cell: text[:LONGEST_ENTRY] for cell, text in texts.items() if isinstance(text, str)}


def _left(value: object) -> Left:
    data = parsing.fields(value)
    items = frozenset(parsing.each(parsing.text, data.get("items")))
    return Left(items.intersection(ITEMS), data.get("shown") is True)
