"""The table, as regions that are redrawn separately."""

from typing import NamedTuple

from applejack.engine.game import Step
from applejack.engine.position import TURNS_EACH, Position
from applejack.engine.record import only_person
from applejack.engine.turn import forecast
from applejack.ui.core.screen import Drawing
from applejack.ui.kit import orchard
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, heading, piece, tool
from applejack.ui.kit.regions import Region, region
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import board, cells, guidance, log, offer, players, varieties
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

_RECENT_TURNS = 8
_EMPTY = region(join)


class Parts(NamedTuple):
    """What differs from one kind of table to another."""

    bar: Region
    actions: Region
    coach: Region = _EMPTY
    """The strip above the buttons."""
    corners: Region = _EMPTY
    """The words in the orchard's corners."""
    cramped: bool = False
    """The varieties make room on a small screen."""
    replaying: bool = False


def draw(table: GameScreen, scene: Scene, parts: Parts) -> Drawing:
    position, names = scene.position, words.names(scene.players)
    turn = narration.whose_turn(position, names, only_person(scene.players))
    recent = tuple(s for s in table.game.steps if s.before.turn >= position.turn - _RECENT_TURNS)
    harvested = narration.harvested(scene.events, position.players)
    action = scene.trying
    foreseen = tuple(s.total for s in forecast(position, action).scores) if action else None
    regions = {
        "screen": region(_skeleton, position.players),
        "title": region(heading, _("Replay") if parts.replaying else turn, "sr-only"),
        "players": region(players.chips, position, scene.players, harvested, foreseen),
        "offer": region(offer.offer, scene),
        **{
            f"trees-{seat}": region(orchard.trees, own, seat)
            for seat, own in enumerate(position.orchards)
        },
        "cells": region(cells.cells, scene, table.variety, table.cursor),
        "varieties": region(varieties.varieties, position, scene.tried, scene.seat, table.variety),
        "guidance": region(guidance.guidance, scene, table.variety, parts.replaying),
        "board": region(board.board, position, names),
        **{f"other-{seat}": players.other(scene, seat) for seat in range(position.players)},
        "log": region(_recent, recent, names),
        "bar": parts.bar,
        "corners": parts.corners,
        "coach": parts.coach,
        "actions": parts.actions,
    }
    attributes = {
        "data-view": str(scene.seat),
        "data-lap": str(position.die),
        "data-cramped": "" if parts.cramped else None,
    }
    return Drawing(regions, attributes)


def _skeleton(seats: int) -> Markup:
    def slot(name: str) -> Markup:
        return el("div", id=name)

    # Every seat's trees stay in the page, all but one unseen: swapping them in would be slow.
    layers = [el("div", id=f"trees-{seat}", class_="trees") for seat in range(seats)]
    others = [slot(f"other-{seat}") for seat in range(seats)]
    play = el(
        "div",
        slot("offer"),
        el(
            "div",
            el("div", layers, slot("cells"), class_="orchard"),
            slot("corners"),
            id="orchard",
        ),
        map(slot, ("coach", "guidance", "actions")),
        id="play",
    )
    return el(
        "div",
        el("header", id="bar", class_="bar"),
        el(
            "main",
            slot("title"),
            slot("players"),
            play,
            slot("varieties"),
            el("div", el("div", others, class_=f"others of-{seats}"), id="others"),
            el("section", id="board", tabindex=0, aria_label=_("Harvest board")),
            el("section", id="log", tabindex=0, aria_label=_("Latest turns")),
        ),
        id="screen-table",
        class_="table",
    )


def _recent(steps: tuple[Step, ...], names: tuple[str, ...]) -> Markup:
    return join(el("h2", _("Log"), class_="sr-only"), log.log(steps, names, whole=False))


def clock(position: Position) -> Markup:
    number = narration.turn_number(position)
    return button(
        "board",
        piece(f"die-{position.die}"),
        el("span", el("b", f"{number}/{TURNS_EACH}"), " ", el("small", _("Harvest board"))),
        look="clock",
        id="clock",
        aria_haspopup="dialog",
        title=_("Turn {number} of {turns}", number=number, turns=TURNS_EACH),
    )


def log_button() -> Markup:
    return tool("log", "log", _("Log"), id="log-button", aria_haspopup="dialog")
