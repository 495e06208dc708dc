"""The keen player: the learned value's judgement, with a good amateur's blind spots.

It considers only the placements that catch the eye, never looks at the troughs ahead, and is too
fond of honey in hand. Nothing is misjudged at random, so its mistakes are ones that people make.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from applejack.bots.lookahead import Node
from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import Tile
from applejack.engine.events import PASTURE_HONEY
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position


class _Eye(NamedTuple):
    cells: int
    """How many it notices for each tile."""
    match: float
    """An apple beside its own kind catches it like so much honey from hives."""
    greed: float
    """What a honey that comes at once seems to be worth, beyond itself."""


_ALONE = _Eye(cells=3, match=2, greed=0.3)
_WITH_OPPONENTS = _Eye(cells=6, match=4, greed=0.15)
"""The same blind spots would cost more here, and leave it hardly ahead of medium."""


def pick(position: Position, chance: Random) -> Thinking[Action]:
    """The best-looking of the actions that it notices."""
    finder = (yield from Node.root(_without_later_offers(position))).finder
    eye = _ALONE if position.players == 1 else _WITH_OPPONENTS
    # The last tile is simply counted out.
    greed = eye.greed if len(position.orchard.empty_cells) > 1 else 0
    worths: dict[Plant | Pasture | Keep, float] = {}
    for action, honey in _noticed(position, eye, chance):
        # Rounded, since Python versions differ in the last digit of a sum.
        worths[action] = round(finder.move_for(action).value + greed * honey, 6)
        yield
    best = max(worths, key=worths.__getitem__)
    # A drawn tile can always go to pasture, so a draw risks nothing.
    return Draw() if isinstance(best, Pasture) and position.can_draw else best


def _without_later_offers(position: Position) -> Position:
    beside = position.open_troughs
    troughs = tuple(tiles if n in beside else () for n, tiles in enumerate(position.troughs))
    return replace(position, troughs=troughs, centre=() if beside else position.centre)


def _noticed(
    position: Position, eye: _Eye, chance: Random
) -> Iterator[tuple[Plant | Pasture | Keep, int]]:
    """Each action, with the honey that it brings at once."""
    if position.must_keep:
        yield from ((Keep(tile.id), 0) for tile in position.choices)
        return
    orchard, purse = position.orchard, position.honey[position.seat]
    for cell in orchard.empty_cells:
        yield Pasture(position.choices[0].id, cell), PASTURE_HONEY
    for tile in position.choices:
        if tile.price <= purse:
            for cell in _eye_catching(orchard, tile, eye, chance):
                incomes = _incomes(orchard, tile, cell)
                for rotation, income in enumerate(incomes):
                    if income == max(incomes):
                        yield Plant(tile.id, cell, rotation), income - tile.price


def _eye_catching(orchard: Orchard, tile: Tile, eye: _Eye, chance: Random) -> list[str]:
    """Where hives would meet or apples match. Chance decides only between equals."""

    def appeal(cell: str) -> tuple[float, float]:
        beside = [orchard.trees[near].tile for near in NEIGHBOURS[cell] if near in orchard.trees]
        matching = sum(n for kind, n in tile.apples if any(t.apples_of(kind) for t in beside))
        return max(_incomes(orchard, tile, cell)) + eye.match * matching, chance.random()

    return sorted(orchard.empty_cells, key=appeal, reverse=True)[: eye.cells]


def _incomes(orchard: Orchard, tile: Tile, cell: str) -> list[int]:
    return [orchard.hive_income(tile, cell, rotation) for rotation in tile.rotations()]
