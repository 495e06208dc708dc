"""From what was typed to figures that a real orchard could have.

The publisher's tiles are not ours, so only the orchard's shape is relied on. The rest is generous.
"""

import re

from applejack.engine.box import VARIETIES
from applejack.engine.errors import N_, ApplejackError
from applejack.engine.hexes import CELLS

BLOSSOMS, HONEY = "blossoms", "honey"
ITEMS = (*VARIETIES, BLOSSOMS, HONEY)
"""All that is counted in an orchard at the end, in order."""

MOST_GROUPS = 7
"""No more cells of an orchard can be chosen so that none touches another."""
MOST_OF_A_VARIETY = 4 * len(CELLS) + 4
"""Four on every tile, and four on the rim."""
MOST_APPLES = 6 * len(CELLS) + 30
"""Six on every tile, and one at every edge of the rim."""
MOST_BLOSSOMS = 4 * len(CELLS)
MOST_HONEY = 999

_BETWEEN = re.compile(r"[\s+;]+|,(?=\s|$)")
"""A comma between two digits may be a decimal one, so it parts nothing."""
_FRACTION = re.compile(r"\d*[.,/]\d*")


class EntryError(ApplejackError):
    """What was entered on the pad cannot be right."""


def terms(text: str) -> list[str]:
    return [term for term in _BETWEEN.split(text) if term]


def read(item: str, text: str) -> tuple[int, ...]:
    """A variety's groups, or the one number of blossoms or honey. Zeros are left out."""
    numbers = [_whole(term) for term in terms(text)]
    if item not in VARIETIES and len(numbers) > 1:
        raise EntryError(N_("Enter one number here."))
    figures = tuple(filter(None, numbers))
    if item == HONEY:
        _check(sum(figures), MOST_HONEY, N_("Nobody has more than {most} honey."))
    elif item == BLOSSOMS:
        _check(sum(figures), MOST_BLOSSOMS, N_("No orchard has more than {most} blossoms."))
    else:
        too_many = N_("No orchard has more than {most} apples of one variety.")
        _check(sum(figures), MOST_OF_A_VARIETY, too_many)
        too_many = N_("No orchard has room for more than {most} groups of one variety.")
        _check(len(figures), MOST_GROUPS, too_many)
    return figures


def check_apples(apples: int) -> None:
    _check(apples, MOST_APPLES, N_("No orchard has more than {most} apples in all."))


def _whole(term: str) -> int:
    if term.isdecimal():
        return int(term)
    if term.startswith(("-", "−", "–")):
        raise EntryError(N_("It cannot be less than 0."))
    if _FRACTION.fullmatch(term):
        raise EntryError(N_("Use whole numbers only."))
    raise EntryError(N_("Use digits only."))


def _check(amount: int, most: int, sentence: str) -> None:
    if amount > most:
        raise EntryError(sentence, most=most)
