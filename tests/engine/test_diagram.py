import re

from hypothesis import given

from applejack import Game
from applejack.engine.box import RIMS, TILES
from applejack.engine.diagram import _orchard
from applejack.engine.orchard import Orchard, Plot
from tests.strategies import games


def test_hives_that_meet_are_drawn_face_to_face():
    plots = {"a1": Plot(TILES[78], 5), "a2": Plot(TILES[8], 3), "a3": Plot(TILES[1], pasture=True)}
    plots["b2"] = Plot(TILES[43])
    orchard = Orchard(RIMS["B1"])
    for cell, plot in plots.items():
        orchard = orchard.with_plot(cell, plot)
    assert _orchard(orchard)[:9] == [
        "                  (8)                             (B)",
        "                 +-----+-----+-----+-----+-----+-----+",
        "                 |10  a1  10 | 5  a2     |    a3     |",
        "                 |   BBRR    |    B*     |    ~~~    |",
        "                 |           | 5         |           |",
        "           +-----+-----+-----+-----+-----+-----+-----+-----+",
        "           |    b1     |    b2   4 |    b3     |    b4     |",
        "           |           |    BD     |           |           |",
        "           |           |           |           |           |",
    ]


@given(games)
def test_the_diagram_is_narrow_ascii_and_shows_each_tile_in_view_once(game):
    position = game.position
    text = str(position)
    assert text.isascii()
    assert max(map(len, text.splitlines())) < 80
    for seat, honey in enumerate(position.honey):
        assert f"Seat {seat}: {honey} honey" in text
    table = () if position.over else (*sum(position.troughs, ()), *position.centre)
    in_view = filter(None, (*table, position.drawn, *position.reserves))
    shown = re.findall(r"#(\d+) .* costs", text)
    assert sorted(map(int, shown)) == sorted(tile.id for tile in in_view)


def test_it_says_what_is_to_be_done():
    game = Game.new(["Ada", "Bo"], seed=1, reserve=True)
    keeping = game.play(f"pasture {game.position.reserves[0].id} a1")
    drawn = keeping.play("keep draw").play("draw")
    assert [str(each.position).splitlines()[0] for each in (game, keeping, drawn)] == [
        "Turn 1 of 19, die 1. Seat 0 is to move.",
        "Turn 1 of 19, die 1. Seat 0 must keep a tile.",
        "Turn 1 of 19, die 1. Seat 1 must place the drawn tile.",
    ]
    assert repr(game.position).startswith("Position(")
