import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

from applejack import ApplejackError, Draw, Game, IllegalActionError
from applejack.bots import choose, levels
from applejack.bots.thinking import finish
from applejack.engine import turn
from applejack.engine.players import LEVELS
from tests.bots.positions import played_by
from tests.games import play_randomly

pytestmark = pytest.mark.usefixtures("hasty_master")


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_pauses_and_can_be_interleaved(level):
    position = play_randomly(Game.new(["Ada", "Bo"], seed=4), actions=8).position
    thinking = levels.think(position, level, 3)
    for _ in range(10):
        next(thinking)
    alone = choose(position, level, 3)
    assert finish(thinking) == alone


@pytest.mark.slow
def test_another_process_advises_alike():
    game = play_randomly(Game.new(["Ada", "Bo"], seed=1, reserve=True), actions=30)
    answers = {
        subprocess.run(
            [sys.executable, "-m", "applejack", "advise", "--level", "master", "--seed", "7", "-"],
            input=game.to_json(),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for hash_seed in "12"
    }
    (answer,) = answers
    game.play(answer)


def test_a_finished_game_is_refused():
    with pytest.raises(IllegalActionError, match="the game is over"):
        choose(play_randomly(Game.new(["Ada"], seed=1)).position, "easy")


def test_an_unknown_level_is_refused():
    with pytest.raises(
        ApplejackError, match=r"no level 'wizard'.*easy, medium, keen, hard, master"
    ):
        choose(Game.new(["Ada"], seed=1).position, "wizard")


def test_the_seed_varies_a_beginners_play():
    position = Game.new(["Ada"], seed=1).position
    assert len({choose(position, "easy", seed) for seed in range(20)}) > 1


@pytest.mark.slow
def test_each_level_outscores_the_one_below_and_easy_plants():
    ends = {
        level: [played_by(level, Game.new(["Ada"], seed=deal)).position for deal in range(10)]
        for level in ("easy", "medium", "keen", "hard")
    }
    easy, medium, keen, hard = (fmean(end.scores[0].total for end in ends[level]) for level in ends)
    assert easy + 10 < medium < hard - 10
    assert medium < keen < hard
    assert min(len(end.orchards[0].trees) for end in ends["easy"]) >= 12


@pytest.mark.parametrize("deal", range(4))
def test_the_masters_last_move_is_the_best_there_is(deal):
    def worth(position, action):
        if action != Draw():
            return turn.forecast(position, action).scores[0].total
        drawn = [turn.play(position, action, iter([tile]))[0] for tile in position.unseen]
        return fmean(max(worth(p, a) for a in p.legal_actions()) for p in drawn)

    position = played_by("hard", Game.new(["Ada"], seed=deal), turns=18).position
    best = max(worth(position, action) for action in position.legal_actions())
    assert worth(position, choose(position, "master")) == pytest.approx(best)


def test_choosing_leaves_the_global_generator_alone():
    state = random.getstate()
    choose(Game.new(["Ada"], seed=1).position, "master")
    assert random.getstate() == state
