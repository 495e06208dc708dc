"""The first game on a daily deal is the day's game, so its result cannot be rehearsed."""

from dataclasses import replace
from datetime import timedelta

import pytest

from applejack import Draw
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.store.saves import daily
from applejack.store.saves.origin import Daily, Tally
from applejack.ui.core.effects import Develop
from tests.games import play_randomly, play_sensibly
from tests.ui.tab import Browser

DAY, TOMORROW = "2026-12-25", "2026-12-26"
FRIENDS = play_sensibly(daily.deal(DAY))
SCORE = FRIENDS.position.scores[0].total
DEAL = links.fragment(Link.to_deal(FRIENDS))

pytestmark = pytest.mark.usefixtures("hasty_master")


def result(tab, day=DAY):
    return tab.model.store.results.result(day)


def streak(tab):
    return tab.model.store.results.streak(tab.model.today)


def play_badly(tab):
    tab.play(*play_randomly(tab.game).record.actions[len(tab.game.steps) :])
    assert tab.save.scores[0] != SCORE
    return tab.save.scores[0]


def take_a_hint(tab):
    tab.press("hint")
    assert "your daily result will be marked as helped" in tab.text
    tab.press("confirm")
    tab.wait()
    tab.press("close-hints")


@pytest.fixture
def helped(tab, hasty_coach):
    tab.play_daily()
    take_a_hint(tab)
    tab.finish()
    return tab


@pytest.mark.parametrize("again", ["same-deal", "play-daily", "link"])
def test_a_helped_game_is_the_result_and_keeps_the_streak(helped, again):
    if again == "link":
        helped.follow(DEAL)
    elif again == "play-daily":
        helped.play_daily()
    else:
        helped.press(again)
    assert "Does not count for the day" in helped.texts_in("corners")
    play_badly(helped)
    assert (result(helped).score, result(helped).helped, streak(helped)) == (SCORE, True, 1)


def test_help_is_marked_wherever_the_result_is_shown_or_shared(browser, helped):
    marked = f"{SCORE} (with help)"
    assert "Played with help" in helped.text
    assert marked in helped.find(data_do="copy")[0]["data-value"]
    assert marked in Browser().open(helped.link("deal")).model.notice.text
    helped.send("picture")
    assert marked in helped.text
    assert "With help" in [e for e in helped.effects if isinstance(e, Develop)][-1].svg
    helped.send("picture-choice", "subject:table")
    assert f"{SCORE} honey (with help)" in helped.text

    elsewhere = Browser().open()
    elsewhere.receive(helped.backup(), "restore")
    elsewhere.send("go", "daily")
    assert elsewhere.text.count("Played with help") == 2, "on the card and the jar"
    browser.now += timedelta(days=1)
    helped.send("go", "archive")
    assert f"result {marked}" in helped.text


def test_the_helped_game_is_resumed_and_asks_only_once(tab, hasty_coach):
    tab.play_daily()
    take_a_hint(tab)
    first = tab.save.id
    tab.play_daily()
    tab.press("hint")
    assert (tab.save.id, tab.model.dialog) == (first, None)


@pytest.mark.parametrize("again", ["play-daily", "link"])
def test_deleting_the_days_game_gives_no_new_start(browser, tab, again):
    tab.play_daily()
    tab.play(Draw())
    tab.send("go", "shelf")
    tab.press("delete")
    assert "will then have no result" in tab.text
    tab.press("confirm")
    tab = browser.open("#go=daily")
    assert "No harvest today" in tab.text
    tab.follow(DEAL) if again == "link" else tab.press(again)
    assert "Does not count for the day" in tab.texts_in("corners")
    tab.finish()
    assert (result(tab), tab.statistics().finishes) == (None, ())


def test_a_game_that_was_deleted_before_its_first_move_costs_nothing(tab):
    tab.play_daily()
    tab.model.store.delete(tab.save.id)
    tab.play_daily()
    assert (tab.finish(), result(tab).helped) == (result(tab).score, False)


@pytest.mark.parametrize("link", [DEAL, links.fragment(Link.to_position(FRIENDS, 0))])
def test_todays_deal_from_a_link_is_the_days_game(browser, link):
    tab = browser.open(link)
    assert not browser and "This is the daily deal of 25 Dec 2026." in tab.text
    score = play_badly(tab)
    tab.play_daily()
    tab.finish()
    assert (result(tab).score, result(tab).helped, streak(tab)) == (score, False, 1)


def test_a_link_resumes_the_days_game(browser, tab):
    tab.play_daily()
    tab.play(Draw())
    with_the_friends_score = replace(tab.save.origin, beat=SCORE)
    assert browser.open(DEAL).save == replace(tab.save, origin=with_the_friends_score)


