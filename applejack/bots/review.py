"""Looking back on a game: what was expected, what was lost, and what was luck."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from applejack.bots.advice import best_moves
from applejack.bots.thinking import finish
from applejack.engine.actions import Action
from applejack.engine.position import Position


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]
    played: Action
    better: Action
    loss: float


class Review(NamedTuple):
    expected: tuple[tuple[float, ...], ...]
    mistakes: tuple[Mistake, ...]
    luck: float
    lost: float


def review(
    positions: Sequence[Position], actions: Sequence[Action], seat: int
) -> Generator[float, None, Review]:
    """Judge one seat's decisions by the rules of thumb, which know nothing of luck."""
    mistakes = []
    for index, played in enumerate(actions):
        if positions[index].seat == seat:
            moves = finish(best_moves(positions[index], 1000))
            loss = moves[0].expected - dict(moves).get(played, moves[0].expected)
            mistakes.append(Mistake(index, played, moves[0].action, loss))
        yield index / len(actions)
    expected = tuple(tuple(float(s.total) for s in position.scores) for position in positions)
    worst = sorted((m for m in mistakes if m.loss), key=lambda m: -m.loss)
    return Review(expected, tuple(worst[:3]), 0.0, sum(m.loss for m in worst))
