"""Finds the trainer's move: the sieve picks some placements, and the network judges them."""

from typing import NamedTuple

import numpy as np

from applejack.bots.learned import features, sieve
from applejack.bots.learned.shapes import (
    BITS,
    hives_met,
    likeliest_rotation,
    rotated,
    rotation_worth,
)
from applejack.bots.learned.value import HIDDEN_TILE, NO_TILE
from applejack.engine.events import PASTURE_HONEY
from tools.training.compiler import Array, Struct, compiled, structs
from tools.training.describe import SAMPLE, describe, room_of_all
from tools.training.model import ACTIVITY, predict
from tools.training.rules import (
    APPLES,
    AS_PASTURE,
    HIVES,
    KINDS,
    ORCHARD,
    PRICES,
    VARIETIES,
    groups_of,
    place,
)

SHORTLIST = 6
STUDY_SHARE = 0.03
"""How often every placement is judged, to teach the sieve."""
SIEVE_RATE = 0.15
TEMPERATURE = 1.6
"""Of the softmax that picks random moves by the sieve's ratings."""
SOFTNESS = 1.5
"""The sieve learns to favour a placement by a factor of e for this much more honey."""

MOVE = np.dtype(
    [
        ("tile", np.int64),
        ("cell", np.int64),
        ("rotation", np.int64),
        ("keep", np.int64),  # the next reserve, if the tile is the present one
        ("rating", np.float64),
        ("value", np.float64),
        ("sieve_indices", np.int64, 20),  # its indices in the sieve
        ("sieve_count", np.int64),
    ]
)


class Player(NamedTuple):
    """The weights, and room to work in."""

    weights: Array
    sieve: Array
    sieve_variance: Array
    moves: Array
    trial: Array
    offer: Array
    orchard: Array
    sample: Array
    activity: Array


def new_player(weights: Array) -> Player:
    return Player(
        weights,
        sieve=np.zeros(sieve.SIEVE_SIZE),
        sieve_variance=np.full(sieve.SIEVE_SIZE, 0.1),
        moves=structs(1024, MOVE),
        trial=structs(1, MOVE),
        offer=np.zeros(40, np.int64),
        orchard=structs(1, ORCHARD),
        sample=structs(1, SAMPLE),
        activity=structs(1, ACTIVITY),
    )


@compiled
def appraise(player: Player, sample: Struct) -> float:
    """The expected final score of a described position."""
    full = sample.parts == VARIETIES + 1
    return float(sample.sure + (0 if full else predict(player.weights, sample, player.activity[0])))


@compiled
def judge(player: Player, board: Struct, orchard: Struct, schedule: Struct, move: Struct) -> None:
    """Set the move's value, and leave the description of its outcome in the player's sample."""
    player.orchard[0] = orchard
    after = player.orchard[0]
    place(after, move.tile, move.cell, move.rotation)
    taken = move.tile
    if move.tile == orchard.reserve:
        taken = after.reserve = move.keep
    describe(player.sample[0], board, after, schedule, taken, False)
    move.value = appraise(player, player.sample[0])


@compiled
def best_move(
    player: Player, board: Struct, orchard: Struct, schedule: Struct, offered: int, drawn: bool
) -> Struct:
    """The best placement of the first so many tiles in the player's offer, or of the reserve."""
    reserve = NO_TILE if drawn else orchard.reserve
    moves = player.moves[: list_all(player, orchard, schedule, offered, reserve)]
    studying = np.random.random() < STUDY_SHARE
    best, best_reserve = -1, -1
    for rank in range(len(moves) if studying else min(len(moves), SHORTLIST - 2 * drawn)):
        index = rank if studying else _pop_likeliest(moves)
        move = moves[index]
        judge(player, board, orchard, schedule, move)
        if move.tile != reserve:
            best = index if best < 0 or move.value > moves[best].value else best
        elif best_reserve < 0 or move.value > moves[best_reserve].value:
            best_reserve = index
    if studying:
        _teach_sieve(player, moves)
    for index in (best, best_reserve):
        if index >= 0:
            _refine(player, board, orchard, schedule, moves[index], offered, reserve)
    if best < 0 or (best_reserve >= 0 and moves[best_reserve].value > moves[best].value):
        best = best_reserve
    return moves[best]


@compiled
def random_move(player: Player, orchard: Struct, schedule: Struct, offered: int) -> Struct:
    """A random placement, more often a plausible one, in any rotation that is not absurd."""
    moves = player.moves[: list_all(player, orchard, schedule, offered, orchard.reserve)]
    for move in moves:
        move.rating += TEMPERATURE * np.random.gumbel(0.0, 1.0)
    move = moves[_pop_likeliest(moves)]
    if move.rotation != AS_PASTURE:
        edges, hives, price = orchard.cell_edges[move.cell], HIVES[move.tile], PRICES[move.tile]
        other = int(6 * np.random.random())
        bar = rotation_worth(edges, rotated(hives, move.rotation), price) - 2 * price
        if rotation_worth(edges, rotated(hives, other), price) >= bar:
            move.rotation = other
    return move


