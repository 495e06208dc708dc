"""The shipped puzzles, on the real markup."""

from dataclasses import replace
from datetime import timedelta

import pytest

from applejack import Pasture, Plant
from applejack.engine.box import TILES
from applejack.puzzles import Theme, collection, of_the_day
from applejack.store.progress.puzzles import Mark
from applejack.ui import app, page
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.why import Why
from applejack.ui.text import words
from tests.ui.tab import Browser


def in_theme(theme):
    return [puzzle for puzzle in collection() if puzzle.theme is theme]


# Its first puzzle must leave a choice of cells, and a pasture must be a poor try.
THEME = max(
    (theme for theme in Theme if theme is not Theme.PASTURE),
    key=lambda theme: len(in_theme(theme)[0].game.position.orchard.empty_cells),
)
PUZZLE, SECOND = in_theme(THEME)[:2]


def open_puzzle(browser, puzzle=PUZZLE):
    tab = browser.open("#go=puzzles")
    tab.press("list-puzzles", puzzle.theme.value)
    tab.press("solve", f"{puzzle.theme.value}:{puzzle.id}")
    return tab


def wrong():
    """A move whose cost the puzzle does not know beforehand."""
    moves = PUZZLE.game.position.legal_actions()
    unknown = (m for m in moves if not PUZZLE.solves(m) and m != PUZZLE.comparison.other)
    return next(move for move in unknown if isinstance(move, Pasture))


def test_a_solve_is_told_at_once_with_its_reason_and_leads_to_the_next(browser):
    tab = open_puzzle(browser)
    assert "Find the best move" in tab.text and "Find the best move" in tab.spoken[-1]
    tab.play(PUZZLE.solutions[0])
    why = reason(PUZZLE.game.position, PUZZLE.comparison)
    assert (tab.verdict, tab.model.task, tab.marks) == ("solved", None, {PUZZLE.id: Mark.FIRST})
    assert why in tab.text and why in tab.spoken[-1] and "first try" in tab.spoken[-1]
    tab.press("explain-answer")
    assert isinstance(tab.model.dialog, Why)
    tab.travel(-1)
    tab.press("next-exercise")
    assert (tab.screen.exercise.id, tab.verdict) == (SECOND.id, None)
    tab.travel(-1)
    assert f"Solved: 1 of {len(in_theme(THEME))}" in tab.text
    tab.press("solve", THEME.value)
    assert tab.screen.exercise.id == SECOND.id
    assert [key for key in browser if not key.startswith("applejack:puzzle:")] == []


@pytest.mark.parametrize("theme", Theme)
def test_every_way_to_play_the_idea_is_accepted_and_explained(browser, theme):
    puzzle = max(in_theme(theme), key=lambda puzzle: len(puzzle.solutions))
    tab = open_puzzle(browser, puzzle)
    tab.play(puzzle.solutions[-1])
    assert tab.verdict == "solved"
    tab.wait()
    tab.press("explain-answer")
    assert tab.repeated_ids() == []


def test_the_follow_up_is_shown_only_with_the_answer(browser):
    puzzle = next(puzzle for puzzle in collection() if puzzle.comparison.follow_up)
    tab = open_puzzle(browser, puzzle)
    tab.play(puzzle.comparison.other)
    assert tab.screen.scene().follow_up is None
    tab.press("try-again")
    tab.play(puzzle.solutions[0])
    assert tab.screen.scene().follow_up == puzzle.comparison.follow_up


def test_a_miss_is_told_its_cost_and_nothing_of_the_answer(browser):
    tab = open_puzzle(browser)
    tab.play(wrong())
    assert (tab.verdict, tab.spoken[-1]) == ("missed", "There is a better move.")
    tab.wait()
    assert tab.spoken[-1].startswith("This one loses about")
    assert tab.texts_in("coach") == tab.spoken[-2:]
    tab.send("explain-answer")
    assert tab.model.dialog is None
    tab.press("show-answer")
    assert tab.verdict == "shown" and "better than your try" in tab.spoken[-1]
    best = PUZZLE.solutions[0]
    assert words.brief(best) in tab.spoken[-1]
    assert words.tile(TILES[best.tile], getattr(best, "rotation", 0)) in tab.spoken[-1]
    assert tab.marks == {PUZZLE.id: Mark.SEEN}
    assert not tab.find(data_tile=...)


def turned_tries(puzzle):
    best = puzzle.solutions[0]
    turned = [replace(best, rotation=n) for n in range(6)] if isinstance(best, Plant) else []
    return [move for move in turned if not puzzle.solves(move)]


@pytest.mark.parametrize("is_the_next_best", [False, True])
@pytest.mark.parametrize("patient", [True, False])
def test_an_answer_that_is_the_try_turned_another_way_says_so(browser, is_the_next_best, patient):
    puzzle, move = next(
        (puzzle, move)
        for puzzle in collection()
        for move in turned_tries(puzzle)
        if (move == puzzle.comparison.other) == is_the_next_best
    )
    tab = open_puzzle(browser, puzzle)
    tab.play(move)
    if patient:
        tab.wait()
    assert "turned" not in tab.text
    tab.press("show-answer")
    tab.wait()
    for said in (tab.text, tab.spoken[-1]):
        assert "the same tile, turned another way" in said
    tab.press("explain-answer")
    assert "The same tile, turned another way" in tab.texts_in("dialog")


