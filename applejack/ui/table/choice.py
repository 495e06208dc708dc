"""The move that is being put together, before it is confirmed."""

from typing import NamedTuple

from applejack.engine.actions import Action, Keep, Pasture, Plant
from applejack.engine.box import TILES, Tile
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position


class Choice(NamedTuple):
    tile: Tile | None = None
    cell: str | None = None
    rotation: int = 0
    hovering: bool = False
    """The cell is only under the mouse."""
    pasture: bool = False
    """Shown face down, as a computer player or a hint proposes it."""

    @classmethod
    def of(cls, action: Action) -> "Choice":
        match action:
            case Plant(tile, cell, rotation):
                return cls(TILES[tile], cell, rotation % len(TILES[tile].rotations()))
            case Pasture(tile, cell):
                return cls(TILES[tile], cell, pasture=True)
            case Keep(int(tile)):
                return cls(TILES[tile])
            case _:
                return cls()

    @property
    def complete(self) -> bool:
        return bool(self.tile and self.cell and not self.hovering)

    def placing(self, position: Position) -> Plant | Pasture | None:
        """What to preview: a pasture if the tile is too dear to plant."""
        if not self.tile or not self.cell:
            return None
        if self.pasture or shortfall(position, self.tile):
            return Pasture(self.tile.id, self.cell)
        return Plant(self.tile.id, self.cell, self.rotation)


def shortfall(position: Position, tile: Tile) -> int:
    return max(0, tile.price - position.honey[position.seat])


def best_rotation(orchard: Orchard, tile: Tile, cell: str) -> int:
    """The best-paying rotation; among equals, one that leaves the most hives open."""

    def merit(rotation: int) -> tuple[int, int]:
        facing = (NEIGHBOURS[cell][edge] for edge in tile.hives_at(rotation))
        left_open = sum(neighbour in orchard.open_hives for neighbour in facing)
        return orchard.hive_income(tile, cell, rotation), left_open

    return max(tile.rotations(), key=merit)


def best_income(orchard: Orchard, tile: Tile, cell: str) -> int:
    if not orchard.open_hives[cell]:
        return 0
    return max(orchard.hive_income(tile, cell, rotation) for rotation in tile.rotations())
