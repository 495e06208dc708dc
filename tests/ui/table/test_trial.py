"""A placement tried out, against the same placement played."""

import pytest

from applejack import Game, Pasture, Plant
from applejack.engine.events import Payment
from applejack.ui.table.trial import tried
from tests.games import play_randomly, play_sensibly

GAME = play_sensibly(Game.new(["Ada", "Bo"], seed=1))
STEPS = [step for step in GAME.steps if isinstance(step.action, Plant | Pasture)]


def test_it_foretells_the_movers_own_payments_and_honey():
    for before, action, events, after in STEPS:
        trial, seat = tried(before, action), before.seat
        paid = [event for event in events if isinstance(event, Payment) and event.seat == seat]
        assert (list(trial.payments), trial.honey) == (paid, after.honey[seat])


def test_the_same_action_in_another_position_is_tried_anew():
    solo, pair = (Game.new(names, seed=1).position for names in (["Ada"], ["Ada", "Bo"]))
    action = Pasture(solo.offer[0].id, "c3")
    assert [tried(position, action).before for position in (solo, pair)] == [solo, pair]


def test_it_speaks_of_a_score_only_with_a_players_last_move():
    *earlier, first, second = (str(tried(step.before, step.action)) for step in STEPS)
    assert not [said for said in earlier if "score" in said]
    for said, score in zip((first, second), GAME.position.scores, strict=True):
        assert said.endswith(f"Final score: {score.total}.")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_everyones_last_move_shows_their_final_score(players):
    game = play_randomly(Game.new([""] * players, seed=players))
    placings = [step for step in game.steps if isinstance(step.action, Plant | Pasture)]
    shown = [tried(step.before, step.action).final_score for step in placings]
    assert shown == [None] * 18 * players + [score.total for score in game.position.scores]
