"""The master's search: play the best few moves forward, drop the worse half, and repeat.

Budgets count the turns that are judged, not seconds, so the answer is the same on any machine.
"""

from collections import Counter
from math import fsum
from random import Random

from applejack.bots.learned.moves import Move
from applejack.bots.learned.packed_orchard import PASTURE
from applejack.bots.lookahead import Node, SupplyGuess, guesses
from applejack.bots.thinking import Effort, Thinking
from applejack.engine.position import Position

BREADTH = 40
"""How many placements the network judges before any is played forward."""
HOPELESS = 7.0
"""A move this far behind the network's favourite is not played forward."""
DISCOUNT = 0.95
"""What each further round of a line counts for: the further ahead, the more is mere luck."""
PRIOR = 3.0
"""The network's own opinion of a move counts as this many lines."""
DEPTHS = {1: 6, 2: 8, 3: 9, 4: 8}
"""The turns in a line, by the number of players. Long lines tell more than many short ones."""
RIVAL_REACH = 12.0
"""An opponent this far behind the best one matters a quarter as much."""


class Candidate:
    """A move, and how the lines played from it turned out."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.surprises: list[float] = []
        """For each guess, how much better things went than the network had expected."""

    def estimate(self) -> float:
        return self.move.value + fsum(self.surprises) / (len(self.surprises) + PRIOR)


def search(
    root: Node, effort: Effort, chance: Random, include: Move | None = None
) -> Thinking[list[Candidate]]:
    """The finalists, best first. A move to `include` is always among them."""
    position = root.position
    moves = yield from root.finder.ranked(BREADTH)
    if position.can_draw and not position.must_keep:
        drawing = Move((yield from root.worth_of_drawing()))
        moves = sorted((drawing if move.draws else move for move in moves), reverse=True)
        include = drawing if include and include.draws else include
    field = [Candidate(move) for move in _contenders(moves, effort, include)]
    lines = _Lines(root, _seat_weights(root) if effort.for_lead else {position.seat: 1.0})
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
                candidate.surprises.append((yield from lines.play(candidate.move, guess)))
        field.sort(key=Candidate.estimate, reverse=True)
        if rounds == 1:
            break
        kept = max(effort.finalists, (len(field) + 1) // 2)
        dropped = [candidate for candidate in field[kept:] if candidate.move == include]
        field = field[: kept - len(dropped)] + dropped
    return field


def _contenders(moves: list[Move], effort: Effort, include: Move | None) -> list[Move]:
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
    return chosen if include is None or include in chosen else [*chosen, include]


def _seat_weights(root: Node) -> dict[int, float]:
    """What a honey for each seat is worth to the mover, who minds the strongest rivals most."""
    mover = root.position.seat
    rivals = {seat: root.expected(seat) for seat in range(root.position.players) if seat != mover}
    threats = {}
    for seat, expected in rivals.items():
        behind = (max(rivals.values()) - expected) / RIVAL_REACH
        closeness = 1 / (1 + behind * behind)
        threats[seat] = closeness * closeness
    total = fsum(threats.values())
    return {mover: 1.0} | {seat: -threat / total for seat, threat in threats.items()}


def _horizon(position: Position) -> int:
    """The last turn that lines reach."""
    ahead = DEPTHS[position.players]
    return min(position.turn + ahead, position.last_turn)


class _Lines:
    """Plays moves forward, and counts the work."""

    def __init__(self, root: Node, seat_weights: dict[int, float]) -> None:
        self.root = root
        self.seat_weights = seat_weights
        self.horizon = _horizon(root.position)
        self.expected = [root.expected(seat) for seat in range(root.position.players)]
        self.work = 0

    def play(self, move: Move, guess: SupplyGuess) -> Thinking[float]:
        """How much better one line goes for the mover than the network expected.

        Each turn's surprise is measured before its draw, and the next one from after it. That
        leaves out the luck of draws, which is all noise.
        """
        node, start = self.root, self.root.position.turn
        expected = self.expected.copy()
        surprise, discount = 0.0, 1.0
        while (turn := node.position.turn) < self.horizon:
            if move.draws:
                node = node.after(move, guess)
                move = self._best(node)
                yield
            expected[node.position.seat] = move.value
            node = node.after(move, guess)
            move, seat = self._best(node), node.position.seat
            surprise += discount * self.seat_weights.get(seat, 0) * (move.value - expected[seat])
            if (turn + 1 - start) % node.position.players == 0:
                discount *= DISCOUNT
            yield
        return surprise

    def _best(self, node: Node) -> Move:
        self.work += node.best is None
        return node.best_move()
