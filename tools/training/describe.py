"""Lists the rows of a position, part by part, and adds up the honey that is already sure."""

import numpy as np

from applejack.bots import features
from applejack.bots.features import RESERVE_SLOT
from applejack.bots.outlook import HIDDEN_TILE, NO_TILE
from applejack.bots.schedule import CENTRE
from applejack.bots.shapes import BITS, room_of
from applejack.engine.position import CENTRE_SLOTS
from applejack.engine.scoring import BONUS
from tools.training.compiler import Array, Struct, compiled
from tools.training.rules import APPLES, KINDS, VARIETIES, groups_of, harvest

WHOLE = VARIETIES
PARTS = WHOLE + 1 + 19
SAMPLE = np.dtype(
    [
        ("rows", np.int16, (PARTS, 64)),
        ("sizes", np.int16, PARTS),
        ("parts", np.int16),
        ("sure", np.int16),
        ("rest", np.float32),  # the honey that came on top, which the network learns
    ],
    align=True,
)


@compiled
def describe(
    sample: Struct, table: Struct, orchard: Struct, schedule: Struct, taken: int, drawing: bool
) -> None:
    """Describe the mover's orchard after placing or before drawing, with `taken` off the board."""
    left = orchard.empty.bit_count()
    sample.parts = WHOLE + 1 + left
    for part in range(PARTS):
        sample.sizes[part] = 0
    ripe = _describe_groves(sample, table, orchard, drawing)
    _describe_sites(sample, table, orchard)
    centre = _describe_piles(sample, table, schedule, taken)
    if orchard.reserve != NO_TILE:
        _add(sample, WHOLE, features.reserve_row(orchard.reserve != HIDDEN_TILE, left))
        if orchard.reserve != HIDDEN_TILE:
            _describe_tile(sample, RESERVE_SLOT, orchard.reserve)

    honey = orchard.honey + schedule.centre_soon * (CENTRE_SLOTS - centre)
    cash = honey + orchard.blossoms * schedule.blossom_soon
    for coming in schedule.harvests[: schedule.harvest_count]:
        variety, die, placements = coming[0], coming[1], coming[2]
        if placements:
            _add(sample, variety, features.harvest_row(placements, die))
        else:
            cash += harvest(orchard, variety, die)
    for row in features.clock_rows(table.players, table.turn % table.players, left, drawing):
        _add(sample, WHOLE, row)
    for row in features.cash_rows(cash, left):
        _add(sample, WHOLE, row)
    _add(sample, WHOLE, features.ripe_row(ripe, left))

    sample.sure = honey + orchard.blossoms * schedule.blossom_total + BONUS[ripe]
    for variety in range(VARIETIES):
        for lap in range(3):
            sample.sure += schedule.paydays[variety, lap] * harvest(orchard, variety, lap + 1)


@compiled
def _add(sample: Struct, part: int, row: int) -> None:
    sample.rows[part, sample.sizes[part]] = row
    sample.sizes[part] += 1


@compiled
def _describe_groves(sample: Struct, table: Struct, orchard: Struct, drawing: bool) -> int:
    """Returns how many varieties are ripe."""
    left = orchard.empty.bit_count()
    mode = features.grove_mode_row(table.players, orchard.reserve != NO_TILE, drawing)
    ripe = 0
    for variety in range(VARIETIES):
        groups = groups_of(orchard, variety)
        ripe += features.is_ripe(groups)
        for row in features.grove_rows(groups):
            _add(sample, variety, row)
        _add(sample, variety, features.grove_clock_row(left, features.standing(groups)))
        _add(sample, variety, features.supply_row(table.unseen_apples[variety], table.unseen))
        _add(sample, variety, mode)
    return ripe


@compiled
def room_of_all(groups: Array) -> int:
    room = 0
    for group in groups:
        room |= room_of(group)
    return room


@compiled
def _describe_sites(sample: Struct, table: Struct, orchard: Struct) -> None:
    clock = features.site_clock_row(table.players, orchard.empty.bit_count())
    part = WHOLE
    for cell in range(BITS):
        if orchard.empty >> cell & 1:
            part += 1
            _add(sample, part, clock)
            for row in features.site_rows(orchard.sites[cell]):
                _add(sample, part, row)
    for variety in range(VARIETIES):
        groups = groups_of(orchard, variety)
        ripe, room = features.is_ripe(groups), room_of_all(groups)
        while room:
            below = (room & -room) - 1
            room &= room - 1
            part = WHOLE + 1 + (orchard.empty & below).bit_count()
            _add(sample, part, features.link_row(features.link(groups, below.bit_count(), ripe)))


@compiled
def _describe_piles(sample: Struct, table: Struct, schedule: Struct, taken: int) -> int:
    """Returns how many tiles the centre holds, if it is in sight."""
    size = 0
    for pile in range(CENTRE + 1):
        slot, size = schedule.slots[pile], 0
        if slot < 0:
            continue
        for tile in table.piles[pile, : table.pile_sizes[pile]]:
            if tile != taken:
                size += 1
                _describe_tile(sample, slot, tile)
        _add(sample, WHOLE, features.pile_row(slot, size))
    return size


@compiled
def _describe_tile(sample: Struct, slot: int, tile: int) -> None:
    _add(sample, WHOLE, features.tile_ahead_row(slot, KINDS[tile]))
    for variety in range(VARIETIES):
        apples = APPLES[tile, variety]
        if apples:
            _add(sample, variety, features.apples_ahead_row(slot, KINDS[tile], apples))
