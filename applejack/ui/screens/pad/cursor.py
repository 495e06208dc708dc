"""Where the thumb is on a sheet, and where it goes next."""

from enum import Enum
from typing import Self

from applejack.engine import parsing
from applejack.engine.players import MAX_PLAYERS
from applejack.store.pad.figures import HONEY, ITEMS
from applejack.store.pad.sheet import Cell, Sheet

FIRST = Cell(0, ITEMS[0])


class Digit(Enum):
    """What the next one does to the field."""

    REPLACES = "replaces"
    CONTINUES = "continues"


class Cursor:
    def __init__(self, cell: Cell = FIRST, digit: Digit = Digit.REPLACES) -> None:
        self.cell, self.digit = cell, digit
        self.page = 0
        """How often the key for larger numbers has been pressed."""
        self.last = cell
        """The field that was answered or chosen last, to which another group would go."""
        self.missed: Cell | None = None
        """The honey, if someone has tried to go on without it."""
        self.answers = 0
        """How many have been given or taken back, each with a single tap."""

    @classmethod
    def at_first_question(cls, sheet: Sheet) -> Self:
        if sheet.is_final:
            return cls(next_open(sheet, next_seat(sheet, -1) or 0) or FIRST)
        return cls(next(filter(sheet.text, sheet.cells), FIRST))

    @classmethod
    def read(cls, seat: object, item: object, digit: object = Digit.REPLACES.value) -> Self:
        parsing.require(item in ITEMS)
        cell = Cell(parsing.whole(seat, range(MAX_PLAYERS)), parsing.text(item))
        return cls(cell, parsing.member(Digit, digit))

    def move(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell, self.page, self.digit = cell, 0, Digit.REPLACES

    def choose(self, cell: Cell) -> None:
        """Whoever picks a field, even the one that they are in, means to fill it anew."""
        self.move(cell)
        self.last, self.digit = cell, Digit.REPLACES

    def replaces(self, sheet: Sheet) -> bool:
        """Whether the next digit that is typed takes the place of what is in the field."""
        filled = bool(sheet.text(self.cell)) and not sheet.awaits_a_group(self.cell)
        return filled and self.digit is Digit.REPLACES


def in_view(sheet: Sheet, current: Cell) -> list[Cell]:
    """In the order in which they are asked for."""
    if sheet.is_final:
        return [Cell(current.seat, item) for item in sheet.items]
    return [Cell(seat, current.item) for seat in sheet.seats]


def beside(sheet: Sheet, cell: Cell, step: int) -> Cell | None:
    cells = in_view(sheet, cell)
    index = cells.index(cell) + step
    return cells[index] if 0 <= index < len(cells) else None


def next_open(sheet: Sheet, seat: int) -> Cell | None:
    cells = (Cell(seat, item) for item in sheet.items)
    return next((cell for cell in cells if not sheet.text(cell)), None)


def next_seat(sheet: Sheet, seat: int) -> int | None:
    """The next round the table whose orchard is still to be counted."""
    others = ((seat + step + 1) % sheet.players for step in sheet.seats)
    return next((s for s in others if s != seat and not sheet.is_complete(s)), None)


def is_at_the_end(sheet: Sheet, cell: Cell) -> bool:
    return cell.item == HONEY or sheet.is_complete(cell.seat)
