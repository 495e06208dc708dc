"""A quick opinion of whether a position has one clear idea."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from statistics import fmean

from applejack.bots.learned.moves import Move
from applejack.bots.levels import HARD_BREADTH
from applejack.bots.lines import Lines
from applejack.bots.lookahead import Node, SupplyGuess, guesses
from applejack.bots.thinking import finish
from applejack.engine.actions import Action, Pasture, Plant
from applejack.engine.position import Position

ALIKE = 1.2
"""A solution is at most this far behind the best move."""
APART = 3.5
"""Any other move is at least this far behind."""
MOST_CELLS = 3
MOST_SOLUTIONS = 6
LEAD_LINES = 2
FAVOURITES = 10


class Screen:
    """What a short look ahead makes of a position's moves."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.position = root.position
        self._worths: dict[Move, float] = {}

    @cached_property
    def favourites(self) -> list[Move]:
        """The moves that hard weighs, the best for the mover's own honey first."""
        return finish(self.root.finder.ranked(HARD_BREADTH))

    @cached_property
    def likeliest(self) -> list[Move]:
        """A few favourites, the best first. They are quicker to judge than every move."""
        return self._best_first(self.favourites[:FAVOURITES])

    @cached_property
    def every_move(self) -> list[Move]:
        """Every legal action, the best first."""
        return self._best_first(map(self.move_for, self.position.legal_actions()))

    def move_for(self, action: Action) -> Move:
        return finish(self.root.move_for(action))

    def worth(self, move: Move) -> float:
        """The expected score or, with an opponent, the expected lead.

        The network alone would not do: it sees neither how the next tiles fit, nor the lead.
        """
        if move not in self._worths:
            self._worths[move] = (
                self._lead(move) if self.position.players > 1 else self._score(move)
            )
        return self._worths[move]

    def _score(self, move: Move) -> float:
        final = move.draws or self.position.turn == self.position.last_turn
        return move.value if final else self.reply(move).value

    def _lead(self, move: Move) -> float:
        lines = Lines(self.root, for_lead=True)
        return move.value + fmean(finish(lines.play(move, g)).surprise for g in self._guesses)

    def reply(self, move: Move) -> Move:
        """The next turn's best move after this placement, on one guess at any refill."""
        return self.root.after(move, self._guesses[0]).best_move()

    def idea(self, best_first: Sequence[Move]) -> list[Action]:
        """The ways to play the best move, or none if it does not stand out."""
        actions = self.clear_best(best_first)
        return actions if actions and is_one_idea(self.position, actions) else []

    def clear_best(self, best_first: Sequence[Move]) -> list[Action]:
        """The moves that are as good as the best, or none if the rest are close behind."""
        best = self.worth(best_first[0])
        near = [move for move in best_first if best - self.worth(move) < APART]
        clear = best - self.worth(near[-1]) <= ALIKE and len(near) < len(best_first)
        return [move.action for move in near] if clear else []

    def _best_first(self, moves: Iterable[Move]) -> list[Move]:
        return sorted(moves, key=self.worth, reverse=True)

    @cached_property
    def _guesses(self) -> list[SupplyGuess]:
        return guesses(self.position, Random(0))[:LEAD_LINES]


def is_one_idea(position: Position, actions: Sequence[Action]) -> bool:
    """One tile on one cell, however it is turned.

    The cell is not the point of a pasture, or of taking a tile from an opponent, so those may
    have a few.
    """
    placements = [action for action in actions if isinstance(action, Plant | Pasture)]
    tiles, cells = {way.tile for way in placements}, {way.cell for way in placements}
    kinds = set(map(type, actions))
    if len(placements) < len(actions) or len(actions) > MOST_SOLUTIONS or len(cells) > MOST_CELLS:
        return False
    if position.players > 1:
        return len(tiles) == 1
    return kinds == {Pasture} or (kinds == {Plant} and len(tiles) == len(cells) == 1)
