"""The tiles that the player to move chooses from."""

from applejack.engine.actions import Draw, Keep, Pasture, Plant
from applejack.engine.box import Tile
from applejack.engine.position import Position
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import Child, Markup, classes, el
from applejack.ui.kit.parts import button, described, use
from applejack.ui.table.choice import shortfall
from applejack.ui.table.scene import Scene
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext, remembered


def offer(scene: Scene) -> Markup:
    position = scene.position
    marked = {move.tile for move in scene.marks if isinstance(move, Plant | Pasture | Keep)}

    def pick(tile: Tile) -> Markup:
        short = 0 if position.must_keep else shortfall(position, tile)
        selectable = scene.live and tile in position.choices
        return _tile(tile, short, selectable, tile == scene.choice.tile, tile.id in marked)

    if position.space.troughs:
        trays = [
            _tray(_("Trough {number}", number=trough + 1), "trough", map(pick, held), trough)
            for trough in position.open_troughs
            if (held := position.troughs[trough])
        ]
    else:
        trays = [_tray(_("Centre"), "trough", map(pick, position.centre))]
    if reserve := position.reserves[position.seat]:
        trays.append(_tray(_("Reserve"), "reserve", pick(reserve)))
    if position.drawn:
        trays.append(_tray(_("Drawn"), "drawn", pick(position.drawn)))
    else:
        trays.append(el("div", _supply(scene), class_="tray supply"))
    count = len(position.offer) + bool(reserve) + 1
    return el(
        "div",
        trays,
        class_=classes(
            "offer", crowded=count > 6, heaped=is_heaped(position), drawing=position.drawn
        ),
        role="toolbar",
        aria_label=_("Tiles on offer"),
        style=f"--tiles:{count}",
    )


def is_heaped(position: Position) -> bool:
    """Whether the offer takes more than two rows on a phone."""
    return len(position.offer) > 11


def _tray(name: str, look: str, content: Child, number: int = 0) -> Markup:
    caption = el("span", name, class_="tray-name", aria_hidden=True)
    return el(
        "div",
        caption,
        content,
        class_=f"tray {look}",
        id=f"{look}-{number}",
        role="group",
        aria_label=name,
    )


@remembered(200)
def _tile(tile: Tile, short: int, selectable: bool, selected: bool, marked: bool) -> Markup:
    name = _("{tile}, costs {price}", tile=words.tile(tile), price=tile.price)
    if short:
        lacking = ngettext("{n} short", "{n} short", short)
        tag, name = el("span", lacking, class_="tag short"), f"{name}, {lacking}"
    else:
        tag = el("span", tile.price, class_="tag price")
    return button(
        "tile",
        described(name, tiles.framed(tiles.face(tile)), tag),
        value=tile.id,
        look=classes("pick", selected=selected, too_dear=short, pointed=marked),
        enabled=selectable,
        id=f"tile-{tile.id}",
        data_tile=tile.id if selectable else None,
        aria_pressed=selected,
    )


def _supply(scene: Scene) -> Markup:
    position, blind = scene.position, (Draw(), Keep())
    left = len(position.unseen)
    if position.must_keep:
        name = ngettext(
            "Draw for the reserve, {n} tile left", "Draw for the reserve, {n} tiles left", left
        )
    else:
        name = ngettext("Draw, {n} tile left", "Draw, {n} tiles left", left)
    marked = any(move in blind for move in scene.marks)
    return button(
        "draw",
        described(name, tiles.framed(use("supply")), el("span", _("Draw"), class_="tag")),
        look=classes("pick", selected=scene.proposal in blind, pointed=marked, too_dear=not left),
        enabled=scene.live and position.can_draw,
        id="draw",
        title=name,
    )
