"""What can be counted in one finished solo game."""

from collections.abc import Callable, Iterator
from statistics import fmean

from applejack import Game, Pasture, Plant
from applejack.engine import events as ev
from applejack.engine.box import TILES, Tile
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.position import Position
from applejack.engine.scoring import FINAL_DIE


def score(game: Game) -> float:
    return game.position.scores[0].total


def hive_honey(game: Game) -> float:
    return _paid(game, ev.HivesMet)


def harvests_in_play(game: Game) -> float:
    return _paid(game, ev.Harvested)


def final_harvest(game: Game) -> float:
    """Doubled, and without the bonus."""
    return game.position.scores[0].harvest


def bonus(game: Game) -> float:
    return game.position.scores[0].bonus


def wasted_hives(game: Game) -> float:
    """Those that, when they were planted, met no hive and faced no empty cell."""
    wasted = 0
    for before, plant in _plantings(game):
        orchard, around = before.orchard, NEIGHBOURS[plant.cell]
        for edge in TILES[plant.tile].hives_at(plant.rotation):
            meets = edge in orchard.open_hives[plant.cell]
            wasted += not meets and around[edge] not in orchard.empty_cells
    return wasted


def idle_apples(game: Game) -> float:
    """Those in groups that are too small for the final harvest."""
    groups = (group for found in game.position.orchard.groups.values() for group in found)
    return sum(group.apples for group in groups if not group.pays(FINAL_DIE))


def pastures(game: Game) -> float:
    return sum(isinstance(action, Pasture) for action in game.record.actions)


def short_turns(game: Game) -> float:
    """Turns that began with too little honey for some tile on offer."""
    starts = (step.before for step in game.steps if not step.before.drawn)
    return sum(any(tile.price > start.honey[0] for tile in start.offer) for start in starts)


def price(tile: Tile) -> float:
    return tile.price


def mixed(tile: Tile) -> float:
    """In per cent, so that a mean of it is the share of tiles with several varieties."""
    return 100 * (len(tile.apples) > 1)


def taken(quality: Callable[[Tile], float]) -> Callable[[Game], float]:
    """The mean over the tiles that were planted from the offer."""
    return lambda game: fmean(quality(TILES[plant.tile]) for _before, plant in _picks(game))


def offered(quality: Callable[[Tile], float]) -> Callable[[Game], float]:
    """What picking blindly from the offer would have given on those same turns."""
    return lambda game: fmean(fmean(map(quality, before.offer)) for before, _plant in _picks(game))


def _paid(game: Game, kind: type[ev.HivesMet | ev.Harvested]) -> int:
    events = (event for step in game.steps for event in step.events)
    return sum(event.honey for event in events if isinstance(event, kind))


def _plantings(game: Game) -> Iterator[tuple[Position, Plant]]:
    return ((step.before, step.action) for step in game.steps if isinstance(step.action, Plant))


def _picks(game: Game) -> Iterator[tuple[Position, Plant]]:
    return ((before, plant) for before, plant in _plantings(game) if not before.drawn)
