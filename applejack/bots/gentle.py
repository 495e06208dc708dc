"""The gentle player, who tries hard and sees what a child would see.

It likes honey now and apples that go together. It looks at only a few cells each turn, and gives
no thought to the harvests or the bonus. Only a light purse makes it look everywhere.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import Tile
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.position import Position

NOTICED = 5
"""How many cells it looks at."""
LIGHT_PURSE = 14
"""With less than this left, it could soon be unable to plant."""
JOINING = 3.0
"""What it would give for each variety that joins a neighbour."""
OPEN_HIVE = 2.0
"""What it would give for a hive left open, once its purse is light."""
NOISE = 4.0


class _Planting(NamedTuple):
    action: Plant
    income: int
    honey_left: int
    joined: int
    left_open: int

    @property
    def appeal(self) -> float:
        return self.income + JOINING * self.joined

    @property
    def safety(self) -> float:
        return self.honey_left + OPEN_HIVE * self.left_open + self.joined


def pick(position: Position, chance: Random) -> Thinking[Action]:
    if position.must_keep:
        return Keep(min(position.choices, key=lambda tile: tile.price).id)
    cells = sorted(position.orchard.empty_cells, key=lambda _cell: chance.random())
    plantings = []
    for planting in _plantings(position, cells):
        plantings.append(planting)
        yield
    if carefree := [p for p in plantings if p.honey_left >= LIGHT_PURSE]:
        noticed = list(dict.fromkeys(p.action.cell for p in carefree))[:NOTICED]
        seen = (p for p in carefree if p.action.cell in noticed)
        return max(seen, key=lambda p: p.appeal + NOISE * chance.random()).action
    if plantings:
        return max(plantings, key=lambda p: p.safety).action
    if position.can_draw:
        return Draw()
    barest = min(cells, key=lambda cell: len(position.orchard.open_hives[cell]))
    return Pasture(position.choices[0].id, barest)


def _plantings(position: Position, cells: list[str]) -> Iterator[_Planting]:
    """Each tile that it can afford, on each cell, turned as a tap would turn it."""
    honey = position.honey[position.seat]
    for cell in cells:
        for tile in position.choices:
            if tile.price <= honey:
                turned = (_planting(position, tile, cell, turn) for turn in tile.rotations())
                yield max(turned, key=lambda p: (p.income, p.left_open))


def _planting(position: Position, tile: Tile, cell: str, rotation: int) -> _Planting:
    orchard, around = position.orchard, NEIGHBOURS[cell]
    income = orchard.hive_income(tile, cell, rotation)
    beside = [orchard.trees[near].tile for near in around if near in orchard.trees]
    return _Planting(
        Plant(tile.id, cell, rotation),
        income,
        position.honey[position.seat] - tile.price + income,
        joined=sum(any(tree.apples_of(kind) for tree in beside) for kind, _count in tile.apples),
        left_open=sum(around[edge] in orchard.open_hives for edge in tile.hives_at(rotation)),
    )
