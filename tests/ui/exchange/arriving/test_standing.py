"""What a game counts for, and that it keeps that wherever it goes."""

from datetime import date, datetime, timedelta

import pytest

from applejack import Draw, Game
from applejack.bots.levels import think
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.store.saves import daily
from applejack.store.saves.origin import Campaign, Practice, Retry, Tally
from applejack.ui.coach import par
from tests.games import play_sensibly, seated
from tests.ui.tab import Browser

SOLO = play_sensibly(Game.new(["Ada"], seed=1))
DUEL = play_sensibly(Game.new(["Ada", "Bo"], seed=1))
DAY = "2026-12-25"


def counted(tab, tally=Tally.UNASSISTED):
    return sorted(best.score for best in tab.statistics(tally).finishes)


def result(tab, day=DAY):
    return tab.model.store.results.result(day)


def streak(tab):
    return tab.model.store.results.streak(tab.model.today)


def second_campaign_game(tab):
    tab.send("start-campaign")
    tab.finish()
    tab.press("keep-cell", next(iter(tab.game.position.orchards[0].trees)))
    tab.press("next-game")


def full_tab(frame):
    frame.press("full-tab")
    return Browser().open(frame.find(tag="a", target="_blank")[-1]["href"].partition("#")[2])


@pytest.mark.slow
@pytest.mark.parametrize("begin", [second_campaign_game, lambda tab: tab.play_daily()])
def test_a_game_finished_elsewhere_keeps_its_standing_here(tab, begin):
    begin(tab)
    origin, before = tab.save.origin, counted(tab)
    elsewhere = Browser().open(tab.link("game"))
    score = elsewhere.finish()
    tab.receive(elsewhere.backup(), "restore")
    assert (tab.save.origin, counted(tab)) == (origin, sorted([*before, score]))
    assert isinstance(origin, Campaign) or result(tab).score == score


@pytest.mark.slow
@pytest.mark.parametrize(
    "begin", [second_campaign_game, lambda tab: tab.play_daily(), lambda t: t.press("quick-solo")]
)
def test_continuing_on_another_device_keeps_the_standing(tab, begin):
    begin(tab)
    tab.send("share", "device")
    elsewhere = Browser().open(tab.find(data_do="copy")[0]["data-value"].partition("#")[2])
    assert "Does not count" not in elsewhere.text
    assert not elsewhere.find(data_do="share-as", data_value="game")
    score = elsewhere.finish()
    assert (elsewhere.save.origin, counted(elsewhere)) == (tab.save.origin, [score])
    assert bool(result(elsewhere)) == bool(tab.game.record.daily)


@pytest.mark.parametrize(
    "link",
    [
        Link(Kind.GAME, SOLO.rewound(0), "abc"),
        Link(Kind.POSITION, DUEL.rewound(5)),
        Link(Kind.DEAL, seated(DUEL, "easy", "easy")),
    ],
    ids=["a solo game by link", "a position", "computers alone"],
)
def test_a_game_that_will_not_count_says_so_from_its_first_turn(browser, link):
    tab = browser.open(links.fragment(link))
    assert "Does not count" in tab.texts_in("corners")
    assert "Does not count." in tab.spoken


def test_a_game_that_is_imported_and_restored_counts_once(tab):
    elsewhere = Browser().open()
    elsewhere.press("quick-solo")
    score = elsewhere.finish()
    tab.receive(elsewhere.game)
    tab.receive(elsewhere.backup(), "restore")
    assert (len(tab.saved), counted(tab)) == (1, [score])


def test_an_unfinished_record_is_saved_once_however_often_it_is_imported(tab):
    for moment in (5, 5, 9, 9):
        tab.receive(DUEL.rewound(moment))
        assert (tab.game, len(tab.saved)) == (DUEL.rewound(moment), 1)


def test_an_earlier_record_opens_as_it_is_and_leaves_the_later_game_alone(tab):
    tab.receive(DUEL.rewound(9))
    later = tab.save.id
    tab.receive(DUEL.rewound(0))
    assert (tab.reloaded().game, len(tab.saved)) == (DUEL.rewound(0), 1)
    tab.press("take-offer")
    assert tab.save.id == later
    tab.receive(DUEL.rewound(0))
    tab.pasture()
    assert sorted(game.length for game in tab.saved) == [1, 9]


