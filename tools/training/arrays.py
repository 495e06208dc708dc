"""From the engine's positions to the trainer's arrays, and the set-ups that it trains on."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from applejack import Game, Position
from applejack.bots.learned import shapes
from applejack.bots.learned.schedule import CENTRE, SPACES_EACH, schedule
from applejack.bots.learned.value import NO_TILE
from applejack.engine import box
from applejack.engine.position import TURNS_EACH
from tools.training.compiler import Array, Struct, as_structs, structs
from tools.training.rules import APPLES, BOARD, ORCHARD, VARIETIES

MOST_TURNS = 4 * TURNS_EACH
MOST_HARVESTS = 36
SCHEDULE = np.dtype(
    [
        ("harvests", np.int16, (MOST_HARVESTS, 3)),
        ("harvest_count", np.int16),
        ("payments", np.int16, (VARIETIES, 3)),
        ("waits", np.int16, VARIETIES),
        ("blossom_soon", np.int16),
        ("blossom_total", np.int16),
        ("centre_soon", np.int16),
        ("slots", np.int16, CENTRE + 1),  # by pile; -1 for one that is out of sight
    ]
)

# Half of all the orchards played are solo, a quarter in pairs, and the rest in threes and fours.
PLAYER_COUNTS, SHARES = (1, 2, 3, 4), (48, 13, 4, 3)
VARIANT_SHARE = 0.25
CAMPAIGN_SHARE = 0.1


class SetUps(NamedTuple):
    """Games before their first turn. The trainer shuffles their tiles anew for every game."""

    boards: Array
    orchards: Array
    schedules: Array
    """By set-up, turn, and whether the player is about to draw."""


def set_ups(count: int, chance: Random) -> SetUps:
    starts = [_new_position(chance) for _ in range(count)]
    return SetUps(
        as_structs(np.array([to_board(start, sorted(start.unseen)) for start in starts])),
        as_structs(np.array([to_orchards(start) for start in starts])),
        as_structs(np.array([to_schedules(start.track) for start in starts])),
    )


def _new_position(chance: Random) -> Position:
    (players,) = chance.choices(PLAYER_COUNTS, SHARES)
    campaign = players == 1 and chance.random() < CAMPAIGN_SHARE
    return Game.new(
        [""] * players,
        seed=f"training {chance.random()}",
        side_b=chance.random() < VARIANT_SHARE,
        apple_tokens=chance.random() < VARIANT_SHARE,
        reserve=chance.random() < VARIANT_SHARE,
        kept=range(1, chance.randint(2, 3) + 1) if campaign else (),
    ).position


def to_board(position: Position, supply: Sequence[int]) -> Struct:
    """`supply` is the unseen tiles, top first."""
    board = structs(1, BOARD)[0]
    board.players, board.turn, board.spaces = position.players, position.turn, len(position.track)
    for index, space in enumerate(position.track):
        board.beside[index] = space.troughs or (CENTRE, -1)
        board.harvested[index] = [space.harvests.count(variety) for variety in box.VARIETIES]
    for index, pile in enumerate((*position.troughs, position.centre)):
        board.piles[index, : len(pile)] = [tile.id for tile in pile]
        board.pile_sizes[index] = len(pile)
    board.supply[: len(supply)] = supply[::-1]
    board.unseen = len(supply)
    board.unseen_apples = APPLES[list(supply)].sum(axis=0)
    return board


def to_orchards(position: Position) -> Array:
    orchards = structs(max(PLAYER_COUNTS), ORCHARD)
    for seat, source in enumerate(position.orchards):
        orchard, reserve = orchards[seat], position.reserves[seat]
        for index, variety in enumerate(box.VARIETIES):
            groups = shapes.groups_of(source, variety)
            orchard.groups[index, : len(groups)] = groups
            orchard.group_counts[index] = len(groups)
        for cell, edges in shapes.edges_of(source).items():
            orchard.cell_edges[cell] = edges
            orchard.empty |= 1 << cell
        orchard.blossoms, orchard.honey = source.blossoms, position.honey[seat]
        orchard.reserve = reserve.id if reserve else NO_TILE
    return orchards


@cache
def to_schedules(track: tuple[box.Space, ...]) -> Array:
    players = len(track) // SPACES_EACH
    schedules = structs(2 * MOST_TURNS, SCHEDULE).reshape(-1, 2)
    for turn in range(TURNS_EACH * players):
        for drawing in (False, True):
            ahead = schedule(track, turn, turn if drawing else turn + players, drawing)
            harvests = [*ahead.harvests, *[(0, 0, 0)] * (MOST_HARVESTS - len(ahead.harvests))]
            slots = dict(ahead.slots)
            schedules[turn, int(drawing)] = (
                harvests,
                len(ahead.harvests),
                ahead.payments,
                ahead.waits,
                ahead.blossom_soon,
                ahead.blossom_total,
                ahead.centre_soon,
                [slots.get(pile, -1) for pile in range(CENTRE + 1)],
            )
    return schedules
