"""What the network is told about a position, as numbers of rows in its table of weights.

A position has parts: one for each variety, one for each empty cell, and the whole. The player and
the trainer both take their row numbers from here, and the trainer compiles the functions, so they
keep to plain arithmetic. Any change to what they return needs new weights.
"""

from collections.abc import Sequence
from math import prod

from applejack.bots.learned.shapes import OPEN, apples_in, facing, room_of, room_size
from applejack.engine.box import TILES, Tile
from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import FINAL_DIE


class Rows:
    """Hands out consecutive blocks of row numbers."""

    def __init__(self) -> None:
        self.count = 0

    def block(self, *sizes: int) -> int:
        first = self.count
        self.count += prod(sizes)
        return first


def _kind(tile: Tile) -> tuple[object, ...]:
    return tile.price, tile.blossoms, tile.hives, *sorted(count for _, count in tile.apples)


_KINDS = list(dict.fromkeys(map(_kind, TILES.values())))
KINDS = len(_KINDS)
KIND = {tile.id: _KINDS.index(_kind(tile)) for tile in TILES.values()}
"""Tiles of one kind differ only in their varieties."""

APPLES_TO_PAY = FINAL_DIE + 1
"""The smallest group that pays in the final harvest."""

# How many values there are of: turns left, `stage`, `size_class`, `contact` and `facing`.
TURN_COUNTS = TURNS_EACH + 1
STAGES = 7
SIZE_CLASSES = 14
CONTACTS = 140
FACINGS = 11

MOST_CASH = 24

# Where a face-up tile lies, as seen from the player's next turn. Solo's troughs and those that
# opponents pick over are told apart, and so are the two troughs beside the next space.
SOLO_SLOT, CENTRE_SLOT, SHARED_SLOT, RESERVE_SLOT, SLOTS = 0, 5, 7, 10, 11

