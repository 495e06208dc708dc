"""Possible futures: the engine plays the network's moves on guesses at the unseen tiles."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from math import fsum
from random import Random

from applejack.bots.layout import Layout
from applejack.bots.network import network
from applejack.bots.options import NOWHERE, Move, Options
from applejack.bots.outlook import NO_TILE, Outlook
from applejack.bots.thinking import Thinking
from applejack.engine import turn
from applejack.engine.actions import Action, Draw, Keep
from applejack.engine.box import TROUGHS
from applejack.engine.position import Position

_DRAWN_FROM = 16
"""Draws come from the back of a guess, and refills from its front."""


class Guess:
    """An order of the unseen tiles.

    Lines of play are compared on the same guesses, so luck should treat them alike even where
    they part. So a turn's draw does not depend on earlier ones, nor a trough's next tile on
    which turn the refill comes.
    """

    def __init__(self, order: Sequence[int]) -> None:
        self.order = order

    def supply(self, position: Position, action: Action) -> Iterator[int]:
        """The tiles that come out of the supply if this action is played."""
        unseen = position.unseen
        if isinstance(action, Draw) or action == Keep():
            skipped = position.turn % _DRAWN_FROM % len(self.order)
            backwards = chain(self.order[-skipped - 1 :: -1], reversed(self.order))
            drawn = next(filter(unseen.__contains__, backwards))
            yield drawn
            unseen -= {drawn}
        tiles = list(islice(filter(unseen.__contains__, self.order), TROUGHS + 1))
        beside = position.space_on(position.turn + 1).troughs
        if not beside:
            yield from reversed(tiles)
        else:
            yield from tiles[beside[1] : TROUGHS] + tiles[: beside[1]] + tiles[TROUGHS:]


def guesses(position: Position, chance: Random) -> list[Guess]:
    """Every rotation of one shuffle, so that each tile turns up in each place exactly once."""
    order = sorted(sorted(position.unseen), key=lambda _: chance.random())
    starts = sorted(range(len(order)), key=lambda _: chance.random())
    return [Guess(order[start:] + order[:start]) for start in starts or [0]]


class Node:
    """A position with its layouts. It remembers its best move, and whatever is sure to follow."""

    def __init__(self, position: Position, layouts: list[Layout]) -> None:
        self.position = position
        self.layouts = layouts
        self.best: Move | None = None
        self._certain: dict[Move, Node] = {}

    @classmethod
    def root(cls, position: Position) -> Thinking["Node"]:
        network()
        layouts = []
        for orchard in position.orchards:
            yield
            layouts.append(Layout.of(orchard, position.players))
        return cls(position, layouts)

    @cached_property
    def options(self) -> Options:
        return Options(self.position, self.layouts[self.position.seat])

    def best_move(self) -> Move:
        if self.best is None:
            self.best = self.options.quick_best()
        return self.best

    def after(self, move: Move, guess: Guess) -> "Node":
        if known := self._certain.get(move):
            return known
        position, layouts = self.position, self.layouts
        if move.cell != NOWHERE:
            layouts = layouts.copy()
            layouts[position.seat] = self.options.layout.after(move.face, move.cell, move.rotation)[
                0
            ]
        for action in move.actions():
            position, _ = turn.play(position, action, guess.supply(position, action))
        node = Node(position, layouts)
        if len(position.unseen) == len(self.position.unseen):
            self._certain[move] = node
        return node

    def expected(self, seat: int) -> float:
        """A seat's expected final score, whoever is to move."""
        position = self.position
        if position.over:
            return position.scores[seat].total
        if seat == position.seat:
            return self.best_move().value
        held = position.reserves[seat]
        outlook = Outlook(position, position.turn + (seat - position.seat) % position.players)
        reserve = held.id if held else NO_TILE
        return outlook.value(self.layouts[seat], position.honey[seat], NO_TILE, reserve)

    def worth_of_drawing(self) -> Thinking[float]:
        """The mover's expected score after a draw, averaged over every tile that could come."""
        values = []
        for tile in sorted(self.position.unseen):
            drawn, _ = turn.play(self.position, Draw(), iter([tile]))
            values.append(Node(drawn, self.layouts).best_move().value)
            yield
        return fsum(values) / len(values)
