"""The screens around the table: what they show of the saves, and their one main action."""

import json
import re

import pytest

from applejack import Game
from applejack.engine.box import TILES
from applejack.engine.players import LEVELS
from applejack.store.saves import daily, glance
from applejack.store.saves.origin import Campaign, Own
from applejack.store.saves.save import Save
from applejack.ui.kit.sketch import sketch
from applejack.ui.text import narration, saves, words
from tests.games import play_randomly, play_sensibly, seated

DAY = "2026-12-25"
DUEL = play_sensibly(Game.new(["", ""], seed=1))
WINNER = DUEL.position.winners[0]


def summary(game, origin=None):
    return Save.new(game, origin or Own()).summary


def said(tab):
    return " ".join(" ".join(tab.texts_in("screen")).split())


def main_actions(tab, region="screen"):
    return re.findall(r'class="button primary[^"]*"(?: data-do="([\w-]+))?', tab.markup[region])


def store(browser, game, origin):
    save = Save.new(game, origin)
    browser[f"applejack:game:{save.id}"] = save.to_text()
    return save


def against(level, won):
    """A finished game in which the one person has won or lost."""
    levels = [level, level]
    levels[WINNER if won else 1 - WINNER] = None
    return seated(DUEL, *levels)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("reserve", [False, True])
def test_a_summary_tells_the_orchards_and_the_turn_at_every_moment(players, reserve):
    whole = play_randomly(Game.new([""] * players, seed=players, side_b=True, reserve=reserve))
    game = whole.rewound(0)
    for action in whole.record.actions:
        position, skimmed = game.position, summary(game)
        assert glance.seat_to_move(skimmed) == position.seat
        assert glance.turn_number(skimmed) == narration.turn_number(position)
        assert tuple(glance.orchard(skimmed, s) for s in range(players)) == position.orchards
        game = game.play(action)


@pytest.mark.parametrize("kept", ["keep draw", "keep {offered}"])
def test_placing_a_tile_that_was_kept_leaves_the_turn_with_its_player(kept):
    game = Game.new(["Ada", "Bo"], seed=1, reserve=True)
    game = game.play(f"pasture {game.position.reserves[0].id} a1")
    game = game.play(kept.format(offered=game.position.offer[0].id))
    game = game.play(f"pasture {game.position.offer[0].id} a1")
    from_reserve, from_offer = game.position.reserves[0], game.position.offer[0]
    assert saves.state(summary(game.play(f"pasture {from_reserve.id} a2"))) == "Ada to play"
    assert saves.state(summary(game.play(f"pasture {from_offer.id} a2"))) == "Bo to play"


@pytest.mark.parametrize(
    "change",
    [
        {"actions": ["plant 999 a1 0", "plant 1 z9 0", "plant", "pasture 2 a2", "plant 3 a3 77"]},
        {"actions": ["plant 1 a1 0", "keep draw", "plant 2 a1 0", "plant 3 a2 0"]},
        {"actions": ["keep draw", "plant"], "supply": [], "kept": [200]},
        {"players": [{"name": "Ada", "orchard": "Z"}], "actions": ["plant 1 a1 0"]},
    ],
)
@pytest.mark.parametrize("screen", ["shelf", "campaign"])
def test_a_save_with_senseless_actions_is_still_listed(browser, change, screen):
    save = Save.new(Game.new([""], seed=1, reserve=True), Campaign("one", (70,)))
    data = json.loads(save.to_text())
    data["record"] |= change
    browser["applejack:game:odd"] = json.dumps(data)
    tab = browser.open(f"#go={screen}")
    tab.press("open", "odd")
    assert "cannot be opened" in tab.error


@pytest.mark.parametrize(
    ("game", "title", "state"),
    [
        (Game.new([""], seed=1), "Solo", "Your turn"),
        (seated(DUEL.rewound(0), "medium", None), "Against Hazel", "Hazel to play"),
        (against("hard", won=True), "Against Rusty", "You won"),
        (against("hard", won=False), "Against Rusty", "Rusty won"),
        (Game.new(["Ada", "Bo", "Cy"], seed=1), "3 players", "Ada to play"),
    ],
)
def test_a_saved_game_says_its_kind_and_how_it_stands(game, title, state):
    assert (saves.title(summary(game)), saves.state(summary(game))) == (title, state)


def test_a_tie_is_a_shared_win():
    tied = summary(DUEL)._replace(scores=(90, 90))
    assert saves.state(tied) == "A shared win: Player 1 and Player 2"


def test_a_sketch_has_every_apple_in_few_elements_and_no_text():
    orchard = DUEL.position.orchards[0]
    drawn = sketch(orchard, 0)
    layers = {kind: path for path, kind in re.findall(r'd="([^"]*)" class="of-([\w-]+)"', drawn)}
    for variety, groups in orchard.groups.items():
        assert layers.get(variety, "").count("M") == sum(group.apples for group in groups)
    assert layers["crowns"].count("M") == len(orchard.trees)
    assert set(re.findall(r"<(\w+)", drawn)) == {"svg", "path"}
    assert drawn.count("<path") <= 14


def test_the_shelf_leads_with_the_latest_game_that_is_under_way(tab):
    tab.receive(Game.new(["Ada"], seed=2))
    going = tab.save.id
    tab.receive(DUEL)
    tab.send("go", "shelf")
    assert tab.find(data_do="open")[0]["data-value"] == going
    assert len(main_actions(tab)) == 1


