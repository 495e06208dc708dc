"""What the board views are given: a position and how to show it, but never the supply's order."""

from typing import NamedTuple

from applejack.engine.actions import Action
from applejack.engine.events import Event
from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.engine.record import Player
from applejack.ui import narration, words
from applejack.ui.choice import Choice
from applejack.ui.lessons import LESSONS
from applejack.ui.model import Model, Replay, Table


class Scene(NamedTuple):
    position: Position
    players: tuple[Player, ...]
    seat: int
    """Whose orchard is in the middle."""
    moment: int
    """The number of actions played."""
    events: tuple[Event, ...]
    """Those of the last action."""
    live: bool = False
    """Whether a person may act."""
    choice: Choice = Choice()
    proposal: Action | None = None
    marks: tuple[Action, ...] = ()
    """Moves to point out on the board."""
    teaching: bool = False
    recap: str = ""
    """The last turn in a few words, if it was someone else's."""


def scene_of(model: Model) -> Scene | None:
    if model.screen == "replay" and model.replay:
        return _replayed(model.replay)
    if model.screen == "table" and model.table:
        return _played(model.table)
    return None


def _after(game: Game) -> Scene:
    """The table as the last action left it, with that player's orchard in view."""
    last = game.steps[-1] if game.steps else None
    seat, events = (last.before.seat, last.events) if last else (0, ())
    return Scene(game.position, game.record.players, seat, len(game.steps), events)


def _replayed(replay: Replay) -> Scene:
    scene = _after(replay.game.rewound(replay.cursor))
    if not replay.mistake:
        return scene
    better = replay.mistake.better
    return scene._replace(
        seat=scene.position.seat, choice=Choice.of(better), proposal=better, events=()
    )


def _played(table: Table) -> Scene:
    scene = _after(table.game)
    marks = tuple(hint.action for hint in table.hints)
    live = table.live
    if table.lesson is not None:
        move = LESSONS[table.lesson].move
        marks, live = ((move,), True) if move else ((), False)
        scene = scene._replace(seat=0, teaching=True)
    # While a computer thinks, the view stays on the last move.
    elif live or table.proposal:
        scene = scene._replace(seat=table.position.seat, recap=_recap(table.game))
    return scene._replace(live=live, choice=table.choice, proposal=table.proposal, marks=marks)


def _recap(game: Game) -> str:
    # A turn has two actions at most.
    steps = [step for step in game.steps[-2:] if step.before.turn == game.position.turn - 1]
    told = narration.recaps(steps, words.names(game.record.players))
    return told[0] if told and game.position.players > 1 else ""