def test_the_next_try_can_begin_while_the_cost_is_being_worked_out(browser):
    tab = open_puzzle(browser)
    tab.play(wrong())
    app.advance(tab.model)
    tab.key("Escape")
    heard = tab.spoken
    tab.wait()
    assert (tab.verdict, tab.spoken) == (None, heard)
    tab.play(wrong())
    tab.press("cell", PUZZLE.game.position.orchard.empty_cells[-1])
    assert tab.verdict is None and tab.find(data_do="pasture")


@pytest.mark.parametrize("spoil", [lambda t: t.play(wrong()), lambda t: t.press("show-answer")])
def test_no_later_try_passes_for_the_first_even_in_another_tab(browser, spoil):
    one, other = open_puzzle(browser), open_puzzle(browser)
    spoil(one)
    other.play(PUZZLE.solutions[0])
    assert other.spoken[-1].startswith("Solved!")
    assert one.marks == {PUZZLE.id: Mark.LATER}


def test_a_solved_puzzle_stays_solved(browser):
    open_puzzle(browser).play(PUZZLE.solutions[0])
    tab = open_puzzle(browser)
    tab.play(wrong())
    tab.press("show-answer")
    assert tab.marks == {PUZZLE.id: Mark.FIRST}


def test_a_seen_answer_waits_and_the_last_puzzle_leads_back(browser):
    tab = open_puzzle(browser)
    tab.press("show-answer")
    tab.press("back")
    tab.press("solve", THEME.value)
    assert tab.screen.exercise.id == SECOND.id
    for puzzle in in_theme(THEME)[1:]:
        tab.model.store.puzzles.reach(puzzle.id, Mark.FIRST)
    tab.press("skip-exercise")
    tab.play(PUZZLE.solutions[0])
    assert "Done" in tab.texts_in("actions")
    tab.press("next-exercise")
    assert (tab.screen.name, tab.screen.focus()) == ("puzzles", f"set-{THEME.value}")


def test_the_daily_puzzle_follows_the_date_and_keeps_its_theme_to_itself(browser):
    tab = browser.open("#go=daily")
    browser.now += timedelta(days=1)
    tab.send("new-day")
    assert tab.find(datetime="2026-12-26")
    tab.press("todays-puzzle")
    puzzle = of_the_day(browser.now.date())
    browser.now += timedelta(days=1)
    tab = tab.reloaded()
    assert tab.screen.exercise.id == puzzle.id
    assert tab.texts_in("corners") == ["Today's puzzle", "26 Dec 2026"]
    tab.play(puzzle.solutions[0])
    browser.now -= timedelta(days=1)
    tab.press("next-exercise")
    assert (tab.screen.name, "Solved at the first try" in tab.text) == ("daily", True)


def test_the_mark_of_a_puzzle_that_was_dropped_stays_and_goes_into_backups(browser):
    browser["applejack:puzzle:0dropped"] = '{"version":1,"mark":"first"}'
    tab, elsewhere = browser.open("#go=puzzles"), Browser().open()
    elsewhere.receive(tab.backup(), "restore")
    assert tab.marks == elsewhere.marks == {"0dropped": Mark.FIRST}


def test_a_reload_keeps_the_puzzle_its_verdict_and_the_way_back(browser):
    tab = open_puzzle(browser)
    for move in (wrong(), PUZZLE.solutions[0]):
        tab.play(move)
        tab.wait()
        said = tab.texts_in("coach")
        tab = tab.reloaded()
        tab.wait()
        assert tab.texts_in("coach") == said
        tab.send("try-again")
    tab.travel(-1)
    assert (tab.screen.name, tab.entries.fragment) == ("puzzles", "go=puzzles")


@pytest.mark.parametrize(
    "bookmark",
    [
        None,
        [["theme", "none"], "x", False, None],
        [["own"], "gone", False, None],
        [["review", {}, []], "x", False, None],
    ],
)
def test_a_reload_passes_over_a_puzzle_that_is_gone(browser, bookmark, monkeypatch):
    tab = open_puzzle(browser)
    monkeypatch.setattr(tab.screen, "bookmark", lambda model: bookmark)
    tab.send("dismiss")
    assert tab.reloaded().screen.name == "puzzles"


def test_the_keyboard_is_led_on_and_a_double_tap_skips_no_verdict(browser):
    tab = open_puzzle(browser)
    tab.press("tile", wrong().tile)
    tab.press("cell", wrong().cell)
    before = app.situation(tab.model)
    tab.key("f")
    assert app.situation(tab.model) != before
    assert tab.find(id=tab.focus)[0]["data-do"] == "try-again"
    tab.press("try-again")
    assert tab.find(id=tab.focus)[0]["data-do"] in ("tile", "cell")
    tab.press("show-answer")
    tab.wait()
    assert tab.find(id=tab.focus)[0]["data-do"] == "next-exercise"


def test_progress_outlives_a_full_storage_and_goes_into_a_backup(browser):
    browser.room = 0
    tab = open_puzzle(browser)
    tab.play(PUZZLE.solutions[0])
    assert "Not saved" in tab.text and page.warns_before_leaving(tab.model)
    other = Browser().open()
    other.receive(tab.backup())
    assert other.model.notice.text == "Added: 1 puzzle result."
    other.receive(tab.backup())
    assert other.model.notice.text == "Here already: 1 puzzle result."
    browser.room = None
    tab.press("back")
    assert browser.open().marks == other.marks == {PUZZLE.id: Mark.FIRST}