def test_a_hint_in_a_links_game_is_not_forgotten_with_the_tab(browser, hasty_coach):
    take_a_hint(browser.open(DEAL))
    assert browser.open(DEAL).game.record.assisted


def test_tomorrows_deal_from_a_friend_further_east_is_tomorrows_game(browser):
    tab = browser.open(links.fragment(Link(Kind.DEAL, daily.deal(TOMORROW))))
    score = tab.finish()
    browser.now += timedelta(days=1)
    assert (result(tab, TOMORROW).score, streak(tab)) == (score, 1)


def test_retrying_a_friends_record_is_the_days_game(tab):
    tab.receive(FRIENDS)
    tab.press("same-deal")
    assert (play_badly(tab), tab.save.origin) == (result(tab).score, Daily(DAY, DAY))


def test_of_two_games_that_were_dealt_the_first_to_be_played_counts(browser, tab):
    other = browser.open(DEAL)
    tab.play_daily()
    other.play(Draw())
    tab.finish()
    assert (result(tab), tab.statistics().finishes) == (None, ())
    score = play_badly(other)
    assert (result(tab).score, result(tab).helped) == (score, True)


def from_a_position(tab):
    tab.follow(links.fragment(Link.to_position(FRIENDS, 3)))


def from_a_record(tab):
    tab.receive(FRIENDS.rewound(3))


@pytest.mark.parametrize("begin", [from_a_position, from_a_record])
def test_playing_the_same_tiles_in_another_game_counts_as_help(tab, begin):
    begin(tab)
    assert "Counts as help for the day" in tab.texts_in("corners")
    assert "will be marked as helped" in tab.model.notice.text
    tab.pasture()
    tab.send("go", "daily")
    assert "the result counts as helped" in tab.text
    tab.press("play-daily")
    score = tab.finish()
    assert (result(tab).helped, streak(tab)) == (True, 1)
    assert tab.statistics(Tally.ASSISTED).scores(1) == [score]


@pytest.mark.parametrize("moves", [[], [Draw()]])
def test_yesterdays_game_cannot_be_rehearsed_among_the_past_deals(browser, tab, moves):
    tab.play_daily()
    tab.play(*moves)
    days_game = tab.save.id
    browser.now += timedelta(days=1)
    tab.send("go", "archive")
    tab.press("practise", DAY)
    tab.pasture()
    tab.send("open", days_game)
    tab.finish()
    assert result(tab).helped


def test_a_damaged_result_does_not_keep_the_days_from_being_entered(browser, tab):
    browser[f"applejack:daily:{DAY}"] = '{"version": 1, "score": "x"}'
    tab.play_daily()
    assert tab.finish() == result(tab).score


def test_no_coach_looks_at_the_tiles_of_the_days_game_while_it_is_under_way(tab):
    tab.play_daily()
    tab.pasture()
    mine, puzzle = tab.save, tab.link("puzzle")
    tab.send("replay")
    tab.press("play-on")
    assert (tab.save, "has to wait" in tab.text) == (mine, True)
    tab.follow(puzzle)
    assert "has to wait" in tab.text and not tab.find(id="show-answer")
    tab.receive(FRIENDS)
    tab.press("replay")
    assert (tab.screen.commentary, tab.model.task) == (None, None)
    tab.press("switch-coach")
    assert "has to wait" in tab.text


def test_a_rehearsal_goes_with_the_days_game_to_another_device(tab):
    tab.play_daily()
    days_game = tab.save.id
    from_a_position(tab)
    tab.pasture()
    tab.send("open", days_game)
    elsewhere = Browser().open(tab.link("device"))
    elsewhere.finish()
    assert result(elsewhere).helped


@pytest.mark.parametrize("more", [0, 3])
def test_a_deleted_game_that_is_restored_is_helped_if_it_had_gone_further(tab, more):
    tab.play_daily()
    tab.play(*FRIENDS.record.actions[:2])
    earlier, save_id = tab.backup(), tab.save.id
    tab.play(*FRIENDS.record.actions[2 : 2 + more])
    tab.model.store.delete(save_id)
    tab.receive(earlier, "restore")
    tab.play_daily()
    assert (tab.finish(), result(tab).helped) == (result(tab).score, bool(more))


def test_moves_that_come_back_from_a_guest_count_as_help(tab):
    tab.play_daily()
    tab.pasture()
    friend = Browser().open(tab.link("game"))
    score = friend.finish()
    tab.follow(friend.link("game"))
    assert (result(tab).score, result(tab).helped) == (score, True)


def test_a_game_that_the_browser_refused_does_not_cost_the_day(browser, tab):
    browser.leave_free(300)
    tab.play_daily()
    tab.play(Draw())
    browser.limit = None
    tab = browser.open()
    tab.play_daily()
    assert (tab.finish(), result(tab).helped, streak(tab)) == (result(tab).score, True, 1)
