"""Looking back on a game, with the coach's layer on it."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from applejack import Game, Pasture, Plant
from applejack.bots.coach.breakdown import secured
from applejack.bots.coach.facts import Habit
from applejack.store import links
from applejack.store.links import Link
from applejack.store.saves import seals
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat
from applejack.ui.coach import habits, kept
from applejack.ui.coach.findings import Ledger
from applejack.ui.coach.moments import that_mattered
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.why import Why
from applejack.ui.text import words
from tests.games import DATA, play_randomly, play_sensibly, seated
from tests.reviews import made_up, reviewed
from tests.ui.tab import Browser

SOLO = play_sensibly(Game.new(["Ada"], seed=4))
DUEL = seated(play_sensibly(Game.new(["Ada", ""], seed=2)), None, "easy")
REVIEW = made_up(SOLO)
FIRST, BLUNDER, LAST = (REVIEW.decisions[number] for number in (1, 4, 9))


@pytest.fixture
def made(quick_reviews):
    return quick_reviews


def opened(tab, save, then="replay"):
    tab.model.store.shelf.write(save)
    tab.send("open", save.id)
    tab.press(then)
    tab.wait()
    return tab


def moments(tab):
    """Those that the overview offers."""
    buttons = (each for each in tab.elements_in("coach") if each.get("data-do") == "scrub")
    return [int(button["data-value"]) for button in buttons]


def said(tab, region):
    return " ".join(" ".join(tab.texts_in(region)).split())


@pytest.mark.slow
@pytest.mark.usefixtures("hasty_coach")
def test_a_real_review_of_a_wild_game_can_be_shown_at_every_step(tab):
    game = play_randomly(Game.new(["Ada"], seed=1, reserve=True))
    tab.receive(game)
    tab.press("replay")
    tab.wait()
    tab = tab.reloaded()
    tab.send("scrub", 0)
    for _step in game.steps:
        if tab.find(id="flip-better"):
            tab.press("show", "better")
        tab.press("step", 1)
    assert len(moments(tab)) == 3


def test_the_board_is_there_at_once_and_the_grades_come_one_by_one(tab, made):
    tab.receive(SOLO)
    tab.press("replay")
    assert tab.find(data_orchard="0") and tab.find(id="scrubber")
    assert (moments(tab), tab.find(tag="progress")[0]["value"]) == ([], "0")
    tab.wait(pauses=2)
    assert moments(tab) == [0, FIRST.index]
    tab.press("scrub", FIRST.index)
    assert "Mistake −3" in said(tab, "coach")
    tab.send("scrub", BLUNDER.index)
    assert "The coach is looking" in said(tab, "coach")
    tab.wait()
    assert (tab.screen.moment, "Blunder −9" in said(tab, "coach")) == (BLUNDER.index, True)


def test_an_interrupted_review_goes_on_where_it_was_and_is_kept_only_whole(tab, made):
    tab.receive(SOLO)
    tab.press("replay")
    tab.wait(pauses=3)
    tab.press("back")
    tab.wait()  # The finished table has work of its own.
    assert (tab.model.task, tab.save.reviews) == (None, {})
    tab.send("forward")
    tab.wait(pauses=1)
    assert (len(tab.screen.commentary.review.decisions), made) == (4, [0])


def test_a_review_is_made_once_for_any_seat_and_outlasts_a_visit_and_a_backup(browser, tab, made):
    tab.receive(DUEL)
    before = tab.saved
    tab.press("replay")
    tab.wait()
    tab.press("review-seat", 1)
    tab.wait()
    assert ("The review is ready." in tab.spoken, tab.saved) == (True, before)
    elsewhere = Browser().open()
    elsewhere.receive(tab.backup(), "restore")
    elsewhere.send("open", tab.save.id)
    for later in (browser.open(), elsewhere):
        later.press("replay")
        later.press("review-seat", 1)
        assert later.find(data_do="sum-up")
    assert "· Pip" in said(tab.reloaded(), "coach")
    assert made == [0, 1]


def test_a_game_that_cannot_be_stored_keeps_its_review_over_a_reload(browser, tab, made):
    tab.receive(SOLO)
    browser.room = 0
    tab.press("replay")
    tab.wait()
    assert "Not saved" in tab.text
    assert (bool(tab.reloaded().find(data_do="sum-up")), made) == (True, [0])


def spoilt(data):
    yield data | {"version": -1}
    yield data | {"decisions": data["decisions"][1:]}
    yield data | {"expected": [row * 2 for row in data["expected"]]}
    yield json.loads(json.dumps(data).replace(str(BLUNDER.verdict.best), "plant 1 z9 0"))
    yield {"version": data["version"]}


@pytest.mark.parametrize("data", list(spoilt(REVIEW.to_data())))
def test_a_review_that_cannot_be_read_is_quietly_made_again(tab, made, data):
    reviews = {"0": seals.sealed(data, SOLO.record.to_data(), "0")}
    opened(tab, replace(reviewed(SOLO), reviews=reviews))
    assert (made, tab.model.notice, tab.game) == ([0], None, SOLO)
    assert list(kept.of(tab.model, SOLO)) == [0]


def test_a_stored_save_with_a_review_opens_whole(browser):
    browser.update(json.loads((DATA / "formats/storage-1-reviews.json").read_text()))
    tab = browser.open()
    assert json.loads(tab.save.to_text()) == json.loads(tab.model.store.shelf.text(tab.save.id))
    assert list(tab.model.store.shelf.reviews.of(tab.game, tab.save.id)) == [0]
    tab.send("replay")
    assert (len(moments(tab)), tab.model.task) == (3, None)


def test_keeping_a_review_leaves_the_table_as_it_is(tab, made):
    tab.receive(SOLO)
    table = tab.screen
    table.keeping = ("c3",)
    tab.press("replay")
    tab.wait()
    assert (table.keeping, list(table.save.reviews)) == (("c3",), ["0"])


def test_an_undo_and_a_retry_begin_without_the_review(tab):
    save = reviewed(SOLO)
    for way in ("undo", "same-deal"):
        opened(tab, save, way)
        assert (tab.save.id != save.id, tab.save.reviews) == (True, {})


def test_it_begins_with_the_best_of_the_good_moves_and_the_two_costliest(tab):
    good = [d for d in REVIEW.decisions if not d.verdict.loss]
    finest = max(good, key=lambda d: secured(SOLO.steps[d.index].before, d.verdict.played))
    assert moments(opened(tab, reviewed(SOLO))) == [finest.index, BLUNDER.index, LAST.index]
    (label,) = {e["aria-label"] for e in tab.find(aria_label=...) if "Blunder:" in e["aria-label"]}
    assert label.endswith(f"{words.brief(BLUNDER.verdict.played)}. Blunder: it cost about 9 honey.")


@pytest.mark.parametrize(
    ("gaps", "poor"), [({}, 0), ({3: 2.0}, 1), (dict.fromkeys(range(40), 2), 3)]
)
def test_there_are_three_moments_however_well_it_went(gaps, poor):
    found = that_mattered(SOLO, made_up(SOLO, gaps=gaps))
    assert [moment.honey < 0 for moment in found] == [False] * (3 - poor) + [True] * poor


def test_what_a_move_makes_sure_of_is_what_it_adds_if_only_pastures_follow():
    def ending(game):
        while not game.position.over:
            moves = game.position.legal_actions()
            game = game.play(next(move for move in moves if isinstance(move, Pasture)))
        return game.position.scores[0].total

    for index, step in enumerate(SOLO.steps):
        if isinstance(move := step.action, Plant):
            before = SOLO.rewound(index)
            planted, pastured = before.play(move), before.play(Pasture(move.tile, move.cell))
            assert secured(step.before, move) == ending(planted) - (ending(pastured) - 2)


def test_the_chart_is_the_slider_with_a_pin_for_each_moment_worth_a_look(tab):
    opened(tab, reviewed(SOLO))
    pins = {int(e["data-value"]) for e in tab.elements_in("track") if e.get("data-do") == "scrub"}
    assert pins == {FIRST.index, *moments(tab)}
    assert tab.find(id="scrubber", data_input="scrub", max=str(len(SOLO.steps)))
    assert "Expected score" in said(tab, "track")
    tab.press("switch-coach")
    assert ("Honey in hand" in said(tab, "track"), tab.markup["coach"]) == (True, "")


def test_the_better_move_is_named_only_when_asked_for(tab):
    opened(tab, reviewed(SOLO)).press("scrub", BLUNDER.index)
    played, best, _loss, comparison = BLUNDER.verdict
    why = reason(SOLO.steps[BLUNDER.index].before, comparison)
    assert why not in tab.text + tab.spoken[-1] and words.brief(best) not in tab.text
    assert (tab.screen.scene().trial.action, tab.screen.scene().marks) == (played, ())
    assert f"Expected score {round(REVIEW.expected[BLUNDER.index][0])}" in said(tab, "coach")
    tab.press("show", "better")
    assert why in tab.spoken[-1]
    tab = tab.reloaded()
    assert ("Blunder" in said(tab, "coach"), why in tab.text) == (True, True)
    scene = tab.screen.scene()
    assert (scene.trial.action, scene.follow_up) == (best, comparison.line[0])
    tab.press("why-better")
    assert isinstance(tab.model.dialog, Why)


def test_the_better_move_is_looked_for_above_the_chart_and_no_mark_is_kept(tab):
    opened(tab, reviewed(SOLO)).press("scrub", BLUNDER.index)
    tab.press("find-better")
    tab = tab.reloaded()
    assert tab.screen.position == SOLO.steps[BLUNDER.index].before
    tab.play(BLUNDER.verdict.best)
    tab.press("next-exercise")
    assert (tab.screen.moment, "Better:" in said(tab, "coach")) == (BLUNDER.index, True)
    tab.send("scrub", LAST.index)
    tab.press("find-better")
    tab.press("scrub-away", FIRST.index)
    assert (tab.screen.name, tab.screen.moment, tab.marks) == ("replay", FIRST.index, {})


def test_the_menu_leads_from_looking_for_a_move_back_to_the_review(tab):
    opened(tab, reviewed(SOLO)).press("scrub", BLUNDER.index)
    replay = tab.screen
    tab.press("find-better")
    tab.press("replay")
    assert tab.model.trail.screens[2:] == [replay]


def test_next_moment_goes_round_them_and_back_to_the_overview(tab):
    stops = sorted({FIRST.index, *moments(opened(tab, reviewed(SOLO)))})
    for stop in (*stops, len(SOLO.steps), stops[0]):
        tab.press("next-moment")
        assert (tab.screen.moment, "Better:" in tab.text) == (stop, False)
        tab.send("show", "better")


@given(st.floats(-30, 30), st.integers(0, 150))
def test_the_ledger_adds_up(luck, score):
    *lines, total = Ledger.of(REVIEW._replace(luck=luck), score)
    assert sum(lines) == total == score


def test_the_whole_game_adds_up_and_names_its_habit(tab):
    opened(tab, reviewed(SOLO)).press("sum-up")
    ledger = tab.markup["dialog"].partition("ledger")[2]
    found = re.findall(r"<b[^>]*>([+−]?\d+)</b></li>", ledger)
    *lines, total = (int(text.replace("−", "-")) for text in found)
    assert (sum(lines), total, lines[2]) == (*[SOLO.position.scores[0].total] * 2, -17)
    assert "Letting groups stay small About 17 honey, in 4 decisions" in said(tab, "dialog")


def test_a_game_without_a_loss_has_no_habit(tab):
    opened(tab, reviewed(SOLO, made_up(SOLO, gaps={}))).press("sum-up")
    assert "No decision cost any honey" in said(tab, "dialog")


def test_there_is_advice_for_every_habit():
    assert set(habits.ADVICE) == set(Habit)


def test_a_link_opens_at_its_moment_and_the_coach_waits_to_be_asked(browser, made):
    tab = browser.open(links.fragment(Link.to_replay(DUEL, 9)))
    assert (tab.screen.moment, tab.model.task, tab.markup["coach"]) == (9, None, "")
    assert tab.screen.scene().proposal is None
    tab.press("switch-coach")
    tab.wait()
    tab.send("scrub", next(n for n, step in enumerate(DUEL.steps) if step.before.seat))
    tab.press("review-seat", 1)
    tab.wait()
    assert ("A hint would show this move first." in tab.text, made) == (True, [0, 1])


def test_a_game_under_way_has_no_coach(tab):
    tab.receive(DUEL.rewound(9))
    tab.press("replay")
    tab.send("switch-coach")
    assert (tab.screen.moment, tab.model.task, tab.find(id="switch-coach")) == (0, None, [])


def test_from_the_saved_games_the_coach_looks_at_ones_own_seat(tab, made):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=2))
    tab.model.store.shelf.write(save := replace(Save.new(game, Own()), sharing=Seat(1)))
    tab.send("go", "shelf")
    tab.press("replay-saved", save.id)
    tab.wait()
    assert (made, tab.screen.scene().seat) == ([1], 1)


def test_there_is_no_help_on_a_deal_that_friends_are_still_playing(tab):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=2))
    opened(tab, save := reviewed(game))
    friends = replace(Save.new(game.rewound(4), save.origin), sharing=Seat(0))
    tab.model.store.shelf.write(friends)
    tab.model.store.seated.add(friends.id, tab.model.now)
    tab.send("scrub", 0)
    assert tab.markup["coach"] == ""
    tab = tab.reloaded()
    tab.press("switch-coach")
    assert (tab.screen.name, tab.markup["coach"]) == ("replay", "")
    assert "has to wait" in tab.text