@pytest.mark.usefixtures("hasty_coach")
@pytest.mark.parametrize("kind", [Kind.DEAL, Kind.POSITION, Kind.NEW])
def test_a_link_saves_its_game_at_the_first_move(browser, kind):
    fragment = links.fragment(Link(kind, seated(DUEL.rewound(4), "easy", None)))
    for _view in range(2):
        tab = browser.open(fragment)
        tab.wait()
        tab.press("hint")
        tab.wait(pauses=1)
        assert not browser
    assert tab.reloaded().game == tab.game
    tab.pasture()
    assert browser.open().game == tab.game
    assert len(tab.saved) == 1


@pytest.mark.parametrize("kind", [Kind.DEAL, Kind.POSITION])
def test_a_link_offers_the_game_that_was_begun_from_it(browser, kind):
    fragment = links.fragment(Link(kind, SOLO.rewound(4)))
    first = browser.open(fragment)
    start = first.game
    first.pasture()
    again = browser.open(fragment)
    assert again.game == start
    assert again.save.origin == (Retry() if kind is Kind.DEAL else Practice())
    again.press("take-offer")
    assert (again.game, len(again.saved)) == (first.game, 1)


@pytest.mark.parametrize("moves", [0, 1])
def test_a_position_is_still_one_in_a_full_tab(moves):
    frame = Browser().open(links.fragment(Link(Kind.POSITION, DUEL.rewound(4))), framed=True)
    for _move in range(moves):
        frame.pasture()
    tab = full_tab(frame)
    assert (tab.game, tab.save.origin, len(tab.saved)) == (frame.game, Practice(), moves)
    tab.pasture()
    assert not tab.find(data_do="share-as", data_value="game")


def test_a_campaign_goes_on_in_a_full_tab():
    frame = Browser().open(framed=True)
    second_campaign_game(frame)
    tab = full_tab(frame)
    tab.send("go", "campaign")
    assert str(frame.save.origin.scores[0]) in tab.texts_in("screen")
    tab.press("open")
    assert (tab.game, tab.save.origin) == (frame.game, frame.save.origin)


def test_undo_after_the_end_goes_on_in_a_practice_copy(browser, tab):
    tab.play_daily()
    score, finished = tab.finish(), tab.save
    stored = dict(browser)
    tab.press("undo")
    assert (tab.save.origin, tab.game.steps) == (Practice(), finished.game.steps[:-1])
    assert "Does not count" in tab.text
    tab.pasture()
    assert stored.items() - browser.items() == {("applejack:open", finished.id)}
    assert (counted(tab), counted(tab, Tally.ASSISTED), result(tab).score) == ([score], [], score)


def test_a_retry_says_that_it_leaves_the_campaign_which_stays_reachable(tab):
    tab.send("start-campaign")
    tab.finish()
    stage = tab.save
    tab.press("same-deal")
    assert tab.save == stage
    assert "does not count for the campaign" in tab.text
    tab.press("confirm")
    assert tab.save.origin == Retry()
    tab.send("go", "campaign")
    tab.press("open")
    assert tab.save == stage


def test_a_new_campaign_says_that_one_is_running_and_hides_neither(tab):
    tab.send("go", "campaign")
    tab.press("start-campaign")
    first = tab.save.id
    tab.send("go", "campaign")
    tab.press("start-campaign")
    assert (tab.save.id, "under way" in tab.text) == (first, True)
    tab.press("confirm")
    tab.send("go", "campaign")
    assert [way["data-value"] for way in tab.find(data_do="open")] == [first, tab.save.id]


def test_the_daily_screen_follows_the_date(browser, tab):
    tab.play_daily()
    tab.finish()
    tab.send("go", "daily")
    assert tab.find(data_date=DAY)
    browser.now += timedelta(days=1)
    tab.press("play-daily")
    assert (tab.screen.name, len(tab.saved)) == ("daily", 1)
    assert tab.find(data_date="2026-12-26")
    assert "for fun" not in tab.text


def test_a_daily_game_shows_its_date_and_counts_if_it_was_begun_on_it(browser, tab):
    tab.play_daily()
    browser.now += timedelta(days=1)
    tab = browser.open()
    assert tab.texts_in("corners") == ["Daily deal", "25 Dec 2026"]
    tab.finish()
    assert (streak(tab), result(tab, "2026-12-26")) == (1, None)


