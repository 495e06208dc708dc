from statistics import fmean

import pytest

from applejack import Game
from applejack.bots import choose
from tools.bench_players.marks import follow_the_marks


def gentle(position):
    return choose(position, "gentle")


def end(seed, *players):
    game = Game.new([""] * len(players), seed=seed)
    while not game.position.over:
        game = game.play(players[game.position.seat](game.position))
    return game.position


@pytest.mark.slow
def test_alone_it_plants_an_orchard_and_scores_30_to_45():
    ends = [end(seed, gentle) for seed in range(30)]
    assert min(len(position.orchards[0].trees) for position in ends) >= 14
    assert 30 <= fmean(position.scores[0].total for position in ends) <= 45


@pytest.mark.slow
def test_whoever_follows_the_marks_beats_it_three_times_in_four():
    first = [end(seed, follow_the_marks, gentle).winners == (0,) for seed in range(12)]
    second = [end(seed, gentle, follow_the_marks).winners == (1,) for seed in range(12)]
    assert 0.75 <= fmean(first + second) < 1
