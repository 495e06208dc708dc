"""Medals and achievements: each from a real game, and who does not earn them."""

import json
from dataclasses import replace
from functools import cache

import pytest

from applejack import Game
from applejack.store.progress import achievements
from applejack.store.progress.achievements import Feat, feats
from applejack.store.saves import daily
from applejack.store.saves.origin import Campaign, Daily, Guest, Own, Practice, Retry, Watched
from applejack.store.saves.save import Save
from applejack.store.saves.summary import Summary
from applejack.ui.screens.game import medals
from tests.bots.positions import played_by
from tests.games import play_randomly, seated
from tests.ui.screens.game.test_finale import finish_at_the_table
from tests.ui.screens.test_places import said, store, summary

DAY = "2026-12-22"
VARIANTS = {"side_b": True, "apple_tokens": True, "reserve": True}


@cache
def game(seed, players=1, level="hard", **rules):
    return played_by(level, Game.new([""] * players, seed=seed, **rules))


def won_against(*levels):
    played = game(1, len(levels) + 1)
    (winner,) = played.position.winners
    return seated(played, *levels[:winner], None, *levels[winner:])


def lost_against(level):
    won = won_against(level)
    return seated(won, *(player.computer for player in reversed(won.record.players)))


def on_daily_deal(begun, level="hard"):
    return summary(played_by(level, daily.deal(DAY)), Daily(DAY, begun))


def campaign(*earlier, assisted=False):
    return summary(game(1), Campaign("c", earlier, assisted))


def last_of_campaign(total, **more):
    return campaign(100, 100, total - 200 - game(1).position.scores[0].total, **more)