def test_a_record_from_tomorrow_does_not_use_up_tomorrows_result(tab):
    tab.receive(play_sensibly(daily.deal("2026-12-26")))
    assert result(tab, "2026-12-26") is None


def test_a_record_that_only_claims_a_date_is_no_daily_game(tab):
    tab.receive(SOLO.amended(daily=DAY))
    assert (result(tab), "Daily deal" in tab.reloaded().text) == (None, False)


def test_a_game_for_fun_says_so(tab):
    tab.play_daily()
    tab.finish()
    tab.play_daily()
    assert "Does not count for the day" in tab.texts_in("corners")
    tab.play(Draw())
    tab.press("undo")
    assert tab.game.steps == ()


def test_undo_asks_only_where_it_would_mark_the_daily_result(tab):
    tab.play_daily()
    tab.pasture()
    tab.press("undo")
    assert tab.game == daily.deal(DAY)
    tab.play(Draw())
    tab.key("u")
    assert "your daily result will be marked as helped" in tab.text
    tab.press("close")
    assert tab.game == daily.deal(DAY).play(Draw())


def test_a_missing_par_is_worked_out(browser, monkeypatch):
    """Medium stands in for the master, whose own par test_coming_back.py waits for."""
    monkeypatch.setattr(
        par, "think", lambda position, _level, seed: think(position, "medium", seed)
    )
    score = play_sensibly(daily.deal(DAY)).position.scores[0].total
    browser.now = datetime(2026, 12, 25, 23)
    browser[f"applejack:daily:{DAY}"] = '{"version":1,"score":84,"game":"gone","par":null}'
    tab = browser.open("#go=daily")
    tab.wait()
    assert result(tab) == (84, "gone", score, False, False)
    assert tab.find(data_level="master", data_score=str(score))
    assert tab.model.store.results.streak(date(2026, 12, 26)) == 1


def test_an_earlier_record_of_a_practice_game_is_practice_too(browser):
    tab = browser.open(links.fragment(Link(Kind.POSITION, SOLO.rewound(4))))
    tab.pasture()
    exported = tab.game
    tab.pasture()
    tab.receive(exported)
    assert (tab.game, tab.save.origin, len(tab.saved)) == (exported, Practice(), 1)


def test_a_game_that_ended_in_two_ways_counts_once(browser, tab):
    tab.play_daily()
    elsewhere = Browser().open(tab.link("device"))
    assert elsewhere.model.notice is None
    tab.pasture()
    left_behind, score = tab.save.id, elsewhere.finish()
    tab = browser.open(elsewhere.link("device"))
    assert "both have been kept" in tab.text
    tab.play_daily()
    assert (tab.game.steps, tab.save.origin.retry) == ((), True)
    tab.send("open", left_behind)
    tab.finish()
    assert (len(counted(tab)), result(tab).score) == (1, score)


def test_a_deal_that_was_only_watched_has_not_been_played(browser):
    browser.open(links.fragment(Link(Kind.REPLAY, SOLO)))
    tab = browser.open(links.fragment(Link(Kind.DEAL, SOLO)))
    assert (tab.model.notice, tab.save.standing.statistics) == (None, Tally.UNASSISTED)


def test_undoing_and_redoing_the_end_makes_one_copy(tab):
    tab.receive(SOLO)
    for _round in range(3):
        tab.press("undo")
        tab.press("redo")
    assert len(tab.saved) == 2


def test_a_full_tab_gets_the_game_from_its_replay_too_or_else_the_screen():
    frame = Browser().open("go=campaign", framed=True)
    assert full_tab(frame).screen.name == "campaign"
    frame.send("start-campaign")
    frame.press("replay")
    assert full_tab(frame).save.origin == frame.save.origin
    watching = Browser().open(links.fragment(Link(Kind.REPLAY, SOLO)), framed=True)
    assert full_tab(watching).screen.whole == SOLO


def test_the_tiles_chosen_for_the_next_game_outlast_a_reload(tab):
    tab.send("start-campaign")
    tab.finish()
    tab.press("keep-cell", next(iter(tab.game.position.orchards[0].trees)))
    tab = tab.reloaded()
    tab.press("next-game")
    assert len(tab.game.record.kept) == 1
