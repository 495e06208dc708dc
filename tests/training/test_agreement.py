"""The trainer has its own rules and its own arithmetic. They must match the shipped ones."""

import numpy as np
import pytest

from applejack import Draw, Keep, Plant
from applejack.bots import network
from applejack.bots.layout import PASTURE, Layout
from applejack.bots.options import Options
from applejack.bots.outlook import NO_TILE
from applejack.bots.shapes import BIT
from tests.bots.positions import EXAMPLE_GAMES
from tools.training import describe, export, moves, rules, tables


@pytest.fixture(scope="module")
def player():
    weights, sieve = export.from_bytes(network.WEIGHTS_FILE.read_bytes())
    player = moves.new_player(weights)
    player.sieve[:] = sieve
    return player


def table_of(game, position):
    supply = game.record.supply
    return tables.to_table(position, supply[len(supply) - len(position.unseen) :])


def state(table, orchards):
    """All that is in play, without the stale numbers beyond the end of each list."""
    return (
        [pile[:size].tolist() for pile, size in zip(table.piles, table.pile_sizes, strict=True)],
        (table.turn, table.supply[: table.unseen].tolist(), table.unseen_apples.tolist()),
        [
            (
                [o.groups[v, : o.group_counts[v]].tolist() for v in range(rules.VARIETIES)],
                [o.sites[cell] for cell in BIT.values() if o.empty >> cell & 1],
                (o.empty, o.blossoms, o.honey),
            )
            for o in orchards
        ],
    )


def test_the_weights_file_survives_a_round_trip():
    shipped = network.WEIGHTS_FILE.read_bytes()
    assert export.to_bytes(*export.from_bytes(shipped)) == shipped


@pytest.mark.parametrize("game", EXAMPLE_GAMES)
def test_the_trainers_rules_agree_with_the_engine(game):
    start = game.steps[0].before
    table, orchards, offer = table_of(game, start), tables.to_orchards(start), np.zeros(40, int)
    for before, action, _, after in game.steps:
        if not before.drawn:
            count = rules.list_offer(table, offer)
            assert offer[:count].tolist() == [tile.id for tile in before.offer]
        if action in (Draw(), Keep()):
            assert {rules.draw(table)} <= before.unseen - after.unseen
        else:
            rules.take(table, action.tile)
        if not isinstance(action, Draw | Keep):
            rotation = action.rotation if isinstance(action, Plant) else rules.AS_PASTURE
            rules.place(orchards[before.seat], action.tile, BIT[action.cell], rotation)
        if after.turn > before.turn:
            rules.move_die(table, orchards)
        assert state(table, orchards) == state(table_of(game, after), tables.to_orchards(after))


@pytest.mark.parametrize("game", EXAMPLE_GAMES)
def test_trainer_and_player_value_positions_alike(game, player):
    for position, action, _, _ in game.steps[::2]:
        if position.must_keep:
            continue
        table, orchard = table_of(game, position), tables.to_orchards(position)[position.seat]
        placed, drawing = tables.to_schedules(position.track)[position.turn]
        move = Options(position, Layout.of(position.orchard, position.players)).move_for(action)
        if move.draws:
            describe.describe(player.sample[0], table, orchard, drawing, NO_TILE, True)
            value = moves.appraise(player, player.sample[0])
        else:
            trial = player.trial[0]
            trial.tile, trial.cell, trial.keep = move.tile, move.cell, move.keep
            trial.rotation = rules.AS_PASTURE if move.face == PASTURE else move.rotation
            moves.judge(player, table, orchard, placed, trial)
            value = trial.value
        assert value == pytest.approx(move.value, abs=0.001)


@pytest.mark.parametrize("game", EXAMPLE_GAMES)
def test_trainer_and_player_sieve_alike(game, player):
    for position, *_ in game.steps[::9]:
        if position.must_keep:
            continue
        orchard = tables.to_orchards(position)[position.seat]
        schedule = tables.to_schedules(position.track)[position.turn, 0]
        player.offer[: len(position.choices)] = [tile.id for tile in position.choices]
        count = moves.list_all(player, orchard, schedule, len(position.choices), NO_TILE)
        hunches = Options(position, Layout.of(position.orchard, position.players)).hunches()
        assert [m.hunch * network.SIEVE_SCALE for m in player.moves[:count]] == [
            merit for merit, *_ in hunches
        ]
