import pytest

from applejack import Game
from applejack.scorepad import score_pad


def pad(*names):
    return score_pad(Game.new(names, seed=1)).split("\n")


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("Ada\xa0B.", 6),
        ("山田太郎", 8),
        ("Jir\u030ci\u0301", 4),
        ("Bo👩\u200d👩\u200d👧", 4),
        ("Bo👍🏽", 4),
        ("Bo❤\ufe0f", 4),
        ("Bo🇨🇿", 4),
        ("\u1112\u1161\u11ab\u1100\u1173\u11af", 4),
    ],
)
def test_a_name_is_printed_as_it_is_over_its_column(name, columns):
    plain = "x" * columns
    assert pad(name, "Cy") == [line.replace(plain, name) for line in pad(plain, "Cy")]


def test_right_to_left_names_stay_over_their_columns():
    assert pad("דנה", "علي")[0] == " " * 16 + "  \u2068דנה\u2069  \u2068علي\u2069"


@pytest.mark.parametrize("control", ["\n", "\x9b", "\u2028", "\u202e", "\u2069"])
def test_control_characters_are_escaped(control):
    assert pad(f"A{control}")[0].strip() == f"A{ascii(control)[1:-1]}"
