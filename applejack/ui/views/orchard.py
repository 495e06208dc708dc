"""An orchard: large, as a layer of trees under a layer of buttons, or small, as a picture."""

from collections.abc import Iterator
from typing import NamedTuple

from applejack.engine import events as ev
from applejack.engine.actions import Pasture, Plant
from applejack.engine.box import Rim
from applejack.engine.hexes import CELLS, NEIGHBOURS
from applejack.engine.orchard import Orchard, Plot
from applejack.ui import narration, words
from applejack.ui.choice import Choice, best_income, shortfall
from applejack.ui.i18n import _, remembered
from applejack.ui.markup import NOTHING, Child, Markup, classes, el, join
from applejack.ui.scene import Scene
from applejack.ui.views import ground, tiles
from applejack.ui.views.parts import button, picture, place, unseen, use

_TARGET = el("path", d=tiles.HEXAGON, class_="target")
_FOCUS = el("path", d=tiles.HEXAGON, class_="focus")


class _Cell(NamedTuple):
    """All that a cell's button depends on."""

    name: str
    rim: Rim
    plot: Plot | None
    hives: tuple[tuple[int, int], ...] = ()
    income: int = 0
    ghost: Plot | None = None
    too_dear: bool = False
    pressed: bool = False
    enabled: bool = False
    cursor: bool = False
    message: str = "cell"


def cells(scene: Scene, variety: str | None, cursor: str) -> Markup:
    position, choice = scene.position, scene.choice
    orchard = position.orchards[scene.seat]
    placing = scene.seat == position.seat and not position.must_keep
    tile = choice.tile if placing else None
    too_dear = bool(tile and shortfall(position, tile))

    paying = scene.live and not too_dear
    # A lesson has one move, and other cells must not tempt.
    pointed = [Choice.of(scene.marks[0]).cell] if scene.teaching and scene.marks else CELLS

    def cell(name: str) -> _Cell:
        plain = _Cell(name, orchard.rim, orchard[name], cursor=name == cursor)
        if plain.plot:
            return plain
        chosen = placing and name == choice.cell
        ghost = Plot(tile, choice.rotation, choice.pasture) if tile and chosen else None
        return plain._replace(
            hives=tuple(orchard.open_hives[name].items()),
            income=best_income(orchard, tile, name) if tile and paying and name in pointed else 0,
            ghost=ghost,
            too_dear=chosen and too_dear,
            pressed=chosen and not choice.hovering,
            enabled=scene.live and placing,
        )

    flourishes = ground.flourishes(orchard, scene.seat, scene.events)
    return _buttons(
        scene.seat,
        words.names(scene.players)[scene.seat],
        [cell(name) for name in CELLS],
        _marks(scene, orchard),
        el("g", variety and ground.outlined(orchard.groups[variety])),
        el("g", flourishes, id=f"flourishes-{scene.moment}-{scene.seat}"),
    )


def keepsakes(orchard: Orchard, name: str, keeping: tuple[str, ...], cursor: str) -> Markup:
    """A finished orchard, from which to choose the tiles for the campaign's next game."""
    choosable = [
        _Cell(cell, orchard.rim, orchard[cell], message="keep-cell")._replace(
            pressed=cell in keeping, enabled=cell in orchard.trees, cursor=cell == cursor
        )
        for cell in CELLS
    ]
    rings = [[ground.ring([cell], "chosen bold"), ground.tick(cell)] for cell in keeping]
    return el("div", trees(orchard, 0), _buttons(0, name, choosable, rings), class_="orchard")


def trees(orchard: Orchard, seat: int) -> Markup:
    plots = _plots(orchard, tiny=False)
    return picture(*ground.BOARD, ground.ground(orchard), plots, class_=f"seat-{seat}")


def _buttons(seat: int, name: str, states: list[_Cell], *overlay: Child) -> Markup:
    return el(
        "div",
        map(_button, states),
        picture(*ground.BOARD, *overlay, class_="overlay"),
        class_="cells",
        data_seat=seat,
        # So that a screen reader passes the arrow keys and the shortcuts on.
        role="application",
        aria_label=_("Orchard: {name}", name=name),
    )


