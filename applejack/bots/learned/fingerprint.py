"""A digest of what the weights' rows mean.

It is made from the box and from what the features do with fixed samples, not from their source.
So comments and names play no part, and the browser, which has only bytecode, gets the same one.
A change to the samples changes it too.
"""

import json
from collections.abc import Iterator
from hashlib import sha256
from random import Random

from applejack.bots.learned import features, network, shapes, sieve
from applejack.bots.learned.network import Network
from applejack.bots.learned.packed_orchard import PASTURE, PackedOrchard
from applejack.bots.learned.schedule import schedule
from applejack.bots.learned.value import HIDDEN_TILE, NO_TILE, Valuer
from applejack.engine import box
from applejack.engine.box import RIMS, TILES, TROUGHS, VARIETIES
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard, Plot
from applejack.engine.position import TURNS_EACH, Position
from applejack.engine.scoring import BONUS

FINGERPRINT_BYTES = 16

_SAMPLES = 48
_MOMENTS = ((1, 1), (1, 8), (2, 31), (3, 50), (4, 47))
"""Players and turn: with the centre next and further off, and around the ends of laps."""


def fingerprint() -> bytes:
    chance = Random(0)
    results = [_sizes(), _box(), *_rows(chance), *_schedules(), *_values(chance)]
    return sha256(json.dumps(results).encode()).digest()[:FINGERPRINT_BYTES]


def _sizes() -> object:
    return (
        (features.ROWS, sieve.SIEVE_SIZE, network.WIDTH, network.HIDDEN),
        (network.ROW_SCALE, network.DENSE_SCALE, network.OUTPUT_SCALE, network.SIEVE_SCALE),
    )


def _box() -> object:
    """The pieces in their order, with numbers in place of names."""
    number = VARIETIES.index
    return (
        [
            (tile.id, tile.price, tile.blossoms, tile.hives, shapes.APPLES[tile.id])
            for tile in TILES.values()
        ],
        list(features.KIND.values()),
        BONUS,
        [
            (
                [(shapes.BIT[cell], edge, value) for cell, edge, value in rim.hives],
                [(shapes.BIT[cell], edge, number(variety)) for cell, edge, variety in rim.apples],
            )
            for rim in RIMS.values()
        ],
        [
            [(space.troughs, list(map(number, space.harvests))) for space in box.track(players)]
            for players in (1, 2, 3, 4)
        ],
    )


def _rows(chance: Random) -> Iterator[object]:
    """Each feature that has steps or limits, on more extremes than a few positions would hold."""
    for count in range(_SAMPLES):
        left, apples = count % (TURNS_EACH + 1), 1 + count % 3
        groups, edges = _groups(chance, 1 + count % 4), _edges(chance)
        cell = shapes.room_of(groups[_below(chance, len(groups))]).bit_length() - 1
        hives, price = _below(chance, 64), count % features.FACINGS
        yield (
            features.group_rows(groups),
            cell >= 0 and features.contact(groups, cell, count % 3 == 0),
            features.cell_rows(edges),
            shapes.room_around(shapes.BIT["c3"], edges),
            shapes.rotation_worth(edges, hives, price),
            features.contact_row(count),
            features.variety_turns_row(left, count % features.SIZE_CLASSES),
            features.cash_rows(count, left),
            features.supply_row(count, 75),
            features.supply_row(count % 2, count // 2),
            features.pile_row(count % features.SLOTS, count % 7),
            features.apples_ahead_row(count % features.SLOTS, count % features.KINDS, apples),
            sieve.fit(features.stage(left), edges, count % features.KINDS, hives, price),
            sieve.gain(features.stage(left), apples, count),
            sieve.block(features.stage(left), count),
            sieve.timing(left, apples, count % 2 == 0),
            sieve.honey_left(features.stage(left), count),
        )


def _schedules() -> Iterator[object]:
    """From the game's last turns, which are quick to work out and hold most special cases."""
    for players, turns in ((1, range(12, 19)), (2, range(29, 38, 2))):
        track = box.track(players)
        for turn in turns:
            yield schedule(track, turn, turn + players, drawing=False)
            yield schedule(track, turn, turn, drawing=True)


def _values(chance: Random) -> Iterator[object]:
    """Whole positions under stand-in weights, which shows how the features are put together."""
    stand_in = _stand_in()
    for players, turn in _MOMENTS:
        position = _position(chance, players, turn)
        packed = PackedOrchard.of(stand_in, position.orchard, players)
        tile = position.offer[0].id
        placing = Valuer(stand_in, position, turn + players)
        drawing = Valuer(stand_in, position, turn, drawing=True)
        planted, gain = packed.after(tile, min(packed.cell_edges), 1)
        yield (
            (gain, [variety.groups for variety in packed.varieties]),
            placing.value(planted, 3, tile, HIDDEN_TILE if players % 2 else position.offer[-1].id),
            drawing.value(packed, 3, NO_TILE, NO_TILE),
            [packed.ratings(face, 10, placing.schedule.waits) for face in (tile, PASTURE)],
        )


def _stand_in() -> Network:
    """Two lanes: one always counts, and the other's sign depends on which rows share a part."""
    numbers = [n * n % 1021 for n in range(max(features.ROWS, sieve.SIEVE_SIZE))]
    rows = [number + (number - 510 << 16) for number in numbers[: features.ROWS]]
    return Network(rows, [1, 3], network.HIDDEN_ORIGIN, (1,), tuple(numbers))


def _position(chance: Random, players: int, turn: int) -> Position:
    tiles = sorted(TILES.values(), key=lambda _: chance.random())
    filled = sorted(CELLS, key=lambda _: chance.random())[: turn // players]
    plots = tuple(Plot(tiles.pop(), _below(chance, 6)) if c in filled else None for c in CELLS)
    *troughs, centre = ((tiles.pop(), tiles.pop()) for _ in range(TROUGHS + 1))
    return Position(
        track=box.track(players),
        orchards=(Orchard(list(RIMS.values())[players % len(RIMS)], plots),) * players,
        honey=(0,) * players,
        reserves=(None,) * players,
        troughs=tuple(troughs),
        centre=centre,
        unseen=frozenset(tile.id for tile in tiles),
        turn=turn,
    )


def _groups(chance: Random, count: int) -> list[int]:
    """Groups of all sizes, whose rooms overlap."""
    groups = [
        shapes.make_group(1 + _below(chance, 1 + _below(chance, 14)), _room(chance))
        for _ in range(count)
    ]
    return sorted(groups, reverse=True)


def _room(chance: Random) -> int:
    return _below(chance, 1 << 12) >> _below(chance, 13)


def _edges(chance: Random) -> int:
    edges = 0
    for edge in range(6):
        faced = _below(chance, 2 * features.FACINGS)
        edges = shapes.with_facing(edges, edge, faced if faced < features.FACINGS else faced % 2)
    return edges


def _below(chance: Random, limit: int) -> int:
    """Of a generator's methods, only `random` is promised to be the same in every Python."""
    return int(limit * chance.random())
