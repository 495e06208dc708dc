import pytest

from applejack import Draw, Pasture, Plant
from applejack.engine import events as ev
from applejack.engine.box import TILES
from applejack.engine.turn import forecast
from applejack.store.saves.origin import Own
from applejack.ui.screens.tutorial import lessons
from applejack.ui.screens.tutorial.lessons import LESSONS
from applejack.ui.table import facts
from tests.ui.screens.test_places import against, store

STEPS = [lessons.game().steps[lesson.moment] for lesson in LESSONS]


def do_as_told(tab):
    """Returns the taps that the card asked for."""
    taps = []
    while tab.screen.live:
        move, told = tab.screen.lesson.move, tab.texts_in("coach")[-1]
        taps.append(told)
        named = {
            "Tap the glowing tile.": ("tile", move.tile),
            "Tap the glowing cell.": ("cell", move.cell),
        }
        tab.press(*named.get(told, [told[4:-1].lower()]))
    return taps


def paid(step):
    return [e.honey for e in step.events if isinstance(e, ev.Payment) and e.seat == 0 and e.honey]


def test_each_lesson_is_a_move_and_the_last_leads_to_a_guided_game(browser):
    store(browser, against("easy", won=True), Own())
    browser["applejack:settings"] = '{"version": 1, "guide": "off"}'
    browser["applejack:explained"] = "aim"
    tab, stored, taps = browser.open(), dict(browser), []
    tab.press("tutorial")
    for lesson in LESSONS:
        assert lesson.task in tab.text
        taps += do_as_told(tab)
        assert lesson.outcome in tab.text
        assert (lesson.outcome in tab.spoken[-1], browser) == (True, stored)
        tab.press("next-lesson")
    assert (taps.count("Tap Rotate."), taps.count("Tap Pasture."), len(taps)) == (1, 1, 22)
    assert [player.computer for player in tab.game.record.players] == [None, "gentle"]
    assert "Hello!" in tab.text


def test_its_numbers_are_the_engines():
    first, turned, cashed, joined, harvested, sheep, fifth = STEPS
    assert (paid(first), first.before.honey[0], first.after.honey[0]) == ([-8, 8, 2], 16, 18)
    assert paid(turned) == [-6]
    assert sorted(turned.after.orchards[0].open_hives[cashed.action.cell].values()) == [4, 6]
    assert paid(cashed) == [-6, 4 + 6]
    assert [group.apples for group in joined.after.orchards[0].groups["dark-green"]] == [5]
    assert [group.apples for group in harvested.after.orchards[0].groups["dark-green"]] == [7]
    assert (paid(harvested)[-1], harvested.before.die, paid(sheep)) == (6, 1, [2])
    before, after = fifth.before.scores[0], fifth.after.scores[0]
    assert (before.bonus, after.bonus, after.varieties) == (4, 11, 5)
    assert facts.joins(fifth.before.orchard, TILES[fifth.action.tile], fifth.action.cell) == (
        "red",
    )
    assert lessons.game().position.winners == (0,)


def test_its_sheep_are_right():
    position, sheep = STEPS[5].before, STEPS[5].action
    trees = [action for action in position.legal_actions() if isinstance(action, Plant)]
    assert isinstance(sheep, Pasture)
    assert (
        max(forecast(position, tree).scores[0].total for tree in trees) < position.scores[0].total
    )


def test_a_wrong_move_lays_out_the_right_one_and_leaves_the_turning_to_do(tab):
    tab.press("tutorial")
    tab.play(Draw())
    assert (tab.screen.game.steps, do_as_told(tab)) == ((), ["Tap Plant."])
    tab.press("next-lesson")
    tab.play(Draw())
    tab.press("plant")
    assert do_as_told(tab) == ["Tap Rotate.", "Tap Plant."]
    assert tab.reloaded().screen.number == 1


def test_it_has_a_way_back(tab):
    tab.press("tutorial")
    assert not tab.find(data_do="previous-lesson")
    for _lesson in LESSONS[1:]:
        tab.send("next-lesson")
    for lesson in reversed(LESSONS[:-1]):
        tab.press("previous-lesson")
        assert (lesson.task in tab.text, len(tab.screen.game.steps)) == (True, lesson.moment)


@pytest.mark.parametrize("games", [0, 1])
def test_skipping_it_deals_nothing_and_leaves_continue_alone(tab, games):
    for _game in range(games):
        tab.press("quick-solo")
        tab.press("go", "home")
    before = tab.model.open_game
    tab.press("tutorial")
    tab.press("leave-tutorial")
    assert (tab.screen.name, len(tab.saved), tab.model.open_game) == ("home", games, before)
