"""Games for tests to work with."""

import json
import random
import string
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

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
        kind = chance.choice(sorted({type(action).__name__ for action in legal}))
        game = game.play(chance.choice([a for a in legal if type(a).__name__ == kind]))
    return game


@st.composite
def new_games(draw):
    names = draw(st.lists(st.text(max_size=40), min_size=1, max_size=4))
    kept = st.lists(st.integers(1, 100), max_size=3 if len(names) == 1 else 0, unique=True)
    return Game.new(
        names,
        seed=draw(st.integers(0, 10**6)),
        side_b=draw(st.booleans()),
        apple_tokens=draw(st.booleans()),
        reserve=draw(st.booleans()),
        kept=draw(kept),
    )


finished_games = st.builds(play_randomly, new_games(), st.integers(0, 10**6))
games = st.builds(play_randomly, new_games(), st.integers(0, 10**6), st.integers(0, 120))


def seated(game, *levels):
    """The same game with these computer levels in its seats; None leaves a person there."""
    seats = zip(game.record.players, levels, strict=True)
    players = tuple(player._replace(computer=level) for player, level in seats)
    return Game.from_record(replace(game.record, players=players))


def play_sensibly(game, actions=1000):
    while not game.position.over and len(game.steps) < actions:
        game = game.play(choose(game.position, "medium"))
    return game


def noise(length, seed=0):
    """Text that no link can pack much smaller."""
    return "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=length))
