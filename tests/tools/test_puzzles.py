import pytest

from applejack.bots.coach.comparing import Comparison
from applejack.engine.actions import Draw, Pasture, Plant
from applejack.puzzles import Theme, collection, shipped
from applejack.puzzles.puzzle import Deal
from tools.puzzles import plans, playing_out
from tools.puzzles.__main__ import main
from tools.puzzles.checking import check
from tools.puzzles.screening import is_one_idea
from tools.puzzles.self_play import Moment


@pytest.fixture(scope="module")
def ending():
    """A puzzle on the last turn but one, which is quick to weigh."""
    solo = (puzzle for puzzle in collection() if puzzle.theme is Theme.TWO_HIVES)
    return next(p for p in solo if len(p.solutions) == 1 and p.game.position.turn == 17)


def spoilt(puzzle):
    return puzzle._replace(solutions=(puzzle.comparison.other,))


def test_self_play_follows_the_real_deal():
    game = Deal(2, 0).game()
    for moment in Moment.first(game).onwards():
        game = game.play(moment.actions[-1]) if moment.actions else game
        assert moment.node.position == game.position
    assert game.position.turn == game.position.last_turn


@pytest.mark.slow
def test_the_first_deals_give_the_shipped_puzzles(tmp_path):
    """If the players or the coach have changed, find the puzzles again."""
    file = tmp_path / "found.json"
    assert (
        main(["find", "--solo", "14", "--two-players", "0", "--plans", "0", "--file", str(file)])
        == 0
    )
    first = {p for p in collection() if p.deal.players == 1 and p.deal.number < 14}
    assert first
    # So few deals leave room for easy puzzles that earlier turns of later deals push out.
    extra = set(shipped.from_json(file.read_text())) ^ first
    assert all(puzzle.difficulty == 1 and puzzle not in first for puzzle in extra)


@pytest.fixture(scope="module")
def plan():
    """The first that was found, so no earlier one had filled its quota."""
    return min(filter(plans.is_a_plan, collection()), key=lambda puzzle: puzzle.deal)


@pytest.mark.slow
def test_its_deal_gives_the_first_early_puzzle(plan):
    assert shipped.to_json([plans.Planner().dig(plan.deal)]) == shipped.to_json([plan])


@pytest.mark.slow
def test_playing_to_the_end_bears_out_a_margin_and_not_its_reverse(plan, monkeypatch):
    monkeypatch.setattr(playing_out, "FEWEST", 40)
    best, other, *rest = plan.comparison
    reverse = plan._replace(comparison=Comparison(other, best, *rest))
    assert playing_out.to_the_end(plan, 5).honey > 3 > 0 > playing_out.to_the_end(reverse, 5).honey


def test_a_check_fails_a_wrong_solution_and_a_worse_one_beside_the_right_one(ending):
    weighing = check(ending, seed=5)
    assert weighing.passed and weighing.nearest.honey >= 3
    assert not check(spoilt(ending), seed=5).passed
    both = (*ending.solutions, ending.comparison.other)
    assert not check(ending._replace(solutions=both), seed=5).passed


def test_a_check_fails_if_an_equal_way_is_not_listed():
    puzzle = max((p for p in collection() if len(p.solutions) > 1), key=lambda p: len(p.actions))
    assert not check(puzzle._replace(solutions=puzzle.solutions[:1]), seed=5).passed


def test_the_command_reports_a_failure_and_drops_it_only_if_asked(ending, tmp_path, capsys):
    file = tmp_path / "two.json"
    text = shipped.to_json([ending, spoilt(ending)])
    file.write_text(text)
    assert main(["check", "--file", str(file)]) == 1
    assert "1 of 2 pass.\nTheir least margin is " in capsys.readouterr().out
    assert file.read_text() == text
    assert main(["check", "--drop", "--file", str(file)]) == 0
    assert shipped.from_json(file.read_text()) == (ending,)


@pytest.mark.parametrize("text", ["", "7", "[[1]]", '[["joining",1,[1,0],"zz","d","d"]]'])
def test_a_file_that_holds_no_puzzles_is_named(text, tmp_path, capsys):
    file = tmp_path / "bad.json"
    file.write_text(text)
    with pytest.raises(SystemExit):
        main(["check", "--file", str(file)])
    assert f"cannot read puzzles from {file}" in capsys.readouterr().err


def test_finding_nothing_leaves_the_file_alone(tmp_path):
    file = tmp_path / "kept.json"
    file.write_text("kept")
    assert (
        main(["find", "--solo", "0", "--two-players", "0", "--plans", "0", "--file", str(file)])
        == 1
    )
    assert file.read_text() == "kept"


def test_a_missing_folder_is_refused_before_the_long_run(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["find", "--file", str(tmp_path / "no" / "file.json")])
    assert "cannot write" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("players", "actions", "expected"),
    [
        (1, [Plant(1, "a1", 0), Plant(1, "a1", 1)], True),
        (1, [Plant(1, "a1"), Plant(1, "a2")], False),
        (1, [Plant(1, "a1"), Plant(2, "a1")], False),
        (1, [Plant(1, "a1"), Pasture(1, "a1")], False),
        (1, [Pasture(1, "a1"), Pasture(2, "a2")], True),
        (1, [Pasture(1, cell) for cell in ("a1", "a2", "a3", "b1")], False),
        (1, [Draw()], False),
        (2, [Plant(1, "a1"), Pasture(1, "a2")], True),
        (2, [Pasture(1, "a1"), Pasture(2, "a1")], False),
    ],
)
def test_what_counts_as_one_idea(players, actions, expected):
    assert is_one_idea(Deal(players, 0).game().position, actions) == expected
