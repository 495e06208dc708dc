"""The master's search: play the best few moves forward, drop the worse half, and repeat.

Budgets count the turns that are judged, not seconds, so the answer is the same on any machine.
"""

from collections import Counter
from math import fsum
from random import Random

from applejack.bots.learned.moves import Move
from applejack.bots.learned.packed_orchard import PASTURE
from applejack.bots.lines import Lines
from applejack.bots.lookahead import Node, guesses
from applejack.bots.thinking import Effort, Thinking

BREADTH = 40
"""How many placements the network judges before any is played forward."""
HOPELESS = 7.0
"""A move this far behind the network's favourite is not played forward."""
PRIOR = 3.0
"""The network's own opinion of a move counts as this many lines."""


class Candidate:
    """A move, and how the lines played from it turned out."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.surprises: list[float] = []
        """For each guess, how much better things went than the network had expected."""

    def estimate(self) -> float:
        return self.move.value + fsum(self.surprises) / (len(self.surprises) + PRIOR)


def search(root: Node, effort: Effort, chance: Random) -> Thinking[list[Candidate]]:
    """The finalists, best first."""
    position = root.position
    moves = yield from root.finder.ranked(BREADTH)
    if position.can_draw and not position.must_keep:
        drawing = Move((yield from root.worth_of_drawing()))
        moves = sorted((drawing if move.draws else move for move in moves), reverse=True)
    field = [Candidate(move) for move in _contenders(moves, effort)]
    lines = Lines(root, effort.for_lead)
    untried = guesses(position, chance)
    yield

    while len(field) > 1 and lines.horizon > position.turn:
        rounds = ((len(field) - 1) // effort.finalists).bit_length() + 1
        allowance = lines.work + (effort.turns - lines.work) // rounds
        # Lines that cost nothing new could use up every guess in the first round.
        spare = len(untried) - len(untried) // rounds
        while len(untried) > spare and lines.work < allowance:
            guess = untried.pop()
            for candidate in field:
                line = yield from lines.play(candidate.move, guess)
                candidate.surprises.append(line.surprise)
        field.sort(key=Candidate.estimate, reverse=True)
        if rounds == 1:
            break
        field = field[: max(effort.finalists, (len(field) + 1) // 2)]
    return field


def _contenders(moves: list[Move], effort: Effort) -> list[Move]:
    """The best moves, without many variations on one idea."""
    ideas: Counter[tuple[int, ...]] = Counter()
    chosen: list[Move] = []
    # Any tile makes the same pasture, so against opponents it pays to try taking each of them.
    denying = next((move.cell for move in moves if move.tile and move.face == PASTURE), None)
    for move in moves:
        idea = (move.face, move.cell) if move.tile else (move.keep,)
        ideas[idea] += not (effort.for_lead and idea == (PASTURE, denying))
        in_reach = move.value > moves[0].value - HOPELESS or len(chosen) < effort.finalists
        if ideas[idea] <= effort.per_placement and in_reach and len(chosen) < effort.candidates:
            chosen.append(move)
    return chosen
