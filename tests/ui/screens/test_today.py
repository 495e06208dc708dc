"""The day's story: the rivals' scores, what is shared of it, and the friend who gets that."""

import re
from datetime import timedelta

import pytest

from applejack.bots import choose
from applejack.engine.box import VARIETIES
from applejack.engine.players import LEVELS
from applejack.store.saves import daily
from applejack.store.saves.origin import Practice
from applejack.ui import app
from applejack.ui.core.effects import Develop
from applejack.ui.core.tasks import Rest
from applejack.ui.text import standings
from tests.games import play_sensibly
from tests.ui.screens.test_places import said
from tests.ui.tab import ADDRESS, Browser

DAY = "2026-12-25"
RIVALS = dict(zip(LEVELS, (30, 60, 80, 88, 70, 120), strict=True))
LINK = f"#go=daily&beat=97&day={DAY}"
BOTH = "You scored 84, and your friend 97."

pytestmark = pytest.mark.usefixtures("hasty_master")


def knowing_the_rivals(browser):
    tab = browser.open()
    for level, score in RIVALS.items():
        tab.model.store.rivals.enter(DAY, level, score)
    return tab


def shown(tab):
    return {each["data-level"]: int(each["data-score"]) for each in tab.find(data_level=...)}


@pytest.mark.parametrize(
    ("score", "story"),
    [
        (84, "Ahead of Hazel, 4 behind Clover"),
        (75, "Ahead of Rusty, 5 behind Hazel"),
        (12, "18 behind Dot"),
        (60, "Level with Pip"),
        (121, "Ahead of all six, even Otto"),
    ],
)
def test_the_story_goes_by_the_days_scores_and_not_by_the_ladder(score, story):
    assert standings.story(score, RIVALS) == story


def test_the_rivals_play_while_the_player_thinks_and_are_there_at_the_end(browser, tab):
    def scored(level):
        game = daily.deal(DAY)
        while not game.position.over:
            game = game.play(choose(game.position, level, seed=0))
        return game.position.scores[0].total

    tab.play_daily()
    drawn = tab.markup
    tab.wait()
    assert (tab.markup, shown(tab)) == (drawn, {})
    tab = browser.open()
    assert tab.model.task is None
    tab.finish()
    assert shown(tab) == {level: scored(level) for level in LEVELS}
    tab.press("go", "daily")
    assert (len(tab.find(data_level=...)), tab.model.task) == (6, None)


def test_they_give_way_after_every_step_and_rest_after_a_tap(tab):
    def rests(steps):
        taken = [app.advance(tab.model) for _step in range(steps)]
        assert all(isinstance(step, Rest) for step in taken)
        return sum(step.seconds for step in taken)

    tab.play_daily()
    assert (rests(9), rests(9)) == (1, 0)
    task = tab.model.task
    tab.press("tile")
    assert (rests(1), rests(9), tab.model.task) == (1, 0, task)


def test_what_is_shared_tells_the_story_and_the_streak_and_shows_no_tile(browser):
    browser["applejack:daily:2026-12-24"] = '{"version":1,"score":61,"game":"gone"}'
    tab = knowing_the_rivals(browser)
    tab.play_daily()
    tab.finish()
    assert tab.find(data_do="copy")[0]["data-value"].splitlines() == [
        f"Applejack, daily deal of {DAY}: 84",
        "Ahead of Hazel, 4 behind Clover",
        "🦆🐑🦊🦔🍯🐰🦉",
        "2 days in a row",
        f"{ADDRESS}#go=daily&beat=84&day={DAY}",
    ]
    tab.press("picture", DAY)
    svg = [effect.svg for effect in tab.effects if isinstance(effect, Develop)][-1]
    written = re.findall(r">([^<]+)</text>", svg)
    assert {"Ahead of Hazel, 4 behind Clover", "2 days in a row", "88", "120"} <= set(written)
    assert not [variety for variety in VARIETIES if variety in tab.model.dialog.picture.alt_text]
    assert "#hive" not in tab.model.dialog.picture.drawing.markup


def test_a_friend_plays_the_same_days_deal_and_then_sees_both_results(browser):
    knowing_the_rivals(browser)
    tab = browser.open(LINK)
    assert (tab.game.record, tab.saved) == (daily.deal(DAY).record, ())
    assert "The score to beat on this deal: 97" in tab.text
    tab.finish()
    assert BOTH in said(tab) and "Friend 97 Clover 88 You 84" in said(tab)
    later = browser.open("#go=daily")
    assert BOTH in said(later) and "1 day in a row" in said(later)


