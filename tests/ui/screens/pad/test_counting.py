"""The score pad for the cardboard game, through its markup."""

import pytest

from applejack import Game
from applejack.engine import events as ev
from applejack.engine.box import VARIETIES
from applejack.ui.page import warns_before_leaving
from tests.games import play_randomly, play_sensibly
from tests.ui.screens.pad.hands import (
    begin,
    by_seat,
    choose,
    counted,
    field,
    past,
    tap,
    type_into,
    value,
)
from tests.ui.tab import Browser

EXAMPLE = (5, 5, 0, 6, 11, 6, 0, 12, 6, 2)
"""The keys for the rulebook's: yields of 2, 2, 0, 3, 8, 3 and 0, 12 blossoms and 62 honey."""


def test_the_rulebooks_example_gives_121_in_eleven_taps(browser, tab):
    tab.send("go", "pad")
    choose(tab, "pad-players", 1)
    tab.press("pad-start")
    tap(tab, *EXAMPLE)
    tab.press("pad-on")
    assert by_seat(tab) == [121]
    for working in ("(11\xa0−\xa03)", "18 × 2", "5 varieties pay", "36 + 11 + 12 + 62"):
        assert working in tab.text
    assert "An outstanding harvest!" in tab.text
    assert past(browser) == [[121]]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_played_game_comes_to_the_same_on_the_pad(browser, players):
    names = ["Ada", "Bo", "Cy", "Di"][:players]
    position = play_sensibly(Game.new(names, seed=players, side_b=True)).position
    tab = begin(browser, *names)
    for seat, orchard in enumerate(position.orchards):
        for variety, groups in orchard.groups.items():
            type_into(tab, f"pad-{seat}-{variety}", " + ".join(str(g.apples) for g in groups))
        type_into(tab, f"pad-{seat}-blossoms", orchard.blossoms)
        type_into(tab, f"pad-{seat}-honey", position.honey[seat])
        tab.press("pad-on")
    assert by_seat(tab) == [score.total for score in position.scores]


@pytest.mark.parametrize(
    ("honey", "verdict"),
    [
        ({"Ada": 3, "Bo": 9}, "Bo wins!"),
        ({"Ada": 9, "Bo": 3, "Cy": 9}, "A shared win: Ada and Cy"),
        ({"Ada": 64}, "1 honey short of the goal"),
        ({"Ada": 65}, "You reached the goal!"),
        ({"<b>": 1, "Bo": 0}, "<b> wins!"),
    ],
)
def test_the_verdict(browser, honey, verdict):
    assert verdict in counted(browser, **honey).texts_in("screen")


def test_the_keys_add_replace_and_erase_groups(browser):
    tab = begin(browser, "Ada")
    tap(tab, 5)
    tab.press("pad-another")
    tap(tab, 4)
    assert value(tab, "brown") == "5+4"
    assert tab.spoken[-2:] == ["Brown: 5 and 4.", "Dark green · Ada. How many apples in the group?"]
    tab.press("pad-erase")
    assert value(tab, "brown") == "5"
    tab.press("pad-more")
    tap(tab, 17, 6)
    assert (value(tab, "brown"), value(tab, "dark-green")) == ("17", "6")
    tab.press("pad-choose", "0:brown:")
    tab.press("pad-another")
    tap(tab, 0)
    assert value(tab, "brown") == "17"


def test_the_keyboard_alone_will_do(browser):
    tab = begin(browser, "Ada", "Bo")
    tab.key("7", "heading")
    assert (value(tab, "brown"), tab.focus) == ("7", "pad-0-brown")
    for _item in range(8):
        tab.send("pad-enter")
    type_into(tab, tab.focus, 1)
    tab.send("pad-enter")
    assert tab.focus == "pad-1-brown"


@pytest.mark.parametrize(
    ("item", "text", "cause"),
    [
        ("red", "-4", "less than 0"),
        ("red", "5+−4", "less than 0"),
        ("red", "4.5", "whole numbers"),
        ("red", "4,5", "whole numbers"),
        ("red", "five", "digits only"),
        ("red", "1e1", "digits only"),
        ("red", "²", "digits only"),
        ("red", "81", "more than 80 apples of one variety"),
        ("red", "9" * 5000, "more than 80 apples"),
        ("red", "1 1 1 1 1 1 1 1", "more than 7 groups"),
        ("red", "65", "more than 144 apples in all"),
        ("blossoms", "77", "more than 76 blossoms"),
        ("blossoms", "3 4", "one number"),
        ("honey", "1000", "more than 999 honey"),
    ],
    ids=lambda text: text[:12],
)
def test_an_impossible_entry_is_refused_in_its_place_and_nothing_is_lost(
    browser, item, text, cause
):
    tab = begin(browser, "Ada")
    type_into(tab, "pad-0-brown", 80)
    type_into(tab, "pad-0-honey", 20)
    type_into(tab, f"pad-0-{item}", text)
    tab = tab.reloaded()
    tab.press("pad-on")
    faulty = field(tab, tab.focus)
    assert (faulty["id"], faulty["aria-invalid"]) == (f"pad-0-{item}", "true")
    assert field(tab, faulty["aria-describedby"])["role"] == "alert" and cause in tab.text
    assert (value(tab, "brown"), past(browser)) == ("80", [])
    type_into(tab, f"pad-0-{item}", 20 if item == "honey" else "")
    tab.press("pad-on")
    assert by_seat(tab) == [2 * 77 + 20]