@pytest.mark.parametrize(
    ("screen", "action"),
    [
        ("daily", "play-daily"),
        ("campaign", "start-campaign"),
        ("statistics", "take-on"),
        ("shelf", "set-up"),
        ("setup", "start"),
    ],
)
def test_a_newcomer_finds_one_main_action(tab, screen, action):
    tab.send("go", screen)
    assert main_actions(tab) == [action]


def test_the_menu_leads_back_to_the_game_if_there_is_one(tab):
    assert main_actions(tab, "menu") == ["set-up"]
    tab.press("quick-solo")
    table = tab.screen
    tab.press("menu")
    assert main_actions(tab, "menu") == ["resume"]
    tab.press("resume")
    assert (tab.model.dialog, tab.screen) == (None, table)
    tab.send("go", "shelf")
    assert main_actions(tab, "menu") == ["go"]
    tab.press("go", "table")
    assert tab.screen.name == "table"


def test_the_daily_screen_shows_no_tile_until_one_is_planted(tab):
    tab.send("go", "daily")
    assert "#apple-" not in tab.markup["screen"]
    tab.play_daily()
    tab.play(*play_sensibly(daily.deal(DAY), actions=6).record.actions)
    trees = tab.game.position.orchards[0].trees
    tab.send("go", "daily")
    assert tab.markup["screen"].count("#apple-tree-") == len(trees) > 0


@pytest.mark.parametrize(
    ("score", "verdict"),
    [(98, "2 behind Otto"), (100, "Level with Otto"), (103, "Ahead of all six, even Otto")],
)
def test_a_stored_daily_result_is_set_against_its_par(browser, score, verdict):
    for day, scored in ((DAY, score), ("2026-12-24", 61), ("2026-12-22", 77)):
        entry = {"version": 1, "score": scored, "game": "gone", "par": 100}
        browser[f"applejack:daily:{day}"] = json.dumps(entry)
    tab = browser.open("#go=daily")
    for level in LEVELS[:-1]:
        tab.model.store.rivals.enter(DAY, level, 50)
    tab = tab.reloaded()
    assert (verdict in said(tab), tab.model.task) == (True, None)
    assert f"Mon – Tue 77 Wed – Thu 61 Today {score}" in said(tab)
    assert said(tab).count("in a row") == said(tab).count("2 days in a row") == 1
    assert main_actions(tab) == ["copy"]
    assert f"{DAY}: {score}" in tab.find(data_do="copy")[0]["data-value"]


def test_the_road_shows_the_ending_that_the_campaign_went_on_from(browser):
    deal = Game.new([""], seed=1)
    first = store(browser, play_sensibly(deal), Campaign("one"))
    store(browser, play_randomly(deal), Campaign("one"))
    second = store(browser, Game.new([""], seed=2, kept=[7]), Campaign("one", first.scores))
    tab = browser.open("#go=campaign")
    assert [stop["data-value"] for stop in tab.find(data_do="visit-stage")] == [first.id, second.id]
    assert f"Game 1 {first.scores[0]}" in said(tab)
    assert "Game 2 Turn 1 of 19" in said(tab)
    assert re.findall(r"Keep up to (\d)", said(tab)) == ["2", "3"]
    assert tab.find(aria_label=f"Kept: {words.fruit(TILES[7])}")
    tab.press("visit-stage", first.id)
    assert tab.model.shown.moment == first.game
    tab.press("back")
    tab.press("visit-stage", second.id)
    assert (tab.screen.name, tab.save.id) == ("table", second.id)


def test_a_complete_campaign_can_be_looked_back_on_without_its_earlier_saves(browser):
    last = store(browser, play_sensibly(Game.new([""], seed=1)), Campaign("old", (61, 72, 83)))
    going = store(browser, Game.new([""], seed=2), Campaign("new"))
    tab = browser.open("#go=campaign")
    assert [way["data-value"] for way in tab.find(data_do="open")] == [going.id]
    assert main_actions(tab) == ["open"]
    tab.press("look-back", last.id)
    tab = tab.reloaded()
    assert f"Total {216 + last.scores[0]} Game 1 61 Game 2 72 Game 3 83" in said(tab)
    tab.press("back")
    assert "Game 1 Turn 1 of 19" in said(tab)


def test_the_statistics_offer_the_character_above_the_strongest_one_beaten(browser):
    store(browser, against("medium", won=True), Own())
    store(browser, against("master", won=False), Own())
    tab = browser.open("#go=statistics")
    assert "Games Highest Average 2 players 2 " in said(tab)
    assert "Hazel Medium Won 1" in said(tab)
    assert "Otto Master Lost 1" in said(tab)
    tab.press("take-on")
    assert [player.computer for player in tab.game.record.players] == [None, "keen"]


def test_the_master_stays_the_rival_once_beaten(browser):
    store(browser, against("master", won=True), Own())
    assert "Play against Otto" in said(browser.open("#go=statistics"))


def test_a_character_is_chosen_by_its_portrait(tab):
    tab.press("set-up")
    for choice in "1:gentle", "1:hard":
        tab.send("computer", tab.find(data_input="computer", value=choice)[0]["value"])
    chosen = tab.find(data_input="computer", checked=...)
    assert [radio["value"] for radio in chosen] == ["0:", "1:hard", "1:hard"]
