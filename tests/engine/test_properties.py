import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from applejack import Draw, Game, IllegalActionError, Keep, Pasture, Plant, forecast, read_games
from applejack.engine import events as ev
from applejack.engine.box import TILES
from applejack.engine.hexes import CELLS
from tests.strategies import finished_games, games, new_games


def tiles_in(position):
    loose = [*position.centre, *position.reserves, position.drawn, *sum(position.troughs, ())]
    placed = [plot.tile for orchard in position.orchards for plot in orchard.plots if plot]
    return sorted([tile.id for tile in loose + placed if tile] + [*position.unseen])


@pytest.mark.slow
@given(finished_games)
def test_tiles_are_conserved(game):
    assert all(tiles_in(step.after) == sorted(TILES) for step in game.steps)


@pytest.mark.slow
@given(finished_games)
def test_honey_is_never_negative_and_moves_only_by_events(game):
    for step in game.steps:
        honey = list(step.before.honey)
        for event in step.events:
            if isinstance(event, ev.Payment):
                honey[event.seat] += event.honey
                assert min(honey) >= 0
        assert tuple(honey) == step.after.honey


@pytest.mark.slow
@given(finished_games)
def test_every_game_ends_after_19_turns_each(game):
    position = game.position
    placings = [s.before.seat for s in game.steps if isinstance(s.action, Plant | Pasture)]
    assert placings == list(range(position.players)) * 19
    assert position.over
    assert position.die == 3
    assert position.legal_actions() == []


@given(games)
def test_records_round_trip(game):
    assert list(read_games(game.to_json())) == [game]


@pytest.mark.slow
@given(finished_games)
def test_a_forecast_gives_the_honey_that_the_turn_ends_with(game):
    ends = {step.before.turn: step.after for step in game.steps}
    for step in game.steps:
        if isinstance(step.action, Plant | Pasture):
            foreseen = forecast(step.before, step.action)
            assert foreseen.honey == ends[step.before.turn].honey
            assert foreseen.unseen == step.before.unseen


@pytest.mark.slow
@given(games, st.integers(1, 100), st.sampled_from(CELLS))
def test_legal_actions_are_exactly_those_that_play(game, stranger, cell):
    legal = game.position.legal_actions()
    tiles = [stranger, *(tile.id for tile in game.position.choices)]
    tried = [kind(t, cell) for kind in (Plant, Pasture) for t in tiles]
    for action in [Draw(), Keep(), *map(Keep, tiles), *tried]:
        try:
            game.play(action)
        except IllegalActionError:
            assert action not in legal
        else:
            assert action in legal


@given(new_games(), st.integers())
def test_a_position_does_not_know_the_order_of_the_supply(game, seed):
    dealt = len(game.record.supply) - len(game.position.unseen)
    hidden = list(game.record.supply[dealt:])
    random.Random(seed).shuffle(hidden)
    other = Game.from_record(replace(game.record, supply=(*game.record.supply[:dealt], *hidden)))
    assert other.position == game.position
