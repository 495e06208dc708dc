"""What the table shows: the preview, the future, the opponents, and who was paid."""

import re

import pytest

from applejack import Draw, Game, Keep, Pasture, Plant
from applejack.bots import choose
from applejack.engine import events as ev
from applejack.engine.box import VARIETIES
from applejack.ui.core.effects import Carry, Linger
from applejack.ui.kit import ground
from applejack.ui.messages import Message
from applejack.ui.table import future
from applejack.ui.table.turn import glance_for
from applejack.ui.table.views import apples
from applejack.ui.text import narration, words
from tests.games import case, play_sensibly, seated
from tests.ui.tab import Browser

NAMES = ["Ada", "Bo", "Cy", "Di"]


def figures(tab, region):
    """What the eye sees of it."""
    return re.sub(r"<[^>]*>", "", tab.markup[region])


def lay_out(tab, action):
    tab.press("tile", action.tile)
    tab.press("cell", action.cell)
    while isinstance(action, Plant) and tab.rotation != action.rotation:
        tab.press("rotate")


def planning(tab):
    tab.send("setting", "planning:on")
    return tab


def largest(orchard):
    return {name: max([0, *(g.apples for g in found)]) for name, found in orchard.groups.items()}


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 3])
def test_the_preview_shows_the_groups_harvest_and_honey_that_the_move_gives(tab, players):
    game = play_sensibly(Game.new(NAMES[:players], seed=5, side_b=True))
    tab.receive(game.rewound(0))
    for before, action, events, after in game.steps:
        if isinstance(action, Plant):
            lay_out(tab, action)
            mover = before.seat
            shown = [(a["data-variety"], int(a["data-apples"])) for a in tab.find(data_variety=...)]
            assert shown == list(largest(after.orchards[mover]).items())
            paid = [e.honey for e in events if isinstance(e, ev.Harvested) and e.seat == mover]
            assert ("Harvest time" in tab.text) == bool(paid)
            assert not paid or f"Harvest time{sum(paid)}" in figures(tab, "bar")
            assert f"Afterwards {after.honey[mover]} " in figures(tab, "guidance")
            assert ("score" in tab.text) == after.over
        tab.play(action)
        if not after.over:
            assert all(len(tab.find(data_orchard=str(seat))) == 1 for seat in range(players))


def test_each_empty_cell_says_what_the_tile_in_hand_would_earn_and_join_there(tab):
    game = case("table-study")
    tab.receive(game)
    assert not tab.find(data_honey=...)
    tab.press("tile", next(tile.id for tile in game.position.offer if tile.price == 10))
    marks = {c["data-cell"]: (c["data-honey"], c["data-joins"]) for c in tab.find(data_honey=...)}
    assert tuple(marks) == game.position.orchard.empty_cells
    assert (marks["e3"][0], marks["d2"][0], len(marks["d2"][1].split())) == ("11", "7", 2)
    tab.press("cell", "d2")
    assert "#left-open" in tab.markup["over-cells"]
    assert "hive open for later" in tab.text


def test_a_tile_that_is_too_dear_promises_nothing(tab):
    game = case("hint-hides-that-a-tile-is-too-dear")
    position = game.position
    dearest = max(position.offer, key=lambda tile: tile.price)
    assert dearest.price > position.honey[position.seat]
    tab.receive(game)
    tab.press("tile", dearest.id)
    assert not tab.find(data_honey=...)
    assert "it can only be a pasture" in tab.text


@pytest.mark.parametrize(
    ("golden", "said"),
    [
        (0, "a bonus needs groups of 4"),
        (4, "bonus 11 needs 1 more colour"),
        (7, "bonus 35"),
    ],
)
def test_the_apples_show_the_way_to_the_next_bonus(golden, said):
    sizes = (4,) * golden + (3,) * (7 - golden)
    drawn = apples.apples(sizes, sizes, None)
    assert (said in drawn, drawn.count("golden")) == (True, golden)


