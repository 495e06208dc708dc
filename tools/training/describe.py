"""Lists the rows of a position, part by part, and adds up the honey that is already sure."""

import numpy as np

from applejack.bots.learned import features
from applejack.bots.learned.features import RESERVE_SLOT
from applejack.bots.learned.schedule import CENTRE
from applejack.bots.learned.shapes import BITS, room_of
from applejack.bots.learned.value import HIDDEN_TILE, NO_TILE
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
    sample: Struct, board: Struct, orchard: Struct, schedule: Struct, taken: int, drawing: bool
) -> None:
    """Describe the mover's orchard after placing or before drawing, with `taken` off the board."""
    left = orchard.empty.bit_count()
    sample.parts = WHOLE + 1 + left
    for part in range(PARTS):
        sample.sizes[part] = 0
    paying = _describe_varieties(sample, board, orchard, drawing)
    _describe_cells(sample, board, orchard)
    centre = _describe_piles(sample, board, schedule, taken)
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
    for row in features.turn_rows(board.players, board.turn % board.players, left, drawing):
        _add(sample, WHOLE, row)
    for row in features.cash_rows(cash, left):
        _add(sample, WHOLE, row)
    _add(sample, WHOLE, features.paying_row(paying, left))

    sample.sure = honey + orchard.blossoms * schedule.blossom_total + BONUS[paying]
    for variety in range(VARIETIES):
        for lap in range(3):
            sample.sure += schedule.payments[variety, lap] * harvest(orchard, variety, lap + 1)


@compiled
def _add(sample: Struct, part: int, row: int) -> None:
    sample.rows[part, sample.sizes[part]] = row
    sample.sizes[part] += 1


@compiled
def _describe_varieties(sample: Struct, board: Struct, orchard: Struct, drawing: bool) -> int:
    """Returns how many varieties pay in the final harvest."""
    left = orchard.empty.bit_count()
    mode = features.variety_mode_row(board.players, orchard.reserve != NO_TILE, drawing)
    paying = 0
    for variety in range(VARIETIES):
        groups = groups_of(orchard, variety)
        paying += features.pays_at_end(groups)
        for row in features.group_rows(groups):
            _add(sample, variety, row)
        _add(sample, variety, features.variety_turns_row(left, features.size_class(groups)))
        _add(sample, variety, features.supply_row(board.unseen_apples[variety], board.unseen))
        _add(sample, variety, mode)
    return paying


@compiled
def room_of_all(groups: Array) -> int:
    room = 0
    for group in groups:
        room |= room_of(group)
    return room


@compiled
def _describe_cells(sample: Struct, board: Struct, orchard: Struct) -> None:
    turns_row = features.cell_turns_row(board.players, orchard.empty.bit_count())
    part = WHOLE
    for cell in range(BITS):
        if orchard.empty >> cell & 1:
            part += 1
            _add(sample, part, turns_row)
            for row in features.cell_rows(orchard.cell_edges[cell]):
                _add(sample, part, row)
    for variety in range(VARIETIES):
        groups = groups_of(orchard, variety)
        paying, room = features.pays_at_end(groups), room_of_all(groups)
        while room:
            below = (room & -room) - 1
            room &= room - 1
            part = WHOLE + 1 + (orchard.empty & below).bit_count()
            _add(
                sample,
                part,
                features.contact_row(features.contact(groups, below.bit_count(), paying)),
            )


@compiled
def _describe_piles(sample: Struct, board: Struct, schedule: Struct, taken: int) -> int:
    """Returns how many tiles the centre holds, if it is in sight."""
    size = 0
    for pile in range(CENTRE + 1):
        slot, size = schedule.slots[pile], 0
        if slot < 0:
            continue
        for tile in board.piles[pile, : board.pile_sizes[pile]]:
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
