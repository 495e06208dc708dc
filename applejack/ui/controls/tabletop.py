"""Putting a game on the table, playing an action in it, and keeping its save in step."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from applejack.engine import events as ev
from applejack.engine.actions import Action
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Step
from applejack.engine.hexes import COORDINATES
from applejack.ui import narration, words
from applejack.ui.choice import Choice
from applejack.ui.controls.navigation import go
from applejack.ui.effects import Announce, Focus, Request, Sound
from applejack.ui.model import Model, Table
from applejack.ui.saves import Save


def begin(model: Model, save: Save) -> Table:
    """Open a game that is new to the shelf, or newer than the one there."""
    table = Table(save)
    _sit_down(model, table)
    change(model, table, save)
    return table


def open_once(model: Model, save: Save) -> Table:
    """Like `begin`, unless the very same record is on the shelf already."""
    copy = model.shelf.copy_of(save.game)
    return reopen(model, copy.id) if copy else begin(model, save)


def lay_out(model: Model, save_id: str) -> Table:
    save = model.shelf.load(save_id)
    return Table(save, model.shelf.text(save_id), choice=Choice(save.game.position.drawn))


def reopen(model: Model, save_id: str) -> Table:
    """Open a saved game. If it cannot be read, raise and change nothing."""
    table = lay_out(model, save_id)
    _sit_down(model, table)
    model.shelf.mark_open(save_id)
    return table


def change(model: Model, table: Table, save: Save) -> None:
    """Go to another moment of the game, dropping all that was meant for the last one."""
    store(model, table, replace(save, updated=int(model.host.clock().timestamp())))
    _clear(model, table)


def store(model: Model, table: Table, save: Save) -> None:
    table.save = save
    if table.lesson is None:
        table.stored = table.save.to_text()
        model.shelf.store(save.id, table.stored)
        model.shelf.mark_open(save.id)


def catch_up(model: Model, table: Table) -> bool:
    """Take over what another tab has done to this game. Returns whether there was anything."""
    text = model.shelf.text(table.save.id)
    if text is None or text == table.stored:
        return False
    try:
        table.save, table.stored = model.shelf.load(table.save.id), text
    except ApplejackError:
        # Perhaps a newer release wrote it. Leave it be, and play on in a copy.
        begin(model, Save(table.game))
        return True
    _clear(model, table)
    return True


def play(model: Model, table: Table, action: Action) -> None:
    if catch_up(model, table):
        return
    save = table.save
    redo = save.redo[1:] if save.redo[:1] == (action,) else ()
    change(model, table, replace(save, game=save.game.play(action), redo=redo))
    table.unsent = save.by_link and table.position.turn > save.game.position.turn
    tell(model, table, table.game.steps[-1:])


def tell(model: Model, table: Table, steps: Sequence[Step]) -> None:
    """Make known what has just been played."""
    position, players = table.position, table.game.record.players
    names, you = words.names(players), words.only_person(players)
    events = [event for step in steps for event in step.events]
    spoken = [narration.spoken(events, names)]
    if position.over:
        spoken += [narration.verdict(position, names, you), narration.read_scores(position, names)]
        model.effects.append(Focus("heading"))
        model.diary.take_note(table.save)
    elif table.live:
        spoken.append(narration.prompt(position, names, you))
        if model.by_keyboard:
            model.effects.append(next_focus(model, table)._replace(only_from="play"))
    model.effects.append(Announce(" ".join(spoken)))
    if model.settings["sound"] == "on":
        model.effects.append(Sound(_sounds(events)))
    if not model.asked_to_persist and not model.host.framed:
        model.asked_to_persist = True
        model.effects.append(Request("persistence"))


def next_focus(model: Model, table: Table) -> Focus:
    """Where someone at the keyboard goes on: to the offer or, holding a tile, to an empty cell."""
    position = table.position
    if table.choice.tile and not position.must_keep:
        here = COORDINATES[model.cursor]
        model.cursor = min(position.orchard.empty_cells, key=lambda c: dist(here, COORDINATES[c]))
        return Focus(f"cell-{model.cursor}")
    return Focus(f"tile-{position.choices[0].id}" if position.choices else "draw")


def _sit_down(model: Model, table: Table) -> None:
    model.table, model.cursor = table, "c3"
    go(model, "table")
    if model.by_keyboard and table.live:
        model.effects.append(next_focus(model, table))


def _clear(model: Model, table: Table) -> None:
    table.choice = Choice(table.position.drawn)
    table.proposal, table.hints, table.keeping = None, (), ()
    table.unsent = table.nudged = False
    if model.screen == "table":
        model.task = None


def _sounds(events: Sequence[ev.Event]) -> tuple[str, ...]:
    names = {
        ev.Planted: "plant",
        ev.Pastured: "plant",
        ev.HivesMet: "honey",
        ev.CentreReached: "honey",
        ev.Harvested: "harvest",
        ev.Blossomed: "harvest",
    }
    paid = (event for event in events if isinstance(event, ev.Payment) and event.honey)
    return tuple(dict.fromkeys(names[type(event)] for event in paid))
