from itertools import pairwise

import pytest

from applejack.bots.coach import level
from applejack.bots.coach.analysis import Analysis
from applejack.bots.coach.level import Performance


@pytest.mark.parametrize(
    ("players", "typical"), [(1, level.TYPICAL_SOLO), (3, level.TYPICAL_WITH_OPPONENTS)]
)
def test_each_characters_own_shortfall_is_its_rung_and_the_ends_hold(players, typical):
    assert all(more > less for more, less in pairwise(typical))
    found = [level.level([Performance(each, players)]) for each in (999, *typical, -99)]
    assert found == [0, *range(6), 5]


def test_solo_games_and_others_count_together():
    games = [Performance(level.TYPICAL_SOLO[3], 1), Performance(level.TYPICAL_WITH_OPPONENTS[3], 2)]
    assert level.level(games) == pytest.approx(3)


@pytest.mark.parametrize(("others", "shortfall"), [((), 25), ((70,), 30)])
def test_luck_is_taken_out_by_half_in_a_solo_game_and_else_whole(others, shortfall):
    review = Analysis(0, ((120, *others), (100, *others)), (), luck=10)
    assert Performance.of(review).shortfall == shortfall


def test_the_level_begins_at_five_games_and_forgets_after_ten():
    poor, good = (Performance(level.TYPICAL_SOLO[rung], 1) for rung in (1, 4))
    assert level.over_time([poor] * 4) == []
    levels = level.over_time([poor] * 5 + [good] * 10)
    assert (len(levels), levels[0], levels[-1]) == pytest.approx((11, 1, 4))
    assert levels == sorted(set(levels))
