"""The campaign, the daily deal and the statistics."""

from datetime import datetime
from hashlib import sha256

import pytest

from applejack import Draw, Game
from applejack.store.saves import daily
from applejack.store.saves.origin import Tally
from tests.games import play_randomly, play_sensibly, seated
from tests.ui.tab import Browser


@pytest.mark.slow
def test_a_campaign_passes_tiles_on_and_is_saved_in_between(browser, tab):
    tab.send("go", "campaign")
    tab.press("start-campaign")
    scores = []
    for keeping in (1, 2, 3):
        scores.append(tab.finish())
        tab = browser.open()
        trees = list(tab.game.position.orchards[0].trees.items())[:keeping]
        assert "Go on without a tile" in tab.text
        for cell, _plot in trees:
            tab.press("keep-cell", cell)
        tab.press("next-game")
        assert tab.game.position.centre == tuple(plot.tile for _cell, plot in trees)
        tab.press("go", "home")
        tab.send("go", "campaign")
        tab.press("open")
    scores.append(tab.finish())
    assert "The campaign is complete" in tab.text
    tab.send("go", "statistics")
    assert f"Best campaign {sum(scores)}" in " ".join(tab.text.split())


def test_the_daily_deal_is_pinned_to_its_documented_hash():
    supply = daily.deal("2026-12-25").record.supply
    documented = sorted(
        range(1, 101), key=lambda t: sha256(f"applejack-daily-2026-12-25:{t}".encode()).hexdigest()
    )
    assert list(supply) == documented
    assert supply[:10] == (71, 86, 48, 55, 25, 28, 73, 39, 77, 60)


@pytest.mark.slow
def test_the_days_game_counts_and_gets_a_par(browser, tab):
    tab.play_daily()
    tab.play(Draw())
    tab.play_daily()
    assert tab.game.position.drawn, "an attempt that could count is resumed"
    score = tab.finish()
    tab.wait()
    counted = tab.model.store.results.result("2026-12-25")
    assert (counted.score, counted.par) == (score, 122), "the first release's par for this date"
    shared = tab.find(data_do="copy")[0]["data-value"]
    assert f"2026-12-25: {score}" in shared
    assert tab.find(data_level="master", data_score="122")

    tab.press("watch-par")
    tab.wait()
    assert tab.model.shown.moment.position.scores[0].total == counted.par

    tab.play_daily()
    tab.play(*play_randomly(tab.game).record.actions)
    assert tab.model.store.results.result("2026-12-25") == counted


@pytest.mark.usefixtures("hasty_coach")
def test_a_hint_asks_before_it_spoils_the_daily_attempt(tab):
    tab.play_daily()
    tab.press("hint")
    tab.wait()
    assert not tab.game.record.assisted
    tab.press("confirm")
    tab.wait()
    assert tab.game.record.assisted


def test_a_friends_daily_game_is_not_ones_own(browser):
    friend = Browser().open()
    friend.receive(play_sensibly(daily.deal("2026-12-25"), actions=17))
    tab = browser.open(friend.link("game"))
    tab.finish()
    assert "This may be somebody else's game, so it does not count" in tab.text
    assert tab.model.store.results.result("2026-12-25") is None


def test_a_campaign_remembers_its_token_order_and_any_help(tab):
    tab.send("variant", "tokens")
    tab.send("token-order", "chosen")
    tab.send("start-campaign")
    tab.play(Draw())
    tab.press("undo")
    tab.finish()
    tab.press("keep-cell", next(iter(tab.game.position.orchards[0].trees)))
    tab.press("next-game")
    assert tab.game.record.harvest_order == tab.model.setup.tokens
    assert tab.save.origin.assisted


@pytest.mark.slow
def test_the_streak_follows_the_calendar(browser, tab):
    for day in (datetime(2027, 3, 27, 23, 30), datetime(2027, 3, 28, 0, 30)):
        browser.now = day
        tab.play_daily()
        tab.finish()
    streaks = [
        tab.model.store.results.streak(datetime(2027, 3, day).date()) for day in (28, 29, 30)
    ]
    assert streaks == [2, 2, 0]


def test_statistics_keep_assisted_games_apart(tab):
    good, bad = (play(Game.new(["Ada"], seed=1)) for play in (play_sensibly, play_randomly))
    duel = seated(play_sensibly(Game.new(["Ada", "Bot"], seed=1)), None, "hard")
    tab.own(bad)
    tab.receive(bad)
    tab.own(duel)
    tab.own(good.to_json().replace('"kept"', '"assisted": true, "kept"'))
    tab.send("quick-solo")
    clean, helped = (tab.statistics(kind) for kind in Tally)
    assert clean.scores(1) == [bad.position.scores[0].total]
    assert helped.scores(1) == [good.position.scores[0].total]
    assert clean.against["hard"] == {"won" if duel.position.winners == (0,) else "lost": 1}
    tab.send("go", "statistics")
    assert f"Solo 1 {clean.scores(1)[0]}" in " ".join(tab.texts_in("screen"))
    assert tab.screen.tally is Tally.UNASSISTED, "though the latest game was helped"


def test_statistics_name_the_helped_games_and_offer_the_ladders_opponent(tab):
    duel = play_sensibly(Game.new(["", ""], seed=1))
    (winner,) = duel.position.winners
    won = seated(duel, *(None if seat == winner else "hard" for seat in range(2)))
    tab.own(won.amended(assisted=True))
    tab.send("go", "statistics")
    said = tab.texts_in("screen")
    assert said.index("With help, or on a second try") < said.index("Your harvests")
    assert tab.find(value="assisted", checked=...)
    assert tab.find(data_do="take-on")[0]["data-value"] == "gentle"
