"""Prepares web/art.svg for being inlined in a page."""

import re
from xml.etree import ElementTree

_REFERENCE = re.compile(r"""(?:href="|url\(['"]?)#([\w-]+)""")


def whole(svg: str) -> str:
    return re.sub(r"<\?xml.*?\?>|<!--.*?-->", "", svg, flags=re.DOTALL)


def only(symbol: str, svg: str) -> str:
    """One symbol, with whatever it refers to. The poster has no room for the rest."""
    # HTML knows SVG's elements by their plain names.
    root = ElementTree.fromstring(re.sub(r'\sxmlns="[^"]*"', "", svg))
    by_id = {element.get("id"): element for element in root.iter()}
    found: dict[str, str] = {}
    wanted = [symbol]
    while wanted:
        name = wanted.pop()
        if name not in found:
            found[name] = ElementTree.tostring(by_id[name], encoding="unicode")
            wanted += _REFERENCE.findall(found[name])
    nested = {inner.get("id") for name in found for inner in by_id[name].iterfind(".//*")}
    styles = [ElementTree.tostring(style, encoding="unicode") for style in root.iter("style")]
    elements = [markup for name, markup in found.items() if name not in nested]
    return f"<svg><defs>{''.join(styles + elements)}</defs></svg>"