@compiled
def _refine(
    player: Player,
    board: Struct,
    orchard: Struct,
    schedule: Struct,
    move: Struct,
    offered: int,
    reserve: int,
) -> None:
    """Try the move in other rotations or with other tiles as the pasture, then other keeps."""
    player.trial[0] = move
    trial = player.trial[0]
    if move.rotation == AS_PASTURE:
        for index in range(1, offered + (reserve != NO_TILE)):
            trial.tile = player.offer[index] if index < offered else reserve
            _adopt_if_better(player, board, orchard, schedule, move)
    else:
        edges, hives, price = orchard.cell_edges[move.cell], HIVES[move.tile], PRICES[move.tile]
        first = rotated(hives, move.rotation)
        for rotation in range(3 if rotated(hives, 3) == hives else 6):
            turned = rotated(hives, rotation)
            worth = rotation_worth(edges, turned, price)
            if (
                turned != first
                and worth
                and worth + 2 * price >= rotation_worth(edges, first, price)
            ):
                trial.rotation = rotation
                _adopt_if_better(player, board, orchard, schedule, move)
    if move.tile == reserve:
        player.trial[0] = move
        if not board.unseen:
            move.value = -np.inf
        for tile in player.offer[:offered]:
            trial.keep = tile
            _adopt_if_better(player, board, orchard, schedule, move)


@compiled
def _adopt_if_better(
    player: Player, board: Struct, orchard: Struct, schedule: Struct, move: Struct
) -> None:
    trial = player.trial[0]
    judge(player, board, orchard, schedule, trial)
    if trial.value > move.value:
        move.tile, move.rotation, move.keep = trial.tile, trial.rotation, trial.keep
        move.value = trial.value


@compiled
def _pop_likeliest(moves: Array) -> int:
    best = 0
    for index in range(len(moves)):
        if moves[index].rating > moves[best].rating:
            best = index
    moves[best].rating = -1e9
    return best


@compiled
def list_all(player: Player, orchard: Struct, schedule: Struct, offered: int, reserve: int) -> int:
    count = _list_moves(player, orchard, schedule, player.offer[0], True, 0)
    for index in range(offered + (reserve != NO_TILE)):
        tile = player.offer[index] if index < offered else reserve
        if PRICES[tile] <= orchard.honey:
            count = _list_moves(player, orchard, schedule, tile, False, count)
    return count


@compiled
def _list_moves(
    player: Player, orchard: Struct, schedule: Struct, tile: int, pasture: bool, count: int
) -> int:
    """Add the tile's placement on each empty cell to the player's moves, with its rating."""
    stage = features.stage(orchard.empty.bit_count())
    face = NO_TILE if pasture else tile
    for cell in range(BITS):
        if not orchard.empty >> cell & 1:
            continue
        move, edges = player.moves[count], orchard.cell_edges[cell]
        count += 1
        rotation = likeliest_rotation(edges, HIVES[face], PRICES[face])
        hives = rotated(HIVES[face], rotation)
        move.tile, move.cell, move.keep = tile, cell, HIDDEN_TILE
        move.rotation = AS_PASTURE if pasture else rotation
        move.rating = move.sieve_count = 0
        kind = sieve.PASTURE_KIND if pasture else KINDS[tile]
        for index in sieve.fit(stage, edges, kind, hives, PRICES[face]):
            _add_to_rating(player, move, index)
        income = PASTURE_HONEY if pasture else hives_met(edges, hives, PRICES[face])[0]
        _add_to_rating(player, move, sieve.honey_left(stage, orchard.honey + income - PRICES[face]))
        for variety in range(VARIETIES):
            groups, apples = groups_of(orchard, variety), APPLES[face, variety]
            touching = room_of_all(groups) >> cell & 1 == 1
            if touching:
                contact = features.contact(groups, cell, features.pays_at_end(groups))
                _add_to_rating(player, move, sieve.block(stage, contact))
            if apples:
                contact = contact if touching else features.CONTACTS + features.size_class(groups)
                _add_to_rating(player, move, sieve.gain(stage, apples, contact))
                _add_to_rating(
                    player, move, sieve.timing(schedule.waits[variety], apples, touching)
                )
    return count


@compiled
def _add_to_rating(player: Player, move: Struct, index: int) -> None:
    move.sieve_indices[move.sieve_count] = index
    move.sieve_count += 1
    move.rating += player.sieve[index]


@compiled
def _teach_sieve(player: Player, moves: Array) -> None:
    """One AdaGrad step that brings the softmax of the ratings nearer to that of the values."""
    ratings = values = 0.0
    for move in moves:
        ratings += np.exp(move.rating)
        values += np.exp(move.value / SOFTNESS)
    for move in moves:
        slope = np.exp(move.rating) / ratings - np.exp(move.value / SOFTNESS) / values
        for index in move.sieve_indices[: move.sieve_count]:
            player.sieve_variance[index] += slope * slope
            player.sieve[index] -= SIEVE_RATE * slope / np.sqrt(player.sieve_variance[index])
