"""Turns what the page's stylesheets say of an SVG into its elements' own attributes.

So a picture needs no stylesheet, which would reach into any page that held it, and no custom
property, which drawing programs lack. Only as much CSS is understood as the art is styled with.
e2e/test_pictures.py compares the outcome with a browser's.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from applejack.ui.pictures import colours
from applejack.ui.pictures.tree import Node

_OPACITIES = {"fill": "fill-opacity", "stroke": "stroke-opacity", "stop-color": "stop-opacity"}
_DECLARATION = re.compile(
    r"(?:^|;)\s*((?:--|fill|stroke|stop-|font-)[\w-]*|opacity|color|letter-spacing|text-anchor)"
    r"\s*:([^;]*)"
)
_VARIABLE = re.compile(r"var\((--[\w-]+)\)")
_IS = re.compile(r":is\(([^()]*)\)")
_SIMPLE = re.compile(r'[.:]?[a-z][\w-]*|\[[\w-]+="\w*"\]')


class _Rule(NamedTuple):
    rank: tuple[int, int, int]
    """Its specificity, and then its place."""
    selector: list[list[str]]
    """What the element must be, after what its ancestors must."""
    declarations: dict[str, str]


def apply(css: str, root: Node, dark: bool) -> None:
    _style(root, _rules(css, dark), {})


def _style(node: Node, rules: Mapping[str, list[_Rule]], variables: Mapping[str, str]) -> None:
    keys = [node.tag, *(f".{name}" for name in node.classes), *([] if node.parent else [":root"])]
    declared: dict[str, str] = {}
    candidates = (rule for key in keys for rule in rules.get(key, ()))
    for rule in sorted(candidates, key=lambda rule: rule.rank):
        if _matches(node, rule.selector):
            declared |= rule.declarations
    if own := node.attributes.pop("style", None):
        declared |= _declarations(own)
    if defined := {name: value for name, value in declared.items() if name.startswith("--")}:
        variables = {**variables, **defined}
    for name, value in declared.items():
        if name not in defined:
            node.attributes |= _attributes(name, _resolved(value, variables))
    for child in node.children:
        _style(child, rules, variables)


def _resolved(value: str, variables: Mapping[str, str]) -> str:
    return _VARIABLE.sub(lambda used: _resolved(variables[used[1]], variables), value)


@lru_cache(300)
def _attributes(name: str, value: str) -> dict[str, str]:
    if name not in _OPACITIES:
        return {name: value.replace('"', "'").replace(", ", ",").removesuffix("px")}
    colour, opacity = colours.plain(value)
    return {name: colour} if opacity == 1 else {name: colour, _OPACITIES[name]: str(opacity)}


def _matches(node: Node, selector: list[list[str]]) -> bool:
    *ancestors, own = selector
    if not all(_is(node, simple) for simple in own):
        return False
    above = node.parent
    while ancestors and above:
        if all(_is(above, simple) for simple in ancestors[-1]):
            ancestors.pop()
        above = above.parent
    return not ancestors


def _is(node: Node, simple: str) -> bool:
    match simple[0], node.parent:
        case ".", _:
            return simple[1:] in node.classes
        case "[", _:
            name, _equals, value = simple[1:-1].partition("=")
            return node.attributes.get(name) == value.strip('"')
        case ":", Node(children=siblings):
            return node is {":first-child": siblings[0], ":last-child": siblings[-1]}.get(simple)
        case ":", None:
            return simple == ":root"
    return simple == node.tag


@lru_cache(2)
def _rules(css: str, dark: bool) -> dict[str, list[_Rule]]:
    """By the first thing that each asks of the element itself."""
    rules = defaultdict(list)
    css = colours.in_theme(re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL), dark)
    for place, (selectors, block) in enumerate(_unconditional(css)):
        if not (declarations := _declarations(block)):
            continue
        for text in _alternatives(selectors):
            if _SIMPLE.sub("", text).strip():
                continue  # It asks for more than is understood here.
            selector = [_SIMPLE.findall(compound) for compound in text.split()]
            tags = [simple[0].isalpha() for compound in selector for simple in compound]
            rank = tags.count(False), tags.count(True), place
            rules[selector[-1][0]].append(_Rule(rank, selector, declarations))
    return dict(rules)


def _unconditional(css: str) -> Iterator[tuple[str, str]]:
    """The selectors and the block of each rule that is no at-rule, and is in none."""
    depth, before = 0, ""
    for text, brace in re.findall(r"([^{}]*)([{}])", css):
        depth += 1 if brace == "{" else -1
        if brace == "{" and depth == 1:
            before = text.strip()
        elif not depth and not before.startswith("@"):
            yield before, text


def _alternatives(selectors: str) -> Iterator[str]:
    """Each selector of a list, with `:is()` spelt out."""
    for selector in re.split(r",(?![^(]*\))", selectors):
        if found := _IS.search(selector):
            for option in found[1].split(","):
                yield from _alternatives(selector.replace(found[0], option.strip(), 1))
        else:
            yield selector


def _declarations(block: str) -> dict[str, str]:
    return {name: value.strip() for name, value in _DECLARATION.findall(block)}
