"""The ladder, the opponent that the start screen suggests, and the level keen on the page."""

import pytest

from applejack import Game
from applejack.store import links
from applejack.store.keeping import shelf
from applejack.store.saves.origin import Own, Practice, Retry
from tests.games import seated
from tests.ui.screens.test_places import against, main_actions, said, store


def opponents(tab):
    return [player.computer for player in tab.game.record.players]


@pytest.mark.parametrize(
    ("beaten", "level", "called"),
    [
        ("gentle", "easy", "Pip · Easy"),
        ("easy", "medium", "Hazel · Medium"),
        ("medium", "keen", "Clover · Keen"),
        ("keen", "hard", "Rusty · Hard"),
        ("hard", "master", "Otto · Master"),
        ("master", "master", "Otto · Master"),
    ],
)
def test_the_start_screen_suggests_the_next_rung(browser, beaten, level, called):
    store(browser, against(beaten, won=True), Own())
    tab = browser.open()
    assert f"Against {called}" in said(tab)
    tab.press("quick-computer")
    assert opponents(tab) == [None, level]


def test_only_a_win_of_ones_own_climbs(browser):
    store(browser, against("easy", won=False), Own())
    store(browser, against("medium", won=True).amended(assisted=True), Own())
    store(browser, against("keen", won=True), Retry())
    store(browser, against("hard", won=True), Practice())
    assert "Against Dot" in said(browser.open())
    assert "Next up: Dot" in said(browser.open("#go=ladder"))


def test_beside_a_game_to_continue_the_saves_are_read_after_the_screen_is_drawn(
    browser, monkeypatch
):
    store(browser, against("medium", won=True), Own())
    browser.open().press("quick-solo")
    read, skim = [], shelf.skim
    monkeypatch.setattr(shelf, "skim", lambda *given: read.append(1) or skim(*given))
    tab = browser.open("#go=home")
    assert not read
    assert "Your next opponent" in said(tab)
    tab.wait()
    assert len(read) == 2
    assert "Against Clover" in said(tab)


def test_the_next_opponent_is_played_even_before_it_has_been_named(browser):
    store(browser, against("medium", won=True), Own())
    browser.open().press("quick-solo")
    tab = browser.open("#go=home")
    tab.press("quick-computer")
    assert opponents(tab) == [None, "keen"]


def test_a_skim_that_is_overtaken_by_changes_lists_the_shelf_as_it_is(browser):
    saves = [store(browser, Game.new([""], seed=seed), Own()) for seed in range(4)]
    shelf = browser.open().model.store.shelf
    shelf.reread(None)
    skimming = shelf.skim()
    next(skimming), next(skimming)
    assert not shelf.is_skimmed
    shelf.delete(saves[0].id)
    shelf.delete(saves[3].id)
    shelf.write(saves[2].assisted())
    list(skimming)
    listed = {game.id: game.assisted for game in shelf.listing().games}
    assert listed == {saves[1].id: False, saves[2].id: True}


def test_the_ladder_has_the_record_against_each_and_one_main_action(browser):
    store(browser, against("medium", won=True), Own())
    store(browser, against("master", won=False), Own())
    tab = browser.open()
    tab.press("go", "more")
    tab.press("go", "ladder")
    assert (
        "Otto Master Lost 1 Rusty Hard Nothing on the slate yet "
        "Clover Keen Next up Nothing on the slate yet Hazel Medium Beaten Won 1 Pip Easy"
    ) in said(tab)
    assert main_actions(tab) == ["take-on"]
    assert tab.find(data_do="take-on")[-1]["data-value"] == "keen"
    tab.press("take-on", "master")
    assert opponents(tab) == [None, "master"]


def test_the_top_of_the_ladder(browser):
    store(browser, against("master", won=True), Own())
    text = said(browser.open("#go=ladder"))
    assert "You are at the top!" in text
    assert "Next up" not in text


def test_a_link_seats_the_keen_player_who_then_moves(browser):
    game = seated(Game.new(["", ""], seed=1), "keen", None)
    tab = browser.open(links.fragment(links.Link(links.Kind.NEW, game)))
    tab.wait()
    assert (opponents(tab), tab.game.position.turn) == (["keen", None], 1)
    assert "Clover" in tab.text


def test_a_record_with_a_line_break_in_the_level_is_mended(tab):
    game = seated(Game.new(["", ""], seed=1), None, "keen")
    tab.receive(game.to_json().replace("keen", "ke\n> en"))
    assert tab.game == game
