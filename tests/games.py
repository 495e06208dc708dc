"""Games for tests to work with."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from applejack import Game

DATA = Path(__file__).parent / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_text().splitlines()]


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
