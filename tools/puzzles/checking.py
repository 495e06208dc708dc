"""Weighs puzzles again, on guesses that neither selected nor confirmed them."""

from applejack.bots.lookahead import Node
from applejack.bots.thinking import finish
from applejack.puzzles import Puzzle
from tools.puzzles.screening import Screen
from tools.puzzles.weighing import MARGIN, Standard, Weighing, weigh

CHECK = Standard(MARGIN, errors=2, as_good=2, reach=11, close_lines=16, most_lines=256)


def check(puzzle: Puzzle, seed: int) -> Weighing:
    screen = Screen(finish(Node.root(puzzle.game.position)))
    return weigh(screen, puzzle.solutions, CHECK, f"check {seed} {puzzle.id}")
