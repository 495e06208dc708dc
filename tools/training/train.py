"""The recipe: play a round of games, learn from the latest positions, and repeat."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from tools.training import model, selfplay
from tools.training.arrays import set_ups
from tools.training.compiler import Array
from tools.training.moves import Player, new_player

SET_UPS = 2000
ROUND = 100
MEMORY = 100_000
BATCH = 256
REPLAYS = 2
"""How often a position is learned from, on average."""
RATE = 7e-4
WARM_UP_ROUNDS = 20
FIRST_EXPLORATION, LAST_EXPLORATION = 0.12, 0.02


class Round(NamedTuple):
    player: Player
    players: Array
    """The number of players in each of its games."""
    scores: Array
    """Each game's mean score, random moves and variants included."""
    error: float


def train(games: int, seed: int) -> Iterator[Round]:
    generator = np.random.default_rng(seed)
    selfplay.seed_games(seed)
    starts = set_ups(min(SET_UPS, games), Random(seed))
    learner = model.new_learner(generator)
    player = new_player(learner.weights)
    memory = selfplay.new_memory(MEMORY)
    rounds = -(-games // ROUND)
    for number in range(rounds):
        done = number / rounds
        chosen, scores = generator.integers(len(starts.boards), size=ROUND), np.zeros(ROUND)
        before = memory.stored[0]
        exploration = FIRST_EXPLORATION + (LAST_EXPLORATION - FIRST_EXPLORATION) * done
        selfplay.play_games(player, memory, starts, chosen, scores, exploration)
        steps = (memory.stored[0] - before) * REPLAYS // BATCH
        batches = generator.integers(min(memory.stored[0], MEMORY), size=(steps, BATCH))
        rate = RATE * min((number + 1) / WARM_UP_ROUNDS, 1 - done)
        error = model.learn(learner, memory.samples, batches, rate)
        yield Round(player, starts.boards["players"][chosen], scores, error)
