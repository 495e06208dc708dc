"""Plays games against itself, and stores each position with the score that it should predict."""

from typing import NamedTuple

import numpy as np

from applejack.bots.outlook import HIDDEN_TILE, NO_TILE
from applejack.bots.schedule import CENTRE
from applejack.engine.position import TURNS_EACH
from tools.training import rules
from tools.training.compiler import Array, Struct, compiled, structs
from tools.training.describe import SAMPLE, describe
from tools.training.moves import Player, appraise, best_move, judge, odd_move
from tools.training.tables import MOST_TURNS, SetUps

TRACE = 0.5
"""TD's lambda: how much of a target comes from later turns, rather than from the next one."""
PEEK_SHARE = 0.3
"""How often a draw that was not chosen is tried all the same, to learn what it is worth."""


class Memory(NamedTuple):
    samples: Array
    """A ring of the latest positions."""
    stored: Array
    table: Array
    orchards: Array
    # For each turn of the game in play: its sample, the worth of the mover's best option
    # before any draw, and the value of the move that it made.
    turn_samples: Array
    prospects: Array
    values: Array


def new_memory(size: int) -> Memory:
    return Memory(
        structs(size, SAMPLE),
        np.zeros(1, np.int64),
        structs(1, rules.TABLE),
        structs(4, rules.ORCHARD),
        np.zeros(MOST_TURNS, np.int64),
        np.zeros(MOST_TURNS),
        np.zeros(MOST_TURNS),
    )


@compiled
def play_games(
    player: Player, memory: Memory, set_ups: SetUps, games: Array, scores: Array, curiosity: float
) -> None:
    """Play the set-ups with these numbers, and write down each game's mean score.

    `curiosity` is the share of odd moves. Without them, the network would never find out that
    a move that it dislikes is good, and it tends to settle on a poor opening.
    """
    table, orchards = memory.table[0], memory.orchards
    for game, set_up in enumerate(games):
        memory.table[0] = set_ups.tables[set_up]
        for seat in range(table.players):
            orchards[seat] = set_ups.orchards[set_up, seat]
        _deal_again(table, orchards)
        turns = TURNS_EACH * table.players
        for turn in range(turns):
            _play_turn(player, memory, set_ups.schedules[set_up, turn], curiosity)
            rules.move_die(table, orchards)
        scores[game] = 0
        for last in range(turns - table.players, turns):
            scores[game] += memory.values[last] / table.players
            _set_targets(memory, last, table.players)


@compiled
def _deal_again(table: Struct, orchards: Array) -> None:
    """Put every tile back, shuffle, and deal as many to each place as lay there."""
    table.unseen = 0
    for index in range(len(table.supply)):
        other = int(np.random.random() * (index + 1))
        table.supply[index] = table.supply[other]
        table.supply[other] = index + 1
    for variety in range(rules.VARIETIES):
        table.unseen_apples[variety] = 0
    for _ in table.supply:
        rules.undraw(table)
    for pile in range(CENTRE + 1):
        for index in range(table.pile_sizes[pile]):
            table.piles[pile, index] = rules.draw(table)
    for orchard in orchards[: table.players]:
        if orchard.reserve != NO_TILE:
            orchard.reserve = rules.draw(table)


@compiled
def _play_turn(player: Player, memory: Memory, schedules: Array, curiosity: float) -> None:
    table, sample = memory.table[0], player.sample[0]
    orchard = memory.orchards[table.turn % table.players]
    placed, drawing = schedules[0], schedules[1]

    offered = rules.list_offer(table, player.offer)
    move = best_move(player, table, orchard, placed, offered, False)
    prospect, draws = move.value, False
    if table.unseen:
        describe(sample, table, orchard, drawing, NO_TILE, True)
        blind = appraise(player, sample)
        prospect, draws = max(prospect, blind), blind > prospect
        opening = table.turn < 2 * table.players
        if np.random.random() < curiosity * (3 if opening else 1):
            move, draws = odd_move(player, orchard, placed, offered), False
    tile, cell, rotation, keep = move.tile, move.cell, move.rotation, move.keep
    peeks = table.unseen > 0 and (draws or np.random.random() < PEEK_SHARE)
    gamble = _store(memory, sample) if peeks else 0
    judge(player, table, orchard, placed, move)
    outcome, value = _store(memory, sample), move.value

    if peeks:
        _shuffle_top(table)
        player.offer[0] = rules.draw(table)
        move = best_move(player, table, orchard, placed, 1, True)
        memory.samples[gamble].rest = move.value - memory.samples[gamble].sure
        if draws:
            judge(player, table, orchard, placed, move)
            tile, cell, rotation, value = move.tile, move.cell, move.rotation, move.value
            memory.samples[outcome] = sample
        else:
            rules.undraw(table)

    memory.turn_samples[table.turn] = outcome
    memory.prospects[table.turn], memory.values[table.turn] = prospect, value
    rules.place(orchard, tile, cell, rotation)
    if tile == orchard.reserve and orchard.empty:
        tile = orchard.reserve = rules.draw(table) if keep == HIDDEN_TILE else keep
    rules.take(table, tile)


@compiled
def _shuffle_top(table: Struct) -> None:
    """Or the next peek would see the same tile as the last."""
    top, other = table.unseen - 1, int(np.random.random() * table.unseen)
    table.supply[top], table.supply[other] = table.supply[other], table.supply[top]


@compiled
def _store(memory: Memory, sample: Struct) -> int:
    index: int = memory.stored[0] % len(memory.samples)
    memory.samples[index] = sample
    memory.stored[0] += 1
    return index


@compiled
def _set_targets(memory: Memory, last: int, players: int) -> None:
    """Work back through one player's turns. Its odd moves and luck in draws are left out."""
    memory.samples[memory.turn_samples[last]].rest = 0
    surprise = 0.0
    for turn in range(last - players, -1, -players):
        target = memory.prospects[turn + players] + TRACE * surprise
        sample = memory.samples[memory.turn_samples[turn]]
        sample.rest = target - sample.sure
        surprise = target - memory.values[turn]


@compiled
def seed_games(seed: int) -> None:
    np.random.seed(seed)
