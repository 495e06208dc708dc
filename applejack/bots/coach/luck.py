"""Telling luck from skill: between two chance events, only a loss can change what to expect."""

from itertools import pairwise
from math import fsum
from typing import NamedTuple

from applejack.engine.position import Position


class Estimate(NamedTuple):
    moment: int
    position: Position
    worth: float
    """The score to expect with the best move."""
    loss: float
    """That of the move that was played."""


def settle(estimates: list[Estimate]) -> tuple[dict[int, float], float]:
    """Each moment's worth, made to agree with the losses, and the luck in all.

    The searches of a stretch know the same tiles, and the last one sees furthest. So it says what
    the tiles that began the stretch were worth. The opening's stretch is judged by its first
    search instead, which gives a deal the same start whoever plays it.
    """
    opening, *later = stretches = _stretches(estimates)
    worths = {opening[0].moment: opening[0].worth}
    for earlier, estimate in pairwise(opening):
        foreseen = worths[earlier.moment] - earlier.loss
        worths[estimate.moment] = estimate.worth if estimate.position.over else foreseen
    for stretch in later:
        worths[stretch[-1].moment] = stretch[-1].worth
        for estimate, earlier in pairwise(reversed(stretch)):
            worths[earlier.moment] = worths[estimate.moment] + earlier.loss
    luck = fsum(
        worths[after[0].moment] - (before[-1].worth - before[-1].loss)
        for before, after in pairwise(stretches)
    )
    return worths, luck


def _stretches(estimates: list[Estimate]) -> list[list[Estimate]]:
    stretches = [estimates[:1]]
    for earlier, estimate in pairwise(estimates):
        if _left_to_chance(earlier.position, estimate.position):
            stretches.append([])
        stretches[-1].append(estimate)
    return stretches


def _left_to_chance(before: Position, after: Position) -> bool:
    """Whether a tile has come out of the supply, or an opponent has moved."""
    opponents_moved = after.players > 1 and after.turn > before.turn
    return opponents_moved or len(after.unseen) < len(before.unseen)
