import json
import re
from dataclasses import replace

import pytest

from applejack import Draw, Game, Pasture, read_games
from applejack.engine.box import TILES
from applejack.ui.core.effects import Sound
from applejack.ui.text import words
from tests.games import EXAMPLES, play_randomly, play_sensibly


def dealt(*first, names=("Ada", "Bo")):
    """A game whose supply begins with these tiles: the first two lie beside the die."""
    record = Game.new(names, seed=1).record
    rest = [tile for tile in record.supply if tile not in first]
    return Game.from_record(replace(record, supply=(*first, *rest)))


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["title"])
def test_every_example_can_be_played_on_the_page(tab, example):
    (game,) = read_games(json.dumps(example))
    tab.receive(game.rewound(0))
    for step in game.steps:
        selectable = {int(tile["data-tile"]) for tile in tab.find(data_tile=...)}
        assert selectable == {tile.id for tile in step.before.choices}
        tab.play(step.action)
    totals = [int(cell["data-total"]) for cell in tab.find(data_total=...)]
    assert totals == [final["total"] for final in example["expect"]["final"]]


def test_a_tile_appears_in_its_best_paying_rotation(tab):
    tab.receive(dealt(36))
    tab.press("tile", 36)
    assert "e1: empty; facing hives: 8 to the south-west; hives would pay 8 honey" in tab.text
    tab.press("cell", "e1")
    assert tab.rotation == 3
    assert tab.game.steps == ()
    assert "Price −8, Hives +8, Harvest +2. Afterwards 18 honey." in tab.spoken[-1]


@pytest.mark.parametrize(("tile", "looks"), [(1, 3), (36, 6), (57, 6)])
def test_rotating_skips_look_alikes(tab, tile, looks):
    tab.receive(dealt(tile))
    tab.press("tile", tile)
    tab.press("cell", "c3")
    seen = []
    for _turn in range(looks + 1):
        seen.append(TILES[tile].hives_at(tab.rotation))
        tab.press("rotate")
    assert len(set(seen)) == looks
    assert seen[0] == seen[-1]


def test_selecting_what_is_selected_changes_nothing(tab):
    tab.receive(dealt(36))
    tab.press("tile", 36)
    tab.press("cell", "e1")
    tab.press("rotate")
    before = tab.markup
    tab.press("tile", 36)
    tab.press("cell", "e1")
    tab.send("hover", "a1")
    assert tab.markup == before


def test_a_hovered_tile_cannot_be_confirmed_but_keeps_its_turn(tab):
    tab.receive(dealt(36))
    tab.press("tile", 36)
    tab.send("hover", "e1")
    tab.send("rotate", "-1")
    tab.send("plant")
    assert tab.game.steps == ()
    tab.press("cell", "e1")
    assert tab.rotation == 2


def test_a_dear_tile_says_how_short_and_can_only_be_pastured(tab):
    game = dealt(78, 1, 71, names=["Ada"]).play("plant 78 c3 0")
    tab.receive(game)
    assert "costs 10, 5 short" in tab.text
    tab.press("tile", 71)
    tab.press("cell", "a1")
    tab.send("plant")
    assert "costs 10, you have 5" in tab.spoken[-1]
    tab.press("pasture")
    assert tab.game.record.actions[-1] == Pasture(71, "a1")


def test_the_page_shows_nothing_of_the_hidden_order(browser):
    game = play_randomly(Game.new(["Ada", "Bo"], seed=5), actions=12)
    shown = len(game.record.supply) - len(game.position.unseen)
    supply = game.record.supply[:shown] + game.record.supply[shown:][::-1]
    pages = []
    for version in (game, Game.from_record(replace(game.record, supply=supply))):
        tab = browser.open()
        tab.receive(version)
        tab.press("tile")
        tab.press("cell", version.position.orchard.empty_cells[0])
        tab.send("sum")
        pages.append(tab.markup)
    assert pages[0] == pages[1]


def test_a_variety_tells_its_groups_harvest_and_bonus(tab):
    tab.receive(dealt(39, names=["Ada"]).play("plant 39 c3 0"))
    tab.press("variety", "red")
    assert "Red: a group of 3. Harvest after 3 moves, minus 1: 2 honey. 1 apple short" in tab.text
    assert tab.find(**{"class": "ring group"})


def test_the_log_explains_every_drop_of_honey(tab):
    game = play_sensibly(Game.new(["Ada"], seed=2))
    tab.receive(game)
    tab.send("log")
    amounts = [text for text in tab.texts_in("dialog") if text[0] in "+−"]
    assert sum(int(amount.replace("−", "-")) for amount in amounts) == game.position.honey[0]


def test_undo_is_free_until_a_tile_is_revealed(tab):
    tab.receive(dealt(36))
    tab.play(Pasture(36, "a1"))
    assert "title" not in tab.find(data_do="undo")[0]
    tab.press("undo")
    assert not tab.game.record.assisted
    tab.press("redo")
    assert tab.game.record.actions == (Pasture(36, "a1"),)
    tab.play(Draw())
    assert "Undo  with help" in tab.text
    tab.press("undo")
    assert tab.game.record.assisted
    assert len(tab.game.steps) == 1


def test_undoing_a_refill_is_assisted_too(tab):
    game = play_sensibly(Game.new(["Ada"], seed=2))
    index = next(i for i, s in enumerate(game.steps) if s.revealed and s.action != Draw())
    tab.receive(game.rewound(index + 1))
    tab.press("undo")
    assert tab.game.record.assisted


