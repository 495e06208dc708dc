"""Round one tablet: faces, colours, head starts, and whose turn it is."""

import json

import pytest

from applejack import Game, Plant
from applejack.engine.players import Player
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.store.saves import daily
from applejack.store.saves.setup import Setup
from applejack.ui.core.effects import Linger
from tests.games import DATA, play_sensibly, seated
from tests.ui.exchange.friends.tables import hosting, joined, settle
from tests.ui.screens.test_places import said
from tests.ui.tab import Browser

ADA = Player("Ada", head_start=20, face="curls", colour="pink")
FAMILY = Setup(2).with_seat(0, ADA).with_seat(1, Player("Bo")).deal("family")


def set_up(tab, *messages):
    tab.send("set-up")
    for name, value in [("starter", "first"), ("name", "0:Ada"), ("name", "1:Bo"), *messages]:
        tab.send(name, value)


def names(tab):
    return [field["value"] for field in tab.find(data_input="name")]


def test_each_person_has_the_face_and_colour_that_was_chosen_or_shown(tab):
    set_up(tab, ("face", "0:curls"), ("colour", "0:pink"), ("head-start", "0:20"))
    tab.press("start")
    assert tab.game.record.players == (ADA, Player("Bo", face="plaits", colour="blue"))
    assert tab.root["style"].startswith("--chosen-0:var(--seat-4);")
    assert ("#portrait-curls" in tab.markup["plaque-0"], tab.game.position.honey) == (
        True,
        (36, 20),
    )


def test_a_colour_that_is_taken_is_swapped(tab):
    set_up(tab, ("colour", "0:blue"))
    assert [r["value"] for r in tab.find(data_input="colour", checked=...)] == ["0:blue", "1:red"]


def test_the_household_outlasts_other_games_and_travels_in_a_backup(browser, tab):
    set_up(tab, ("players", 3), ("name", "2:Cy"), ("face", "2:beard"))
    for message in ("go", "friend"), ("quick-computer",):
        tab.send(*message)
    elsewhere = Browser().open()
    elsewhere.receive(tab.backup(), "restore")
    for later in tab, browser.open(), elsewhere:
        later.send("set-up")
        assert (names(later), later.model.setup.seats[2].face) == (["Ada", "Bo", "Cy"], "beard")


def test_a_computer_takes_nothing_from_the_person_who_can_sit_down_again(tab):
    set_up(tab, ("head-start", "1:30"), ("computer", "1:hard"))
    tab.press("start")
    assert tab.game.record.players[1] == Player("", computer="hard")
    tab.send("set-up")
    tab.send("computer", "1:")
    tab.press("member", "1:4")
    assert (names(tab), tab.model.setup.seats[1].head_start) == (["Ada", "Bo"], 30)
    assert not tab.find(data_do="member")


def test_those_who_sit_out_change_places_and_a_cleared_name_is_forgotten(tab):
    set_up(tab, ("players", 3), ("name", "2:Cy"), ("players", 2))
    tab.press("member", "0:2")
    assert names(tab) == ["Cy", "Bo"]
    tab.send("name", "0:")
    tab.press("member", "0:4")
    assert (names(tab), tab.find(data_do="member")) == (["Ada", "Bo"], [])


@pytest.mark.parametrize("stored", [None, 3, {"players": 2, "seats": [{"name": 1}] * 4}])
def test_a_damaged_household_is_an_empty_one(stored):
    browser = Browser({"applejack:settings": json.dumps({"version": 1, "household": stored})})
    assert names(browser.open("#go=setup")) == ["", ""]


def test_the_variants_have_the_rulebooks_names_too(browser):
    text = said(browser.open("#go=setup"))
    for both in (
        "Individual orchards Side B",
        "Apple tiles Apple tokens",
        "Additional tree tile Reserve",
    ):
        assert both in text


@pytest.mark.parametrize("others", [[], [Player("", computer="gentle")]], ids=["solo", "duel"])
def test_a_head_start_is_shown_on_the_result_and_earns_nothing(tab, others):
    tab.model.setup = Setup(1 + len(others), (ADA._replace(head_start=60), *others, *Setup().seats))
    tab.send("start")
    assert "With a head start" in tab.text
    tab.finish_with_computers()
    assert "Head start: Ada +60" in said(tab)
    assert "What went well" in said(tab)
    assert ("medal!" in tab.text, tab.statistics().finishes) == (False, ())
    tab.send("log")
    assert "Head start" in "".join(tab.texts_in("dialog"))


def test_a_head_start_never_makes_the_days_game(browser):
    game = daily.deal("2026-12-25").amended(players=(ADA,))
    tab = browser.open(links.fragment(Link(Kind.DEAL, Game.from_record(game.record))))
    tab.finish()
    assert tab.model.store.results.result("2026-12-25") is None


@pytest.mark.parametrize("kind", ["game", "device", "deal", "position", "replay"])
def test_links_carry_it_in_a_version_that_earlier_releases_refuse(tab, kind):
    tab.receive(FAMILY)
    link = tab.link(kind)
    assert "=3." in link
    assert Browser().open(link).model.shown.whole.record.players == FAMILY.record.players


def test_an_online_game_and_its_rematch_carry_it(network):
    ending = play_sensibly(FAMILY)
    host = hosting(network, ending.rewound(len(ending.steps) - 1))
    guest = joined(network, host)
    guest.play(ending.record.actions[-1])
    settle(network, host, guest)
    assert guest.save.scores == host.save.scores == tuple(s.total for s in ending.position.scores)
    for tab in host, guest:
        tab.press("rematch")
        assert tab.game.position.honey == (16, 40)


def test_what_was_stored_with_the_first_head_start():
    browser = Browser(json.loads((DATA / "formats/storage-1-household.json").read_text()))
    tab = browser.open()
    assert tab.game.record.players[0] == ADA
    tab.send("set-up")
    assert (names(tab), len(tab.find(data_do="member"))) == (["Ada"], 1)
    link = json.loads((DATA / "formats/links-3.json").read_text())["game"]
    assert links.read(link).game == tab.game


def test_the_next_player_is_called_after_the_last_has_seen_what_the_move_paid(tab):
    tab.receive(FAMILY)
    tile = next(tile for tile in FAMILY.position.offer if tile.price <= 8)
    tab.send("tile", tile.id), tab.send("cell", "e1"), tab.press("plant")
    assert isinstance(tab.game.record.actions[0], Plant)
    call, last_move = tab.markup["guidance"].split("last-move")
    assert ("Bo to play" in call, 'class="call seat-1"' in call) == (True, True)
    assert all(part in last_move for part in ("Ada", f"−{tile.price}", f"+{tile.price}"))
    assert (tab.texts_in("owner-1"), Linger(0) in tab.effects) == (["Bo"], True)


def test_an_instant_computer_between_two_people_does_not_hide_the_move(tab):
    tab.send("setting", "pace:instant")
    tab.receive(seated(Game.new(["Ada", "", "Cy"], seed=1), None, "gentle", None))
    tab.pasture()
    tab.wait()
    assert [effect for effect in tab.effects if isinstance(effect, Linger)] == [Linger(0)]
    assert tab.texts_in("guidance")[-5:] == ["Ada", "Pasture", " ", "+2", " "]
