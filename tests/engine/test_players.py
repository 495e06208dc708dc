"""A head start, a face and a colour in a record."""

import json
from dataclasses import replace

import pytest

from applejack import Game, RecordError, read_games
from applejack.engine.players import Player, colours
from applejack.engine.record import Record
from tests.games import DATA

PLAIN = Game.new(["Ada", "Bo"], seed=1)


def written(version, **keys):
    data = PLAIN.record.to_data() | {"version": version}
    data["players"][1] |= keys
    return data


def read(data):
    (game,) = read_games(json.dumps(data).encode())
    return game


@pytest.mark.parametrize("honey", [1, 60])
def test_a_head_start_is_honey_at_the_start_and_makes_version_2(honey):
    game = read(data := written(2, head_start=honey))
    assert (game.position.honey, json.loads(game.to_json())) == ((16, 20 + honey), data)


@pytest.mark.parametrize("keys", [{}, {"head_start": None}, {"face": "cap", "colour": "pink"}])
def test_every_other_record_is_written_as_version_1(keys):
    assert json.loads(read(written(2, **keys)).to_json())["version"] == 1


@pytest.mark.parametrize("honey", [0, 61, -5, 10.0, "10", True, [10]])
def test_a_head_start_out_of_bounds_is_refused(honey):
    with pytest.raises(RecordError, match="head start of player 2 must be 1 to 60"):
        read(written(2, head_start=honey))


def test_in_version_1_a_file_with_one_is_refused_and_a_stored_game_plays_as_it_did():
    with pytest.raises(RecordError, match='must have "version": 2'):
        read(data := written(1, head_start=10))
    stored = Record.from_stored(data)
    assert (Game.from_record(stored).position.honey, stored.to_data()) == ((16, 20), data)


@pytest.mark.parametrize("colour", ["#ff0000", 3, ["red"], {"r": 1}])
def test_another_programs_colour_is_kept_and_not_used(colour):
    game = read(data := written(1, colour=colour, face="😀"))
    assert game.record.players[1][-2:] == (None, None)
    assert json.loads(game.to_json()) == data


def test_wrapped_lines_do_it_no_harm():
    text = json.dumps(written(2, head_start=20, face="plaits", colour="purple"))
    wrapped = text.replace("d_s", "d\n> _s").replace("aits", "a\n> its").replace("urp", "u\nrp")
    assert list(read_games(wrapped.encode())) == list(read_games(text.encode()))


@pytest.mark.parametrize(
    ("chosen", "worn"),
    [
        ((None, None), ("red", "blue")),
        ((None, "red", None), ("blue", "red", "purple")),
        (("pink", "pink"), ("pink", "blue")),
    ],
)
def test_no_two_seats_have_one_colour(chosen, worn):
    assert colours([Player("", colour=colour) for colour in chosen]) == worn


def test_the_sample_of_version_2():
    text = (DATA / "formats/record-2.json").read_text()
    game = read(json.loads(text))
    without = replace(game.record, players=(Player(""), Player("")), actions=())
    assert game.rewound(0).position.honey == (36, Game.from_record(without).position.honey[1])
    assert json.loads(game.to_json()) == json.loads(text)
