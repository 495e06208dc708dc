"""The rules once more, on arrays: the engine is a hundred times too slow to train with."""

import numpy as np

from applejack.bots.learned import shapes
from applejack.bots.learned.features import KIND
from applejack.bots.learned.schedule import CENTRE
from applejack.bots.learned.shapes import (
    BITS,
    CLOSED,
    OPEN,
    STEPS,
    apples_in,
    facing,
    hives_met,
    make_group,
    room_around,
    room_of,
    rotated,
    with_facing,
)
from applejack.bots.learned.value import NO_TILE
from applejack.engine import box
from applejack.engine.box import TILES, TROUGHS
from applejack.engine.events import PASTURE_HONEY
from applejack.engine.position import CENTRE_SLOTS, TURNS_EACH
from tools.training.compiler import Array, Struct, compiled, inlined

VARIETIES = len(box.VARIETIES)
AS_PASTURE = -1
"""In place of a rotation."""

# These are indexed by a tile's id, whatever its place in the box.
_TILES = [TILES[tile] for tile in sorted(TILES)]
PRICES = np.array([0, *(tile.price for tile in _TILES)])
BLOSSOMS = np.array([0, *(tile.blossoms for tile in _TILES)])
HIVES = np.array([0, *map(shapes.hive_mask, _TILES)])
KINDS = np.array([0, *(KIND[tile.id] for tile in _TILES)])
APPLES = np.array([(0,) * VARIETIES, *(shapes.APPLES[tile.id] for tile in _TILES)])

ORCHARD = np.dtype(
    [
        ("groups", np.int64, (VARIETIES, 10)),
        ("group_counts", np.int64, VARIETIES),
        ("cell_edges", np.int64, BITS),
        ("empty", np.int64),
        ("blossoms", np.int64),
        ("honey", np.int64),
        ("reserve", np.int64),
    ]
)
# The harvest board, with the supply.
BOARD = np.dtype(
    [
        ("players", np.int64),
        ("turn", np.int64),
        ("spaces", np.int64),
        ("beside", np.int64, (32, 2)),  # each space's piles; the centre's second is -1
        ("harvested", np.int64, (32, VARIETIES)),
        ("piles", np.int64, (CENTRE + 1, 16)),
        ("pile_sizes", np.int64, CENTRE + 1),
        ("supply", np.int64, len(TILES)),  # its top is its end
        ("unseen", np.int64),
        ("unseen_apples", np.int64, VARIETIES),
    ]
)


@inlined
def groups_of(orchard: Struct, variety: int) -> Array:
    return orchard.groups[variety, : orchard.group_counts[variety]]


@compiled
def harvest(orchard: Struct, variety: int, die: int) -> int:
    honey = 0
    for group in groups_of(orchard, variety):
        honey += max(0, apples_in(group) - die)
    return honey


@compiled
def place(orchard: Struct, tile: int, cell: int, rotation: int) -> None:
    edges = orchard.cell_edges[cell]
    hives = 0
    if rotation == AS_PASTURE:
        tile = NO_TILE
        orchard.honey += PASTURE_HONEY
    else:
        hives = rotated(HIVES[tile], rotation)
        orchard.honey += hives_met(edges, hives, PRICES[tile])[0] - PRICES[tile]
        orchard.blossoms += BLOSSOMS[tile]
    orchard.empty ^= 1 << cell
    for edge in range(6):
        if facing(edges, edge) == OPEN:
            face = PRICES[tile] if hives >> edge & 1 else CLOSED
            neighbour = cell + STEPS[edge]
            orchard.cell_edges[neighbour] = with_facing(
                orchard.cell_edges[neighbour], edge + 3, face
            )
    room = room_around(cell, edges)
    for variety in range(VARIETIES):
        _regroup(orchard, variety, cell, APPLES[tile, variety], room)


@compiled
def _regroup(orchard: Struct, variety: int, cell: int, apples: int, room: int) -> None:
    groups = orchard.groups[variety]
    count = 0
    for group in groups_of(orchard, variety):
        if not group >> cell & 1:
            count = _insert(groups, count, group)
        elif apples:
            apples += apples_in(group)
            room |= room_of(group) ^ 1 << cell
        else:
            count = _insert(groups, count, make_group(apples_in(group), room_of(group) ^ 1 << cell))
    if apples:
        count = _insert(groups, count, make_group(apples, room))
    orchard.group_counts[variety] = count


@compiled
def _insert(groups: Array, count: int, group: int) -> int:
    if apples_in(group) < 2 and not room_of(group):
        return count
    index = count
    while index and groups[index - 1] < group:
        groups[index] = groups[index - 1]
        index -= 1
    groups[index] = group
    return count + 1


@compiled
def list_offer(board: Struct, offer: Array) -> int:
    """Write down the tiles on offer, and return their number."""
    beside = board.beside[board.turn % board.spaces]
    count = 0
    for pile in beside:
        if pile >= 0:
            count = _list_pile(board, pile, offer, count)
    for step in range(TROUGHS):
        if not count and not board.unseen:
            count = _list_pile(board, (beside[1] + step) % TROUGHS, offer, count)
    return count


@compiled
def _list_pile(board: Struct, pile: int, offer: Array, count: int) -> int:
    for index in range(board.pile_sizes[pile]):
        offer[count] = board.piles[pile, index]
        count += 1
    return count


@compiled
def take(board: Struct, tile: int) -> None:
    """Lift a tile from the harvest board, if it lies there."""
    for pile in range(CENTRE + 1):
        size = 0
        for other in board.piles[pile, : board.pile_sizes[pile]]:
            if other != tile:
                board.piles[pile, size] = other
                size += 1
        board.pile_sizes[pile] = size


@compiled
def draw(board: Struct) -> int:
    board.unseen -= 1
    tile: int = board.supply[board.unseen]
    for variety in range(VARIETIES):
        board.unseen_apples[variety] -= APPLES[tile, variety]
    return tile


@compiled
def undraw(board: Struct) -> None:
    for variety in range(VARIETIES):
        board.unseen_apples[variety] += APPLES[board.supply[board.unseen], variety]
    board.unseen += 1


@compiled
def deal(board: Struct, pile: int) -> None:
    if board.unseen:
        board.piles[pile, board.pile_sizes[pile]] = draw(board)
        board.pile_sizes[pile] += 1


@compiled
def move_die(board: Struct, orchards: Array) -> None:
    space, die = board.turn % board.spaces, board.turn // board.spaces + 1
    board.turn += 1
    if board.turn == TURNS_EACH * board.players:
        return
    for orchard in orchards[: board.players]:
        for variety in range(VARIETIES):
            orchard.honey += board.harvested[space, variety] * harvest(orchard, variety, die)
        if board.players > 1 and space == board.spaces - 1:
            orchard.honey += orchard.blossoms * die
    beside = board.beside[board.turn % board.spaces]
    if beside[0] == CENTRE:
        orchards[0].honey += CENTRE_SLOTS - board.pile_sizes[CENTRE]
        for _ in range(2 - board.pile_sizes[CENTRE]):
            deal(board, CENTRE)
    elif board.pile_sizes[beside[0]] + board.pile_sizes[beside[1]] <= 1:
        for step in range(TROUGHS):
            deal(board, (beside[1] + step) % TROUGHS)
        if board.players == 1 and board.pile_sizes[CENTRE] < CENTRE_SLOTS:
            deal(board, CENTRE)
