"""The sieve: a sum of learned numbers that guesses which placements deserve the network's time.

These are the numbers' indices. The trainer compiles the functions, as it does the features.
"""

from applejack.bots.features import FACES, KINDS, LINKS, STAGES, STANDINGS, Rows, openness, survey
from applejack.bots.shapes import meeting

PASTURE_KIND = KINDS
LONGEST_WAIT = 8

_rows = Rows()
_GAIN = _rows.block(STAGES, 3, LINKS + STANDINGS)
_TIMING = _rows.block(LONGEST_WAIT + 1, 3, 2)
_BLOCK = _rows.block(STAGES, LINKS)
_KIND = _rows.block(STAGES, KINDS + 1)
_INCOME = _rows.block(STAGES, 19)
_OPENED = _rows.block(STAGES, FACES, 4)
_HIVES_USED = _rows.block(FACES, FACES)
_OPENNESS = _rows.block(STAGES, 7, 2)
_PURSE = _rows.block(STAGES, 17)
SIEVE_SIZE = _rows.count


def gain(stage: int, apples: int, link: int) -> int:
    """Planting apples on a cell with this link or, if it has none, with LINKS + the standing."""
    return _GAIN + (3 * stage + apples - 1) * (LINKS + STANDINGS) + link


def timing(wait: int, apples: int, linked: bool) -> int:
    """Planting apples so many turns before their harvest."""
    return _TIMING + 2 * (3 * min(wait, LONGEST_WAIT) + apples - 1) + linked


def block(stage: int, link: int) -> int:
    """Filling a cell that a variety could have grown into."""
    return _BLOCK + LINKS * stage + link


def fit(stage: int, site: int, kind: int, hives: int, price: int) -> tuple[int, int, int, int, int]:
    """Putting a kind of tile on a site. A pasture has no hives and no price."""
    income, opened = meeting(site, hives, price)
    best, second, _, _, _ = survey(site)
    return (
        _KIND + (KINDS + 1) * stage + kind,
        _INCOME + 19 * stage + min(income, 18),
        _OPENED + 4 * (FACES * stage + price) + opened,
        _HIVES_USED + FACES * best + second,
        _OPENNESS + 2 * (7 * stage + openness(site)[0]) + (price > 0),
    )


def purse(stage: int, honey: int) -> int:
    """Being left with this much honey."""
    return _PURSE + 17 * stage + min(honey, 16)