_rows = Rows()
# A variety's rows.
_LARGEST = _rows.block(SIZE_CLASSES, 7)
_SECOND = _rows.block(7, 4)
_THIRD = _rows.block(4, 3)
_JOIN = _rows.block(SIZE_CLASSES, 6)
_VARIETY_TURNS = _rows.block(TURN_COUNTS, SIZE_CLASSES)
_VARIETY_MODE = _rows.block(4, 2, 2)
_HARVEST = _rows.block(TURN_COUNTS, 3)
_SUPPLY = _rows.block(16)
_APPLES_AHEAD = _rows.block(SLOTS, KINDS, 2)
# An empty cell's rows.
_BEST_HIVE = _rows.block(FACINGS, 8)
_SECOND_HIVE = _rows.block(FACINGS, 4)
_THIRD_HIVE = _rows.block(FACINGS)
_OPENNESS = _rows.block(7, 4)
_CONTACT = _rows.block(CONTACTS)
_CELL_TURNS = _rows.block(4, TURN_COUNTS)
# The whole's rows.
_WHOLE_TURNS = _rows.block(4, 2, TURN_COUNTS)
_SEAT = _rows.block(4, 4)
_CASH = _rows.block(MOST_CASH + 1)
_CASH_STAGE = _rows.block(STAGES, MOST_CASH // 2 + 1)
_PAYING = _rows.block(TURN_COUNTS, 8)
_PILE = _rows.block(SLOTS, 5)
_TILE_AHEAD = _rows.block(SLOTS, KINDS)
_RESERVE = _rows.block(2, TURN_COUNTS)
ROWS = _rows.count


def stage(left: int) -> int:
    """Turns left, coarsely: 1, 2, 3 to 4, 5 to 7, 8 to 11, 12 to 15, more."""
    return (left > 1) + (left > 2) + (left > 4) + (left > 7) + (left > 11) + (left > 15)


def pays_at_end(groups: Sequence[int]) -> bool:
    """Whether the variety pays in the final harvest."""
    most = 0
    for group in groups:
        most = max(most, apples_in(group))
    return most >= APPLES_TO_PAY


def _growing(groups: Sequence[int], rank: int) -> int:
    """The group of this rank among those with room, or 0."""
    return groups[rank] if rank < len(groups) and room_size(groups[rank]) else 0


def size_class(groups: Sequence[int]) -> int:
    """The largest growing group's apples, plus 10 if only a shut-in group pays at the end."""
    apples = min(apples_in(_growing(groups, 0)), 9)
    return apples + 10 if apples < APPLES_TO_PAY and pays_at_end(groups) else apples


def _touching(groups: Sequence[int], cell: int) -> tuple[int, int, int]:
    """The groups that touch a cell: how many, their apples, and the room of them all."""
    count = apples = room = 0
    for group in groups:
        if group >> cell & 1:
            count += 1
            apples += apples_in(group)
            room |= room_of(group)
    return count, apples, room


def group_rows(groups: Sequence[int]) -> tuple[int, int, int, int]:
    """The three largest growing groups, and how much more one tile could join up."""
    first, second, third = _growing(groups, 0), _growing(groups, 1), _growing(groups, 2)
    seen = shared = joined = 0
    for group in groups:
        shared |= seen & room_of(group)
        seen |= room_of(group)
    while shared:
        lowest = shared & -shared
        shared ^= lowest
        joined = max(joined, _touching(groups, (lowest - 1).bit_count())[1] - apples_in(first))
    state = size_class(groups)
    return (
        _LARGEST + 7 * state + min(room_size(first), 6),
        _SECOND + 4 * min(apples_in(second), 6) + min(room_size(second), 3),
        _THIRD + 3 * min(apples_in(third), 3) + min(room_size(third), 2),
        _JOIN + 6 * state + min(joined, 5),
    )


def contact(groups: Sequence[int], cell: int, paying: bool) -> int:
    """What a cell in the room of these groups means to them, as a number below CONTACTS."""
    count, apples, room = _touching(groups, cell)
    ways = room.bit_count()
    need = min(ways, 3) - 1 if groups[0] >> cell & 1 else 2 + min(ways, 2)
    return ((min(apples, 7) - 1) * 5 + need) * 4 + 2 * (count > 1) + paying


def contact_row(contact: int) -> int:
    return _CONTACT + contact


def variety_turns_row(left: int, size_class: int) -> int:
    return _VARIETY_TURNS + SIZE_CLASSES * left + size_class


def variety_mode_row(players: int, reserve: bool, drawing: bool) -> int:
    return _VARIETY_MODE + 4 * (players - 1) + 2 * reserve + drawing


def harvest_row(placements: int, die: int) -> int:
    """A harvest that comes after so many more of the player's own tiles."""
    return _HARVEST + 3 * placements + die - 1


def supply_row(apples: int, tiles: int) -> int:
    """How rich the unseen tiles are in a variety."""
    return _SUPPLY + min(30 * apples // max(tiles, 1), 15)


def apples_ahead_row(slot: int, kind: int, apples: int) -> int:
    return _APPLES_AHEAD + 2 * (KINDS * slot + kind) + (apples > 1)


def best_hives(edges: int) -> tuple[int, int, int, int, int]:
    """A cell's three best hives, the angle between the best two, and the edge of the best."""
    best = second = third = best_edge = second_edge = 0
    for edge in range(6):
        face = facing(edges, edge)
        if face == OPEN:
            continue
        if face > best:
            best, second, third = face, best, second
            best_edge, second_edge = edge, best_edge
        elif face > second:
            second, third, second_edge = face, second, edge
        elif face > third:
            third = face
    apart = abs(best_edge - second_edge) if second else 0
    return best, second, third, min(apart, 6 - apart), best_edge


def openness(edges: int) -> tuple[int, int]:
    """How many empty cells touch a cell, and in how many runs."""
    count = runs = 0
    for edge in range(6):
        if facing(edges, edge) == OPEN:
            count += 1
            runs += facing(edges, edge + 1) != OPEN
    return count, runs


def cell_rows(edges: int) -> tuple[int, int, int, int]:
    best, second, third, angle, edge = best_hives(edges)
    # The angles at which a tile that meets the best hive could leave another hive open.
    onward = 0
    for turn in range(1, 4):
        if best and (facing(edges, edge + turn) == OPEN or facing(edges, edge + 6 - turn) == OPEN):
            onward |= 1 << turn - 1
    count, runs = openness(edges)
    return (
        _BEST_HIVE + 8 * best + onward,
        _SECOND_HIVE + 4 * second + angle,
        _THIRD_HIVE + third,
        _OPENNESS + 4 * count + runs,
    )


def cell_turns_row(players: int, left: int) -> int:
    return _CELL_TURNS + TURN_COUNTS * (players - 1) + left


def turn_rows(players: int, seat: int, left: int, drawing: bool) -> tuple[int, int]:
    return (
        _WHOLE_TURNS + TURN_COUNTS * (2 * (players - 1) + drawing) + left,
        _SEAT + 4 * (players - 1) + seat,
    )


def cash_rows(cash: int, left: int) -> tuple[int, int]:
    """The honey that the player will hold when it next pays for a tile."""
    cash = min(cash, MOST_CASH)
    return _CASH + cash, _CASH_STAGE + (MOST_CASH // 2 + 1) * stage(left) + cash // 2


def paying_row(varieties: int, left: int) -> int:
    return _PAYING + 8 * left + varieties


def pile_row(slot: int, tiles: int) -> int:
    return _PILE + 5 * slot + min(tiles, 4)


def tile_ahead_row(slot: int, kind: int) -> int:
    return _TILE_AHEAD + KINDS * slot + kind


def reserve_row(seen: bool, left: int) -> int:
    return _RESERVE + TURN_COUNTS * seen + left
