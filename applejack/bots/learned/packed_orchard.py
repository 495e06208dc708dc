"""An orchard as the network sees it. A search meets the same groups and edges again and again,
so whatever depends on them alone is remembered."""

from functools import lru_cache

from applejack.bots.learned import features, shapes, sieve
from applejack.bots.learned.network import ORIGIN, Network, rectify
from applejack.bots.learned.shapes import (
    APPLES,
    CLOSED,
    OPEN,
    STEPS,
    apples_in,
    facing,
    make_group,
    room_of,
    rotated,
    with_facing,
)
from applejack.engine.box import TILES, VARIETIES
from applejack.engine.events import PASTURE_HONEY
from applejack.engine.orchard import Orchard
from applejack.engine.scoring import BONUS

PASTURE = 0
"""A `face` is the side of a tile that is up: its id or, for the back of any tile, this."""

_REMEMBERED = 8192
_HIVES = {PASTURE: 0} | {tile.id: shapes.hive_mask(tile) for tile in TILES.values()}
_PRICES = {PASTURE: 0} | {tile.id: tile.price for tile in TILES.values()}
_KINDS = {PASTURE: sieve.PASTURE_KIND} | features.KIND
_SHOWN = {PASTURE: ()} | {
    tile: tuple((variety, count) for variety, count in enumerate(apples) if count)
    for tile, apples in APPLES.items()
}
_NO_APPLES = (0,) * len(VARIETIES)


class VarietyGroups:
    """One variety's groups."""

    __slots__ = ("contacts", "groups", "network", "paying", "pays", "room", "size_class", "vector")

    def __init__(self, network: Network, groups: tuple[int, ...]) -> None:
        rows = network.rows
        self.network = network
        self.groups = groups
        self.size_class = features.size_class(groups)
        first, second, third, join = features.group_rows(groups)
        self.vector = rows[first] + rows[second] + rows[third] + rows[join]
        room = at_one = at_two = at_three = 0
        for group in groups:
            room |= room_of(group)
            apples = apples_in(group)
            at_one += apples - 1
            at_two += apples - 2 if apples > 2 else 0
            at_three += apples - 3 if apples > 3 else 0
        self.room = room
        self.pays = at_one, at_two, at_three
        """A harvest's honey at each number of the die."""
        self.paying = at_three > 0
        """Whether it pays in the final harvest."""
        self.contacts: dict[int, int] = {}
        while room:
            cell = room.bit_length() - 1
            room ^= 1 << cell
            self.contacts[cell] = features.contact(groups, cell, self.paying)


_variety_groups = lru_cache(_REMEMBERED)(VarietyGroups)


@lru_cache(_REMEMBERED)
def _grown(variety: VarietyGroups, cell: int, apples: int, room: int) -> VarietyGroups:
    """The groups after a tile with this many of their apples, and this room, fills a cell."""
    groups = []
    for group in variety.groups:
        if not group >> cell & 1:
            groups.append(group)
        elif apples:
            apples += apples_in(group)
            room |= room_of(group) ^ 1 << cell
        elif room_of(group) != 1 << cell or apples_in(group) > 1:
            groups.append(make_group(apples_in(group), room_of(group) ^ 1 << cell))
    if apples > 1 or (apples and room):
        groups.append(make_group(apples, room))
    groups.sort(reverse=True)
    return _variety_groups(variety.network, tuple(groups))


@lru_cache(_REMEMBERED)
def _cell_vector(network: Network, edges: int, turns_row: int) -> int:
    rows = network.rows
    return sum((rows[row] for row in features.cell_rows(edges)), ORIGIN + rows[turns_row])


@lru_cache(_REMEMBERED)
def _effects(
    cell: int, edges: int, hives: int, price: int
) -> tuple[int, int, list[tuple[int, int]]]:
    """What filling a cell does: hive income, the tile's room, and changes to nearby edges."""
    changes = [
        (cell + step, with_facing(0, edge + 3, OPEN ^ (price if hives >> edge & 1 else CLOSED)))
        for edge, step in enumerate(STEPS)
        if facing(edges, edge) == OPEN
    ]
    return shapes.hives_met(edges, hives, price)[0], shapes.room_around(cell, edges), changes


@lru_cache(4 * _REMEMBERED)
def _fit(
    network: Network, stage: int, edges: int, kind: int, hives: int, price: int
) -> tuple[int, int, int]:
    """The sieve's opinion of a tile on a cell, its likeliest rotation, and the honey gained."""
    rotation = shapes.likeliest_rotation(edges, hives, price)
    hives = rotated(hives, rotation)
    rating = sum(map(network.sieve.__getitem__, sieve.fit(stage, edges, kind, hives, price)))
    return (
        rating,
        rotation,
        shapes.hives_met(edges, hives, price)[0] - price if price else PASTURE_HONEY,
    )


@lru_cache(256)
def _honey_ratings(network: Network, stage: int, honey: int) -> dict[int, int]:
    """The sieve's opinion of the honey in hand, for each gain that a placement could bring."""
    weights, dearest = network.sieve, max(_PRICES.values())
    gains = range(-min(honey, dearest), 2 * dearest + 1)
    return {gain: weights[sieve.honey_left(stage, honey + gain)] for gain in gains}