def test_another_move_drops_the_redo(tab):
    tab.receive(dealt(36))
    tab.play(Pasture(36, "a1"))
    tab.press("undo")
    tab.play(Pasture(36, "a2"))
    assert "aria-disabled" in tab.find(data_do="redo")[0]


def test_names_stay_text(tab):
    name = '<img src=x onerror="alert(1)">&{n}'
    tab.receive(play_sensibly(Game.new([name, name], seed=2), actions=2))
    tab.receive(play_sensibly(Game.new([name, name], seed=1)))
    for screen in ("table", "shelf", "home"):
        tab.send("go", screen)
        assert name in tab.text
        assert not tab.find(tag="img")


def test_sounds_are_off_until_asked_for(tab):
    tab.receive(dealt(36, 1))
    tab.play(Pasture(36, "a1"))
    assert not [effect for effect in tab.effects if isinstance(effect, Sound)]
    tab.send("setting", "sound:on")
    tab.play(Pasture(1, "a1"))
    assert Sound(("plant",)) in tab.effects


def test_set_up_gives_the_seats_and_variants_asked_for(tab):
    tab.press("set-up")
    for message in [
        ("players", "3"),
        ("name", "0:A: da"),
        ("computer", "2:hard"),
        *(("variant", variant) for variant in ("side-b", "reserve", "tokens")),
        ("token-order", "chosen"),
        ("token", "dark-green"),
        ("starter", "first"),
    ]:
        tab.send(*message)
    tab.press("start")
    record = tab.game.record
    assert [(p.name, p.computer) for p in record.players] == [
        ("A: da", None),
        ("", None),
        ("", "hard"),
    ]
    assert {player.orchard[0] for player in record.players} == {"B"}
    assert record.reserve
    assert record.harvest_order[:3] == ("dark-green", "brown", "light-green")


def test_play_again_deals_anew_and_retry_does_not(tab):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=1, reserve=True))
    tab.receive(game)
    tab.press("same-deal")
    assert tab.game == game.rewound(0)
    tab.receive(game)
    tab.press("play-again")
    assert tab.game.record.supply != game.record.supply
    assert (tab.game.record.players, tab.game.record.reserve) == (game.record.players, True)


def test_namesakes_are_told_apart():
    players = Game.new(["Ada", " ada", "", ""], seed=1).record.players
    twins = tuple(player._replace(computer="easy") for player in players[2:])
    assert words.names(players[:2] + twins) == ("Ada (1)", " ada (2)", "Pip (3)", "Pip (4)")


def test_the_unseen_tiles_can_be_looked_through_by_variety_and_give_no_order_away(browser):
    game, pages = dealt(36), []
    shown = len(game.record.supply) - len(game.position.unseen)
    supply = game.record.supply[:shown] + game.record.supply[shown:][::-1]
    for version in (game, Game.from_record(replace(game.record, supply=supply))):
        tab = browser.open()
        tab.receive(version)
        tab.press("board")
        tab.press("unseen")
        tab.send("unseen", "red")
        pages.append(tab.markup["dialog"])
    red = [TILES[tile] for tile in game.position.unseen if TILES[tile].apples_of("red")]
    assert sorted(re.findall(r'<svg[^>]* aria-label="(.*?)"', pages[0])) == sorted(
        map(words.tile, red)
    )
    assert pages[0] == pages[1]


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Bo", "Cy"]])
def test_the_harvest_board_shows_the_tiles_that_lie_in_it(tab, names):
    tab.receive(dealt(36, names=names))
    tab.press("board")
    position = tab.game.position
    lying = *position.centre, *(tile for trough in position.troughs for tile in trough)
    shown = re.findall(r'<svg[^>]* aria-label="(.*?)"', tab.markup["dialog"])
    assert sorted(shown) == sorted(map(words.tile, lying))


def dragging(tab):
    """A tile lies turned on c3, and has been picked up again."""
    game = dealt(36, names=["Ada"])
    tile = next(tile for tile in game.position.offer if len(tile.rotations()) > 1)
    tab.receive(game)
    for message in (("tile", tile.id), ("cell", "c3"), ("rotate",)):
        tab.press(*message)
    laid_out = tab.screen.choice
    tab.send("lift", tab.find(id="cell-c3")[0]["data-drag"])
    tab.send("hover", "a1")
    return laid_out


@pytest.mark.parametrize("ending", [("put-back",), ("drop", "c3")])
def test_a_drag_that_is_interrupted_or_comes_home_changes_nothing(tab, ending):
    laid_out = dragging(tab)
    tab.send(*ending)
    assert tab.screen.choice == laid_out


@pytest.mark.parametrize(("dropped_on", "cell"), [("a1", "a1"), ("", None)])
def test_a_tile_that_is_dragged_on_lies_where_it_is_dropped_or_stays_in_hand(tab, dropped_on, cell):
    laid_out = dragging(tab)
    tab.send("drop", dropped_on)
    choice = tab.screen.choice
    assert (choice.tile, choice.cell, choice.complete) == (laid_out.tile, cell, bool(cell))


def test_a_reload_keeps_the_tile_laid_out_until_the_game_moves_on(browser, tab):
    laid_out = dragging(tab)
    assert tab.reloaded().screen.choice == laid_out
    browser.open().pasture()
    assert tab.reloaded().screen.choice.tile is None
