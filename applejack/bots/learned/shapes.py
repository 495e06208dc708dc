"""Cells, groups and hives as small integers, which are quick to compare and to remember.

A cell is a bit of a mask. A group is its apples and its room: the empty cells that touch it.
An empty cell's `edges` say what each edge faces, in four bits: CLOSED, OPEN or a hive's number.

The trainer compiles the functions that take only integers, so they keep to plain arithmetic.
"""

from applejack.engine.box import TILES, VARIETIES, Tile
from applejack.engine.hexes import COORDINATES
from applejack.engine.orchard import Orchard

# Rows are six bits apart, so that a step off the board never lands on another cell.
BIT = {cell: 6 * (y + 2) + (x - y) // 2 + 2 for cell, (x, y) in COORDINATES.items()}
CELL_AT = {bit: cell for cell, bit in BIT.items()}
BITS = 27
STEPS = (-5, 1, 6, 5, -1, -6)
"""From a cell's bit to that of its neighbour across each edge."""

CLOSED, OPEN = 0, 1

APPLES = {
    tile.id: tuple(tile.apples_of(variety) for variety in VARIETIES) for tile in TILES.values()
}


def make_group(apples: int, room: int) -> int:
    """In descending order, groups that can still grow come first, and the largest of them."""
    return int(room > 0) << 40 | apples << 32 | room.bit_count() << BITS | room


def apples_in(group: int) -> int:
    return group >> 32 & 255


def room_of(group: int) -> int:
    return group & (1 << BITS) - 1


def room_size(group: int) -> int:
    return group >> BITS & 31


def facing(edges: int, edge: int) -> int:
    return edges >> 4 * (edge % 6) & 15


def with_facing(edges: int, edge: int, face: int) -> int:
    shift = 4 * (edge % 6)
    return edges & ~(15 << shift) | face << shift


def room_around(cell: int, edges: int) -> int:
    room = 0
    for edge in range(6):
        if facing(edges, edge) == OPEN:
            room |= 1 << cell + STEPS[edge]
    return room


def rotated(hives: int, rotation: int) -> int:
    return (hives << rotation | hives >> 6 - rotation) & 63


def hives_met(edges: int, hives: int, price: int) -> tuple[int, int]:
    """What a tile's hives earn on a cell, and how many of them are left facing an empty cell."""
    income = opened = 0
    for edge in range(6):
        if hives >> edge & 1:
            face = facing(edges, edge)
            if face == OPEN:
                opened += 1
            else:
                income += min(face, price)
    return income, opened


def rotation_worth(edges: int, hives: int, price: int) -> int:
    """A first guess at a rotation's worth, in fifths of a honey."""
    income, opened = hives_met(edges, hives, price)
    return 5 * income + 2 * opened * price


def likeliest_rotation(edges: int, hives: int, price: int) -> int:
    best, most = 0, -1
    for rotation in range(6):
        worth = rotation_worth(edges, rotated(hives, rotation), price)
        if worth > most:
            best, most = rotation, worth
    return best


def hive_mask(tile: Tile) -> int:
    return sum(1 << edge for edge in tile.hives)


def edges_of(orchard: Orchard) -> dict[int, int]:
    """The edges of each empty cell."""
    empty = {BIT[cell] for cell in orchard.empty_cells}
    cell_edges = {}
    for cell, hives in orchard.open_hives.items():
        edges = 0
        for edge, step in enumerate(STEPS):
            edges = with_facing(
                edges, edge, OPEN if BIT[cell] + step in empty else hives.get(edge, 0)
            )
        cell_edges[BIT[cell]] = edges
    return cell_edges


def groups_of(orchard: Orchard, variety: str) -> tuple[int, ...]:
    """A variety's groups in descending order, without those that can neither pay nor grow."""
    empty = {BIT[cell] for cell in orchard.empty_cells}
    # A rim apple acts like a group of one, whose only room is its cell.
    groups = [
        make_group(1, 1 << BIT[apple.cell])
        for apple in orchard.rim.apples
        if apple.variety == variety and BIT[apple.cell] in empty
    ]
    for group in orchard.groups[variety]:
        around = empty.intersection(BIT[cell] + step for cell in group.cells for step in STEPS)
        if around or group.apples > 1:
            groups.append(make_group(group.apples, sum(1 << cell for cell in around)))
    return tuple(sorted(groups, reverse=True))
