import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from applejack import RecordError, read_games
from tests.games import EXAMPLES

RECORD = {key: value for key, value in EXAMPLES[6].items() if key not in ("expect", "title")}
RECORD["players"] = [{"name": 'Žo"fie }\\', "orchard": "A"}, {"name": "🐝", "orchard": "A"}]
LINE = json.dumps(RECORD, ensure_ascii=False)
SPREAD = json.dumps(RECORD, ensure_ascii=False, indent=2)
SHOUTED = json.dumps(
    RECORD | {"actions": [f" {a.upper().replace(' ', '   ')} " for a in RECORD["actions"]]}
)


def changed(**keys):
    return json.dumps(RECORD | keys)


@pytest.mark.parametrize(
    "content",
    [
        LINE.encode(),
        LINE.encode("utf-8-sig"),
        b"\xff\xfe" + LINE.encode("utf-16-le"),
        b"\xfe\xff" + LINE.encode("utf-16-be"),
        LINE.encode("utf-16-le"),
        f"\n\r\n{LINE}\n\n".encode(),
        SPREAD.replace("\n", "\r\n").encode(),
        SPREAD.replace("\n", "\r").encode(),
        SHOUTED.encode(),
    ],
    ids=["plain", "bom", "16-le", "16-be", "16-bare", "blank", "crlf", "cr", "shouted"],
)
def test_these_all_read_alike(content):
    byte_by_byte = (content[i : i + 1] for i in range(len(content)))
    for source in (content, byte_by_byte):
        (game,) = read_games(source)
        assert json.loads(game.to_json()) == RECORD


def test_a_file_opened_as_text_reads_too():
    assert list(read_games(io.StringIO(SPREAD))) == list(read_games(LINE))


def test_the_records_before_a_bad_byte_are_answered():
    games = read_games(f"{LINE}\n".encode() + LINE.encode("cp1250", "replace"))
    assert json.loads(next(games).to_json()) == RECORD
    with pytest.raises(RecordError, match="neither UTF-8"):
        next(games)


def test_unknown_keys_survive_further_play():
    players = [RECORD["players"][0] | {"colour": ["red"]}, RECORD["players"][1]]
    (game,) = read_games(changed(actions=[], venue={"table": 3}, players=players))
    written = json.loads(game.play("draw").to_json())
    assert written["venue"] == {"table": 3}
    assert written["players"] == players


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n", "empty"),
        ("hello", "not a game record"),
        ("{}", "not a game record"),
        (LINE[:200], "cut short"),
        ('{"a": 1,}', "broken at its line 1"),
        ('{"a": NaN}', "out of range"),
        ('{"a": 1, "a": 2}', "'a' appears twice"),
        ('{"a":' + "[" * 5000, "nested too deeply"),
        ('{"broken" ' + " " * 1_000_000, "limit is 1 MB"),
        (b"\x89PNG", "neither UTF-8"),
        (LINE.encode("cp1250", "replace"), "neither UTF-8"),
        (LINE.encode("utf-16")[:-1], "neither UTF-8"),
        (changed(version=3), "newer release"),
        (changed(version=True), '"version" must be 1'),
        (changed(box="standard-2"), "box 'standard-2' is unknown"),
        (changed(players=[]), "one to four"),
        (changed(players=[{"name": "x" * 41, "orchard": "A"}]), "40 characters"),
        (changed(players=[{"name": "", "orchard": "B1"}] * 2), "all different"),
        (changed(players=[{"name": "", "orchard": "A", "computer": "x"}]), "easy, medium"),
        (changed(reserve="yes"), "true or false"),
        (changed(harvest_order=["red"] * 7), "each variety once"),
        (changed(kept=[1]), "solo games"),
        (changed(supply=RECORD["supply"][1:]), f"tile {RECORD['supply'][0]} is missing"),
        (changed(supply=[*RECORD["supply"], 5]), "repeat tile 5"),
        (changed(daily="2026-02-30"), "must be a date"),
        (changed(actions=["draw", "dance"]), "action 2: 'dance' is not an action"),
        (changed(actions=["draw", "draw"]), r"action 2 \(draw\) is illegal: the drawn tile"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(RecordError, match=cause):
        list(read_games(content))


def read_or_refuse(content):
    """Either it is refused in one line, or what was read can be written and read again."""
    try:
        games = list(read_games(content))
    except RecordError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(list(read_games(game.to_json())) == [game] for game in games)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.mark.slow
@settings(max_examples=300)
@given(st.data(), junk)
def test_a_mangled_value_gives_only_the_documented_error(data, value):
    record = json.loads(changed(assisted=True, daily="2026-12-25"))
    holder, key = record, data.draw(st.sampled_from(sorted(record)))
    while holder[key] and isinstance(holder[key], list | dict) and data.draw(st.booleans()):
        holder = holder[key]
        keys = sorted(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
    holder[key] = value
    read_or_refuse(json.dumps(record))


@pytest.mark.slow
@settings(max_examples=300)
@given(st.integers(0, len(LINE)), st.integers(0, 5), st.binary(max_size=4))
def test_mangled_bytes_give_only_the_documented_error(at, removed, inserted):
    content = LINE.encode()
    read_or_refuse(content[:at] + inserted + content[at + removed :])


@pytest.mark.parametrize("action", ["plant x c3 0", "plant 1 c3 x", "pasture x c3", "pasture 1 9"])
def test_an_action_with_one_wrong_word_is_named(action):
    with pytest.raises(RecordError, match=f"{action}' is not an action"):
        list(read_games([changed(actions=[action]).encode()]))


def test_a_name_may_have_40_characters_and_a_longer_one_is_named_by_its_seat():
    def named(length):
        players = [{"name": "A", "orchard": "A"}, {"name": "B" * length, "orchard": "A"}]
        return list(read_games([changed(players=players).encode()]))

    assert named(40)[0].record.players[1].name == "B" * 40
    with pytest.raises(RecordError, match="player 2"):
        named(41)
