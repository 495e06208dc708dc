"""The keyboard: moving about, shortcuts, and reading out."""

from applejack.engine.box import VARIETIES
from applejack.engine.hexes import COORDINATES, EDGES, NEIGHBOURS
from applejack.ui import narration, words
from applejack.ui.controls.routing import Message, Routes
from applejack.ui.controls.tabletop import next_focus
from applejack.ui.effects import Announce, Focus
from applejack.ui.i18n import _
from applejack.ui.model import Model, Table
from applejack.ui.scene import scene_of

on = Routes()

_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_READING = {
    "o": Message("read", "offer"),
    "h": Message("read", "hives"),
    "s": Message("read", "scores"),
    "l": Message("read", "last"),
    **{str(n): Message("read", variety) for n, variety in enumerate(VARIETIES, start=1)},
}
_PLAYING = {
    "r": Message("rotate", "1"),
    "R": Message("rotate", "-1"),
    "p": Message("plant"),
    "f": Message("pasture"),
    "d": Message("draw"),
    "k": Message("keep"),
    "u": Message("undo"),
    "y": Message("redo"),
    "t": Message("hint"),
}


def message_for(model: Model, key: str, focused: str) -> Message | None:
    """What a key means, given the id of the element in focus. None leaves it to the browser."""
    if model.sheet:
        return None
    if key in _ARROWS:
        return _arrow(model, key, focused)
    if key == "Escape" and model.screen == "table":
        return Message("cancel")
    if model.settings["shortcuts"] == "off":
        return None
    if key == "?":
        return Message("sheet", "keys")
    meanings = {"table": _READING | _PLAYING, "replay": _READING}.get(model.screen, {})
    return meanings.get(key) or meanings.get(key.lower())


def _arrow(model: Model, key: str, focused: str) -> Message | None:
    kind, _dash, name = focused.partition("-")
    if kind == "cell":
        return Message("cursor", _cell_towards(name, key))
    step = -1 if key in ("ArrowLeft", "ArrowUp") else 1
    if (kind == "tile" or focused == "draw") and (scene := scene_of(model)):
        order = [f"tile-{tile.id}" for tile in scene.position.choices]
        order += [] if scene.position.drawn else ["draw"]
        if focused in order:
            return Message("focus", order[(order.index(focused) + step) % len(order)])
    if model.screen == "table" and focused in ("heading", "rotate", "pasture", "plant", "keep"):
        return Message("focus-on-turn")
    if model.screen == "replay" and key in ("ArrowLeft", "ArrowRight"):
        return Message("step", str(step))
    return None


def _cell_towards(cell: str, key: str) -> str:
    """Up and down zigzag, so that they keep to a column and undo each other."""
    sideways = ("W", "E") if COORDINATES[cell][0] % 2 == 0 else ("E", "W")
    edges = {
        "ArrowLeft": ["W"],
        "ArrowRight": ["E"],
        "ArrowUp": ["N" + side for side in sideways],
        "ArrowDown": ["S" + side for side in sideways],
    }[key]
    return next(filter(None, (NEIGHBOURS[cell][EDGES.index(edge)] for edge in edges)), cell)


@on("cursor")
def move_cursor(model: Model, cell: str) -> None:
    model.cursor = cell
    focus(model, f"cell-{cell}")


@on("focus")
def focus(model: Model, element: str) -> None:
    model.effects.append(Focus(element))


@on.table("focus-on-turn", live=True)
def focus_on_turn(model: Model, table: Table, _value: str) -> None:
    model.effects.append(next_focus(model, table))


@on("read")
def read_out(model: Model, subject: str) -> None:
    if not (scene := scene_of(model)):
        return
    position, names = scene.position, words.names(scene.players)
    if subject == "offer":
        text = narration.read_offer(position)
    elif subject == "hives":
        text = narration.read_hives(position, scene.seat)
    elif subject == "scores":
        text = narration.read_scores(position, names)
    elif subject == "last":
        text = narration.spoken(scene.events, names) or _("Nothing has been played yet.")
    else:
        text = narration.read_variety(position, scene.seat, subject)
        model.variety = subject
    model.sheet = None
    model.effects.append(Announce(text))
