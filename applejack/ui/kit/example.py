"""A few tiles side by side, as an example."""

from collections.abc import Sequence

from applejack.engine.box import RIMS, TILES
from applejack.engine.orchard import Orchard, Plot
from applejack.ui.kit import ground, tiles
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.kit.parts import place

Row = Sequence[tuple[int, int]]
"""Each tile's id and rotation."""

SIZE = (280, 112)
_CELLS = ("c2", "c3", "c4")


def orchard(row: Row) -> Orchard:
    planted = Orchard(RIMS["A"])
    for cell, (tile, rotation) in zip(_CELLS, row, strict=False):
        planted = planted.with_plot(cell, Plot(TILES[tile], rotation))
    return planted


def drawing(row: Row, overlay: Child = None) -> Markup:
    """The overlay is placed as on a board, where the row begins at c2."""
    laid = (
        el("g", tiles.plot(plot), transform=place(*ground.centre(cell)))
        for cell, plot in orchard(row).trees.items()
    )
    shift = (len(_CELLS) - len(row)) * tiles.WIDTH / 2
    return el("g", laid, overlay, transform=place(shift, 0))
