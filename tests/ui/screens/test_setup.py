"""What the rulebook leaves to chance or to the player: who begins, and how many tiles to keep."""

import json
from html import unescape
from itertools import count

import pytest

from applejack.store.saves.setup import Setup, Starter
from tests.games import DATA
from tests.ui.tab import Browser

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture
def lots(monkeypatch):
    """Each lot that is drawn falls on the next seat, beginning with the second."""
    real, turns = Setup.draw_lot, count(1)

    def draw(setup):
        return None if real(setup) is None else next(turns) % setup.players

    monkeypatch.setattr(Setup, "draw_lot", draw)


def set_up(tab):
    tab.press("set-up")
    tab.send("players", 3)
    for seat, name in enumerate(NAMES):
        tab.send("name", f"{seat}:{name}")


def seated(tab):
    return [player.name for player in tab.game.record.players]


def starter(tab):
    return [radio["value"] for radio in tab.find(data_input="starter", checked=...)]


def test_the_lot_can_fall_on_every_seat_and_no_other():
    assert {Setup(3, starter=Starter.RANDOM).draw_lot() for _ in range(200)} == {0, 1, 2}


@pytest.mark.slow
def test_a_new_table_draws_who_begins_and_so_does_play_again(browser, tab, lots):
    set_up(tab)
    assert starter(tab) == ["random"]
    tab.press("start")
    assert seated(tab) == ["Bo", "Cy", "Ada"]
    tab.finish()
    tab = browser.open()
    tab.press("play-again")
    assert seated(tab) == ["Cy", "Ada", "Bo"]
    tab.send("set-up")
    assert [field["value"] for field in tab.find(data_input="name")] == NAMES


@pytest.mark.slow
def test_a_retry_keeps_its_seats_and_the_game_after_it_draws_again(tab, lots):
    set_up(tab)
    tab.press("start")
    tab.finish()
    tab.press("same-deal")
    assert seated(tab) == ["Bo", "Cy", "Ada"]
    assert tab.save.setup.starter is Starter.RANDOM


@pytest.mark.slow
def test_the_choice_of_the_first_seat_is_remembered(browser, tab, lots):
    set_up(tab)
    tab.send("starter", "first")
    tab = tab.reloaded()
    tab.press("start")
    tab.finish()
    tab.press("play-again")
    assert seated(tab) == NAMES
    tab = browser.open()
    tab.send("set-up")
    assert starter(tab) == ["first"]


def test_a_solo_table_has_nothing_to_draw(tab):
    tab.press("set-up")
    tab.send("players", 1)
    assert not starter(tab)


def test_an_embedded_table_keeps_its_seats(tab, lots):
    set_up(tab)
    tab.send("embed", "new")
    snippet = unescape(tab.find(data_do="copy")[0]["data-value"])
    assert seated(Browser().open(snippet.split("embed.html")[1].split('"')[0])) == NAMES


@pytest.mark.parametrize(("lot", "first"), [("1", "Ada"), ("7", "Bo"), ("true", "Bo")])
def test_a_stored_lot(lot, first):
    stored = json.loads((DATA / "formats" / "storage-1-lot.json").read_text())
    tab = Browser({k: v.replace('"lot":1', f'"lot":{lot}') for k, v in stored.items()}).open()
    assert tab.save.setup.seats[0].name == first


@pytest.mark.slow
def test_a_campaign_may_go_on_with_fewer_tiles_or_none(tab):
    tab.send("start-campaign")
    tab.finish()
    assert "Tap a tree in your orchard to keep it." in tab.text
    assert "Go on without a tile" in tab.text
    tab.press("next-game")
    assert (tab.game.record.kept, len(tab.game.position.centre)) == ((), 1)
    tab.finish()
    cell, plot = next(iter(tab.game.position.orchards[0].trees.items()))
    tab.press("keep-cell", cell)
    assert "Tap up to 2 trees in your orchard" in tab.text
    assert "Go on with only 1 tile" in tab.text
    tab.press("next-game")
    assert tab.game.position.centre == (plot.tile,)
    assert len(tab.save.origin.scores) == 2
