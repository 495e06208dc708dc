"""A reload gets past any bookmark, without taking a bug of ours for a damaged one."""

import json

import pytest

from applejack import Game
from applejack.ui.screens.shelf import ShelfScreen
from tests.damage import spoilt
from tests.games import play_randomly
from tests.reviews import backup_of, reviewed

SAVE = reviewed(play_randomly(Game.new([""], seed=1)))
WAYS = ["go statistics", "go archive", "go friend", "set-up ", "go shelf", "tutorial ", "replay "]


@pytest.mark.slow
@pytest.mark.parametrize("way", [*WAYS, f"look-back {SAVE.id}"], ids=lambda w: w[:9])
def test_a_damaged_bookmark_is_passed_over(tab, way):
    tab.receive(backup_of(SAVE))
    tab.send("open", SAVE.id)
    tab.send(*way.split(" "))
    storage, key = tab.model.host.tab_storage, f"applejack:visit:{tab.model.host.visit}"
    visit, name = json.loads(storage[key]), tab.screen.name
    reached = set()
    for bookmark in spoilt(visit["screens"][-1][1], depth=1):
        storage[key] = json.dumps(visit | {"screens": [["table", []], [name, bookmark]]})
        tab.entries.replace(tab.entries.state, "")
        reached.add(tab.reloaded().screen.name)
    assert "table" in reached and reached <= {"table", name}


def test_a_bug_in_a_screen_is_not_taken_for_damage(tab, monkeypatch):
    tab.send("go", "shelf")
    monkeypatch.setattr(ShelfScreen, "__init__", lambda screen, page: page.no_such_thing)
    with pytest.raises(AttributeError):
        tab.reloaded()