def _marks(scene: Scene, orchard: Orchard) -> Markup:
    choice, marks = scene.choice, []
    for event in scene.events:
        if isinstance(event, ev.Planted | ev.Pastured) and event.seat == scene.seat:
            marks.append(ground.ring([event.cell], "latest"))
    if choice.cell and scene.seat == scene.position.seat:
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
            marks.append(ground.beckoning(cell))
        if len(scene.marks) > 1 and cell != choice.cell:
            marks.append(ground.badge(" ".join(ranks), ground.beside(cell, 5.5, 14), "rank"))
    return el("g", marks)


@remembered(600)
def _button(cell: _Cell) -> Markup:
    x, y = ground.centre(cell.name)
    width, height = ground.BOARD
    if cell.plot:
        content = NOTHING
    elif cell.ghost:
        look = classes("ghost", too_dear=cell.too_dear)
        ghost = tiles.plot(cell.ghost)
        content = el(
            "g",
            ghost,
            id="ghost",
            class_=look,
            data_rotation=cell.ghost.rotation if cell.enabled else None,
        )
        content = join(content, _FOCUS)
    elif cell.income:
        income = el("text", words.signed(cell.income), y=27, class_="income")
        content = join(use("honey", 0, -13, 1.15), income)
    else:
        content = el("text", cell.name, y=7, class_="cell-name")
    return button(
        cell.message,
        tiles.framed(join(_TARGET, content)),
        unseen(_describe(cell)),
        value=cell.name,
        look=classes("cell", paying=cell.income, placing=cell.ghost),
        enabled=cell.enabled,
        id=f"cell-{cell.name}",
        data_cell=cell.name,
        tabindex=0 if cell.cursor else -1,
        aria_pressed=cell.pressed if cell.enabled else None,
        style=f"left:{50 + 100 * x / width:.2f}%;top:{50 + 100 * y / height:.2f}%",
    )


def _describe(cell: _Cell) -> str:
    if cell.plot:
        parts = [_contents(cell.plot)]
    elif cell.ghost:
        parts = [_("to be placed: {tile}", tile=_contents(cell.ghost))]
    else:
        parts = [_("empty")]
    if cell.hives:
        parts.append(_("facing hives: {hives}", hives=narration.facing_hives(dict(cell.hives))))
    if cell.income and not cell.ghost:
        parts.append(_("hives would pay {honey}", honey=words.honey(cell.income)))
    parts += [
        _("on the rim: {variety}", variety=words.variety(apple.variety))
        for apple in cell.rim.apples
        if apple.cell == cell.name
    ]
    return f"{cell.name}: {'; '.join(parts)}"


def _contents(plot: Plot) -> str:
    return _("pasture") if plot.pasture else words.tile(plot.tile, plot.rotation)


@remembered(16)
def small(
    orchard: Orchard, seat: int, name: str, overlay: Markup | None = None, tiny: bool = False
) -> Markup:
    """A tiny one has the page's hooks, and leaves out the spent hives that nobody could read."""
    groups = [
        f"{words.variety(variety)}: {words.groups(found)}"
        for variety, found in orchard.groups.items()
        if found
    ]
    return picture(
        *ground.BOARD,
        ground.ground(orchard),
        _plots(orchard, tiny),
        el("g", overlay),
        class_=f"small-orchard seat-{seat}",
        aria_label="; ".join([_("Orchard: {name}", name=name), *groups]),
    )


def _plots(orchard: Orchard, tiny: bool) -> Iterator[Markup]:
    for cell in CELLS:
        plot = orchard[cell]
        edges = plot.tile.hives_at(plot.rotation) if plot else ()
        spent = tuple(edge for edge in edges if NEIGHBOURS[cell][edge] not in orchard.open_hives)
        yield _plot(cell, plot, spent, tiny)


@remembered(300)
def _plot(cell: str, plot: Plot | None, spent: tuple[int, ...], tiny: bool) -> Markup:
    content = tiles.plot(plot, spent, tiny) if plot else el("path", d=tiles.HEXAGON, class_="soil")
    return el("g", content, transform=place(*ground.centre(cell)), data_cell=tiny and cell)


def with_move(orchard: Orchard, seat: int, name: str, choice: Choice) -> Markup:
    """A small orchard with a move made in it and ringed."""
    if not choice.tile or not choice.cell:
        return small(orchard, seat, name)
    orchard = orchard.with_plot(choice.cell, Plot(choice.tile, choice.rotation, choice.pasture))
    return small(orchard, seat, name, ground.ring([choice.cell], "chosen bold"))
