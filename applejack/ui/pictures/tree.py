"""SVG as a tree. It reads only our own markup, since the page's Python has no XML parser."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(r"<!--.*?-->|<\?.*?\?>|<(/?)([\w:]+)([^>]*?)(/?)>|([^<]+)", re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')


class Node:
    """An element. Its text and its attributes' values stay escaped."""

    def __init__(self, tag: str, attributes: dict[str, str], parent: "Node | None") -> None:
        self.tag, self.attributes, self.parent = tag, attributes, parent
        self.classes = frozenset(attributes.get("class", "").split())
        self.children: list[Node] = []
        self.text = ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(markup: str) -> list[Node]:
    """The outermost elements. None of ours holds both words and other elements."""
    roots: list[Node] = []
    inside: Node | None = None
    for closing, tag, attributes, empty, text in _TOKEN.findall(markup):
        if tag and not closing:
            node = Node(tag, dict(_ATTRIBUTE.findall(attributes)), inside)
            (inside.children if inside else roots).append(node)
            inside = inside if empty else node
        elif inside and closing:
            inside = inside.parent
        elif inside and text.strip():
            inside.text = text
    return roots
