"""The sieve: a sum of learned numbers that guesses which placements deserve the network's time.

These are the numbers' indices. The trainer compiles the functions, as it does the features.
"""

from applejack.bots.learned.features import (
    CONTACTS,
    FACINGS,
    KINDS,
    SIZE_CLASSES,
    STAGES,
    Rows,
    best_hives,
    openness,
)
from applejack.bots.learned.shapes import hives_met

PASTURE_KIND = KINDS
LONGEST_WAIT = 8

_rows = Rows()
_GAIN = _rows.block(STAGES, 3, CONTACTS + SIZE_CLASSES)
_TIMING = _rows.block(LONGEST_WAIT + 1, 3, 2)
_BLOCK = _rows.block(STAGES, CONTACTS)
_KIND = _rows.block(STAGES, KINDS + 1)
_INCOME = _rows.block(STAGES, 19)
_OPENED = _rows.block(STAGES, FACINGS, 4)
_HIVES_USED = _rows.block(FACINGS, FACINGS)
_OPENNESS = _rows.block(STAGES, 7, 2)
_HONEY_LEFT = _rows.block(STAGES, 17)
SIEVE_SIZE = _rows.count


def gain(stage: int, apples: int, contact: int) -> int:
    """Planting apples on a cell with this contact or, if it has none, CONTACTS + the size class."""
    return _GAIN + (3 * stage + apples - 1) * (CONTACTS + SIZE_CLASSES) + contact


def timing(wait: int, apples: int, touching: bool) -> int:
    """Planting apples so many turns before their harvest."""
    return _TIMING + 2 * (3 * min(wait, LONGEST_WAIT) + apples - 1) + touching


def block(stage: int, contact: int) -> int:
    """Filling a cell that a variety could have grown into."""
    return _BLOCK + CONTACTS * stage + contact


def fit(
    stage: int, edges: int, kind: int, hives: int, price: int
) -> tuple[int, int, int, int, int]:
    """Putting a kind of tile on a cell. A pasture has no hives and no price."""
    income, opened = hives_met(edges, hives, price)
    best, second, _, _, _ = best_hives(edges)
    return (
        _KIND + (KINDS + 1) * stage + kind,
        _INCOME + 19 * stage + min(income, 18),
        _OPENED + 4 * (FACINGS * stage + price) + opened,
        _HIVES_USED + FACINGS * best + second,
        _OPENNESS + 2 * (7 * stage + openness(edges)[0]) + (price > 0),
    )


def honey_left(stage: int, honey: int) -> int:
    """Being left with this much honey."""
    return _HONEY_LEFT + 17 * stage + min(honey, 16)
