"""Positions for the computer players' tests."""

from dataclasses import replace

from applejack import Game
from applejack.bots import choose
from applejack.bots.lookahead import Node
from applejack.bots.thinking import finish
from applejack.engine import turn
from applejack.engine.record import Record
from tests.games import EXAMPLES

EXAMPLE_GAMES = [Game.from_record(Record.from_data(example)) for example in EXAMPLES]
_POSITIONS = [step.before for game in EXAMPLE_GAMES for step in game.steps]


def _first(condition):
    return next(filter(condition, _POSITIONS))


ODD_POSITIONS = {
    "kept tiles": _first(lambda p: p.turn == 0 and len(p.centre) > 1),
    "the centre": _first(lambda p: not p.space.troughs),
    "drawn": _first(lambda p: p.drawn and p.reserves[0]),
    "keeping": _first(lambda p: p.must_keep),
    "keeping from a drained table": _first(lambda p: p.must_keep and not p.unseen),
    "drained": _first(lambda p: len(p.open_troughs) == 1),
    "nearly drained": min((p for p in _POSITIONS if p.can_draw), key=lambda p: len(p.unseen)),
    "the last reserve": _first(lambda p: p.turn == p.last_turn and p.reserves[p.seat]),
    "the last round": _first(lambda p: p.players == 3 and p.turn == p.last_turn - 2),
    "the biggest offer": max(_POSITIONS, key=lambda p: len(p.choices)),
    "penniless": replace(_first(lambda p: p.players == 1 and p.turn == 5), honey=(0,)),
}


def finder_for(position):
    return finish(Node.root(position)).finder


def played_by(level, game, turns=100):
    while not game.position.over and game.position.turn < turns:
        game = game.play(choose(game.position, level))
    return game


def passed(position):
    """A turn in which nothing is placed."""
    passing = turn._Turn(position, iter(()))
    passing.move_die()
    return passing.outcome()


def positions_of(game):
    return [*(step.before for step in game.steps), game.position]
