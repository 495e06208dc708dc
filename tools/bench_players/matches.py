"""Plays and times games between computer players. Chromium runs this same file."""

import gc
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, TypeVar

from applejack import Game
from applejack.bots.advice import best_moves
from applejack.bots.coach.analysis import analyse
from applejack.bots.levels import think
from applejack.engine.players import LEVELS

T = TypeVar("T")
Clock = Callable[[], float]


class Timing(NamedTuple):
    """In seconds."""

    total: float
    longest_slice: float
    """The longest time between two of a generator's pauses."""


def deal(number: int, players: int, variants: bool = False) -> Game:
    """Training shuffles in another way altogether, so it has met none of these deals."""
    return Game.new(
        [""] * players,
        seed=f"benchmark {number}",
        side_b=variants,
        apple_tokens=variants,
        reserve=variants,
    )


def timed(thinking: Generator[object, None, T], clock: Clock) -> tuple[T, Timing]:
    start = last = clock()
    longest = 0.0
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            end = clock()
            return stop.value, Timing(end - start, max(longest, end - last))
        now = clock()
        longest, last = max(longest, now - last), now


def play(game: Game, levels: Sequence[str], clock: Clock) -> tuple[Game, dict[str, list[Timing]]]:
    """Finish a game with a level in each seat, and time every action."""
    timings: dict[str, list[Timing]] = {level: [] for level in levels}
    while not game.position.over:
        level = levels[game.position.seat]
        action, timing = timed(think(game.position, level), clock)
        timings[level].append(timing)
        game = game.play(action)
    return game, timings


def time_everything(
    players: int, variants: bool, clock: Clock, levels: Sequence[str] = LEVELS
) -> tuple[list[str], dict[str, list[Timing]]]:
    """The actions of a few games, and how long each level took.

    Hints and the review are the master's search, and are timed along with that level.
    """
    actions: list[str] = []
    timings = {}
    for level in levels:
        gc.collect()
        game, by_level = play(deal(0, players, variants), [level] + ["hard"] * (players - 1), clock)
        timings[level] = by_level[level]
        actions += map(str, game.record.actions)
    if "master" not in levels:
        return actions, timings
    positions = [step.before for step in game.steps]
    timings["hint"] = [
        timed(best_moves(position), clock)[1] for position in positions[:: 7 * players]
    ]
    reviewing = analyse([*positions, game.position], game.record.actions, 0)
    timings["review"] = [timed(reviewing, clock)[1]]
    return actions, timings