def test_a_friend_who_has_begun_plays_on_and_one_who_has_finished_sees_both_at_once(browser):
    tab = knowing_the_rivals(browser)
    tab.play_daily()
    tab.play(choose(tab.game.position, "medium"))
    tab.follow(LINK)
    assert (len(tab.game.steps), tab.finish(), BOTH in said(tab)) == (1, 84, True)
    tab.follow(LINK.replace("97", "84"))
    assert "and your friend 84." in tab.text and BOTH in said(tab), "perhaps one's own link"
    tab.follow(LINK.replace("97", "60"))
    assert (tab.model.dialog, "your friend 60." in said(tab.reloaded())) == (None, True)
    browser.now += timedelta(days=3)
    stored = dict(browser)
    tab = browser.open(LINK.replace("97", "70"))
    assert "You scored 84, and your friend 70." in tab.texts_in("dialog")
    assert (shown(tab), dict(browser)) == (RIVALS, stored)


def test_a_link_to_a_past_day_is_practice_on_that_days_deal(browser):
    knowing_the_rivals(browser)
    browser.now += timedelta(days=2)
    tab = browser.open(LINK)
    tab.finish()
    tab = browser.open()
    assert (tab.save.origin, BOTH in said(tab), shown(tab)) == (Practice(DAY, 97), True, RIVALS)
    assert (tab.model.store.results.entries(), tab.find(data_do="copy")) == ({}, [])
    assert BOTH in browser.open(LINK).texts_in("dialog")


def test_the_friends_score_waits_while_a_newcomer_learns_to_play(browser):
    tab = browser.open(LINK)
    tab.press("take-offer")
    assert tab.screen.name == "tutorial"
    tab.play_daily()
    assert tab.save.origin.beat == 97


def test_a_friends_help_is_named(browser):
    tab = knowing_the_rivals(browser)
    tab.model.store.days.rehearse(DAY)
    tab.play_daily()
    tab.finish()
    link = tab.find(data_do="copy")[0]["data-value"].splitlines()[-1].removeprefix(ADDRESS)
    assert "84 (with help)" in Browser().open(link).model.notice.text
    assert "and your friend 84 (with help)." in browser.open(link).text


def test_a_link_that_is_left_open_cannot_be_rehearsed_the_next_day(browser):
    waiting = browser.open(LINK)
    browser.now += timedelta(days=1)
    browser.open(LINK).pasture()
    waiting.finish()
    assert waiting.model.store.results.result(DAY).helped


def test_the_coach_asks_before_it_grades_a_deal_that_is_still_to_be_played(tab, quick_reviews):
    tab.receive(play_sensibly(daily.deal(DAY)))
    tab.press("replay")
    tab.press("switch-coach")
    assert (quick_reviews, "will be marked as helped" in tab.text) == ([], True)
    tab.press("confirm")
    tab.wait()
    tab.play_daily()
    assert (quick_reviews, tab.game.record.assisted) == ([0], True)


def test_a_browser_that_is_nearly_full_keeps_its_room_for_games(browser):
    browser[f"applejack:daily:{DAY}"] = '{"version":1,"score":84,"game":"gone","par":120}'
    browser.leave_free(50)
    tab = browser.open("#go=daily")
    tab.wait()
    assert (len(shown(tab)), tab.model.store.storage.failing) == (6, False)


@pytest.mark.parametrize("sent", [f"Look!\n🍯\n{ADDRESS}{LINK}2 you", LINK.replace("&", "&amp;")])
def test_the_link_can_be_pasted_with_what_a_messenger_did_to_it(tab, sent):
    tab.send("paste")
    tab.send("pasted", sent)
    tab.press("open-pasted")
    assert (tab.save.origin.date, tab.save.origin.beat) == (DAY, 97)


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (LINK[:-1], "cut short"),
        (LINK.replace("12-25", "13-25"), "cut short or altered"),
        (LINK.replace("97", "lots"), "cut short or altered"),
        (LINK.replace("12-25", "12-27"), "has not come yet"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, why):
    tab = Browser().open(link)
    assert (why in tab.error, tab.model.open_game) == (True, None)


@pytest.mark.parametrize(("days_later", "offered"), [(1, True), (2, False)])
def test_yesterdays_unfinished_game_is_offered_and_keeps_the_streak(browser, days_later, offered):
    tab = knowing_the_rivals(browser)
    tab.play_daily()
    tab.pasture()
    browser.now += timedelta(days=days_later)
    tab = browser.open("#go=daily")
    assert ("Finish yesterday's game" in said(tab)) == offered
    if offered:
        tab.press("open")
        tab.finish()
        tab.send("go", "daily")
        assert "1 day in a row" in said(tab) and "yesterday" not in said(tab)
