"""Asking the browser to keep its storage, and what the page says after a refusal."""

import json

import pytest

from applejack import Game
from applejack.ui.core.effects import Request
from tests.games import play_sensibly

WARNING = "may erase your games"


def asked(tab):
    return tab.effects.count(Request.PERSIST_STORAGE)


def move(tab, seed=1):
    tab.receive(Game.new(["Ada"], seed=seed))
    tab.pasture()


def refuse(tab, installing="not-offered", seed=1):
    move(tab, seed)
    tab.send("go", "shelf")
    tab.send("persistence-refused", installing)


def test_the_page_asks_once_and_not_during_a_game(tab):
    move(tab)
    tab.pasture()
    assert not asked(tab)
    for screen in "home", "shelf":
        tab.send("go", screen)
        assert asked(tab) == 1
    assert WARNING not in tab.text


def test_at_the_end_it_waits_for_the_count(tab):
    tab.receive(play_sensibly(Game.new(["Ada"], seed=1), actions=16))
    tab.finish()
    assert tab.screen.counting
    assert not asked(tab)
    tab.send("skip-count")
    tab.wait()
    assert asked(tab) == 1


def test_a_visit_without_play_and_a_frame_never_ask(browser):
    frame = browser.open(framed=True)
    move(frame)
    for tab in frame, browser.open():
        tab.send("go", "home")
        assert not asked(tab)


def test_a_refusal_offers_a_backup_once_ever(browser, tab):
    refuse(tab)
    assert WARNING in tab.text
    assert WARNING in tab.spoken[-1]
    tab.press("take-offer")
    assert len(json.loads(tab.download)["games"]) == 1
    assert WARNING not in tab.text

    later = browser.open()
    refuse(later, seed=2)
    assert asked(later) == 1
    assert WARNING not in later.text


def test_a_late_answer_waits_for_the_next_quiet_moment(tab):
    move(tab)
    tab.send("go", "home")
    tab.send("go", "table")
    tab.send("persistence-refused", "not-offered")
    assert WARNING not in tab.text
    tab.send("go", "home")
    assert WARNING not in tab.text, "the start screen has doors enough"
    tab.send("go", "daily")
    assert WARNING in tab.text


def test_nothing_is_said_with_nothing_to_lose(tab):
    tab.send("persistence-refused", "not-offered")
    assert WARNING not in tab.text


@pytest.mark.parametrize(
    ("installing", "installs", "starts_empty"),
    [("not-offered", False, False), ("shares-storage", True, False), ("starts-empty", True, True)],
)
def test_installing_is_suggested_for_what_it_would_do(tab, installing, installs, starts_empty):
    refuse(tab, installing)
    text = tab.model.notice.text
    assert ("install" in text, "starts empty" in text) == (installs, starts_empty)
