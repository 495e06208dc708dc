"""Games for tests to work with."""

import json
import random
import string
from dataclasses import replace
from functools import cache
from pathlib import Path

from applejack import Game, read_games
from applejack.bots import choose

DATA = Path(__file__).parent / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_text().splitlines()]


def case(name):
    """A game in which something once went wrong."""
    (game,) = read_games([(DATA / "cases" / f"{name}.json").read_bytes()])
    return game


def play_randomly(game, seed=0, actions=1000):
    """Pick a kind of action first, or there would hardly be a draw among so many placements."""
    chance = random.Random(seed)
    while not game.position.over and len(game.steps) < actions:
        legal = game.position.legal_actions()
        kind = chance.choice(sorted(set(map(type, legal)), key=lambda kind: kind.__name__))
        game = game.play(chance.choice([action for action in legal if type(action) is kind]))
    return game


def seated(game, *levels):
    """The same game with these computer levels in its seats; None leaves a person there."""
    seats = zip(game.record.players, levels, strict=True)
    players = tuple(player._replace(computer=level) for player, level in seats)
    return Game.from_record(replace(game.record, players=players))


@cache
def _sensible(position):
    """Many tests play the same few deals."""
    return choose(position, "medium")


def play_sensibly(game, actions=1000):
    while not game.position.over and len(game.steps) < actions:
        game = game.play(_sensible(game.position))
    return game


def noise(length, seed=0):
    """Text that no link can pack much smaller."""
    return "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=length))
