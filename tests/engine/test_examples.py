"""The example records were worked out by a separate implementation."""

import json

import pytest

from applejack import read_games
from tests.games import EXAMPLES


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["title"])
def test_example_agrees_after_each_action(example):
    (game,) = read_games(json.dumps(example))
    expect = example["expect"]
    assert [list(step.after.honey) for step in game.steps] == expect["honey_after_each_action"]
    assert game.position.over
    for score, parts in zip(game.position.scores, expect["final"], strict=True):
        assert {part: getattr(score, part) for part in parts} == parts
    assert json.loads(game.to_json()) == example
