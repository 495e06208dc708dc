"""Prepares web/art.svg for being inlined in a page."""

import re
from collections.abc import Iterable
from xml.etree import ElementTree

_REFERENCE = re.compile(r"""(?:href="|url\(['"]?)#([\w-]+)""")


def whole(svg: str) -> str:
    return re.sub(r"<\?xml.*?\?>|<!--.*?-->", "", svg, flags=re.DOTALL)


def split(svg: str, user: str) -> tuple[str, str]:
    """The art that this markup or stylesheet refers to, at any remove, and all the rest."""
    # HTML knows SVG's elements by their plain names.
    root = ElementTree.fromstring(re.sub(r'\sxmlns="[^"]*"', "", svg))
    pieces = [piece for child in root for piece in (child if child.tag == "defs" else [child])]
    markup = [ElementTree.tostring(piece, encoding="unicode").strip() for piece in pieces]
    places = {inner.get("id"): n for n, piece in enumerate(pieces) for inner in piece.iter()}
    needed = {n for n, piece in enumerate(pieces) if piece.tag == "style"}
    wanted = _REFERENCE.findall(user)
    while wanted:
        place = places.get(wanted.pop())
        if place is not None and place not in needed:
            needed.add(place)
            wanted += _REFERENCE.findall(markup[place])
    return (
        _sprite(text for n, text in enumerate(markup) if n in needed),
        _sprite(text for n, text in enumerate(markup) if n not in needed),
    )


def _sprite(pieces: Iterable[str]) -> str:
    compact = re.sub(r"\s+(?=/>)|(?<=>)\s+(?=<)", "", "".join(pieces))
    return f"<svg><defs>{compact}</defs></svg>"
