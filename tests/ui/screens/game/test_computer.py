import re

import pytest

from applejack import Game, Pasture
from applejack.ui import app
from applejack.ui.screens.game import computer
from tests.games import play_sensibly, seated

DUEL = seated(Game.new(["Ada", "Bot"], seed=1), None, "easy")
OPENING = Pasture(DUEL.position.offer[0].id, "a1")


def test_a_first_game_against_the_computer_is_one_tap_away(tab):
    tab.press("quick-computer")
    assert [player.computer for player in tab.game.record.players] == [None, "gentle"]


def test_its_move_is_shown_before_it_is_made(tab):
    tab.receive(DUEL.play(OPENING))
    assert not tab.find(data_tile=...)
    tab.wait(pauses=2)
    shown = tab.screen.proposal
    assert len(tab.game.steps) == 1
    assert tab.find(data_seat="1", **{"class": "neighbour moving"})
    assert 'id="ghost"' in tab.markup["small-marks-1"]
    tab.wait()
    assert tab.game.record.actions[1] == shown
    assert tab.find(data_seat="0", role="application")
    tab.press("seat", 1)
    assert re.search(rf"Last tile: .* on {shown.cell}", tab.markup["dialog"])


@pytest.mark.parametrize("pauses", [0, 1, 2])
@pytest.mark.parametrize("interruption", ["undo", "quick-solo"])
def test_a_stale_move_never_gets_through(tab, pauses, interruption):
    tab.receive(DUEL.play(OPENING))
    save_id = tab.save.id
    tab.wait(pauses)
    tab.send(interruption)
    tab.wait()
    assert tab.game.steps == ()
    assert len(tab.model.store.shelf.load(save_id).game.steps) <= 1


def test_undo_goes_back_to_the_persons_own_turn_and_redo_returns(tab):
    tab.receive(DUEL)
    tab.play(OPENING)
    tab.wait()
    answered = tab.game.record.actions
    tab.press("undo")
    assert tab.game.steps == ()
    tab.press("redo")
    assert tab.game.record.actions == answered


def test_two_tabs_make_the_computers_move_once(browser, tab):
    tab.receive(DUEL.play(OPENING))
    other = browser.open()
    tab.wait()
    other.wait()
    assert other.game == tab.game
    assert tab.game.position.turn == 2


@pytest.mark.slow
def test_a_table_of_computers_plays_on_by_itself(tab):
    tab.receive(seated(Game.new(["", "", ""], seed=1, reserve=True), "easy", "medium", "hard"))
    tab.wait()
    assert len(tab.find(data_total=...)) == 3


def test_replay_steps_scrubs_and_plays_on_as_a_new_game(tab):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=1))
    tab.receive(game)
    tab.press("replay")
    tab.send("scrub", 10)
    tab.press("step", -1)
    assert tab.model.shown.moment == game.rewound(9)
    assert not tab.find(data_tile=...)
    tab.press("play-on")
    assert tab.game.position == game.rewound(9).position
    assert len(tab.saved) == 2


def test_a_computer_is_a_character_with_a_portrait_and_a_level(tab):
    tab.receive(seated(Game.new(["", ""], seed=1), None, "hard"))
    assert "Rusty" in tab.texts_in("plaque-1")
    assert tab.find(href="#portrait-hard")
    tab.press("seat", 1)
    assert "Rusty · Hard" in tab.texts_in("dialog")


@pytest.mark.parametrize(("thought", "left"), [(0, 0.7), (0.5, 0.2), (3, 0)])
def test_a_computer_thinks_during_the_pause_that_shows_the_last_move(
    tab, monkeypatch, thought, left
):
    monkeypatch.setattr(computer, "monotonic", iter([10, 10 + thought]).__next__)
    tab.receive(DUEL.play(OPENING))
    while (pause := app.advance(tab.model)) is None:
        pass
    assert (pause.seconds, tab.screen.proposal) == (pytest.approx(left), None)
