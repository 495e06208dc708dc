"""An orchard as the network sees it. A search meets the same groves and sites again and again,
so whatever depends on one alone is remembered."""

from functools import lru_cache

from applejack.bots import features, shapes, sieve
from applejack.bots.network import ORIGIN, network, rectify
from applejack.bots.shapes import (
    APPLES,
    CLOSED,
    OPEN,
    STEPS,
    apples_in,
    facing,
    make_group,
    refaced,
    room_of,
    rotated,
)
from applejack.engine.box import TILES, VARIETIES
from applejack.engine.events import PASTURE_HONEY
from applejack.engine.orchard import Orchard
from applejack.engine.scoring import BONUS

PASTURE = 0
"""In place of a tile's id: the back of any tile."""

_REMEMBERED = 8192
_HIVES = {PASTURE: 0} | {tile.id: shapes.hive_mask(tile) for tile in TILES.values()}
_PRICES = {PASTURE: 0} | {tile.id: tile.price for tile in TILES.values()}
_KINDS = {PASTURE: sieve.PASTURE_KIND} | features.KIND
_SHOWN = {PASTURE: ()} | {
    tile: tuple((variety, count) for variety, count in enumerate(apples) if count)
    for tile, apples in APPLES.items()
}
_NO_APPLES = (0,) * len(VARIETIES)


class Grove:
    """One variety's groups."""

    __slots__ = ("groups", "links", "pays", "ripe", "room", "standing", "vector")

    def __init__(self, groups: tuple[int, ...]) -> None:
        rows = network().rows
        self.groups = groups
        self.standing = features.standing(groups)
        first, second, third, join = features.grove_rows(groups)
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
        self.ripe = at_three > 0
        self.links: dict[int, int] = {}
        while room:
            cell = room.bit_length() - 1
            room ^= 1 << cell
            self.links[cell] = features.link(groups, cell, self.ripe)


_grove = lru_cache(_REMEMBERED)(Grove)


@lru_cache(_REMEMBERED)
def _grown(grove: Grove, cell: int, apples: int, room: int) -> Grove:
    """The grove after a tile with this many of its apples, and this room, fills a cell."""
    groups = []
    for group in grove.groups:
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
    return _grove(tuple(groups))


@lru_cache(_REMEMBERED)
def _site_vector(site: int, clock: int) -> int:
    rows = network().rows
    return sum((rows[row] for row in features.site_rows(site)), ORIGIN + rows[clock])


@lru_cache(_REMEMBERED)
def _effects(
    cell: int, site: int, hives: int, price: int
) -> tuple[int, int, list[tuple[int, int]]]:
    """What filling a cell does: hive income, the tile's room, and changes to nearby sites."""
    changes = [
        (cell + step, refaced(0, edge + 3, OPEN ^ (price if hives >> edge & 1 else CLOSED)))
        for edge, step in enumerate(STEPS)
        if facing(site, edge) == OPEN
    ]
    return shapes.meeting(site, hives, price)[0], shapes.room_around(cell, site), changes


@lru_cache(4 * _REMEMBERED)
def _fit(stage: int, site: int, kind: int, hives: int, price: int) -> tuple[int, int, int]:
    """The sieve's opinion of a tile on a site, its likeliest rotation, and the honey gained."""
    rotation = shapes.likeliest_rotation(site, hives, price)
    hives = rotated(hives, rotation)
    guess = sum(map(network().sieve.__getitem__, sieve.fit(stage, site, kind, hives, price)))
    return (
        guess,
        rotation,
        shapes.meeting(site, hives, price)[0] - price if price else PASTURE_HONEY,
    )


@lru_cache(256)
def _purses(stage: int, honey: int) -> dict[int, int]:
    """The sieve's opinion of the honey in hand, for each gain that a placement could bring."""
    weights, dearest = network().sieve, max(_PRICES.values())
    gains = range(-min(honey, dearest), 2 * dearest + 1)
    return {gain: weights[sieve.purse(stage, honey + gain)] for gain in gains}


@lru_cache(_REMEMBERED)
def _rival_rotations(site: int, hives: int, price: int, first: int) -> list[int]:
    bar = max(1, shapes.promise(site, rotated(hives, first), price) - 2 * price)
    return [
        rotation
        for rotation in range(3 if rotated(hives, 3) == hives else 6)
        if rotation != first and shapes.promise(site, rotated(hives, rotation), price) >= bar
    ]


