"""What the gentle opponent says, and what a beginner is told at the end."""

import re
from itertools import product

import pytest

from applejack import Draw, Game, Pasture
from applejack.bots import choose
from applejack.engine import events as ev
from applejack.engine.box import VARIETIES
from applejack.store.saves import daily
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.ui.core.effects import Request
from applejack.ui.guide.remarks import remark
from applejack.ui.guide.round import Round
from applejack.ui.guide.rules import RULES
from applejack.ui.guide.takeaways import takeaways
from applejack.ui.screens.game import opening
from applejack.ui.table import facts
from applejack.ui.text import words
from tests.games import play_randomly, play_sensibly, seated
from tests.ui.screens.test_places import against, main_actions, said, store
from tools.bench_players.marks import follow_the_marks

DEAL = seated(Game.new(["", ""], seed=1), None, "gentle")


def begin(tab, game=DEAL):
    opening.begin(tab.model, Save.new(game, Own()))
    tab.send("close")


def tip(tab):
    return "".join(text for text in tab.texts_in("coach") if text != "No tips")


def rounds(game):
    for index, step in enumerate(game.steps):
        if step.before.seat == 0:
            yield Round.up_to(step.before, game.steps[:index])


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.slow
def test_a_guided_win_is_a_first_result_with_one_next_step_and_counts_on_the_first_rung(tab):
    begin(tab)
    tab.send("persistence-refused", "not-offered")
    tab.finish_with_computers()
    remarks = [text for text in tab.spoken if text.startswith("Dot: ") and "cost " not in text]
    assert len(remarks) >= 8
    for line in "You have beaten Dot. Next on the ladder is Pip", "What went well", "Try next time":
        assert line in said(tab)
    assert (main_actions(tab), tab.find(data_do="take-on")[0]["data-value"]) == (
        ["take-on"],
        "easy",
    )
    assert (tab.model.notice, Request.PERSIST_STORAGE in tab.effects) == (None, False)
    folded = re.search("<details.*</details>", tab.markup["screen"])[0]
    assert all(f'data-do="{way}"' in folded for way in ("replay", "same-deal"))
    assert tab.statistics().next_rival == "easy"


@pytest.mark.parametrize(
    ("game", "line", "onward"),
    [
        (
            against("medium", won=True),
            "Next on the ladder is Clover",
            "Play against Clover",
        ),
        (against("master", won=True), "at the top of the ladder!", "Play again"),
        (against("easy", won=True).amended(assisted=True), "a win without help", "Play again"),
        (against("easy", won=False), "Pip wins!", "Play again"),
    ],
)
def test_a_later_result_says_where_one_stands_on_the_ladder(browser, game, line, onward):
    store(browser, play_sensibly(Game.new([""], seed=1)), Own())
    tab = browser.open()
    tab.send("open", store(browser, game, Own()).id)
    tab.send("stored-elsewhere")
    tab.wait()
    assert (line in said(tab), onward in tab.texts_in("screen")) == (True, True)
    assert ("Try next time" in said(tab)) == ("Pip" in said(tab))


def test_a_remark_stands_for_its_turn_and_a_rule_is_told_once(browser, tab):
    begin(tab)
    greeting = tip(tab)
    tab.play(Draw())
    assert (tip(tab), tab.spoken.count(f"Dot: {greeting}")) == (greeting, 1)
    tab.pasture()
    assert not tip(tab), "nothing is said during the opponent's turn"
    tab.wait()
    assert tip(tab).startswith("Whoever goes second")
    tab.pasture()
    tab.wait()
    assert tip(tab).startswith("Sheep pay 2")
    later = browser.open()
    begin(later)
    assert not tip(later)
    later.play(Draw())
    assert tip(later).startswith("A drawn tile")


def test_one_tap_turns_the_tips_off_and_the_settings_bring_them_back(browser, tab):
    begin(tab)
    tab.press("no-tips")
    assert not browser.open().markup["coach"] + tab.markup["coach"]
    tab.press("settings")
    tab.send("setting", tab.find(data_input="setting", value="guide:on")[0]["value"])
    assert tab.find(data_do="no-tips")


@pytest.mark.parametrize("levels", [(None, "easy"), (None, None), (None, "gentle", None), (None,)])
def test_no_other_game_is_guided(tab, levels):
    begin(tab, seated(Game.new([""] * len(levels), seed=1), *levels))
    assert not tab.markup["coach"]


def test_every_rule_comes_up_and_none_twice():
    explained = []
    for seed in range(3):
        for last in rounds(play_randomly(DEAL, seed)):
            if (made := remark(last, explained)) and made.rule:
                explained.append(made.rule)
    assert sorted(explained) == sorted(RULES)


@pytest.mark.slow
def test_praise_and_misses_are_true_and_short():
    games = [play_randomly(DEAL, seed) for seed in range(6)]
    games += [play_sensibly(Game.new(["", ""], seed=seed)) for seed in range(6)]
    kinds = set()
    for last in (last for game in games for last in rounds(game)):
        assert all(len(rule(last) or "") <= 115 for rule in RULES.values())
        if not (made := remark(last, RULES)):
            continue
        text, move = made.text, last.move
        kinds.add(kind := " ".join(text.split()[:2]))
        orchard, tile = move.before.orchard, move.plot.tile
        got = sum(p.honey for p in move.payments if isinstance(p, ev.HivesMet))
        places = list(product(orchard.empty_cells, range(6)))
        possible = {orchard.hive_income(tile, *place) for place in places}
        joinable = {v for cell, _turn in places for v in facts.joins(orchard, tile, cell)}
        joined = facts.joins(orchard, tile, move.action.cell)
        figures, named = numbers(text), [v for v in VARIETIES if f" {words.variety(v)}" in text]
        truths = {
            "Nice sheep!": figures == [tile.price, max(possible)] and move.plot.pasture,
            "That tile": got + sum(figures) in possible - {got},
            "On another": not joined and len(joinable.intersection(named)) == 1,
            "Wonderful! One": figures == [4, move.after.scores[0].bonus],
            "Clever! That": figures == [tile.price, got],
            "Well spotted!": set(named) == set(joined),
            "What a": figures == [sum(paid.honey for paid in last.paid(ev.Harvested))],
            "Honey, apples": got and joined and move.left_open,
        }
        assert (bool(truths[kind]), len(text) <= 115) == (True, True), text
    assert len(kinds) == 8


def test_a_strong_player_is_hardly_ever_corrected():
    game = DEAL
    while not game.position.over:
        game = game.play(choose(game.position, "gentle" if game.position.seat else "hard"))
    texts = [made.text for last in rounds(game) if (made := remark(last, RULES))]
    assert len(texts) >= 8
    assert sum("ould have" in text for text in texts) <= 1


def played(player):
    game = Game.new([""], seed=2)
    while not game.position.over:
        game = game.play(player(game.position))
    return game


def test_the_takeaways_fit_the_game():
    sheep = played(lambda p: Pasture(p.choices[0].id, p.orchard.empty_cells[0]))
    assert takeaways(sheep, 0) == (
        "Your sheep kept your honey safe.",
        "Plant where the drop shows at least the price. Then you never run out of honey.",
    )
    mixed = play_sensibly(daily.deal("2027-01-02"))
    assert mixed.position.scores[0].varieties == 5
    assert "in more colours. You had that in 5," in takeaways(mixed, 0).to_try
    marks = played(follow_the_marks)
    hives = [e.honey for step in marks.steps for e in step.events if isinstance(e, ev.HivesMet)]
    assert takeaways(marks, 0).went_well == f"Your hives paid you {sum(hives)} honey."
