import json
import random

import pytest
from hypothesis import given

from applejack import Draw, Game, Keep, read_games
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.store.saves.origin import Retry
from applejack.ui.core.host import Host
from tests.games import DATA, play_randomly, play_sensibly, seated
from tests.strategies import games
from tests.ui.tab import ADDRESS, ROUTES, Browser, Tab

NEW = Game.new(["Ada", "Bo"], seed=1)
FRAGMENT = links.fragment(Link(Kind.DEAL, NEW, beat=94))


@pytest.mark.slow
@given(games)
def test_a_link_carries_the_whole_game(game):
    link = links.read(links.fragment(Link(Kind.GAME, game, "abc123")))
    assert (link.game, link.id) == (game, "abc123")


def test_the_longest_link_is_under_2000_characters():
    chance = random.Random(1)
    names = ["".join(chr(chance.randrange(0x10000, 0x110000)) for _ in range(40)) for _ in "abcd"]
    game = seated(Game.new(names, reserve=True, side_b=True, apple_tokens=True), *["master"] * 4)
    while not game.position.over:
        legal = game.position.legal_actions()
        game = game.play(chance.choice([a for a in legal if a in (Draw(), Keep())] or legal))
    bulky = game.amended(unknown={"notes": chance.randbytes(5000).hex()})
    fragment = links.fragment(
        Link(Kind.GAME, bulky, "0123456789ab", None, True, True, Retry(9999), True)
    )
    assert len(ADDRESS + fragment) < 2000
    assert links.read(fragment).game == game


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (FRAGMENT[:-30], "cut short"),
        (FRAGMENT.replace("beat=94", "beat=194"), "altered"),
        (FRAGMENT.replace("=2.", "=4."), "newer release"),
        (FRAGMENT.replace("=2.", "=3."), "altered"),
        (FRAGMENT.replace("deal=2.", "puzzle=4."), "newer release"),
        ("game=1." + "A" * 10**6, "longer than any"),
    ],
    ids=["cut", "altered", "newer", "another version", "a newer kind", "oversized"],
)
def test_a_bad_link_says_so_and_harms_nothing(browser, tab, fragment, cause):
    tab.receive(NEW.play(Draw()))
    before = dict(browser)
    opened = browser.open("#" + fragment)
    assert cause in opened.error
    assert opened.entries.fragment == fragment
    assert (opened.game, browser) == (tab.game, before)


def test_a_deal_comes_with_the_score_to_beat(tab):
    game = play_sensibly(Game.new(["Ada"], seed=1))
    tab.receive(game)
    friend = Browser().open(tab.link("deal"))
    assert friend.game == game.rewound(0)
    assert f"to beat on this deal: {game.position.scores[0].total}" in friend.text
    assert friend.entries.fragment == ""


def test_a_position_and_a_replay(tab):
    game = play_randomly(NEW, actions=11)
    tab.receive(game)
    assert Browser().open(tab.link("position")).game == game
    browser = Browser()
    for _twice in range(2):
        viewer = browser.open(tab.link("replay"))
    assert (viewer.screen.name, viewer.screen.whole) == ("replay", game)
    assert len(viewer.saved) == 1


def test_an_embedded_new_game_deals_afresh_with_the_chosen_options(tab):
    tab.send("embed")
    for message in [("players", "3"), ("variant", "tokens"), ("token-order", "chosen")]:
        tab.send(*message)
    snippet = tab.find(data_do="copy")[0]["data-value"]
    assert snippet.startswith(f'<iframe src="{ADDRESS}embed.html#new=')
    first, second = (Browser().open(snippet.split('"')[1].split("#")[1]).game.record for _ in "ab")
    assert first.supply != second.supply
    assert (len(first.players), first.harvest_order) == (3, tab.model.setup.tokens)


def test_people_apart_play_one_saved_game_by_link(browser, tab):
    away = Browser()
    tab.receive(NEW)
    sent = []
    for _round in range(3):
        tab.pasture()
        sent.append(tab.link("game"))
        friend = away.open(sent[-1])
        assert "Since you last looked: Ada: a pasture" in friend.text
        assert not friend.find(data_do="send-move")
        friend.pasture()
        assert friend.find(data_do="send-move"), "the page offers to send the move"
        tab = browser.open(friend.link("game"))
        assert "Since you last looked: Bo: a pasture" in tab.text
    assert len(tab.game.steps) == 6

    older = browser.open(sent[0])
    assert "older than your game" in older.text
    assert older.game == tab.game
    assert [len(t.saved) for t in (older, friend)] == [1, 1]


