"""Plays games against itself, and stores each position with the score that it should predict."""

from typing import NamedTuple

import numpy as np

from applejack.bots.learned.schedule import CENTRE
from applejack.bots.learned.value import HIDDEN_TILE, NO_TILE
from applejack.engine.position import TURNS_EACH
from tools.training import rules
from tools.training.arrays import MOST_TURNS, SetUps
from tools.training.compiler import Array, Struct, compiled, structs
from tools.training.describe import SAMPLE, describe
from tools.training.moves import Player, appraise, best_move, judge, random_move

TRACE = 0.5
"""TD's lambda: how much of a target comes from later turns, rather than from the next one."""
PEEK_SHARE = 0.3
"""How often a draw that was not chosen is tried all the same, to learn what it is worth."""


class Memory(NamedTuple):
    samples: Array
    """A ring of the latest positions."""
    stored: Array
    board: Array
    orchards: Array
    # For each turn of the game in play: its sample, the worth of the mover's best option
    # before any draw, and the value of the move that it made.
    turn_samples: Array
    best_values: Array
    values: Array


def new_memory(size: int) -> Memory:
    return Memory(
        structs(size, SAMPLE),
        np.zeros(1, np.int64),
        structs(1, rules.BOARD),
        structs(4, rules.ORCHARD),
        np.zeros(MOST_TURNS, np.int64),
        np.zeros(MOST_TURNS),
        np.zeros(MOST_TURNS),
    )


@compiled
def play_games(
    player: Player, memory: Memory, set_ups: SetUps, games: Array, scores: Array, exploration: float
) -> None:
    """Play the set-ups with these numbers, and write down each game's mean score.

    `exploration` is the share of random moves. Without them, the network would never find out
    that a move that it dislikes is good, and it tends to settle on a poor opening.
    """
    board, orchards = memory.board[0], memory.orchards
    for game, set_up in enumerate(games):
        memory.board[0] = set_ups.boards[set_up]
        for seat in range(board.players):
            orchards[seat] = set_ups.orchards[set_up, seat]
        _deal_again(board, orchards)
        turns = TURNS_EACH * board.players
        for turn in range(turns):
            _play_turn(player, memory, set_ups.schedules[set_up, turn], exploration)
            rules.move_die(board, orchards)
        scores[game] = 0
        for last in range(turns - board.players, turns):
            scores[game] += memory.values[last] / board.players
            _set_targets(memory, last, board.players)


@compiled
def _deal_again(board: Struct, orchards: Array) -> None:
    """Put every tile back, shuffle, and deal as many to each place as lay there."""
    board.unseen = 0
    for index in range(len(board.supply)):
        other = int(np.random.random() * (index + 1))
        board.supply[index] = board.supply[other]
        board.supply[other] = index + 1
    for variety in range(rules.VARIETIES):
        board.unseen_apples[variety] = 0
    for _ in board.supply:
        rules.undraw(board)
    for pile in range(CENTRE + 1):
        for index in range(board.pile_sizes[pile]):
            board.piles[pile, index] = rules.draw(board)
    for orchard in orchards[: board.players]:
        if orchard.reserve != NO_TILE:
            orchard.reserve = rules.draw(board)


@compiled
def _play_turn(player: Player, memory: Memory, schedules: Array, exploration: float) -> None:
    board, sample = memory.board[0], player.sample[0]
    orchard = memory.orchards[board.turn % board.players]
    placed, drawing = schedules[0], schedules[1]

    offered = rules.list_offer(board, player.offer)
    move = best_move(player, board, orchard, placed, offered, False)
    best_value, draws = move.value, False
    if board.unseen:
        describe(sample, board, orchard, drawing, NO_TILE, True)
        blind = appraise(player, sample)
        best_value, draws = max(best_value, blind), blind > best_value
        opening = board.turn < 2 * board.players
        if np.random.random() < exploration * (3 if opening else 1):
            move, draws = random_move(player, orchard, placed, offered), False
    tile, cell, rotation, keep = move.tile, move.cell, move.rotation, move.keep
    peeks = board.unseen > 0 and (draws or np.random.random() < PEEK_SHARE)
    draw_sample = _store(memory, sample) if peeks else 0
    judge(player, board, orchard, placed, move)
    outcome, value = _store(memory, sample), move.value

    if peeks:
        _shuffle_top(board)
        player.offer[0] = rules.draw(board)
        move = best_move(player, board, orchard, placed, 1, True)
        memory.samples[draw_sample].rest = move.value - memory.samples[draw_sample].sure
        if draws:
            judge(player, board, orchard, placed, move)
            tile, cell, rotation, value = move.tile, move.cell, move.rotation, move.value
            memory.samples[outcome] = sample
        else:
            rules.undraw(board)

    memory.turn_samples[board.turn] = outcome
    memory.best_values[board.turn], memory.values[board.turn] = best_value, value
    rules.place(orchard, tile, cell, rotation)
    if tile == orchard.reserve and orchard.empty:
        tile = orchard.reserve = rules.draw(board) if keep == HIDDEN_TILE else keep
    rules.take(board, tile)


@compiled
def _shuffle_top(board: Struct) -> None:
    """Or the next peek would see the same tile as the last."""
    top, other = board.unseen - 1, int(np.random.random() * board.unseen)
    board.supply[top], board.supply[other] = board.supply[other], board.supply[top]


@compiled
def _store(memory: Memory, sample: Struct) -> int:
    index: int = memory.stored[0] % len(memory.samples)
    memory.samples[index] = sample
    memory.stored[0] += 1
    return index


@compiled
def _set_targets(memory: Memory, last: int, players: int) -> None:
    """Work back through one player's turns. Its random moves and luck in draws are left out."""
    memory.samples[memory.turn_samples[last]].rest = 0
    surprise = 0.0
    for turn in range(last - players, -1, -players):
        target = memory.best_values[turn + players] + TRACE * surprise
        sample = memory.samples[memory.turn_samples[turn]]
        sample.rest = target - sample.sure
        surprise = target - memory.values[turn]


@compiled
def seed_games(seed: int) -> None:
    np.random.seed(seed)
