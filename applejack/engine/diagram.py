"""A position as plain ASCII. An orchard is drawn as bricks, which touch just as hexagons do."""

from collections.abc import Iterator

from applejack.engine.box import VARIETIES, Tile
from applejack.engine.hexes import COORDINATES, EDGES
from applejack.engine.orchard import Orchard
from applejack.engine.position import TURNS_EACH, Position

_HALF_WIDTH, _HEIGHT = 6, 4
_MIDDLE = (35, 11)
"""The column and the line of c3."""
_INSIDE = ((4, -1), (4, 0), (4, 1), (-4, 1), (-4, 0), (-4, -1))
_OUTSIDE = ((4, -3), (9, 0), (4, 3), (-4, 3), (-9, 0), (-4, -3))
"""Where each edge's hive is written, and its rim piece, from the middle of the cell."""


def diagram(position: Position) -> str:
    lines = [_state(position), *_board(position)]
    for seat, orchard in enumerate(position.orchards):
        lines += ["", *_seat(position, seat), *_orchard(orchard)]
    apples = ", ".join(f"{_apple(variety)} {variety}" for variety in VARIETIES)
    marks = "* blossom, ~~~ pasture, 6 hive, (6) on the rim, #41 a tile's id"
    return "\n".join([*lines, "", apples, marks])


def _state(position: Position) -> str:
    if position.over:
        return "The game is over."
    turn = position.turn // position.players + 1
    duty = "is to move"
    if position.drawn:
        duty = "must place the drawn tile"
    elif position.must_keep:
        duty = "must keep a tile"
    return f"Turn {turn} of {TURNS_EACH}, die {position.die}. Seat {position.seat} {duty}."


def _board(position: Position) -> Iterator[str]:
    if position.over:
        return
    harvests = position.space.harvests if position.turn < position.last_turn else ()
    yield f"Harvest after this turn: {', '.join(harvests) or 'none'}."
    yield f"Tiles in the supply: {len(position.unseen)}."
    yield from _listed("Drawn", (position.drawn,) if position.drawn else ())
    yield from _listed("On offer", position.offer)
    places = {f"Trough {number}": tiles for number, tiles in enumerate(position.troughs)}
    for label, tiles in (places | {"Centre": position.centre}).items():
        yield from _listed(label, tuple(tile for tile in tiles if tile not in position.offer))


def _seat(position: Position, seat: int) -> Iterator[str]:
    score = position.scores[seat]
    total = f"a score of {score.total}" if position.over else f"{score.total} if it ended now"
    yield f"Seat {seat}: {score.honey} honey, {total}."
    if reserve := position.reserves[seat]:
        yield from _listed("Reserve", (reserve,))


def _listed(label: str, tiles: tuple[Tile, ...]) -> Iterator[str]:
    for index, tile in enumerate(tiles):
        hives = " ".join(EDGES[edge] for edge in tile.hives)
        heading = "" if index else label
        yield f"{heading:10}#{tile.id:<4}{_fruit(tile):6}costs {tile.price:<3} hives {hives}"


def _apple(variety: str) -> str:
    return variety[0].upper()


def _fruit(tile: Tile) -> str:
    return "".join(_apple(variety) * count for variety, count in tile.apples) + "*" * tile.blossoms


def _orchard(orchard: Orchard) -> list[str]:
    canvas = [[" "] * (2 * _MIDDLE[0] + 1) for _line in range(2 * _MIDDLE[1] + 1)]

    def write(cell: str, offset: tuple[int, int], text: str) -> None:
        x, y = COORDINATES[cell]
        start = _MIDDLE[0] + x * _HALF_WIDTH + offset[0] - len(text) // 2
        canvas[_MIDDLE[1] + y * _HEIGHT + offset[1]][start : start + len(text)] = text

    for cell in COORDINATES:
        for line in (-2, 2):
            write(cell, (0, line), "+-----+-----+")
        for line in (-1, 0, 1):
            write(cell, (0, line), "|           |")
        write(cell, (0, -1), cell)
        if plot := orchard[cell]:
            write(cell, (0, 0), "~~~" if plot.pasture else _fruit(plot.tile))
            for edge in () if plot.pasture else plot.tile.hives_at(plot.rotation):
                write(cell, _INSIDE[edge], str(plot.tile.price))
    for cell, edge, value in orchard.rim.hives:
        write(cell, _OUTSIDE[edge], f"({value})")
    for cell, edge, variety in orchard.rim.apples:
        write(cell, _OUTSIDE[edge], f"({_apple(variety)})")
    return [text for line in canvas if (text := "".join(line).rstrip())]
