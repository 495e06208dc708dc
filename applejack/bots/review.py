"""Looking back on a game: what was expected, what was lost by decisions, and what was luck.

Each decision is judged from its own position alone, so hindsight plays no part.
"""

from collections.abc import Generator, Sequence
from math import fsum
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from applejack.bots.thinking import Effort, Thinking, chance_for
from applejack.engine import turn
from applejack.engine.actions import Action, Draw
from applejack.engine.position import Position

if TYPE_CHECKING:
    from applejack.bots.lookahead import Node

T = TypeVar("T")

BUDGET = 4500
"""The turns that the searches of one review may judge between them."""
CANDIDATES = 5
REDEALS = 24
"""How many other outcomes a refill is compared with."""
MISTAKES = 3
NEGLIGIBLE = 0.5
"""A smaller loss is within the search's own error, and is not called a mistake."""


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides tuple.index, which nobody needs here.
    """Which of the game's actions it was."""
    played: Action
    better: Action
    loss: float
    """In honey."""


class Review(NamedTuple):
    expected: tuple[tuple[float, ...], ...]
    """For each position, every seat's expected final score."""
    mistakes: tuple[Mistake, ...]
    """The costliest decisions, worst first."""
    luck: float
    """The honey gained by how tiles came out of the supply, against the average."""
    lost: float
    """The honey lost by all decisions together."""


def review(
    positions: Sequence[Position], actions: Sequence[Action], seat: int
) -> Generator[float, None, Review]:
    """Review one seat's play, yielding the progress from 0 to 1.

    `positions` holds the position before each action, and the one after the last.
    """
    from applejack.bots.lookahead import Node

    if len(positions) != len(actions) + 1 or seat not in range(positions[0].players):
        raise ValueError("a review needs one more position than actions, and one of their seats")
    decisions = sum(position.seat == seat for position in positions[:-1])
    effort = Effort(BUDGET // max(decisions, 10), CANDIDATES, per_placement=1)
    expected, losses, luck = [], [], []
    for index, position in enumerate(positions):
        progress = index / len(positions)
        node = yield from _reporting(progress, Node.root(position))
        expected.append(tuple(float(node.expected(other)) for other in range(position.players)))
        if index == len(actions):
            break
        played = actions[index]
        if position.seat == seat:
            better, loss = yield from _reporting(progress, _judge(node, played, effort))
            losses.append(Mistake(index, played, better, loss))
        luck.append(
            (yield from _reporting(progress, _luck(node, played, positions[index + 1], seat)))
        )
    yield 1.0
    losses.sort(key=lambda mistake: -mistake.loss)
    return Review(
        tuple(expected),
        tuple(mistake for mistake in losses[:MISTAKES] if mistake.loss >= NEGLIGIBLE),
        fsum(luck),
        fsum(mistake.loss for mistake in losses),
    )


def _reporting(progress: float, thinking: Thinking[T]) -> Generator[float, None, T]:
    while True:
        yield progress
        try:
            next(thinking)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def _judge(node: "Node", played: Action, effort: Effort) -> Thinking[tuple[Action, float]]:
    """The best action, and the honey by which the one played falls short of it."""
    from applejack.bots.search import search

    move = node.finder.move_for(played)
    finalists = yield from search(node, effort, chance_for(node.position, 0), include=move)
    best = finalists[0]
    own = next(finalist for finalist in finalists if finalist.move.action == move.action)
    return best.move.action, best.estimate() - own.estimate()


def _luck(node: "Node", played: Action, outcome: Position, seat: int) -> Thinking[float]:
    """What the tiles that an action revealed were worth to a seat, above the average."""
    from applejack.bots.lookahead import Node, guesses

    before = node.position
    if len(outcome.unseen) == len(before.unseen):
        return 0.0
    if isinstance(played, Draw) and before.seat != seat:
        return 0.0
    real = yield from Node.root(outcome)
    if isinstance(played, Draw):
        return real.expected(seat) - (yield from node.worth_of_drawing())
    others = []
    for guess in guesses(before, chance_for(before, 0))[:REDEALS]:
        other, _ = turn.play(before, played, guess.supply(before, played))
        others.append(Node(other, real.packed_orchards).expected(seat))
        yield
    return real.expected(seat) - fsum(others) / len(others)
