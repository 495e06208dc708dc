import pytest

from tests.bots.playthroughs import FOLDER, PLAYTHROUGHS, play, stored


@pytest.mark.slow
@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_play_is_as_it_was_stored(name):
    for line, expected in zip(play(name), stored(name), strict=True):
        assert line == expected, "if this is meant, run `python -m tests.bots.playthroughs`"


def test_no_stored_playthrough_is_left_out():
    assert {file.stem for file in FOLDER.glob("*.txt")} == PLAYTHROUGHS.keys()


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("verb", ["draw", "keep"])
def test_strong_players_draw_and_use_the_reserve(level, verb):
    assert any(f" {level}: {verb}" in line for name in PLAYTHROUGHS for line in stored(name))
