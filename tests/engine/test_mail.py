"""Records as mail and messengers deliver them."""

import json
import textwrap
from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from applejack import Game, RecordError, read_games
from tests.games import DATA, play_randomly, seated

GAME = Game.new(["Ada", "Bo"], seed=1, side_b=True, apple_tokens=True, reserve=True)
GAME = seated(play_randomly(GAME, actions=12), None, "hard").amended(daily="2026-12-25")
LINE = GAME.to_json()
WRAPPED = textwrap.fill(LINE, 72)
SPREAD = json.dumps(json.loads(LINE), indent=2)


def both_ways(text, encoding="utf-8"):
    content = text.encode(encoding)
    return content, (content[i : i + 1] for i in range(len(content)))


def test_a_real_mail_reads_like_the_clean_record():
    content = (DATA / "record-from-mail.txt").read_bytes()
    clean = " ".join(content.decode().partition("--")[0].split())
    (game,) = read_games(content)
    assert game.position.over
    assert json.loads(game.to_json()) == json.loads(clean)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{LINE}\n```\n",
        f"{LINE}\n-- \nAda",
        f"{LINE}\r\n\r\nSent from my phone",
        f'Ahoj {{Bo}}, "tady" je:\n\n{WRAPPED}\nMěj se :-}}',
        f"[12:30] Ada: `{LINE}` your move",
        f"See: {SPREAD}",
        "Ada wrote:\r\n" + textwrap.indent(WRAPPED, "> > ").replace("\n", " \r\n"),
        textwrap.indent(SPREAD, ">"),
        SPREAD.replace(" ", "\xa0"),
    ],
    ids=["fence", "signed", "phone", "letter", "chat", "inline", "flowed", "quoted", "no-break"],
)
def test_what_surrounds_a_record_is_passed_over(text, encoding):
    for source in both_ways(text, encoding):
        assert list(read_games(source)) == [GAME]


def test_a_mail_may_hold_several_records():
    other = Game.new(["Cy"], seed=2)
    mail = f"First:\n{WRAPPED}\nand then\n{other.to_json()}\nBye"
    assert list(read_games(mail)) == [GAME, other]


@pytest.mark.slow
def test_a_break_anywhere_outside_a_name_loses_nothing():
    names = [
        range(LINE.index(name) + 1, LINE.index(name) + len(name)) for name in ('"Ada"', '"Bo"')
    ]
    for at in range(len(LINE)):
        broken = f"{LINE[:at]}\r\n> {LINE[at:]}"
        if any(at in name for name in names):
            with pytest.raises(RecordError, match="a line break has got into"):
                list(read_games(broken))
        else:
            assert list(read_games(broken)) == [GAME], at


@settings(max_examples=100)
@given(st.text('ab >-"\\\xa0{', max_size=20) | st.just("plant 1 a1 0"), st.integers(5, 90))
def test_wrapping_never_changes_a_name_or_other_free_text(text, width):
    game = Game.new([text], seed=1).amended(unknown={"title": text})
    try:
        games = list(read_games(textwrap.fill(game.to_json(), width)))
    except RecordError:
        return
    assert games == [game]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LINE}\nnot JSON\n{LINE}", "not a game record"),
        (f"Hello\n{WRAPPED}\n\n{WRAPPED[1:]}\n", "not a game record"),
        (f"Hello\n{WRAPPED}\n\n{WRAPPED[-40:]}\n", "not a game record"),
        (f"[{LINE}]", "not a game record"),
        (f"Hello\n{WRAPPED[:300]}\n-- \nAda", "cut short"),
        ("Hello: " + LINE.replace('"', "“"), "broken"),
        (LINE.replace('"actions": [', '"actions": ["dan\nce", '), "action 1: 'dan ce' is not"),
        ('> {"a":\n> 1,\n> oops}', "broken at its line 3"),
    ],
    ids=["line", "headless", "tail", "array", "cut", "curly", "action", "place"],
)
def test_damage_is_never_taken_for_a_signature(text, cause):
    for source in both_ways(text):
        with pytest.raises(RecordError, match=cause):
            list(read_games(source))


def test_endless_words_are_refused():
    with pytest.raises(RecordError, match="not a game record"):
        list(read_games(repeat("y\n" * 1000)))