@lru_cache(_REMEMBERED)
def _other_rotations(edges: int, hives: int, price: int, first: int) -> list[int]:
    bar = max(1, shapes.rotation_worth(edges, rotated(hives, first), price) - 2 * price)
    return [
        rotation
        for rotation in range(3 if rotated(hives, 3) == hives else 6)
        if rotation != first
        and shapes.rotation_worth(edges, rotated(hives, rotation), price) >= bar
    ]


Rating = tuple[int, int, int, int]
"""The sieve's opinion of a placement, then its face, cell and rotation."""


class PackedOrchard:
    """Each variety's groups and each empty cell's edges. Immutable, but for what it remembers."""

    __slots__ = (
        "_blocking",
        "_cell_pool",
        "_children",
        "_ratings",
        "blossoms",
        "bonus",
        "cell_edges",
        "network",
        "paying",
        "players",
        "varieties",
    )

    def __init__(
        self,
        network: Network,
        varieties: list[VarietyGroups],
        cell_edges: dict[int, int],
        blossoms: int,
        players: int,
    ) -> None:
        self.network = network
        self.varieties = varieties
        self.cell_edges = cell_edges
        self.blossoms = blossoms
        self.players = players
        self.paying = sum([variety.paying for variety in varieties])
        self.bonus = BONUS[self.paying]
        self._cell_pool = -1
        self._children: dict[tuple[int, int, int], tuple[PackedOrchard, int]] = {}
        self._ratings: dict[tuple[int, int], list[Rating]] = {}
        self._blocking: dict[int, int] | None = None

    @classmethod
    def of(cls, network: Network, orchard: Orchard, players: int) -> "PackedOrchard":
        varieties = [
            _variety_groups(network, shapes.groups_of(orchard, variety)) for variety in VARIETIES
        ]
        return cls(network, varieties, shapes.edges_of(orchard), orchard.blossoms, players)

    def after(self, face: int, cell: int, rotation: int) -> tuple["PackedOrchard", int]:
        """The orchard with a tile's face or a pasture on a cell, and the honey gained by it."""
        key = face, cell, rotation
        if known := self._children.get(key):
            return known
        cell_edges = self.cell_edges.copy()
        price = _PRICES[face]
        income, room, changes = _effects(
            cell, cell_edges.pop(cell), rotated(_HIVES[face], rotation), price
        )
        for neighbour, change in changes:
            cell_edges[neighbour] ^= change
        bit = 1 << cell
        varieties = [
            _grown(variety, cell, apples, room if apples else 0)
            if apples or variety.room & bit
            else variety
            for variety, apples in zip(self.varieties, APPLES.get(face, _NO_APPLES), strict=True)
        ]
        blossoms = self.blossoms + (TILES[face].blossoms if face else 0)
        gain = income - price if face else PASTURE_HONEY
        child = PackedOrchard(self.network, varieties, cell_edges, blossoms, self.players)
        known = self._children[key] = child, gain
        return known

    def cell_pool(self) -> int:
        """The sum of the empty cells' parts."""
        if self._cell_pool < 0:
            rows = self.network.rows
            first_contact = features.contact_row(0)
            turns_row = features.cell_turns_row(self.players, len(self.cell_edges))
            parts = {
                cell: _cell_vector(self.network, edges, turns_row)
                for cell, edges in self.cell_edges.items()
            }
            for variety in self.varieties:
                for cell, contact in variety.contacts.items():
                    parts[cell] += rows[first_contact + contact]
            self._cell_pool = sum(map(rectify, parts.values()))
        return self._cell_pool

    def other_rotations(self, face: int, cell: int, first: int) -> list[int]:
        """The other rotations that might be better than the likeliest one."""
        return _other_rotations(self.cell_edges[cell], _HIVES[face], _PRICES[face], first)

    def ratings(self, face: int, honey: int, waits: tuple[int, ...]) -> list[Rating]:
        """A rating for each empty cell. `waits` is a schedule's."""
        if known := self._ratings.get((face, honey)):
            return known
        weights = self.network.sieve
        stage = features.stage(len(self.cell_edges))
        by_cell = self._blocking_costs(stage).copy()
        common = 0
        for index, apples in _SHOWN[face]:
            variety, first = self.varieties[index], sieve.gain(stage, apples, 0)
            apart = weights[first + features.CONTACTS + variety.size_class]
            apart += weights[sieve.timing(waits[index], apples, False)]
            joined = weights[sieve.timing(waits[index], apples, True)] - apart
            common += apart
            for cell, contact in variety.contacts.items():
                by_cell[cell] += joined + weights[first + contact]
        kind, hives, price = _KINDS[face], _HIVES[face], _PRICES[face]
        by_gain = _honey_ratings(self.network, stage, honey)
        known = self._ratings[face, honey] = []
        for cell, edges in self.cell_edges.items():
            rating, rotation, gain = _fit(self.network, stage, edges, kind, hives, price)
            known.append((rating + common + by_cell[cell] + by_gain[gain], face, cell, rotation))
        return known

    def _blocking_costs(self, stage: int) -> dict[int, int]:
        if self._blocking is None:
            weights, first = self.network.sieve, sieve.block(stage, 0)
            self._blocking = dict.fromkeys(self.cell_edges, 0)
            for variety in self.varieties:
                for cell, contact in variety.contacts.items():
                    self._blocking[cell] += weights[first + contact]
        return self._blocking
