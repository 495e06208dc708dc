"""The orchard in the middle of the table: its cells as buttons, and the marks over them."""

from applejack.engine.actions import Pasture, Plant
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard, Plot
from applejack.ui.kit import ground
from applejack.ui.kit.cells import Cell, buttons
from applejack.ui.kit.markup import Markup, el
from applejack.ui.table.choice import Choice, best_income, shortfall
from applejack.ui.table.scene import Scene
from applejack.ui.text import words


def cells(scene: Scene, variety: str | None, cursor: str) -> Markup:
    position, choice = scene.position, scene.choice
    orchard = position.orchards[scene.seat]
    placing = scene.seat == position.seat and not position.must_keep
    tile = choice.tile if placing else None
    too_dear = bool(tile and shortfall(position, tile))

    paying = scene.live and not too_dear
    pointed = [Choice.of(scene.marks[0]).cell] if scene.only_marks and scene.marks else CELLS

    def cell(name: str) -> Cell:
        plain = Cell(name, orchard.rim, orchard[name], cursor=name == cursor)
        if plain.plot:
            return plain
        chosen = placing and name == choice.cell
        ghost = Plot(tile, choice.rotation, choice.face_down) if tile and chosen else None
        return plain._replace(
            hives=tuple(orchard.open_hives[name].items()),
            income=best_income(orchard, tile, name) if tile and paying and name in pointed else 0,
            ghost=ghost,
            too_dear=chosen and too_dear,
            pressed=chosen and not choice.hovering,
            enabled=scene.live and placing,
        )

    return buttons(
        scene.seat,
        words.names(scene.players)[scene.seat],
        [cell(name) for name in CELLS],
        _marks(scene, orchard),
        el("g", variety and ground.outlined(scene.orchard.groups[variety])),
    )


def _marks(scene: Scene, orchard: Orchard) -> Markup:
    choice, marks = scene.choice, []
    if choice.cell and scene.seat == scene.position.seat:
        groups = (g for found in scene.orchard.groups.values() for g in found)
        joined = {g.cells for g in groups if choice.cell in g.cells and len(g.cells) > 1}
        marks += [ground.ring(cells, "joined") for cells in sorted(joined)]
        marks.append(ground.ring([choice.cell], "hovered" if choice.hovering else "chosen"))
        if choice.tile and isinstance(choice.placing(scene.position), Plant):
            pairs = orchard.hive_pairs(choice.tile, choice.cell, choice.rotation)
            marks.append(ground.meetings(choice.cell, pairs))
    numbers: dict[str, list[str]] = {}
    for number, move in enumerate(scene.marks, start=1):
        if isinstance(move, Plant | Pasture):
            numbers.setdefault(move.cell, []).append(str(number))
    for cell, ranks in numbers.items():
        if cell != choice.cell:
            marks.append(ground.pointer(cell))
        if len(scene.marks) > 1 and cell != choice.cell:
            marks.append(ground.badge(", ".join(ranks), ground.beside(cell, 5.5, 14), "rank"))
    return el("g", marks)
