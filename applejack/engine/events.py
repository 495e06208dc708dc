"""What happens in a turn. The log, the preview, animation and speech are all made from these.

An event that moves honey has a `seat` and a `honey`, and no honey moves without one.
"""

from dataclasses import dataclass

from applejack.engine.box import Tile
from applejack.engine.orchard import Group, HivePair
from applejack.engine.scoring import blossoms_pay, harvest_pays

PASTURE_HONEY = 2


@dataclass(frozen=True)
class Planted:
    seat: int
    tile: Tile
    cell: str

    @property
    def honey(self) -> int:
        return -self.tile.price


@dataclass(frozen=True)
class Pastured:
    seat: int
    tile: Tile
    cell: str
    honey = PASTURE_HONEY


@dataclass(frozen=True)
class HivesMet:
    seat: int
    cell: str
    pairs: tuple[HivePair, ...]

    @property
    def honey(self) -> int:
        return sum(pair.honey for pair in self.pairs)


@dataclass(frozen=True)
class Harvested:
    seat: int
    variety: str
    die: int
    groups: tuple[Group, ...]

    @property
    def honey(self) -> int:
        return harvest_pays([group.apples for group in self.groups], self.die)


@dataclass(frozen=True)
class Blossomed:
    seat: int
    blossoms: int
    die: int

    @property
    def honey(self) -> int:
        return blossoms_pay(self.blossoms, self.die)


@dataclass(frozen=True)
class CentreReached:
    """Solo's centre pays 1 for each of its empty slots."""

    seat: int
    honey: int


@dataclass(frozen=True)
class Drew:
    seat: int
    tile: Tile


@dataclass(frozen=True)
class Kept:
    seat: int
    tile: Tile


@dataclass(frozen=True)
class LapBegan:
    die: int


@dataclass(frozen=True)
class Refilled:
    tiles: tuple[Tile, ...]


Payment = Planted | Pastured | HivesMet | Harvested | Blossomed | CentreReached
Event = Payment | Drew | Kept | LapBegan | Refilled
