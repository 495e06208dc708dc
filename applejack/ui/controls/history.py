"""Undo and redo. Both move from one person's action to another, over the computers' between."""

from dataclasses import replace

from applejack.ui import narration, words
from applejack.ui.controls import tabletop
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce
from applejack.ui.i18n import _
from applejack.ui.model import Model, Table

on = Routes()


@on.table("undo")
def undo(model: Model, table: Table, _value: str) -> None:
    steps = table.save.undoable
    if not steps or table.lesson is not None or tabletop.catch_up(model, table):
        return
    save = table.save.rewound(len(table.game.steps) - len(steps))
    redo = tuple(step.action for step in steps) + save.redo
    tabletop.change(model, table, replace(save, redo=redo))
    players = table.game.record.players
    prompt = narration.prompt(table.position, words.names(players), words.only_person(players))
    taken_back = _("Taken back: {action}.", action=words.action(steps[0].action))
    model.effects.append(Announce(f"{taken_back} {prompt}"))


@on.table("redo")
def redo(model: Model, table: Table, _value: str) -> None:
    if not table.save.redo or tabletop.catch_up(model, table):
        return
    before, (first, *rest) = table.game, table.save.redo
    game = before.play(first)
    while rest and game.record.players[game.position.seat].computer:
        game = game.play(rest.pop(0))
    tabletop.change(model, table, replace(table.save, game=game, redo=tuple(rest)))
    tabletop.tell(model, table, game.steps[len(before.steps) :])
