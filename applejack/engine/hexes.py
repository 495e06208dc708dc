"""The 19 pointy-top hexagons of an orchard, and how they touch."""

EDGES = ("NE", "E", "SE", "SW", "W", "NW")
"""Clockwise. Elsewhere an edge is its index here."""

_STEPS = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
_ROW_LENGTHS = {"a": 3, "b": 4, "c": 5, "d": 4, "e": 3}

COORDINATES = {
    f"{row}{index + 1}": (2 * index - length + 1, y)
    for y, (row, length) in enumerate(_ROW_LENGTHS.items(), start=-2)
    for index in range(length)
}
"""Each cell's distance from c3: half cells to the right, and rows down."""

CELLS = tuple(COORDINATES)

_CELL_AT = {coordinates: cell for cell, coordinates in COORDINATES.items()}

NEIGHBOURS = {
    cell: tuple(_CELL_AT.get((x + dx, y + dy)) for dx, dy in _STEPS)
    for cell, (x, y) in COORDINATES.items()
}
"""The cell across each edge, or None at the rim."""


def turned(edge: int, rotation: int) -> int:
    return (edge + rotation) % 6


def opposite(edge: int) -> int:
    return turned(edge, 3)
