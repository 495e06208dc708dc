"""A player's name among other words."""

from unicodedata import bidirectional

_ISOLATE, _END = "\u2068", "\u2069"
_OPENERS = frozenset({"LRI", "RLI", "FSI"})
BIDI_CONTROLS = _OPENERS | {"PDI", "LRE", "RLE", "LRO", "RLO", "PDF"}
"""Bidirectional classes, as Unicode calls them."""
_REORDERING = BIDI_CONTROLS | {"R", "AL", "AN"}


def isolated(name: str) -> str:
    """The name, unable to change places with its neighbours. Most need nothing for that.

    Unlike <bdi>, Unicode's isolates also work inside a sentence, an attribute or a terminal.
    """
    if name.isascii() or _REORDERING.isdisjoint(map(bidirectional, name)):
        return name
    letters, depth = [], 0
    for letter in name:
        kind = bidirectional(letter)
        # The end of a paragraph, or of an isolate that the name never opened, would end ours.
        if kind == "PDI" and not depth:
            continue
        depth += (kind in _OPENERS) - (kind == "PDI")
        letters.append(" " if kind == "B" else letter)
    return _ISOLATE + "".join(letters) + _END * (depth + 1)
