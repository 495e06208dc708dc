"""A move played forward for some turns, with the network's choices for every seat."""

from math import fsum
from typing import NamedTuple

from applejack.bots.learned.moves import Move
from applejack.bots.lookahead import Node, SupplyGuess
from applejack.bots.thinking import Thinking

DEPTHS = {1: 6, 2: 8, 3: 9, 4: 8}
"""The turns in a line, by the number of players. Long lines tell more than many short ones."""
DISCOUNT = 0.95
"""What each further round of a line counts for: the further ahead, the more is mere luck."""
RIVAL_REACH = 12.0
"""An opponent this far behind the best one matters a quarter as much."""


class Line(NamedTuple):
    surprise: float
    """How much better it went for the mover than the network had expected."""
    moves: list[tuple[Node, Move]]
    """Every seat's, from the first. The last one has been chosen, but not played."""


class Lines:
    """Plays moves forward, and counts the work."""

    def __init__(self, root: Node, for_lead: bool) -> None:
        position = root.position
        self.root = root
        self.seat_weights = _seat_weights(root) if for_lead else {position.seat: 1.0}
        self.horizon = min(position.turn + DEPTHS[position.players], position.last_turn)
        self.expected = [root.expected(seat) for seat in range(position.players)]
        self.work = 0

    def play(self, move: Move, guess: SupplyGuess) -> Thinking[Line]:
        """Each turn's surprise is measured before its draw, and the next one from after it.

        That leaves out the luck of draws, which is all noise.
        """
        node, start = self.root, self.root.position.turn
        expected, moves = self.expected.copy(), [(node, move)]
        surprise, discount = 0.0, 1.0
        while (turn := node.position.turn) < self.horizon:
            if move.draws:
                node = node.after(move, guess)
                move = self._best(node)
                moves.append((node, move))
                yield
            expected[node.position.seat] = move.value
            node = node.after(move, guess)
            move, seat = self._best(node), node.position.seat
            moves.append((node, move))
            surprise += discount * self.seat_weights.get(seat, 0) * (move.value - expected[seat])
            if (turn + 1 - start) % node.position.players == 0:
                discount *= DISCOUNT
            yield
        return Line(surprise, moves)

    def _best(self, node: Node) -> Move:
        self.work += node.best is None
        return node.best_move()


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
