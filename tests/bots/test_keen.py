"""The keen player's blind spots, and the blunders that it must not make."""

from dataclasses import replace
from statistics import fmean

import pytest

from applejack import Game, Pasture, Plant
from applejack.bots import choose
from applejack.engine import turn
from applejack.engine.box import TILES
from applejack.engine.events import PASTURE_HONEY
from tests.bots.positions import played_by

VARIANTS = {"side_b": True, "apple_tokens": True, "reserve": True}


@pytest.fixture(scope="module")
def steps():
    deals = [Game.new([""], seed=seed) for seed in range(8)]
    deals += [Game.new(["", ""], seed=seed, **VARIANTS) for seed in range(2)]
    return [step for deal in deals for step in played_by("keen", deal).steps]


def income(position, plant):
    return position.orchard.hive_income(TILES[plant.tile], plant.cell, plant.rotation)


@pytest.mark.slow
def test_no_rotation_throws_away_honey_from_hives(steps):
    plantings = [(step.before, step.action) for step in steps if isinstance(step.action, Plant)]
    assert sum(income(*planting) > 0 for planting in plantings) > 100
    for position, plant in plantings:
        turned = (replace(plant, rotation=rotation) for rotation in range(6))
        assert income(position, plant) == max(income(position, other) for other in turned)


def test_no_tile_goes_to_pasture_where_planting_it_would_pay_more_at_once(steps):
    pastures = [(step.before, step.action) for step in steps if isinstance(step.action, Pasture)]
    assert pastures
    for position, pasture in pastures:
        for action in position.legal_actions():
            if isinstance(action, Plant) and action.cell == pasture.cell:
                assert income(position, action) - TILES[action.tile].price <= PASTURE_HONEY


def test_the_last_tile_is_counted_out(steps):
    for position, action, _events, after in steps:
        if after.over:
            placements = (a for a in position.legal_actions() if isinstance(a, Plant | Pasture))
            best = max(turn.forecast(position, a).scores[-1].total for a in placements)
            assert after.scores[-1].total == best, action


def test_it_is_blind_to_the_troughs_ahead_where_hard_is_not(steps):
    def swayed(level, position):
        troughs = list(position.troughs)
        ahead = [n for n in range(len(troughs)) if n not in position.open_troughs]
        for n, other in zip(ahead, reversed(ahead), strict=True):
            troughs[n] = position.troughs[other]
        return choose(position, level) != choose(replace(position, troughs=tuple(troughs)), level)

    positions = [step.before for step in steps[:60]]
    assert not any(swayed("keen", position) for position in positions)
    assert any(swayed("hard", position) for position in positions)


@pytest.mark.slow
def test_its_solo_mean_is_about_a_hundred():
    ends = (played_by("keen", Game.new([""], seed=deal)).position for deal in range(100))
    assert 97 <= fmean(end.scores[0].total for end in ends) <= 104