def test_a_fault_in_another_orchard_is_led_back_to(browser):
    tab = begin(browser, "Ada", "Bo")
    type_into(tab, "pad-0-red", "x")
    type_into(tab, "pad-0-honey", 1)
    tab.press("pad-seat", 1)
    type_into(tab, "pad-1-honey", 1)
    tab.press("pad-on")
    assert field(tab, tab.focus)["value"] == "x"


def test_the_honey_cannot_be_forgotten(browser):
    tab = begin(browser, "Ada")
    for _item in range(9):
        tab.press("pad-on")
    assert "Enter the honey, even if it is 0." in tab.text
    tap(tab, 0)
    tab.press("pad-on")
    assert by_seat(tab) == [0]


@pytest.mark.parametrize("other", ["Žofie", " žOFIE ", "Z\u030cofie"])
def test_two_players_cannot_have_one_name(browser, other):
    tab = begin(browser, "Žofie", other)
    assert (tab.screen.name, tab.focus) == ("pad", "pad-name-1")
    assert "Two players have this name." in tab.text
    choose(tab, "pad-players", 1)
    tab.press("pad-start")
    assert tab.screen.name == "pad-count"


def test_every_harvest_of_a_played_game_pays_the_same_on_the_pad(browser):
    names, dice = ["Ada", "Bo", "Cy"], set()
    for step in play_randomly(Game.new(names, seed=2)).steps:
        if not (paid := [e for e in step.events if isinstance(e, ev.Harvested | ev.Blossomed)]):
            continue
        tab = begin(browser, *names, die=paid[0].die)
        for event in paid:
            apples = isinstance(event, ev.Harvested)
            item = event.variety if apples else "blossoms"
            text = ", ".join(str(g.apples) for g in event.groups) if apples else event.blossoms
            tab.press("pad-item", item)
            type_into(tab, f"pad-{event.seat}-{item}", text)
            dice.add((apples, event.die))
        tab.press("pad-on")
        honey = [sum(event.honey for event in paid if event.seat == seat) for seat in range(3)]
        assert by_seat(tab.reloaded(), "pays") == honey
        tab.press("pad-done")
    assert dice == {(True, 1), (True, 2), (True, 3), (False, 1), (False, 2)}
    assert past(browser) == []


def test_a_harvest_takes_a_tap_for_each_player(browser):
    tab = begin(browser, "Ada", "Bo", die=1)
    tap(tab, 2)
    tab.press("pad-another")
    tap(tab, 3, 0)
    tab.press("pad-on")
    assert by_seat(tab, "pays") == [3, 0]


@pytest.mark.parametrize(("names", "die"), [(["Ada"], 1), (["Ada", "Bo"], 3)])
def test_blossoms_are_not_offered_where_no_lap_pays_them(browser, names, die):
    tab = begin(browser, *names, die=die)
    assert tuple(button["data-value"] for button in tab.find(data_do="pad-item")) == VARIETIES


def test_a_harvest_leaves_a_final_scoring_alone(browser):
    tap(begin(browser, "Ada"), 9)
    tab = begin(browser, "Ada", die=2)
    tap(tab, 4)
    tab.press("pad-on")
    tab.press("pad-done")
    assert value(begin(browser, "Ada"), "brown") == "9"


def test_a_reload_or_a_new_visit_goes_on_where_the_count_was(browser):
    tab = begin(browser, "Ada")
    tap(tab, *EXAMPLE[:3])
    tab = tab.reloaded()
    tap(tab, *EXAMPLE[3:6])
    tab = browser.open("#go=pad")
    assert "Go on counting" in tab.text
    tab.press("pad-start")
    tap(tab, *EXAMPLE[6:])
    tab.press("pad-on")
    assert by_seat(tab.reloaded()) == [121]
    assert past(browser) == [[121]]


