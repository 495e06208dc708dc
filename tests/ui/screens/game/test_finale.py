"""The count at the end of a game: its schedule, its markup, and when it plays."""

import itertools
import re

import pytest

from applejack import Game
from applejack.engine.box import VARIETIES
from applejack.engine.scoring import Score
from applejack.ui.kit.count import Extra, schedule
from applejack.ui.screens.game import finish, screen
from applejack.ui.table.views import tally
from tests.games import play_randomly, play_sensibly, seated

PAIR = play_sensibly(Game.new(["Ada", "Bo"], seed=2))
SOLO = play_sensibly(Game.new([""], seed=4))
RICH = Score((1, 0, 2, 3, 0, 4, 5), blossoms=6, honey=20)
POOR = Score((0, 0, 1, 0, 0, 0, 0), blossoms=0, honey=9)


def finish_at_the_table(tab, game):
    tab.own(game.rewound(len(game.steps) - 1))
    tab.play(game.steps[-1].action)


def is_counting(tab):
    return bool(tab.find(data_do="skip-count"))


def classed(tab, name):
    return [element for element in tab.find(**{"class": ...}) if name in element["class"].split()]


def cue_of(element):
    return float(re.search(r"--at:([\d.]+)s", element["style"])[1])


def test_the_varieties_are_counted_in_turn_and_the_totals_run_up_to_the_scores():
    beats = schedule([RICH, POOR]).beats
    assert [beat.subject for beat in beats] == [
        Extra.HONEY,
        *VARIETIES,
        Extra.BONUS,
        Extra.BLOSSOMS,
    ]
    assert [beat.gains[0] for beat in beats] == [20, 2, 0, 4, 6, 0, 8, 10, 11, 6]
    assert [beat.totals[1] for beat in beats] == [9, 9, 9, 11, 11, 11, 11, 11, 11, 11]
    assert beats[-1].totals == (RICH.total, POOR.total)


@pytest.mark.parametrize("score", [Score((0,) * 7, 0, 1), RICH, Score((9,) * 7, 9, 9)])
def test_one_thing_is_counted_at_a_time_and_the_verdict_comes_last(score):
    count = schedule([score])
    ends = [beat.start for beat in count.beats[1:]] + [count.verdict]
    for beat, end in zip(count.beats, ends, strict=True):
        assert beat.start < beat.lands <= end
    assert 7.5 < count.verdict + 1 < count.end < 12


def test_each_paying_variety_takes_the_next_rung_of_the_ladder():
    nameplate = tally.nameplate(schedule([RICH]), 0, PAIR.record.players[0], "Ada", False)
    rungs = re.findall(r"<li.*?</li>", nameplate)
    apples = [re.findall(r"#apple-([\w-]+)", rung) for rung in rungs]
    assert apples == [["brown"], ["light-green"], ["red"], ["orange"], ["yellow"], [], []]
    assert [re.search(r"<b>(\d*)</b>", rung)[1] for rung in rungs[3:]] == ["4", "11", "21", "35"]
    assert ["<i " in rung for rung in rungs].index(True) == 4


@pytest.mark.parametrize("game", [PAIR, SOLO, play_randomly(Game.new(["", "", ""], seed=1))])
def test_the_honey_that_travels_adds_up_to_each_total(game):
    position = game.position
    for seat, score in enumerate(position.scores):
        layer = tally.counting(schedule(position.scores), position.orchards[seat], seat)
        assert sum(map(int, re.findall(r">\+(\d+)</b>", layer))) == score.total


def test_the_result_is_there_at_once_for_scripts_and_screen_readers(tab):
    finish_at_the_table(tab, PAIR)
    assert is_counting(tab)
    totals = [int(cell["data-total"]) for cell in tab.find(data_total=...)]
    assert totals == [score.total for score in PAIR.position.scores] == [152, 158]
    assert [orchard["data-orchard"] for orchard in tab.find(data_orchard=...)] == ["0", "1"]
    assert "Bo wins!" in tab.spoken[-1]
    assert "Bo wins! By 6 honey" in tab.text
    assert tab.focus == "heading"
    (screen,) = classed(tab, "finale")
    assert cue_of(screen) > max(map(cue_of, classed(tab, "winnings")))


def test_the_count_plays_after_a_computers_last_move(tab):
    game = seated(PAIR, None, "easy")
    tab.receive(game.rewound(len(game.steps) - 1))
    while not tab.game.position.over:
        tab.wait(pauses=1)
    assert is_counting(tab)
    tab.wait()
    assert not is_counting(tab)


@pytest.mark.parametrize(
    "then",
    [
        lambda tab: tab.press("skip-count"),
        lambda tab: tab.key("Escape", "heading"),
        lambda tab: tab.key("Enter", "heading"),
        lambda tab: tab.key(" ", "heading"),
        lambda tab: (tab.press("replay"), tab.travel(-1)),
        lambda tab: (tab.travel(-1), tab.travel(1)),
        lambda tab: tab.send("open", tab.save.id),
    ],
)
def test_once_skipped_or_left_the_count_is_over_for_good(tab, then):
    finish_at_the_table(tab, PAIR)
    then(tab)
    assert tab.find(data_total=...)
    assert not is_counting(tab)


def test_a_finished_game_is_not_counted_again(browser, tab):
    finish_at_the_table(tab, PAIR)
    assert not is_counting(tab.reloaded())
    other = browser.open()
    other.receive(SOLO)
    assert other.find(data_total=...)
    assert not is_counting(other)


def test_the_par_can_be_asked_for_during_the_count_and_escape_does_not_stop_it(tab):
    finish_at_the_table(tab, SOLO)
    tab.press("par")
    tab.key("Escape", "heading")
    assert "The master is playing this deal" in tab.text


@pytest.mark.slow
@pytest.mark.usefixtures("hasty_master")
def test_a_daily_deals_par_is_found_during_the_count(tab, monkeypatch):
    monkeypatch.setattr(screen, "monotonic", lambda: 0)
    tab.play_daily()
    score = tab.finish()
    while not tab.save.par:
        tab.wait(pauses=1)
    assert is_counting(tab)
    assert score == 84 < tab.save.par_score
    assert tab.find(data_level="master", data_score=str(tab.save.par_score))


def test_a_par_that_takes_longer_than_the_count_goes_on_after_it(tab, monkeypatch):
    monkeypatch.setattr(screen, "monotonic", itertools.count().__next__)
    tab.play_daily()
    tab.finish()
    while is_counting(tab):
        tab.wait(pauses=1)
    assert "The six characters are playing this deal" in tab.text


def test_choosing_a_tile_to_keep_ends_the_count(tab):
    tab.send("start-campaign")
    tab.finish()
    tab.press("keep-cell", next(iter(tab.game.position.orchards[0].trees)))
    assert len(tab.screen.keeping) == 1
    assert not is_counting(tab)


def test_alone_it_takes_the_goal_to_be_crowned():
    poor = play_randomly(Game.new([""], seed=1))
    assert poor.position.scores[0].total < 65 <= SOLO.position.scores[0].total
    assert (tally.crowned(poor.position), tally.crowned(SOLO.position)) == ((), (0,))


@pytest.mark.parametrize(
    ("totals", "margin"),
    [
        ((70, 90, 83), "By 7 honey"),
        ((71, 70), "By a single drop of honey"),
        ((70, 12, 70), "70 honey each"),
        ((70,), None),
    ],
)
def test_the_margin_is_told(totals, margin):
    assert finish.margin(totals) == margin
