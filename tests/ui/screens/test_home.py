"""The start screen: what it leads with, and for whom."""

import pytest

from applejack import Game
from applejack.ui import stills
from applejack.ui.screens import scenery
from tests.games import play_sensibly, seated
from tests.ui.exchange.friends.tables import hosting, opened_by
from tests.ui.people import Person
from tests.ui.tab import ROUTES

UNDER_WAY = play_sensibly(Game.new(["Ada", "Bo"], seed=3), actions=5)


def main_action(tab):
    (button,) = tab.find(**{"class": "button primary grand way"})
    return button["data-do"], button.get("data-value")


def test_a_newcomer_is_led_to_the_tutorial(tab):
    assert main_action(tab) == ("tutorial", None)
    assert "Against Dot" in tab.text


def test_an_open_game_leads_with_whose_turn_it_is_and_their_orchard(tab):
    tab.receive(UNDER_WAY)
    tab.press("go", "home")
    assert main_action(tab) == ("go", "table")
    assert "Bo to play · Turn 3 of 19" in tab.text
    assert scenery.meadow(UNDER_WAY.position.orchards[1], 1) in tab.markup["screen"]


def test_against_a_computer_the_picture_is_of_ones_own_orchard(tab):
    game = play_sensibly(seated(UNDER_WAY.rewound(0), None, "easy"), actions=5)
    tab.receive(game)
    tab.press("go", "home")
    assert scenery.meadow(game.position.orchards[0], 0) in tab.markup["screen"]


def test_a_saved_game_is_continued_even_if_none_is_open(browser):
    browser.open().receive(UNDER_WAY)
    del browser["applejack:open"]
    tab = browser.open()
    tab.press(*main_action(tab))
    assert tab.game == UNDER_WAY


def test_a_finished_game_gives_way_and_can_still_be_looked_at(tab):
    tab.receive(play_sensibly(Game.new(["Ada"], seed=1)))
    tab.press("go", "home")
    assert main_action(tab) == ("quick-computer", None)
    tab.press("go", "more")
    assert "Last game" in tab.texts_in("screen")
    tab.press("go", "table")
    assert tab.find(data_total=...)


@pytest.mark.parametrize(
    ("key", "text"),
    [("game:a", "damaged"), ("daily:2020-01-01", '{"version":1,"score":84,"game":"gone"}')],
)
def test_any_trace_of_play_puts_a_game_before_the_tutorial(browser, key, text):
    browser[f"applejack:{key}"] = text
    tab = browser.open()
    assert main_action(tab) == ("quick-computer", None)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_the_stills_are_what_a_newcomer_gets(browser, language):
    drawn = stills.regions(ROUTES, language)
    tab = browser.open(language=language)
    tab.press("rules")
    assert (drawn["screen"], drawn["dialog"]) == (tab.markup["screen"], tab.markup["dialog"])


def controls(tab, region="screen"):
    return [(e["data-do"], e.get("data-value")) for e in tab.elements_in(region) if "data-do" in e]


def test_it_has_eight_controls_at_most_however_many_friends_wait(network):
    tab = Person(network).open()
    for _game in range(5):
        host = hosting(network)
        opened_by(tab, host.invitation(1)).press("join")
        host.pasture()
    tab.send("quick-solo")
    network.run(3)
    tab.send("go", "home")
    assert "5 games are waiting for you" in tab.text
    assert len(controls(tab) + controls(tab, "notices")) == 8


def test_every_place_lies_one_step_behind_it_and_has_its_link(browser):
    reached = set()
    for door in "daily", "together", "more":
        reached |= {door, *(value or do for do, value in controls(browser.open(f"#go={door}")))}
    places = (
        "daily archive ladder achievements campaign friend pad puzzles shelf statistics strategy"
    )
    assert {*places.split(), "rules", "set-up"} <= reached
    for name in [*places.split(), "setup"]:
        assert browser.open(f"#go={name}").screen.name == name


@pytest.mark.parametrize(
    ("place", "deal"),
    [
        ("setup", "start"),
        ("ladder", "take-on"),
        ("strategy", "quick-solo"),
        ("friend", "invite-friends"),
    ],
)
def test_back_from_a_new_game_leads_to_continue_and_not_to_another_deal(browser, place, deal):
    tab = browser.open(f"#go={place}")
    tab.press(deal)
    tab.travel(-1)
    assert (tab.screen.name, "Continue" in tab.text, len(tab.saved)) == ("home", True, 1)
    tab.travel(-1)
    assert tab.has_left


def test_the_menu_has_one_share_one_open_and_one_entry_for_the_settings(tab):
    tab.press("quick-solo")
    named = [text for text in tab.texts_in("menu") if len(text) < 20]
    assert named == [
        *("Menu", "Back to the game", "Start screen", "New game", "Saved games", "Rules"),
        *("Look back", "Share", "Open", "Settings", "Licences"),
    ]
    tab.press("share")
    assert {"copy", "share-picture", "embed", "save-record"} <= {*dict(controls(tab, "dialog"))}
    assert tab.find(data_input="share", value="device")
    tab.press("paste")
    assert {"choose-file", "open-pasted"} <= {*dict(controls(tab, "dialog"))}
