"""The level and the costliest habit, at the head of the statistics."""

from dataclasses import replace

import pytest

from applejack import Game
from applejack.bots.coach import level
from applejack.bots.coach.facts import Habit
from applejack.puzzles.puzzle import THEME_FOR
from applejack.store.saves.origin import Own, Practice, Retry, Watched
from applejack.store.saves.save import Save
from tests.games import play_randomly, play_sensibly
from tests.reviews import made_up, reviewed
from tests.ui.screens.test_places import said
from tests.ui.tab import Browser

GAMES = [play_sensibly(Game.new([""], seed=seed)) for seed in range(6)]
DOT, PIP, HAZEL, *_others = level.TYPICAL_SOLO


def shelve(tab, shortfalls, habit=Habit.ROOM, **more):
    for number, (game, shortfall) in enumerate(zip(GAMES, shortfalls, strict=False)):
        review = made_up(game, habit=habit)
        start = (game.position.scores[0].total + shortfall,)
        review = review._replace(expected=(start, *review.expected[1:]), luck=0)
        tab.model.store.shelf.write(reviewed(game, review, updated=number + 1, **more))


def statistics(tab):
    tab.send("go", "statistics")
    tab.wait()
    return said(tab)


def test_it_says_nothing_before_five_games(tab):
    shelve(tab, [HAZEL] * 4)
    assert "Your level Dot" in statistics(tab) and "Finish 1 more game of" in said(tab)
    assert not tab.find(data_do="train")


@pytest.mark.parametrize(
    ("shortfall", "told"),
    [
        (HAZEL, "You play about as well as Hazel"),
        ((DOT + PIP) / 2, "Your level is between Dot and Pip"),
        (-20, "You play about as well as Otto"),
    ],
)
def test_it_leads_with_the_level_among_the_characters(tab, shortfall, told):
    shelve(tab, [shortfall] * 5)
    assert statistics(tab).startswith(f"Back Statistics Menu {told}")


@pytest.mark.parametrize("origin", [Retry(), Practice(), Watched()])
def test_only_ones_own_first_tries_count(tab, origin):
    shelve(tab, [HAZEL] * 5, origin=origin)
    assert "Finish 5 more games" in statistics(tab)


def test_the_coach_reviews_what_it_has_not_seen_and_passes_over_what_it_cannot(tab, quick_reviews):
    for number, game in enumerate(GAMES):
        tab.model.store.shelf.write(save := replace(Save.new(game, Own()), updated=number))
    key, storage = f"applejack:game:{save.id}", tab.model.host.storage
    storage[key] = storage[key].replace(str(GAMES[-1].record.actions[0]), "plant 1 z9 0")
    tab = tab.reloaded()
    tab.send("go", "statistics")
    tab.wait(pauses=1)
    assert "The coach has 6 games to look at" in said(tab)
    tab.wait()
    assert (len(tab.screen.progress.games), "to look at" in said(tab)) == (5, False)
    statistics(tab.reloaded())
    assert len(quick_reviews) == 5


def test_the_level_outlasts_its_games_and_goes_into_a_backup(tab):
    shelve(tab, [DOT, DOT, PIP, HAZEL, HAZEL, HAZEL])
    statistics(tab)
    before = tab.screen.progress.games
    for game in tab.saved[::2]:
        tab.send("go", "shelf")
        tab.press("delete", game.id)
        tab.press("confirm")
    elsewhere = Browser().open()
    elsewhere.receive(tab.backup(), "restore")
    for other in (tab, elsewhere):
        statistics(other)
        assert (len(other.saved), other.screen.progress.games) == (3, before)


@pytest.mark.parametrize("habit", Habit)
def test_the_costliest_habit_leads_straight_to_puzzles_on_it(tab, habit):
    shelve(tab, [HAZEL] * 5, habit)
    assert "About 85 honey, in 20 decisions" in statistics(tab)
    tab.press("train")
    tab = tab.reloaded()
    exercise = tab.screen.exercise
    if habit in THEME_FOR:
        assert exercise.puzzle.theme is THEME_FOR[habit]
    else:
        assert (exercise.comparison.gap, len(tab.screen.series.exercises)) == (9.4, 20)


def test_later_games_with_help_do_not_crowd_out_the_habits_own_moves(tab):
    shelve(tab, [HAZEL] * 5, Habit.DRAWING)
    for seed in range(10, 20):
        game = play_randomly(Game.new([""], seed=seed))
        tab.model.store.shelf.write(reviewed(game, origin=Retry(), updated=seed))
    statistics(tab)
    tab.press("train")
    assert len(tab.screen.series.exercises) == 20


def test_a_browser_that_is_nearly_full_gets_no_reviews_unasked(browser, tab, quick_reviews):
    tab.model.store.shelf.write(Save.new(GAMES[0], Own()))
    browser.leave_free(50)
    statistics(tab)
    assert (quick_reviews, tab.model.store.storage.failing) == ([], False)
