"""Back, Forward, a reload and the address."""

import sys
from types import ModuleType

import pytest

from applejack import Game
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.ui.core.screen import Page
from tests.games import DATA, play_randomly
from tests.ui.tab import ROUTES, Entries, Tab

GAME = play_randomly(Game.new(["Ada", "Bo"], seed=1), actions=9)
SCREENS = {name: sys.modules[module].on.screens[name] for name, module in ROUTES.screens.items()}
PAGES = [name for name, door in SCREENS.items() if issubclass(door.kind, Page)]


def way_out(tab):
    """What each press of Back shows, until the site is left."""
    seen = []
    while tab.travel(-1) or not tab.has_left:
        seen.append("dialog" if tab.model.dialog else tab.screen.name)
    return seen


def test_back_closes_the_dialog_then_leaves_each_screen_and_only_then_the_site(tab):
    tab.receive(GAME)
    tab.press("replay")
    tab.press("menu")
    tab.press("rules")
    assert way_out(tab) == ["replay", "table", "home"]


def test_what_the_page_has_closed_or_left_itself_takes_no_press_of_back(tab):
    tab.receive(GAME)
    for message in [("menu",), ("close",), ("go", "shelf"), ("back",), ("keys",), ("close",)]:
        tab.send(*message)
    assert way_out(tab) == ["home"]


@pytest.mark.parametrize("way", [[("rules",), ("close",)], [("quick-solo",), ("go", "home")]])
def test_back_always_leaves_from_the_start_screen(tab, way):
    for message in way:
        tab.send(*message)
    assert way_out(tab) == []


def test_no_screen_is_on_the_way_back_twice(tab):
    tab.receive(GAME)
    for _round in range(3):
        tab.send("go", "shelf")
        tab.press("open")
    assert way_out(tab) == ["shelf", "home"]


def test_forward_undoes_back(tab):
    tab.receive(GAME)
    tab.press("replay")
    tab.send("scrub", 4)
    for steps in (-1, -1, 1, 1):
        tab.travel(steps)
    assert (tab.screen.name, tab.screen.moment) == ("replay", 4)


def test_a_new_visit_goes_to_the_open_game_with_the_start_screen_behind_it(browser, tab):
    tab.receive(GAME)
    tab.send("go", "statistics")
    visit = browser.open()
    assert visit.screen.name == "table"
    assert way_out(visit) == ["home"]


@pytest.mark.parametrize("fragment", [links.fragment(Link(Kind.POSITION, GAME)), "go=rules", "x"])
def test_a_link_followed_in_the_open_page_does_not_upset_back(tab, fragment):
    tab.follow(fragment)
    assert way_out(tab) == ([] if fragment == "x" else ["home"])


def test_a_frame_adds_nothing_to_the_history(browser):
    frame = browser.open(links.fragment(Link(Kind.REPLAY, GAME)), framed=True)
    for message in [("menu",), ("go", "shelf"), ("back",), ("go", "home")]:
        frame.send(*message)
    assert (len(frame.entries.entries), frame.entries.index) == (2, 1)


@pytest.mark.parametrize("name", PAGES)
def test_a_reload_returns_to_the_same_screen(tab, name):
    tab.receive(GAME)
    tab.send("go", name)
    reloaded = tab.reloaded()
    for each in (tab, reloaded):
        each.wait()
    assert reloaded.markup == tab.markup


@pytest.mark.parametrize(
    "messages",
    [
        [("replay",), ("scrub", 4)],
        [("go", "home"), ("tutorial",), ("next-lesson",)],
        [("set-up",), ("name", "1:Žofie"), ("variant", "tokens"), ("token-order", "chosen")],
        [("go", "statistics"), ("statistics-tally", "assisted")],
        [("rules",)],
    ],
    ids=["a replay's step", "a lesson", "the set-up", "the statistics", "the rules"],
)
def test_a_reload_keeps_the_screens_state_and_the_way_back(tab, messages):
    tab.receive(GAME)
    for message in messages:
        tab.send(*message)
    reloaded, depth = tab.reloaded(), tab.model.depth
    assert (reloaded.markup, reloaded.root) == (tab.markup, tab.root)
    assert len(way_out(reloaded)) == depth


def test_the_first_releases_lesson_outlasts_the_update(tab):
    tab.model.host.tab_storage["applejack:lesson"] = "3"
    assert tab.reloaded().reloaded().screen.number == 3


@pytest.mark.parametrize(
    "junk",
    [
        "[",
        '{"screens": 3}',
        '{"screens": [["replay", [{}, 1, 2]], ["tutorial", 99], ["gone", null], 7], "draft": 1}',
    ],
)
def test_a_bookmark_that_cannot_be_read_is_passed_over(tab, junk):
    tab.model.host.tab_storage[f"applejack:visit:{tab.history.visit}"] = junk
    assert tab.reloaded().screen.name == "home"


@pytest.mark.parametrize("name", PAGES)
def test_go_opens_a_screen_and_the_address_names_it(browser, tab, name):
    tab.receive(GAME)
    opened = browser.open(f"#go={name}&lang=cs")
    assert opened.screen.name == name
    assert opened.entries.fragment == ("lang=cs" if name == "home" else f"go={name}&lang=cs")


def test_go_opens_the_rules(browser):
    assert "Groups and harvests" in browser.open("#go=rules").text


@pytest.mark.parametrize("name", ["nowhere", "replay"])
def test_go_to_no_such_screen_says_so(browser, name):
    assert f"no screen called '{name}'" in browser.open(f"#go={name}").error


def test_a_link_stays_in_the_address_while_its_game_is_stored_nowhere_else(browser):
    fragment, browser.room = links.fragment(Link(Kind.GAME, GAME, "abc")), 0
    tab = browser.open(fragment)
    assert tab.entries.fragment == fragment
    browser.room = None
    tab.pasture()
    assert tab.entries.fragment == ""


def test_a_draft_needs_no_link_in_the_address_even_when_storage_is_full(browser, tab):
    browser.room = 0
    tab.press("quick-solo")
    tab.follow(links.fragment(Link(Kind.DEAL, GAME)))
    tab.send("go", "shelf")
    assert tab.reloaded().screen.name == "shelf"


@pytest.mark.parametrize("game", [None, GAME])
def test_back_works_on_the_entry_that_the_first_release_pushed(tab, game):
    if game:
        tab.receive(game)
    entries = Entries()
    entries.push("inside")
    assert way_out(Tab(tab.model.host, entries)) == (["home"] if game else [])


def test_a_link_to_the_very_same_address_does_not_upset_back(browser):
    tab = browser.open("#go=daily")
    tab.follow("#go=daily")
    assert way_out(tab) == ["home"]


def test_the_manuals_new_screen_works(tab, monkeypatch):
    manual = (DATA.parents[1] / "docs" / "adding-a-screen.md").read_text(encoding="utf-8")
    exec(manual.split("```python")[1].split("```")[0], vars(jar := ModuleType("jar")))
    monkeypatch.setitem(sys.modules, "applejack.ui.screens.jar", jar)
    monkeypatch.setitem(ROUTES.screens, "jar", "applejack.ui.screens.jar")
    monkeypatch.setitem(ROUTES.messages, "add-honey", "applejack.ui.screens.jar")
    tab.follow("#go=jar")
    tab.press("add-honey")
    assert "2 honey" in tab.text
    assert way_out(tab.reloaded()) == ["home"]