def test_a_glance_at_pasture_turns_the_tile_over(tab):
    game = play_sensibly(Game.new(["Ada"], seed=5), 12)
    plant = choose(game.position, "medium")
    tab.receive(game)
    lay_out(tab, plant)
    assert tab.texts_in("actions")[-3:] == ["Rotate", "Pasture +2", "Plant"]

    face_up = dict(tab.markup)
    assert glance_for(tab.model, at_pasture=False) is None
    tab.send(*glance_for(tab.model, at_pasture=True))
    grazed = game.play(Pasture(plant.tile, plant.cell)).position
    assert re.match(f"Pasture \\+2 .*Afterwards {grazed.honey[0]} ", figures(tab, "guidance"))
    assert "#meadow" in tab.markup[f"row-{plant.cell[0]}"]
    assert tab.markup["actions"] == face_up["actions"]
    assert glance_for(tab.model, at_pasture=False) == Message("glance", "")
    tab.send("glance")
    assert tab.markup == face_up


def test_one_remembered_switch_brings_what_a_strong_player_plans_with(browser, tab):
    game = play_sensibly(Game.new(NAMES[:2], seed=3), 14)
    tab.receive(game)
    calm = dict(tab.markup)
    planning(tab)
    changed = {region for region in calm if calm[region] != tab.markup[region]} - {"menu"}
    assert changed == {"timeline", "coming", "rivals"}
    assert not any(calm[region] for region in changed)
    assert browser.open().markup["rivals"] == tab.markup["rivals"]


def grazed_to_the_end(game):
    """Pastures change no group, so every harvest then pays what the timeline foretold."""
    while not (position := game.position).over:
        tile = position.choices and position.choices[0]
        game = game.play(Pasture(tile.id, position.orchard.empty_cells[0]) if tile else Draw())
    return game


@pytest.mark.slow
@pytest.mark.parametrize("tokens", [False, True])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_timeline_foretells_the_harvests_blossoms_and_laps_in_their_order(players, tokens):
    whole = play_sensibly(Game.new(NAMES[:players], seed=players, apple_tokens=tokens))
    for moment in range(0, len(whole.steps), 2 * players + 3):
        game = whole.rewound(moment)
        seat, rest, came = game.position.seat, grazed_to_the_end(game), []
        for event in (event for step in rest.steps[moment:] for event in step.events):
            if isinstance(event, ev.Harvested) and event.seat == seat:
                came.append((f"apple-{event.variety}", event.honey))
            elif isinstance(event, ev.Blossomed) and event.seat == seat:
                came.append(("blossom", event.honey))
            elif isinstance(event, ev.LapBegan):
                came.append((f"die-{event.die}", None))
        final = rest.position.scores[seat]
        last = [(f"apple-{v}", 2 * paid) for v, paid in zip(VARIETIES, final.yields, strict=True)]
        came += [stop for stop in last if stop[0] not in dict(came)]

        tab = planning(Browser().open())
        tab.receive(game)
        stones = re.findall(
            r'href="#([\w-]+)"[^>]*>.*?</svg>(?:<b[^>]*>\+(\d+))?', tab.markup["timeline"]
        )
        shown = [(symbol, int(pays) if pays else None) for symbol, pays in stones]
        assert shown == came[: len(shown)]
        assert {f"apple-{variety}" for variety in VARIETIES} <= dict(shown).keys()


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_next_turns_tiles_are_those_on_offer_then_unless_taken_or_dealt(players):
    game = play_sensibly(Game.new(NAMES[:players], seed=2))
    starts = [s.before for s in game.steps if not s.before.drawn]
    for now, then in zip(starts, starts[players:], strict=False):
        lying = {tile for trough in (*now.troughs, now.centre) for tile in trough}
        still = {tile for trough in (*then.troughs, then.centre) for tile in trough}
        if then.unseen:
            assert set(future.next_tiles(now, now.seat)) & still == set(then.offer) & lying
    assert future.next_tiles(starts[-players], 0) is None


def test_after_three_computers_all_their_moves_and_groups_can_be_seen(tab):
    game = seated(play_sensibly(Game.new(NAMES, seed=3), 40), None, "easy", "medium", "easy")
    tab.receive(game)
    tab.wait()
    tab.play(choose(tab.game.position, "medium"))
    first = len(tab.game.steps)
    while tab.model.task:
        assert tab.root["data-view"] == "0"
        tab.wait(pauses=1)
    position, placings = tab.game.position, tab.game.steps[first:]
    placings = [step for step in placings if not isinstance(step.action, Draw)]
    assert [step.before.seat for step in placings] == [1, 2, 3]
    for before, action, events, _after in placings:
        assert ground.ring([action.cell], "latest") in tab.markup[f"small-marks-{before.seat}"]
        tab.press("seat", before.seat)
        told = figures(tab, "dialog")
        earned = sum(event.honey for event in events if isinstance(event, ev.HivesMet))
        assert f"on {action.cell}{f', whose hives paid {earned} honey' if earned else ''}." in told
        groups = position.orchards[before.seat].groups
        assert all(words.groups(found) in told for found in groups.values())
        tab.send("close")
    planning(tab)
    sizes = [str(size) for own in position.orchards[1:] for size in largest(own).values()]
    assert [text for text in tab.texts_in("rivals") if text.isdigit()] == sizes
    waiting = future.next_tiles(position, 0)
    assert waiting
    assert all(words.tile(tile) in tab.markup["coming"] for tile in waiting)


