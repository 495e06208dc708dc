"""Undo and redo. Both move from one person's action to another, over the computers' between."""

from dataclasses import replace

from applejack.engine.game import Game, Step
from applejack.ui import narration, words
from applejack.ui.controls import tabletop
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce
from applejack.ui.i18n import _
from applejack.ui.model import Model, Table
from applejack.ui.saves import Save

on = Routes()


def undoable(game: Game) -> tuple[Step, ...]:
    """The steps that an undo would take back."""
    for index in reversed(range(len(game.steps))):
        if not game.record.players[game.steps[index].before.seat].computer:
            return game.steps[index:]
    return ()


def rewound(save: Save, actions: int) -> Save:
    """Go back, marking the game as assisted if that hides a tile which has been seen."""
    earlier = replace(save, game=save.game.rewound(actions))
    return earlier.assisted() if any(s.revealed for s in save.game.steps[actions:]) else earlier


@on.table("undo")
def undo(model: Model, table: Table, _value: str) -> None:
    steps = undoable(table.game)
    if not steps or table.lesson is not None or tabletop.catch_up(model, table):
        return
    save = rewound(table.save, len(table.game.steps) - len(steps))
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