CASES = {
    Feat.NO_PASTURE: lambda: (summary(game(6)), summary(game(1))),
    Feat.SWARM: lambda: (summary(game(1)), summary(game(6))),
    Feat.HONEY_POT: lambda: (summary(game(1)), summary(game(4))),
    Feat.GIANT_GROUP: lambda: (summary(game(4)), summary(game(1))),
    Feat.FULL_BLOOM: lambda: (summary(game(7, 2)), summary(seated(game(7, 2), "easy", None))),
    Feat.ALL_VARIETIES: lambda: (summary(game(1)), summary(game(2))),
    Feat.FLOCK: lambda: (summary(game(63)), summary(play_randomly(Game.new([""], seed=1)))),
    Feat.DAILY_HUNDRED: lambda: (
        on_daily_deal(DAY),
        on_daily_deal("2026-12-25"),
        on_daily_deal(DAY, "easy"),
    ),
    Feat.ALL_VARIANTS: lambda: (summary(game(1, **VARIANTS)), summary(game(1, reserve=True))),
    Feat.GREAT_CAMPAIGN: lambda: (
        last_of_campaign(400),
        last_of_campaign(399),
        last_of_campaign(400, assisted=True),
        campaign(150, 150),
    ),
    Feat.FULL_TABLE: lambda: (
        summary(won_against("hard", "master", "hard")),
        summary(won_against("hard", "keen", "hard")),
    ),
    Feat.MASTER_BEATEN: lambda: (
        summary(won_against("master")),
        summary(won_against("hard")),
        summary(lost_against("master")),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("feat", Feat)
def test_each_is_earned_by_one_game_and_missed_by_others(feat):
    earning, *missing = CASES[feat]()
    assert feat in feats(earning)
    assert not any(feat in feats(other) for other in missing)


def test_only_a_persons_finished_game_without_help_earns_any():
    fine = game(1)
    assert feats(summary(fine))
    others = [summary(fine, origin) for origin in (Practice(), Guest(), Watched(), Retry())]
    others += map(summary, (fine.amended(assisted=True), seated(fine, "hard"), fine.rewound(17)))
    assert not any(map(feats, others))


@pytest.mark.parametrize("actions", [[], ["plant 1 c3 0"] * 19, ["plant 999 z9 7", "pasture"]])
def test_a_save_whose_actions_make_no_sense_earns_none(actions):
    data = json.loads(Save.new(game(1), Own()).to_text())
    data["record"]["actions"] = actions
    assert not feats(Summary.from_data("a", data))


def test_the_end_names_what_no_earlier_game_has_earned(browser):
    store(browser, game(4), Own())
    tab = browser.open()
    finish_at_the_table(tab, game(1))
    tab.wait()
    assert "Earned for the first time: Honey pot" in said(tab)
    assert tab.spoken[-1] == "Earned for the first time: Honey pot"
    assert "Full basket" not in said(tab)


def test_a_skipped_count_loses_no_achievement(tab):
    finish_at_the_table(tab, game(1))
    tab.press("skip-count")
    tab.wait()
    assert tab.spoken[-1] == "Earned for the first time: Swarm, Honey pot and Full basket"
    assert all(name in said(tab) for name in ("Swarm", "Honey pot", "Full basket"))


def test_old_games_earn_them_and_each_leads_to_its_first_game(browser):
    saves = [replace(Save.new(game(seed), Own()), updated=10**9 + seed) for seed in (1, 4)]
    for save in saves:
        browser[f"applejack:game:{save.id}"] = save.to_text()
    tab = browser.open("#go=achievements")
    assert "Looking through your games" in said(tab)
    tab.wait()
    assert "Earned: 4 of 12" in said(tab)
    first, second = (save.id for save in saves)
    assert [way["data-value"] for way in tab.find(data_do="open")] == [first, first, second, first]
    tab.model.store.shelf.delete(first)
    tab.send("dismiss")
    tab.wait()
    assert "Earned: 3 of 12" in said(tab)
    tab.press("open")
    assert tab.game == game(4)


@pytest.mark.parametrize(
    ("score", "remark"),
    [
        (79, None),
        (89, "Bronze is at 90."),
        (90, "A bronze medal! Silver is at 100."),
        (122, "A platinum medal! Diamond is at 130."),
        (130, "A diamond medal!"),
    ],
)
def test_a_medal_is_named_with_the_next(score, remark):
    assert medals.remark(score) == remark


def test_a_solo_game_that_counts_wins_its_medal(browser):
    tab = browser.open()
    for unearned in (seated(game(1), "hard"), game(1, 2)):
        tab.receive(unearned)
        assert "medal" not in tab.markup["screen"]
    tab.own(game(4))
    assert game(4).position.scores[0].total == 128
    assert "A platinum medal! Diamond is at 130." in said(tab)
    tab.send("go", "statistics")
    assert "0× Gold from 110 1× Platinum from 120 0× Diamond" in said(tab)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("feat", "score"), [(Feat.FLOCK, 80), (Feat.DAILY_HUNDRED, 100), (Feat.ALL_VARIANTS, 100)]
)
def test_the_score_that_is_named_is_enough(feat, score):
    earning = CASES[feat]()[0]
    assert feat in feats(earning._replace(scores=(score,)))
    assert feat not in feats(earning._replace(scores=(score - 1,)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("feat", "mark", "count"),
    [
        (Feat.FULL_BLOOM, "BLOOM_BLOSSOMS", lambda orchard: orchard.blossoms),
        (Feat.FLOCK, "FLOCK_PASTURES", lambda orchard: 19 - len(orchard.trees)),
        (
            Feat.GIANT_GROUP,
            "GIANT_APPLES",
            lambda orchard: max(g.apples for groups in orchard.groups.values() for g in groups),
        ),
    ],
)
def test_reaching_a_count_exactly_is_enough(monkeypatch, feat, mark, count):
    played = game(63)
    for beyond in 0, 1:
        monkeypatch.setattr(achievements, mark, count(played.position.orchards[0]) + beyond)
        assert (feat in feats.__wrapped__(summary(played))) == (not beyond)