def paying_everyone(game):
    return next(
        (index, gains)
        for index, step in enumerate(game.steps)
        if all(gains := narration.harvested(step.events, 3)) and len(set(gains)) == 3
    )


def test_a_harvest_shows_what_each_player_gained_and_the_log_names_them(tab):
    game = play_sensibly(Game.new(NAMES[:3], seed=3))
    index, gains = paying_everyone(game)
    step = game.steps[index]
    others = [seat for seat in range(3) if seat != step.before.seat]
    assert [gains[s] for s in others] == [
        step.after.honey[s] - step.before.honey[s] for s in others
    ]
    tab.receive(game.rewound(index + 1))
    assert "Harvest: Ada +{} Bo +{} Cy +{}".format(*gains) in figures(tab, "guidance")
    paid = "Paid out: Ada +{}, Bo +{}, Cy +{}.".format(*gains)
    assert narration.story([step], NAMES[:3]).endswith(paid)
    tab.send("log")
    for line in re.findall(r"<li.*?</li>", tab.markup["dialog"]):
        assert "<em>" in line or line.endswith("<b></b></li>")


def test_honey_travels_to_every_purse_and_a_shared_device_lingers_on_the_mover(tab):
    game = play_sensibly(Game.new(NAMES[:3], seed=3))
    index, _gains = paying_everyone(game)
    before, action, events, after = game.steps[index]
    tab.receive(game.rewound(index))
    tab.play(action)
    assert [e for e in tab.effects if isinstance(e, Linger)] == [Linger(before.seat)]
    assert tab.find(data_seat=str(after.seat), role="application")
    carried = [effect for effect in tab.effects if isinstance(effect, Carry)]
    for event in events:
        if isinstance(event, ev.Harvested) and event.honey:
            points = {carry.point for carry in carried if carry.seat == event.seat}
            for group in (group for group in event.groups if group.pays(event.die)):
                assert points & set(map(ground.share, group.cells))
    assert {c.seat for c in carried if c.sources == (f"layer-{c.seat}",)} == {before.seat}


def test_nothing_lingers_where_the_view_stays(tab):
    tab.receive(seated(Game.new(NAMES[:2], seed=3), None, "easy"))
    tab.pasture()
    tab.wait()
    assert not [effect for effect in tab.effects if isinstance(effect, Linger)]


def test_a_turn_in_which_the_reserve_is_refilled_shows_its_own_payout(tab):
    game = play_sensibly(Game.new(NAMES[:2], seed=3, reserve=True))
    refills = [n for n, step in enumerate(game.steps) if isinstance(step.action, Keep) and n > 2]
    assert refills
    for index in refills:
        for moment in (index, index + 1):
            tab.receive(game.rewound(moment))
            gains = narration.harvested(game.steps[moment - 1].events, 2)
            paid = [f"+{gain}" for gain in gains if gain]
            prompt = tab.markup["guidance"].partition("last-move")[0]
            assert re.findall(r"\+\d+", prompt) == paid


def test_the_sign_foretells_the_blossoms_and_the_prompt_names_them(tab):
    game = play_sensibly(Game.new(NAMES[:2], seed=3))
    last = max(n for n, step in enumerate(game.steps) if step.before.die == 1)
    paid = [e.honey for e in game.steps[last].events if isinstance(e, ev.Blossomed)]
    tab.receive(game.rewound(last))
    assert f"Next: blossoms{game.steps[last].before.orchard.blossoms}" in figures(tab, "bar")
    tab.play(game.steps[last].action)
    assert "Blossoms: Ada +{} Bo +{}".format(*paid) in figures(tab, "guidance")
