"""Plays an early puzzle to the end of its game, since the search's lines stop after six turns."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from applejack.bots.lookahead import Node, SupplyGuess
from applejack.bots.thinking import finish
from applejack.engine.actions import Action
from applejack.puzzles import Puzzle
from tools.bench_reasons import played_out
from tools.puzzles.weighing import MARGIN, Gap

FEWEST, MOST = 100, 800
"""Shuffles. They are doubled while the margin is in doubt."""


def to_the_end(puzzle: Puzzle, seed: int) -> Gap:
    """The best move against the next best idea, by final scores, with the play of the lines."""
    root, (best, other, *_) = finish(Node.root(puzzle.game.position)), puzzle.comparison
    chance, unseen = Random(f"end {seed} {puzzle.id}"), sorted(root.position.unseen)
    gaps: list[float] = []
    while True:
        for _shuffle in range(len(gaps) or FEWEST):
            guess = SupplyGuess(sorted(unseen, key=lambda _: chance.random()))
            gaps.append(_score(root, best, guess) - _score(root, other, guess))
        gap = Gap(fmean(gaps), stdev(gaps) / sqrt(len(gaps)), len(gaps), other)
        if abs(gap.honey - MARGIN) > 2 * gap.error or len(gaps) >= MOST:
            return gap


def _score(root: Node, action: Action, guess: SupplyGuess) -> int:
    node = root.after(finish(root.move_for(action)), guess)
    while not node.position.over:
        node = node.after(node.best_move(), guess)
    return node.position.scores[0].total


def by_the_master(puzzle: Puzzle, shuffle: int) -> float:
    """The same gap on one shuffle, with the whole search before every move. It takes seconds."""
    position, (best, other, *_) = puzzle.game.position, puzzle.comparison
    return sum(played_out(position, best, shuffle).less(played_out(position, other, shuffle)))