def test_a_link_that_disagrees_gets_a_save_of_its_own(browser, tab):
    tab.receive(NEW)
    friend = Browser().open(tab.link("game"))
    tab.pasture()
    friend.pasture(nth=1)
    assert "both have been kept" in browser.open(friend.link("game")).text
    friend.pasture()
    opened = browser.open(friend.link("game"))
    assert opened.game == friend.game
    assert len(opened.saved) == 2
    assert opened.model.store.shelf.load(tab.save.id).game == tab.game


def test_a_link_finds_its_game_after_another_version_was_deleted(browser, tab):
    tab.receive(NEW)
    friend = Browser().open(tab.link("game"))
    tab.pasture()
    friend.pasture(nth=1)
    older = friend.link("game")
    friend.pasture()
    browser.open(friend.link("game"))
    tab.model.store.shelf.delete(tab.save.id)
    assert browser.open(older).game == friend.game


def test_only_a_persons_score_beats_a_challenge(browser):
    game = seated(NEW, None, "hard")
    tab = browser.open(links.fragment(Link(Kind.DEAL, game, beat=70)))
    while not tab.game.position.over:
        tab.pasture()
        tab.wait()
    assert tab.game.position.scores[0].total <= 70 < tab.game.position.scores[1].total
    assert "You have beaten" not in tab.text


def test_in_a_frame_an_export_is_also_shown_as_text(browser):
    tab = browser.open(framed=True)
    tab.receive(NEW)
    tab.press("export")
    assert NEW.to_json() in tab.text
    tab.press("full-tab")
    assert Browser().open(tab.find(tag="a", target="_blank")[-1]["href"].split("#")[1]).game == NEW


@pytest.mark.parametrize("fragment", ["top", "section-2.1", "utm_source=x", "replay", ":~:text=a"])
def test_a_fragment_with_no_game_in_it_is_no_error(browser, fragment):
    tab = browser.open("#" + fragment)
    assert (tab.error, tab.screen.name) == (None, "home")


@pytest.mark.parametrize("fragment", ["go=daily&lang=cs).", "lang%3Dcs%26go%3Ddaily?utm_source=x"])
def test_a_screen_and_a_language_survive_delivery_too(browser, fragment):
    tab = browser.open("#" + fragment)
    assert (tab.screen.name, tab.root["lang"]) == ("daily", "cs")


def paste(tab, text):
    tab.press("paste")
    tab.send("pasted", text)
    tab.press("open-pasted")


@pytest.mark.parametrize(
    "text",
    [
        f"Your move! {ADDRESS}#{FRAGMENT} See you at 8",
        FRAGMENT,
        NEW.to_json(),
        NEW.amended(unknown={"see": "#deal=1.elsewhere"}).to_json(),
    ],
    ids=["a message", "a code", "a record", "a record with a link in it"],
)
def test_a_link_or_a_record_can_be_pasted(tab, text):
    paste(tab, text)
    assert (tab.game.record.supply, tab.model.dialog) == (NEW.record.supply, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<b>Hello</b>", "no Applejack link"),
        (FRAGMENT[:90], "cut short"),
        (NEW.to_json().replace('"supply"', '"stock"'), "supply"),
    ],
)
def test_what_cannot_be_opened_stays_in_the_box(tab, text, cause):
    paste(tab, text)
    assert len(tab.find(data_error=...)) == 1
    assert cause in tab.model.dialog.refusal
    assert text in tab.texts_in("dialog")
    assert tab.saved == ()


def test_the_single_file_shares_a_code_and_never_its_path(browser):
    tab = Tab(Host(ROUTES, browser, "file:///home/ada/applejack.html", clock=browser.clock))
    tab.play_daily()
    tab.finish()
    tab.send("share", "replay")
    assert "home/ada" not in "".join(tab.markup.values())
    friend = Browser().open()
    paste(friend, tab.find(data_do="copy")[0]["data-value"])
    assert friend.screen.whole.position == tab.game.position


@pytest.mark.parametrize("version", [1, 2])
def test_the_links_of_every_version_still_open(version):
    """These were made by releases, and must never be edited."""
    formats = DATA / "formats"
    (game,) = read_games((formats / "record-1.json").read_bytes())
    fragments = json.loads((formats / f"links-{version}.json").read_text())
    assert set(fragments) == set(Kind) - {Kind.JOIN, Kind.PUZZLE}  # Later files have those.
    for kind, fragment in fragments.items():
        link = links.read(fragment)
        played = 0 if kind in ("new", "deal") else len(game.steps)
        assert (link.kind, link.game.position) == (kind, game.rewound(played).position)
