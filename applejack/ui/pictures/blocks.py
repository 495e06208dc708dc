"""Lays out the parts of a picture, since SVG has no layout of its own."""

from collections.abc import Iterable
from typing import NamedTuple

from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import place

GAP = 16


class Block(NamedTuple):
    """A drawing with its origin at the top left."""

    width: float
    height: float
    markup: Markup


def at(x: float, y: float, *children: Child, scale: float = 1) -> Markup:
    return el("g", *children, transform=place(x, y, scale))


def stacked(blocks: Iterable[Block], width: float) -> Block:
    """One under another, each in the middle."""
    placed, y = [], 0.0
    for block in blocks:
        placed.append(at((width - block.width) / 2, y, block.markup))
        y += block.height + GAP
    return Block(width, y - GAP, join(placed))


def flowed(blocks: Iterable[Block], width: float) -> Block:
    """Side by side, in as many rows as it takes."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and sum(other.width + GAP for other in rows[-1]) + block.width <= width:
            rows[-1].append(block)
        else:
            rows.append([block])
    return stacked(map(_row, rows), width)


def _row(blocks: list[Block]) -> Block:
    placed, x, height = [], 0.0, max(block.height for block in blocks)
    for block in blocks:
        placed.append(at(x, (height - block.height) / 2, block.markup))
        x += block.width + GAP
    return Block(x - GAP, height, join(placed))


def padded(block: Block, margin: float) -> Block:
    width, height, markup = block
    return Block(round(width + 2 * margin), round(height + 2 * margin), at(margin, margin, markup))
