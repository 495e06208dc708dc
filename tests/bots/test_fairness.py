"""A player learns nothing about the order of the supply, even from how a set is iterated."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from applejack import Game
from applejack.engine import turn
from applejack.engine.deal import shuffled
from applejack.engine.players import LEVELS
from tests.bots.playthroughs import decide
from tests.bots.positions import ODD_POSITIONS
from tests.games import play_randomly
from tests.strategies import new_games

pytestmark = pytest.mark.usefixtures("hasty_master")


class OrderedTiles(frozenset):
    """A set that gives away the order in which its tiles were listed."""

    def __init__(self, tiles):
        self.order = tiles

    def __iter__(self):
        return iter(self.order)

    def difference(self, tiles):
        gone = set(tiles)
        return OrderedTiles([tile for tile in self.order if tile not in gone])

    __sub__ = difference


def leaking(position, order):
    assert set(order) == position.unseen
    return replace(position, unseen=OrderedTiles(order))


@st.composite
def unfinished_games(draw):
    start = draw(new_games())
    actions = draw(st.integers(0, 30 * start.position.players))
    game = play_randomly(start, draw(st.integers(0, 10**6)), actions)
    return game.rewound(actions % len(game.steps)) if game.position.over else game


@pytest.mark.slow
@given(unfinished_games(), st.sampled_from(LEVELS), st.integers(-5, 5), st.integers(0, 10**6))
@settings(max_examples=60)
def test_reshuffling_the_unseen_supply_never_changes_a_move(game, level, seed, shuffle):
    supply = game.record.supply
    dealt = len(supply) - len(game.position.unseen)
    unseen = shuffled(supply[dealt:], shuffle)
    other = Game.from_record(replace(game.record, supply=(*supply[:dealt], *unseen)))
    action, finalists = decide(leaking(game.position, supply[dealt:]), level, seed)
    assert decide(leaking(other.position, unseen), level, seed) == (action, finalists)
    game.play(action)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ODD_POSITIONS)
def test_the_action_in_an_odd_position_is_legal_and_blind_to_the_order(level, name):
    position = ODD_POSITIONS[name]
    action, finalists = decide(position, level, 0)
    turn.check(position, action)
    for order in (sorted(position.unseen, reverse=True), shuffled(position.unseen, name)):
        assert decide(leaking(position, order), level, 0) == (action, finalists)
