"""The screen on which a game is played or replayed, as regions that are redrawn separately."""

from applejack.engine.game import Game, Step
from applejack.engine.position import TURNS_EACH, Position
from applejack.ui import campaign, narration, words
from applejack.ui.i18n import _
from applejack.ui.lessons import LESSONS
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Model, Replay, Table
from applejack.ui.saves import Save
from applejack.ui.scene import Scene, scene_of
from applejack.ui.views import board, coach, log, offer, orchard, players, turn
from applejack.ui.views.parts import button, heading, icon, menu_button, piece, tool
from applejack.ui.views.regions import Region, region

_RECENT_TURNS = 8


def regions(model: Model, scene: Scene, game: Game) -> dict[str, Region]:
    position, names = scene.position, words.names(scene.players)
    replay = model.replay if model.screen == "replay" else None
    you = words.only_person(scene.players)
    title = _("Replay") if replay else narration.whose_turn(position, names, you)
    recent = tuple(s for s in game.steps if s.before.turn >= position.turn - _RECENT_TURNS)
    shared = {
        "screen": region(_skeleton, position.players),
        "title": region(heading, title, "sr-only"),
        "players": region(players.chips, position, scene.players),
        "offer": region(offer.offer, scene),
        **{
            f"trees-{seat}": region(orchard.trees, own, seat)
            for seat, own in enumerate(position.orchards)
        },
        "cells": region(orchard.cells, scene, model.variety, model.cursor),
        "varieties": region(turn.varieties, position, scene.seat, model.variety),
        "guidance": region(turn.guidance, scene, model.variety, replay is not None),
        "board": region(board.board, position, names),
        **{f"other-{seat}": players.other(scene, seat) for seat in range(position.players)},
        "log": region(_recent, recent, names),
    }
    if replay:
        return shared | _replaying(model, replay, position)
    return shared | _playing(model, model.table, scene) if model.table else shared


def layout(model: Model) -> dict[str, str | None]:
    """Attributes by which the stylesheet shows an orchard, makes room, and points for a lesson."""
    table = model.table if model.screen == "table" else None
    lesson = LESSONS[table.lesson] if table and table.lesson is not None else None
    crowded = table and (table.hints or offer.is_heaped(table.position))
    scene = scene_of(model)
    return {
        "data-view": str(scene.seat) if scene else None,
        "data-cramped": "" if (lesson.spotlight != "varieties" if lesson else crowded) else None,
        "data-reading": "" if lesson and not lesson.doing else None,
        "data-spotlight": lesson.spotlight if lesson else None,
    }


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
            slot("occasion"),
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


def _playing(model: Model, table: Table, scene: Scene) -> dict[str, Region]:
    busy = model.busy_with("hint") is not None
    reading = table.lesson is not None and not LESSONS[table.lesson].doing
    if table.lesson is not None:
        strip = region(coach.lesson, table.lesson, table.nudged)
    elif table.unsent and not table.hints and not busy:
        strip = region(coach.send_link)
    else:
        strip = region(coach.hints, scene.position, table.hints, table.proposal, busy)
    return {
        "bar": region(join, bar(table)),
        "occasion": region(join, _occasion(table.save)),
        "coach": strip,
        "actions": region(coach.next_button) if reading else region(turn.actions, scene),
    }


def _occasion(save: Save) -> Markup:
    """What kind of game this is, for a corner of the orchard."""
    record, stage = save.game.record, save.campaign
    labels = [
        record.daily and _("Daily deal"),
        stage and f"{_('Campaign')} {len(stage.scores) + 1}/{campaign.GAMES}",
        save.beat is not None and _("Beat {score}", score=save.beat),
        record.assisted and _("assisted"),
    ]
    return join(el("p", label) for label in labels if label)


def bar(table: Table) -> Markup:
    if table.lesson is not None:
        return join(menu_button(), _clock(table.position), _log_button())
    taken_back, unassisted = table.save.undoable, not table.game.record.assisted
    hides_a_tile = any(step.revealed for step in taken_back)
    return join(
        menu_button(),
        _clock(table.position),
        _log_button(),
        _aid("hint", _("Hint"), table.live, unassisted and table.live),
        _aid("undo", _("Undo"), bool(taken_back), unassisted and hides_a_tile),
        tool("redo", "redo", _("Redo"), enabled=bool(table.save.redo)),
    )


def _aid(name: str, caption: str, enabled: bool, assists: bool) -> Markup:
    """A button that says so when pressing it would mark the game as assisted."""
    return button(
        name,
        icon(name),
        el("span", caption, assists and el("small", " ", _("(assisted)"))),
        look=f"tool aid {name}",
        enabled=enabled,
        title=assists and _("This marks the game as assisted"),
    )


def _clock(position: Position) -> Markup:
    number = narration.turn_number(position)
    return button(
        "sheet",
        piece(f"die-{position.die}"),
        el("span", el("b", f"{number}/{TURNS_EACH}"), " ", el("small", _("Harvest board"))),
        value="board",
        look="clock",
        aria_haspopup="dialog",
        title=_("Turn {number} of {turns}", number=number, turns=TURNS_EACH),
    )


def _log_button() -> Markup:
    return tool("sheet", "log", _("Log"), value="log", aria_haspopup="dialog")


def _replaying(model: Model, replay: Replay, position: Position) -> dict[str, Region]:
    back = tool("back", "back", _("Back"))
    play_on = button("play-on", _("Play from here"), enabled=not position.over, look="button small")
    playing = model.busy_with("playing") is not None
    return {
        "bar": region(join, back, _clock(position), play_on, menu_button()),
        "occasion": region(join),
        "coach": region(coach.mistake, position, replay.mistake)
        if replay.mistake
        else region(join),
        "actions": region(_transport, replay.cursor, len(replay.game.steps), playing),
    }


def _transport(cursor: int, length: int, playing: bool) -> Markup:
    def step(by: int, symbol: str, label: str) -> Markup:
        enabled = 0 <= cursor + by <= length
        return button(
            "step",
            icon(symbol),
            value=by,
            look="button square",
            enabled=enabled,
            aria_label=label,
            data_repeats=True,
        )

    return join(
        button(
            "toggle-playing",
            icon("pause" if playing else "play"),
            look="button square primary",
            aria_label=_("Pause") if playing else _("Play"),
        ),
        step(-1, "back", _("Previous action")),
        el(
            "input",
            type="range",
            id="scrubber",
            min=0,
            max=length,
            value=cursor,
            data_input="scrub",
            aria_label=_("Actions played"),
        ),
        step(1, "forward", _("Next action")),
    )
