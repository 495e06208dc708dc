"""A person's turn: tile, cell, rotate, confirm."""

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES, Tile
from applejack.engine.errors import IllegalActionError
from applejack.engine.turn import check
from applejack.ui import narration, words
from applejack.ui.choice import Choice, best_rotation, shortfall
from applejack.ui.controls import tabletop, tutorial
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce, Fly, Focus
from applejack.ui.i18n import _, explain
from applejack.ui.model import Model, Table

on = Routes()


@on.table("tile", live=True)
def select_tile(model: Model, table: Table, value: str) -> None:
    tile, choice = TILES[int(value)], table.choice
    if tile not in table.position.choices:
        return
    if tile != choice.tile:
        _choose(model, table, tile, None if choice.hovering else choice.cell)
    if model.by_keyboard:
        keeping = table.position.must_keep
        model.effects.append(Focus("keep") if keeping else tabletop.next_focus(model, table))


@on.table("cell", live=True)
def select_cell(model: Model, table: Table, cell: str) -> None:
    choice, position = table.choice, table.position
    model.cursor = cell
    if position.must_keep or cell not in position.orchard.empty_cells:
        return
    if cell != choice.cell:
        _choose(model, table, choice.tile, cell)
    elif choice.hovering:
        table.choice = choice._replace(hovering=False)
        _foretell(model, table)
    if model.by_keyboard and choice.tile:
        model.effects.append(Focus("pasture" if shortfall(position, choice.tile) else "plant"))


@on.table("hover", live=True)
def hover(model: Model, table: Table, cell: str) -> None:
    tile, position = table.choice.tile, table.position
    if not tile or position.must_keep or table.choice.complete or cell == table.choice.cell:
        return
    if cell in position.orchard.empty_cells:
        table.choice = Choice(
            tile, cell, best_rotation(position.orchard, tile, cell), hovering=True
        )
    else:
        table.choice = Choice(tile)


@on.table("rotate", live=True)
def rotate(model: Model, table: Table, step: str) -> None:
    choice = table.choice
    if choice.tile and choice.cell:
        rotation = (choice.rotation + int(step or 1)) % len(choice.tile.rotations())
        table.choice = choice._replace(rotation=rotation, pasture=False)
        model.variety = None
        _foretell(model, table)


@on.table("cancel", live=True)
def cancel(model: Model, table: Table, _value: str) -> None:
    table.choice = Choice(table.position.drawn)
    table.proposal = model.variety = None


@on.table("plant", live=True)
def plant(model: Model, table: Table, _value: str) -> None:
    tile, cell, rotation, hovering, _pasture = table.choice
    if tile and cell and not hovering:
        _confirm(model, table, Plant(tile.id, cell, rotation))


@on.table("pasture", live=True)
def pasture(model: Model, table: Table, _value: str) -> None:
    tile, cell, _rotation, hovering, _pasture = table.choice
    if tile and cell and not hovering:
        _confirm(model, table, Pasture(tile.id, cell))


@on.table("draw", live=True)
def draw(model: Model, table: Table, _value: str) -> None:
    if table.position.can_draw:
        _confirm(model, table, Keep() if table.position.must_keep else Draw())


@on.table("keep", live=True)
def keep(model: Model, table: Table, _value: str) -> None:
    if table.position.must_keep and table.choice.tile:
        _confirm(model, table, Keep(table.choice.tile.id))


def _choose(model: Model, table: Table, tile: Tile | None, cell: str | None) -> None:
    rotation = best_rotation(table.position.orchard, tile, cell) if tile and cell else 0
    table.choice = Choice(tile, cell, rotation)
    table.proposal = model.variety = None
    if tile and cell:
        model.effects.append(Fly(f"tile-{tile.id}", "ghost"))
        _foretell(model, table)


def _foretell(model: Model, table: Table) -> None:
    choice = table.choice
    if choice.tile and choice.complete and (action := choice.placing(table.position)):
        where = f"{choice.cell}: {words.tile(choice.tile, choice.rotation)}."
        model.effects.append(Announce(f"{where} {narration.foretold(table.position, action)}"))


def _confirm(model: Model, table: Table, action: Action) -> None:
    try:
        check(table.position, action)
    except IllegalActionError as error:
        model.effects.append(Announce(_("Not possible: {why}.", why=explain(error))))
        return
    model.error = model.notice = model.variety = None
    if table.lesson is None:
        tabletop.play(model, table, action)
    else:
        tutorial.attempt(model, table, action)
