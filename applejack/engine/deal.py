"""Shuffling and setting up."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import islice
from typing import TypeVar

from applejack.engine.box import RIMS, TILES, TROUGHS, Tile, track
from applejack.engine.errors import SeedError
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position
from applejack.engine.record import Record

T = TypeVar("T", int, str)

STARTING_HONEY = {1: (14,), 2: (16, 20), 3: (16, 19, 22), 4: (16, 18, 20, 22)}


def shuffled(items: Iterable[T], seed: int | str) -> tuple[T, ...]:
    """Sort by the SHA-256 of "SEED:ITEM". Unlike `random`, that is the same in every Python."""
    try:
        return tuple(sorted(items, key=lambda item: sha256(f"{seed}:{item}".encode()).digest()))
    except UnicodeEncodeError as error:
        raise SeedError.of(seed, error) from None


def set_up(record: Record) -> Position:
    """The position before the first action."""
    players = len(record.players)
    supply = iter(record.supply)

    def deal(count: int) -> tuple[Tile, ...]:
        return tuple(TILES[tile] for tile in islice(supply, count))

    rounds = [deal(TROUGHS) for _ in range(1 if players == 1 else 2)]
    centre = tuple(TILES[tile] for tile in record.kept) or deal(1 if players == 1 else 0)
    reserves = deal(players) if record.reserve else (None,) * players
    purses = zip(STARTING_HONEY[players], record.players, strict=True)
    return Position(
        track=track(players, record.harvest_order),
        orchards=tuple(Orchard(RIMS[player.orchard]) for player in record.players),
        honey=tuple(usual + player.head_start for usual, player in purses),
        reserves=reserves,
        troughs=tuple(zip(*rounds, strict=True)),
        centre=centre,
        unseen=frozenset(supply),
    )
