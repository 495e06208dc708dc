"""Puzzles, one's own mistakes and the review's better moves, on the real markup."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from applejack import Draw, Game, Keep, Pasture, Plant
from applejack.bots.coach.analysis import Analysis, Decision
from applejack.bots.coach.comparing import Comparison, Split
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import Verdict, judge
from applejack.bots.thinking import finish
from applejack.engine.box import TILES
from applejack.puzzles import Theme, collection, of_the_day
from applejack.store.origin import Own
from applejack.store.puzzles import Mark
from applejack.store.saves import Save
from applejack.store.seat import Seat
from applejack.ui import app, page
from applejack.ui.coach import kept
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.why import Why
from applejack.ui.screens.exercises import find_better_moves
from applejack.ui.text import words
from tests.games import play_randomly, play_sensibly, seated
from tests.reviews import reviewed
from tests.ui.tab import Browser
from tests.ui.test_features import imported_by

SOLO = play_sensibly(Game.new([""], seed=8))
LAST = len(SOLO.steps) - 1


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


def verdict(tab):
    return tab.root.get("data-verdict")


def marks(tab):
    return tab.model.store.puzzles.marks()


def decision(game, index, loss=6.0, better=None):
    """A finding that needs no search."""
    position, played = game.steps[index].before, game.steps[index].action
    better = better or next(move for move in position.legal_actions() if move != played)
    comparison = Comparison(better, played, loss, 0.1, Split(0, 0, 0, 0, 0, loss), ())
    return Decision(index, Verdict.of(comparison), Habit.PLANNING)


def review(tab, game, losses):
    """Save the game with a review, in which the actions of these indices lost so much."""
    tab.receive(game)
    decisions = tuple(
        decision(game, index, losses[index])
        if index in losses
        else Decision(index, Verdict(step.action, step.action, 0, None), None)
        for index, step in enumerate(game.steps)
    )
    kept.keep(tab.model, tab.game, Analysis(0, ((90.0,),) * (len(game.steps) + 1), decisions, 0))


def retry(tab, game, *decisions):
    find_better_moves(tab.model, game, decisions)
    tab.send("dismiss")


@cache
def wasted_last_turn():
    """A game whose last move was its worst, and the real verdict. Nothing is left to guess."""
    game = SOLO.rewound(LAST)
    worst, *_others, best = sorted(placings(game), key=lambda move: final_score(game, move))
    verdict = finish(judge(game.position, worst, best))
    return game.play(worst), Decision(LAST, verdict, Habit.PLANNING)


def placings(game):
    return [move for move in game.position.legal_actions() if move != Draw()]


def final_score(game, move):
    return game.play(move).position.scores[0].total


def test_a_solve_is_told_at_once_with_its_reason_and_leads_to_the_next(browser):
    tab = open_puzzle(browser)
    assert "Find the best move" in tab.text and "Find the best move" in tab.spoken[-1]
    tab.play(PUZZLE.solutions[0])
    why = reason(PUZZLE.game.position, PUZZLE.comparison)
    assert (verdict(tab), tab.model.task, marks(tab)) == ("solved", None, {PUZZLE.id: Mark.FIRST})
    assert why in tab.text and why in tab.spoken[-1] and "first try" in tab.spoken[-1]
    tab.press("explain-answer")
    assert isinstance(tab.model.dialog, Why)
    tab.travel(-1)
    tab.press("next-exercise")
    assert (tab.screen.exercise.id, verdict(tab)) == (SECOND.id, None)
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
    assert verdict(tab) == "solved"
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
    assert (verdict(tab), tab.spoken[-1]) == ("missed", "There is a better move.")
    tab.wait()
    assert tab.spoken[-1].startswith("This one loses about")
    assert tab.texts_in("coach") == tab.spoken[-2:]
    tab.send("explain-answer")
    assert tab.model.dialog is None
    tab.press("show-answer")
    assert verdict(tab) == "shown" and "better than your try" in tab.spoken[-1]
    best = PUZZLE.solutions[0]
    assert words.brief(best) in tab.spoken[-1]
    assert words.tile(TILES[best.tile], getattr(best, "rotation", 0)) in tab.spoken[-1]
    assert marks(tab) == {PUZZLE.id: Mark.SEEN}
    assert not tab.find(data_tile=...)


def test_the_next_try_can_begin_while_the_cost_is_being_worked_out(browser):
    tab = open_puzzle(browser)
    tab.play(wrong())
    app.advance(tab.model)
    tab.key("Escape")
    heard = tab.spoken
    tab.wait()
    assert (verdict(tab), tab.spoken) == (None, heard)
    tab.play(wrong())
    tab.press("cell", PUZZLE.game.position.orchard.empty_cells[-1])
    assert verdict(tab) is None and tab.find(data_do="pasture")


@pytest.mark.parametrize("spoil", [lambda t: t.play(wrong()), lambda t: t.press("show-answer")])
def test_no_later_try_passes_for_the_first_even_in_another_tab(browser, spoil):
    one, other = open_puzzle(browser), open_puzzle(browser)
    spoil(one)
    other.play(PUZZLE.solutions[0])
    assert other.spoken[-1].startswith("Solved!")
    assert marks(one) == {PUZZLE.id: Mark.LATER}


def test_a_solved_puzzle_stays_solved(browser):
    open_puzzle(browser).play(PUZZLE.solutions[0])
    tab = open_puzzle(browser)
    tab.play(wrong())
    tab.press("show-answer")
    assert marks(tab) == {PUZZLE.id: Mark.FIRST}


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
    assert "All puzzles" in tab.text
    tab.press("next-exercise")
    assert (tab.screen.name, tab.screen.focus()) == ("puzzles", f"set-{THEME.value}")


def test_the_daily_puzzle_follows_the_date_and_keeps_its_theme_to_itself(browser):
    tab = browser.open("#go=puzzles")
    browser.now += timedelta(days=1)
    tab.send("new-day")
    assert tab.find(datetime="2026-12-26")
    tab.press("solve", "today")
    puzzle = of_the_day(browser.now.date())
    browser.now += timedelta(days=1)
    tab = tab.reloaded()
    assert tab.screen.exercise.id == puzzle.id
    assert tab.texts_in("corners") == ["Daily puzzle", "26 Dec 2026"]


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
    assert tab.find(id=tab.focus)[0]["data-do"] == "next-exercise"


def test_progress_outlives_a_full_storage_and_goes_into_a_backup(browser):
    browser.room = 0
    tab = open_puzzle(browser)
    tab.play(PUZZLE.solutions[0])
    assert "Not saved" in tab.text and page.warns_before_leaving(tab.model)
    other = Browser().open()
    other.receive(tab.backup())
    assert other.model.notice.text == "1 puzzle result was added."
    other.receive(tab.backup())
    assert other.model.notice.text.startswith("1 puzzle result was passed over")
    browser.room = None
    tab.press("back")
    assert marks(browser.open()) == marks(other) == {PUZZLE.id: Mark.FIRST}


@pytest.mark.slow
def test_the_start_imports_nothing_of_the_puzzles():
    assert not [name for name in imported_by("pass") if "puzzles" in name or "exercises" in name]


def test_the_best_move_needs_no_wait_and_the_played_one_is_known(tab):
    game, found = wasted_last_turn()
    retry(tab, game, found)
    assert "Find a better move" in tab.spoken[-1]
    tab.play(found.verdict.played)
    assert (verdict(tab), tab.model.task) == ("missed", None)
    tab.press("try-again")
    tab = tab.reloaded()
    tab.play(found.verdict.best)
    assert (verdict(tab), tab.model.task) == ("solved", None)
    assert "first try" not in tab.text


def test_the_review_leads_to_its_mistakes_and_back_and_keeps_no_marks(tab):
    review(tab, SOLO, {2: 7, 5: 12})
    tab.press("review")
    tab.press("find-better")
    for place in ("1/2", "2/2"):
        assert tab.texts_in("corners") == ["Review", place]
        tab.press("show-answer")
        tab = tab.reloaded()
        tab.press("next-exercise")
    assert (tab.screen.name, marks(tab), len(tab.saved)) == ("review", {}, 1)


def test_any_move_that_is_as_good_is_accepted_and_no_worse_one(browser):
    game, found = wasted_last_turn()
    before, known = game.rewound(LAST), (found.verdict.best, found.verdict.played)
    scores = {move: final_score(before, move) for move in placings(before) if move not in known}
    equal, worse = max(scores, key=scores.get), min(scores, key=scores.get)
    assert scores[equal] == final_score(before, found.verdict.best) > scores[worse] + 1
    tab = browser.open()
    tab.receive(game)
    stored = dict(browser)
    retry(tab, game, found)
    tab.play(worse)
    assert verdict(tab) == "pending"
    tab.wait()
    assert f"loses about {scores[equal] - scores[worse]} honey" in tab.spoken[-1]
    tab.press("try-again")
    tab.play(equal)
    tab = tab.reloaded()
    tab.wait()
    assert verdict(tab) == "solved" and "than the move that was played" in tab.text
    tab.press("next-exercise")
    assert (tab.screen.name, dict(browser)) == ("table", stored)


def test_draws_and_keeps_are_tries_that_show_nothing_of_the_supply(browser):
    game = play_randomly(Game.new(["Ada", "Bo"], seed=2, reserve=True))
    index = next(
        n for n, s in enumerate(game.steps) if isinstance(s.action, Keep) and s.action.tile
    )
    for moment, blind in ((index, Keep()), (0, Draw())):
        pages = []
        for order in (1, -1):
            early = game.rewound(moment)
            dealt = len(early.record.supply) - len(early.position.unseen)
            supply = early.record.supply[:dealt] + early.record.supply[dealt:][::order]
            twin = Game.from_record(replace(early.record, supply=supply))
            twin = twin.play(game.steps[moment].action)
            tab = browser.open()
            retry(tab, twin, decision(twin, moment, better=blind))
            tab.play(blind)
            assert verdict(tab) == "solved"
            pages.append((tab.markup, tab.spoken))
        assert pages[0] == pages[1]


def test_a_computers_move_can_be_bettered_too(tab):
    game = seated(play_sensibly(Game.new(["", ""], seed=1), 6), None, "easy")
    placed = [n for n, s in enumerate(game.steps) if s.before.seat and isinstance(s.action, Plant)]
    retry(tab, game, *(decision(game, index) for index in placed[:2]))
    tab.press("tile")
    assert "thinking" not in tab.text and tab.find(data_seat="1")
    tab.press("skip-exercise")
    assert tab.root["data-actions"] == str(placed[1])


def test_the_worst_clear_losses_of_finished_games_come_back(browser):
    tab = browser.open("#go=puzzles")
    assert "open its review" in tab.text and not tab.find(data_value="own")
    review(tab, play_sensibly(Game.new([""], seed=5), 8), {3: 20})
    review(tab, play_sensibly(Game.new([""], seed=6)), {3: 1.2})
    review(tab, SOLO, {2: 7, 5: 12, 7: 6, 9: 9})
    tab.send("go", "puzzles")
    assert "Solved: 0 of 3" in tab.text
    tab.press("solve", "own")
    tab = tab.reloaded()
    assert tab.root["data-actions"] == "5" and "lost about 12 honey" in tab.text
    tab.play(decision(SOLO, 5).verdict.best)
    tab.press("next-exercise")
    assert tab.root["data-actions"] == "9"

    elsewhere = Browser().open("#go=puzzles")
    elsewhere.receive(tab.backup())
    assert "Solved: 1 of 3" in elsewhere.text


def test_a_mistake_whose_game_has_been_deleted_says_so(browser):
    tab = browser.open()
    review(tab, SOLO, {2: 7})
    tab.send("go", "puzzles")
    browser.open().model.store.shelf.delete(tab.save.id)
    tab.press("solve", "own")
    assert "no longer here" in tab.model.notice.text


def test_no_mistake_comes_back_while_friends_are_playing_its_deal(tab):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=2))
    tab.model.store.shelf.write(reviewed(seated(game, None, "easy")))
    tab.send("go", "puzzles")
    assert tab.find(data_do="solve", data_value="own")
    retry(tab, game, decision(game, 4))
    friends = replace(Save.new(game.rewound(4), Own()), seat=Seat(0))
    tab.model.store.shelf.write(friends)
    tab.model.store.seated.add(friends.id, tab.model.now)
    tab = tab.reloaded()
    assert tab.screen.name == "puzzles"
    assert not tab.find(data_do="solve", data_value="own")