def test_a_correction_changes_its_result_and_the_next_game_does_not(browser):
    tab = counted(browser, Ada=3, Bo=9)
    tab.press("pad-correct", 0)
    tap(tab, 10)
    tab.press("pad-on")
    assert "Ada wins!" in tab.text
    tab.press("pad-done")
    assert (field(tab, "pad-name-1")["value"], tab.model.depth) == ("Bo", 1)
    counted(browser, Ada=1, Bo=2)
    assert past(browser) == [[1, 2], [17, 9]]


def test_a_look_at_a_results_figures_leaves_no_count_under_way(browser):
    tab = counted(browser, Ada=3)
    for step in ("pad-correct", "back", "pad-done"):
        tab.press(step)
    counted(browser, Ada=4)
    assert past(browser) == [[4], [3]]


def test_a_count_is_given_up_only_after_a_question(browser):
    counted(browser, Ada=3)
    tab = begin(browser, "Ada")
    tap(tab, 9)
    tab.press("back")
    tab.press("pad-wipe")
    assert value(begin(browser, "Ada"), "brown") == "9"
    tab.press("confirm")
    assert value(begin(browser, "Ada"), "brown") == ""
    assert past(browser) == [[3]]


def test_a_result_is_deleted_after_a_question(browser):
    looking = counted(browser, Ada=3)
    tab = browser.open("#go=pad")
    tab.press("pad-delete")
    assert past(browser) == [[3]]
    tab.press("confirm")
    assert past(browser) == []
    looking.redraw()
    assert "This result was deleted." in looking.text


def test_older_results_can_be_reached(browser):
    for honey in range(7):
        counted(browser, Ada=honey)
    tab = browser.open("#go=pad")
    tab.press("pad-older")
    tab.press("pad-open", tab.find(data_do="pad-open")[-1]["data-value"])
    assert by_seat(tab) == [0]


def test_two_tabs_share_one_count_and_make_one_result(browser):
    first, second = begin(browser, "Ada", "Bo"), begin(browser, "Ada", "Bo")
    second.press("pad-seat", 1)
    type_into(second, "pad-1-honey", 5)
    type_into(first, "pad-0-honey", 7)
    first.press("pad-on")
    second.press("pad-on")
    assert past(browser) == [[7, 5]]
    begin(browser, "Ada")
    tap(second, 4)
    assert value(second, "brown") == "4"


@pytest.mark.parametrize("message", [("pad-seat", 1), ("pad-type", "1:honey:7")])
def test_what_was_meant_for_a_seat_that_has_gone_lands_in_no_other(browser, message):
    tab = begin(browser, "Ada", "Bo")
    begin(browser, "Ada")
    tab.send(*message)
    assert not tab.model.store.pad.sheet().begun


def test_a_result_that_does_not_fit_is_said_so_and_is_not_lost(browser):
    tab = begin(browser, "Ada")
    tap(tab, *EXAMPLE)
    browser.room = 0
    tab.press("pad-on")
    assert "This result is not saved." in tab.text and warns_before_leaving(tab.model)
    backup = tab.backup()
    browser.room = None
    again = begin(browser, "Ada")
    again.press("pad-on")
    again.receive(backup, "restore")
    tab.press("pad-done")
    assert past(browser) == [[121]] and not warns_before_leaving(tab.model)


def test_the_pad_counts_in_a_browser_that_keeps_nothing(browser):
    browser.room = 0
    tab = begin(browser, "Ada")
    assert not warns_before_leaving(tab.model)
    tap(tab, *EXAMPLE)
    assert "Not saved" in tab.text and warns_before_leaving(tab.model)
    tab.press("pad-on")
    assert by_seat(tab) == [121]


def test_a_restore_tells_what_became_of_the_results(browser):
    tab = counted(browser, Ada=3)
    early = tab.backup()
    tab.press("pad-correct")
    tap(tab, 4)
    tab.press("pad-on")
    elsewhere, full = Browser().open(), Browser()
    full.room = 0
    for where, backup, said in [
        (elsewhere, early, "Added: 1 score pad result."),
        (elsewhere, tab.backup(), "Brought up to date: 1 score pad result."),
        (elsewhere, early, "Here already: 1 score pad result."),
        (full.open(), early, "Left out: 1 score pad result."),
    ]:
        where.receive(backup, "restore")
        assert said in where.text


def test_a_damaged_result_is_listed_and_can_be_deleted(browser):
    browser["applejack:pad:x"] = browser["applejack:pad-sheet"] = "{"
    tab = browser.open("#go=pad")
    assert "A result that cannot be read" in tab.text
    tab.press("pad-delete")
    tab.press("confirm")
    assert "applejack:pad:x" not in browser
