"""What a player can do, and how a record spells it."""

import re
from dataclasses import dataclass

from applejack.engine.errors import N_, RecordError, excerpt


@dataclass(frozen=True)
class Plant:
    """Pay for a tile and place it face up."""

    tile: int
    cell: str
    rotation: int = 0

    def __str__(self) -> str:
        return f"plant {self.tile} {self.cell} {self.rotation}"


@dataclass(frozen=True)
class Pasture:
    """Place a tile face down, and take 2 honey."""

    tile: int
    cell: str

    def __str__(self) -> str:
        return f"pasture {self.tile} {self.cell}"


@dataclass(frozen=True)
class Draw:
    """Reveal the top of the supply, which must then be placed."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Keep:
    """Refill the reserve with a tile on offer or, given None, with the top of the supply."""

    tile: int | None = None

    def __str__(self) -> str:
        return f"keep {'draw' if self.tile is None else self.tile}"


Action = Plant | Pasture | Draw | Keep

_is_number = re.compile("[0-9]{1,6}").fullmatch
_is_cell = re.compile("[a-z][0-9]").fullmatch


def parse_action(text: str) -> Action:
    """Read an action in any letter case and spacing. Whether it is legal is another question."""
    match text.lower().split():
        case ["plant", tile, cell, turn] if _is_number(tile) and _is_number(turn):
            if _is_cell(cell):
                return Plant(int(tile), cell, int(turn))
        case ["pasture", tile, cell] if _is_number(tile) and _is_cell(cell):
            return Pasture(int(tile), cell)
        case ["draw"]:
            return Draw()
        case ["keep", "draw"]:
            return Keep()
        case ["keep", tile] if _is_number(tile):
            return Keep(int(tile))
    raise RecordError(
        N_("{text} is not an action; expected one of: {forms}"),
        text=excerpt(text),
        forms="plant TILE CELL ROTATION, pasture TILE CELL, draw, keep TILE, keep draw",
    )
