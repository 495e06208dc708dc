"""A beginner who follows the table's three marks and plans nothing, as a measure for the levels."""

from applejack.engine.actions import Action, Keep, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.orchard import Plot
from applejack.engine.position import Position
from applejack.ui.table import facts

WORTH_OF_A_MARK = 3
"""In honey, of a variety that joins and of a hive left open."""


def follow_the_marks(position: Position) -> Action:
    orchard, first = position.orchard, position.choices[0]
    if position.must_keep:
        return Keep(first.id)

    def merit(move: Plant) -> int:
        tile, cell = TILES[move.tile], move.cell
        marks = (
            *facts.joins(orchard, tile, cell),
            *facts.left_open(orchard, cell, Plot(tile, move.rotation)),
        )
        return orchard.hive_income(tile, cell, move.rotation) + WORTH_OF_A_MARK * len(marks)

    taps = (
        Plant(tile.id, cell, facts.best_rotation(orchard, tile, cell))
        for tile in position.choices
        if tile.price <= position.honey[position.seat]
        for cell in orchard.empty_cells
    )
    pasture: Action = Pasture(first.id, orchard.empty_cells[0])
    return max(taps, key=merit, default=pasture)
