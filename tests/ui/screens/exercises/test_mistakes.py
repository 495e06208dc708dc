"""One's own mistakes and the review's better moves, on the real markup."""

from dataclasses import replace
from functools import cache

import pytest

from applejack import Draw, Game, Keep, Plant
from applejack.bots.coach.analysis import Analysis, Decision
from applejack.bots.coach.comparing import Comparison, Split
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import Verdict, judge
from applejack.bots.thinking import finish
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat
from applejack.ui.coach import kept
from applejack.ui.screens.exercises.exercise import Series
from applejack.ui.screens.exercises.table import begin
from applejack.ui.screens.review.finding import Reviewed
from tests.games import play_randomly, play_sensibly, seated
from tests.reviews import made_up, reviewed
from tests.ui.tab import Browser

SOLO = play_sensibly(Game.new([""], seed=8))
LAST = len(SOLO.steps) - 1


def decision(game, index, loss=6.0, better=None):
    """A finding that needs no search."""
    position, played = game.steps[index].before, game.steps[index].action
    better = better or next(move for move in position.legal_actions() if move != played)
    comparison = Comparison(better, played, loss, 0.1, Split(0, 0, 0, 0, 0, loss), ())
    return Decision(index, Verdict.of(comparison), Habit.PLANNING)


def review(tab, game, losses):
    """Save the game with a review, in which the actions of these indices lost so much."""
    tab.own(game)
    decisions = tuple(
        decision(game, index, losses[index])
        if index in losses
        else Decision(index, Verdict(step.action, step.action, 0, None), None)
        for index, step in enumerate(game.steps)
    )
    kept.keep(tab.model, tab.game, Analysis(0, ((90.0,),) * (len(game.steps) + 1), decisions, 0))


def retry(tab, game, *decisions):
    """On a table of its own, for a game that need not be finished."""
    found = tuple(Reviewed(game, index, verdict.comparison) for index, verdict, _ in decisions)
    begin(tab.model, Series(found, None, kept=False), found[0])
    tab.send("dismiss")


def find_better(tab, game, found):
    """As a person does, from the game's review."""
    review = made_up(game, gaps={})
    review = review._replace(decisions=(*review.decisions[:-1], found))
    tab.model.store.shelf.write(save := reviewed(game, review))
    tab.send("open", save.id)
    tab.press("replay")
    tab.press("scrub", found.index)
    tab.press("find-better")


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


def test_the_best_move_needs_no_wait_and_the_played_one_is_known(tab):
    game, found = wasted_last_turn()
    find_better(tab, game, found)
    assert "Find a better move" in tab.spoken[-1]
    tab.play(found.verdict.played)
    assert (tab.verdict, tab.model.task) == ("missed", None)
    tab.press("try-again")
    tab = tab.reloaded()
    tab.play(found.verdict.best)
    assert (tab.verdict, tab.model.task) == ("solved", None)
    assert "first try" not in tab.text


def test_any_move_that_is_as_good_is_accepted_and_no_worse_one(browser):
    game, found = wasted_last_turn()
    before, known = game.rewound(LAST), (found.verdict.best, found.verdict.played)
    scores = {move: final_score(before, move) for move in placings(before) if move not in known}
    equal, worse = max(scores, key=scores.get), min(scores, key=scores.get)
    assert scores[equal] == final_score(before, found.verdict.best) > scores[worse] + 1
    tab = browser.open()
    find_better(tab, game, found)
    stored = dict(browser)
    tab.play(worse)
    assert tab.verdict == "pending"
    tab.wait()
    assert f"loses about {scores[equal] - scores[worse]} honey" in tab.spoken[-1]
    tab.press("try-again")
    tab.play(equal)
    tab = tab.reloaded()
    tab.wait()
    assert tab.verdict == "solved" and "than the move that was played" in tab.text
    tab.press("next-exercise")
    assert (tab.screen.name, dict(browser)) == ("replay", stored)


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
            assert tab.verdict == "solved"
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
    assert "look back on it" in tab.text and not tab.find(data_value="own")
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
    tab.press("solve", "own")
    friends = replace(Save.new(game.rewound(4), Own()), sharing=Seat(0))
    tab.model.store.shelf.write(friends)
    tab.model.store.seated.add(friends.id, tab.model.now)
    tab = tab.reloaded()
    assert tab.screen.name == "puzzles"
    assert not tab.find(data_do="solve", data_value="own")


def test_the_saves_are_searched_for_reviews_only_after_one_has_changed(tab, monkeypatch):
    review(tab, SOLO, {2: 7})
    tab.send("go", "puzzles")
    with monkeypatch.context() as patch:
        patch.setattr(tab.model.store.shelf.reviews, "games", pytest.fail)
        tab.press("list-puzzles", "own")
        tab.press("close")
    tab.model.store.shelf.delete(tab.save.id)
    tab.send("dismiss")
    assert not tab.find(data_value="own")
