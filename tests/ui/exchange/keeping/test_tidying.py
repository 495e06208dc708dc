"""Making room, and what stays of a game that is deleted."""

import json
from dataclasses import replace

import pytest

from applejack import Draw, Game
from applejack.store.keeping import room
from applejack.store.progress.achievements import feats
from applejack.store.saves.origin import Campaign, Own, Tally
from applejack.store.saves.save import Save
from tests.games import play_randomly
from tests.ui.screens.test_honours import game, won_against
from tests.ui.screens.test_places import said
from tests.ui.tab import Browser

SCREENS = ("statistics", "ladder", "achievements", "home")


def shelve(browser, *saves):
    for number, save in enumerate(saves, start=1):
        browser[f"applejack:game:{save.id}"] = replace(save, updated=number * 10**6).to_text()
    return saves


def honours(tab):
    texts = {}
    for screen in SCREENS:
        tab.send("go", screen)
        tab.wait()
        texts[screen] = said(tab)
    return texts


@pytest.fixture
def decorated(browser, quick_reviews):
    saves = (
        Save.new(game(4), Own()),
        Save.new(won_against("hard"), Own()),
        Save.new(game(1), Campaign("c", (100, 110, 120))),
        Save.new(game(6).amended(assisted=True), Own()),
    )
    assert feats(saves[0].summary)
    return shelve(browser, *saves)


def delete(tab, save_id):
    tab.send("go", "shelf")
    tab.press("delete", save_id)
    tab.press("confirm")


def test_what_was_earned_outlasts_its_game_and_goes_into_a_backup(browser, decorated):
    tab = browser.open()
    before, whole = honours(tab), tab.backup()
    assert "2× Platinum" in before["statistics"]
    assert tab.statistics().next_rival == "master"
    for save in decorated:
        delete(tab, save.id)
    elsewhere = Browser().open()
    elsewhere.receive(tab.backup(), "restore")
    elsewhere.send("dismiss")
    for other in (tab, browser.open(), elsewhere):
        assert (other.saved, honours(other)) == ((), before)
        assert len(other.statistics(Tally.ASSISTED).finishes) == 1

    tab.receive(whole, "restore")
    assert (len(tab.saved), honours(tab)) == (4, before), "a game that is back counts once"
    tab.send("go", "achievements")
    tab.wait()
    assert tab.find(data_do="open")


def test_another_tab_hears_of_what_was_earned(browser, decorated):
    tab, other = browser.open(), browser.open()
    before, keys = honours(other), set(browser)
    delete(tab, decorated[0].id)
    for key in keys ^ set(browser):
        other.send("stored-elsewhere", key.removeprefix("applejack:"))
    assert honours(other) == before


def test_a_full_browser_keeps_what_a_deleted_game_earned(browser, decorated):
    tab = browser.open()
    browser.leave_free(0)
    tab.send("quick-solo")
    delete(tab, decorated[1].id)
    assert browser.open().statistics().next_rival == "master"


def test_an_achievement_of_a_deleted_game_is_not_earned_for_the_first_time_again(browser):
    (first,) = shelve(browser, Save.new(game(4), Own()))
    tab = browser.open()
    delete(tab, first.id)
    tab.own(game(1))
    tab.wait()
    assert "Earned for the first time: Honey pot" in said(tab) and "Full basket" not in said(tab)


@pytest.fixture
def nearly_full(browser):
    done = [Save.new(play_randomly(Game.new([""], seed=n)), Own()) for n in range(6)]
    going = Save.new(Game.new([""], seed=9).play(Draw()), Own())
    between = Save.new(play_randomly(Game.new([""], seed=8)), Campaign("c"))
    shelve(browser, going, between, *done)
    browser.leave_free(room.AMPLE - 1)
    return done


def test_the_warning_comes_long_before_the_storage_is_full_and_once_a_visit(browser, nearly_full):
    tab = browser.open()
    assert "little room left" in tab.model.notice.text
    tab.press("dismiss")
    tab.send("go", "statistics")
    assert tab.model.notice is None
    tab.send("go", "shelf")
    assert tab.find(data_do="make-room")
    browser.leave_free(room.AMPLE + 100)
    assert browser.open().model.notice is None


def test_old_games_go_in_one_step_and_only_after_a_backup(browser, nearly_full):
    tab = browser.open()
    before = tab.statistics().scores(1)
    tab.press("take-offer")
    assert tab.find(data_do="delete-old", aria_disabled=...)
    tab.send("delete-old")
    tab.wait()
    assert len(tab.saved) == 8

    tab.press("back-up-first")
    assert len(json.loads(tab.download)["games"]) == 8
    tab.press("delete-old")
    tab.wait()
    assert tab.model.notice.text == "3 old games have been deleted."
    gone = {save.id for save in nearly_full} - {game.id for game in tab.saved}
    assert (gone, len(tab.saved)) == ({save.id for save in nearly_full[:3]}, 5)
    assert tab.statistics().scores(1) == before


def test_a_game_that_has_changed_since_the_backup_is_not_deleted(browser, nearly_full):
    tab = browser.open()
    tab.press("take-offer")
    tab.press("back-up-first")
    oldest = tab.model.store.shelf.load(nearly_full[0].id)
    browser.open().model.store.shelf.write(replace(oldest, game=oldest.game.commented(1, "New")))
    tab.press("delete-old")
    tab.wait()
    assert oldest.id in {game.id for game in tab.saved} and len(tab.saved) == 6


def test_making_room_saves_the_game_that_did_not_fit(browser, nearly_full):
    browser.leave_free(0)
    tab = browser.open()
    tab.send("quick-solo")
    tab.play(Draw())
    assert "Not saved" in tab.text
    for step in ("make-room", "back-up-first", "delete-old"):
        tab.press(step)
    tab.wait()
    assert "Not saved" not in tab.text and browser.open().game == tab.game
