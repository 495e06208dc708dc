from random import Random

import numpy as np

from tools.training import model, moves, selfplay, tables


def play_and_learn(seed):
    generator = np.random.default_rng(seed)
    selfplay.seed_games(seed)
    learner, memory = model.new_learner(generator), selfplay.new_memory(200)
    set_ups, scores = tables.set_ups(1, Random(1)), np.zeros(1)
    player = moves.new_player(learner.weights)
    selfplay.play_games(player, memory, set_ups, np.array([0]), scores, 0.1)
    batch = np.arange(6)[np.newaxis]
    errors = [model.learn(learner, memory.samples, batch, 1e-5) for _ in range(2)]
    return errors, learner.weights


def test_training_is_seeded_and_lowers_the_error():
    (before, after), weights = play_and_learn(1)
    assert after < before
    assert np.array_equal(play_and_learn(1)[1], weights)
