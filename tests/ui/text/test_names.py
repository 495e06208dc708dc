"""A name cannot change places with what stands beside it."""

import re

import pytest

from applejack import Game
from applejack.engine.players import Player
from applejack.ui.text import words
from tests.games import play_sensibly

FSI, PDI = "\u2068", "\u2069"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Žofie 🐝", "Žofie 🐝"),
        ("דנה!", f"{FSI}דנה!{PDI}"),
        ("\u0661\u0662", f"{FSI}\u0661\u0662{PDI}"),
        ("Ada\u200f", f"{FSI}Ada\u200f{PDI}"),
        ("\u202eAda", f"{FSI}\u202eAda{PDI}"),
        (f"{PDI}\u202eAda", f"{FSI}\u202eAda{PDI}"),
        ("\u2067\u2067Ada", f"{FSI}\u2067\u2067Ada{PDI * 3}"),
        ("A\u2029\u202eda", f"{FSI}A \u202eda{PDI}"),
    ],
)
def test_only_what_could_reorder_is_isolated_and_it_cannot_get_out(name, shown):
    assert words.names((Player(name),)) == (shown,)
    assert words.names((Player(name),) * 2) == (f"{shown} (1)", f"{shown} (2)")


def test_every_screen_isolates_them(tab):
    def check():
        said = " ".join([*tab.markup.values(), *tab.spoken])
        assert f"{FSI}דנה{PDI}" in said
        assert not re.search(f"(?<!{FSI})(דנה|علي)", said)

    game = Game.new(["דנה", "علي"], seed=1)
    tab.receive(game)
    tab.pasture()
    check()
    tab.receive(play_sensibly(game))
    check()
    for message in [("replay",), ("go", "shelf"), ("go", "home")]:
        tab.send(*message)
        check()
    tab.send("go", "shelf")
    assert f"{FSI}דנה{PDI} and {FSI}علي{PDI}" in tab.text