Hunch = tuple[int, int, int, int]
"""The sieve's opinion of a placement, then its face, cell and rotation."""


class Layout:
    """Immutable, apart from what it remembers."""

    __slots__ = (
        "_blocking",
        "_children",
        "_hunches",
        "_site_pool",
        "blossoms",
        "bonus",
        "groves",
        "players",
        "ripe",
        "sites",
    )

    def __init__(
        self, groves: list[Grove], sites: dict[int, int], blossoms: int, players: int
    ) -> None:
        self.groves = groves
        self.sites = sites
        self.blossoms = blossoms
        self.players = players
        self.ripe = sum([grove.ripe for grove in groves])
        self.bonus = BONUS[self.ripe]
        self._site_pool = -1
        self._children: dict[tuple[int, int, int], tuple[Layout, int]] = {}
        self._hunches: dict[tuple[int, int], list[Hunch]] = {}
        self._blocking: dict[int, int] | None = None

    @classmethod
    def of(cls, orchard: Orchard, players: int) -> "Layout":
        groves = [_grove(shapes.groups_of(orchard, variety)) for variety in VARIETIES]
        return cls(groves, shapes.sites_of(orchard), orchard.blossoms, players)

    def after(self, face: int, cell: int, rotation: int) -> tuple["Layout", int]:
        """The layout with a tile's face or a pasture on a cell, and the honey gained by it."""
        key = face, cell, rotation
        if known := self._children.get(key):
            return known
        sites = self.sites.copy()
        price = _PRICES[face]
        income, room, changes = _effects(
            cell, sites.pop(cell), rotated(_HIVES[face], rotation), price
        )
        for neighbour, change in changes:
            sites[neighbour] ^= change
        bit = 1 << cell
        groves = [
            _grown(grove, cell, apples, room if apples else 0)
            if apples or grove.room & bit
            else grove
            for grove, apples in zip(self.groves, APPLES.get(face, _NO_APPLES), strict=True)
        ]
        blossoms = self.blossoms + (TILES[face].blossoms if face else 0)
        gain = income - price if face else PASTURE_HONEY
        known = self._children[key] = Layout(groves, sites, blossoms, self.players), gain
        return known

    def site_pool(self) -> int:
        """The sum of the empty cells' parts."""
        if self._site_pool < 0:
            rows = network().rows
            first_link = features.link_row(0)
            clock = features.site_clock_row(self.players, len(self.sites))
            parts = {cell: _site_vector(site, clock) for cell, site in self.sites.items()}
            for grove in self.groves:
                for cell, link in grove.links.items():
                    parts[cell] += rows[first_link + link]
            self._site_pool = sum(map(rectify, parts.values()))
        return self._site_pool

    def rival_rotations(self, face: int, cell: int, first: int) -> list[int]:
        """The other rotations that might be better than the likeliest one."""
        return _rival_rotations(self.sites[cell], _HIVES[face], _PRICES[face], first)

    def hunches(self, face: int, honey: int, waits: tuple[int, ...]) -> list[Hunch]:
        """A hunch for each empty cell."""
        if known := self._hunches.get((face, honey)):
            return known
        weights = network().sieve
        stage = features.stage(len(self.sites))
        merits = self._blocking_costs(stage).copy()
        common = 0
        for variety, apples in _SHOWN[face]:
            grove, first = self.groves[variety], sieve.gain(stage, apples, 0)
            apart = weights[first + features.LINKS + grove.standing]
            apart += weights[sieve.timing(waits[variety], apples, False)]
            joined = weights[sieve.timing(waits[variety], apples, True)] - apart
            common += apart
            for cell, link in grove.links.items():
                merits[cell] += joined + weights[first + link]
        kind, hives, price = _KINDS[face], _HIVES[face], _PRICES[face]
        purses = _purses(stage, honey)
        known = self._hunches[face, honey] = []
        for cell, site in self.sites.items():
            merit, rotation, gain = _fit(stage, site, kind, hives, price)
            known.append((merit + common + merits[cell] + purses[gain], face, cell, rotation))
        return known

    def _blocking_costs(self, stage: int) -> dict[int, int]:
        if self._blocking is None:
            weights, first = network().sieve, sieve.block(stage, 0)
            self._blocking = dict.fromkeys(self.sites, 0)
            for grove in self.groves:
                for cell, link in grove.links.items():
                    self._blocking[cell] += weights[first + link]
        return self._blocking
