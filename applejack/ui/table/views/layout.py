"""The table, as regions that are redrawn separately."""

from typing import NamedTuple

from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import heading, tool
from applejack.ui.kit.regions import Drawing, Region, region, slot
from applejack.ui.table import lately
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import apples, cells, guidance, offer, orchards, planning, players
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

EMPTY = region(join)


class Parts(NamedTuple):
    """What differs from one kind of table to another."""

    bar: Region
    actions: Region
    coach: Region = EMPTY
    """The card under the orchard."""
    corners: Region = EMPTY
    """The words in the orchard's corners."""
    track: Region = EMPTY
    """A replay's chart."""
    names_cells: bool = False
    """Something on this table refers to cells by their names."""
    replaying: bool = False
    guidance: Region | None = None
    """In place of what the scene calls for."""


def draw(model: Model, table: GameScreen, scene: Scene, parts: Parts) -> Drawing:
    position, names = scene.position, words.names(scene.players)
    title = _("Look back") if parts.replaying else narration.whose_turn(position, names, scene.you)
    plans, named = model.store.settings.planning, parts.names_cells or model.browser.by_keyboard
    sizes = apples.largest(position.orchards[scene.seat]), apples.largest(scene.orchard)
    regions = {
        "screen": region(_skeleton, len(names)),
        "title": region(heading, title, "sr-only"),
        "bar": parts.bar,
        "offer": region(offer.offer, scene._replace(choice=Choice(scene.choice.tile))),
        **_seats(scene, names),
        **cells.regions(scene, names[scene.seat], table.variety, table.cursor, named),
        "corners": parts.corners,
        "apples": region(apples.apples, *sizes, table.variety),
        "coach": parts.coach,
        "guidance": parts.guidance
        or region(guidance.guidance, scene, table.variety, parts.replaying),
        "track": parts.track,
        "actions": parts.actions,
        **(planning.regions(scene, names) if plans else dict.fromkeys(planning.SLOTS, EMPTY)),
    }
    attributes = {
        "data-view": str(scene.seat),
        "data-lap": str(position.die),
        "data-shared": "" if scene.shared else None,
        "data-planning": "" if plans else None,
    }
    return Drawing(regions, attributes)


def _seats(scene: Scene, names: tuple[str, ...]) -> dict[str, Region]:
    position, regions = scene.position, {}
    for seat, (name, player) in enumerate(zip(names, scene.players, strict=True)):
        honey, to_move = position.honey[seat], seat == position.seat and not position.over
        regions[f"plaque-{seat}"] = region(players.plaque, seat, name, player, honey, to_move)
        last = lately.last_placed(scene.recent, seat)
        regions[f"owner-{seat}"] = region(players.owner, name, player) if scene.shared else EMPTY
        regions |= orchards.regions(scene, seat, name, last.cell if last else None)
    return regions


def _skeleton(seats: int) -> Markup:
    # Every seat's trees stay in the page, all but one unseen: swapping them in would be slow.
    layers = [
        el(
            "div",
            slot(f"trees-{seat}"),
            slot(f"marks-{seat}", class_="marks"),
            slot(f"owner-{seat}", "p", aria_hidden=True),
            id=f"layer-{seat}",
            class_=f"layer seat-{seat}",
        )
        for seat in range(seats)
    ]
    places = (
        el("div", slot(f"plaque-{seat}"), slot(f"frame-{seat}"), id=f"place-{seat}")
        for seat in range(seats)
    )
    middle = el("div", layers, slot("cells"), class_="orchard")
    field = (
        el("div", places, id="players"),
        slot("offer"),
        el("div", middle, slot("corners"), id="orchard"),
    )
    play = (
        el("div", el("div", field), id="field"),
        el("div", map(slot, ("coach", "apples", "guidance", "track", "actions")), id="dock"),
    )
    return el(
        "div",
        slot("bar", "header", class_="bar"),
        el(
            "main",
            slot("title"),
            el("div", play, id="play"),
            el("div", map(slot, planning.SLOTS), id="planning"),
        ),
        id="screen-table",
        class_=f"table fixed-type for-{seats}",
    )


def log_button() -> Markup:
    """For the bar of a finished game."""
    return tool("log", "log", _("Log"), id="log-button", aria_haspopup="dialog")
