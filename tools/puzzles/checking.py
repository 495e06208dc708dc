"""Weighs puzzles again, on guesses that neither selected nor confirmed them."""

from applejack.bots.lookahead import Node
from applejack.bots.thinking import finish
from applejack.puzzles import Puzzle
from tools.puzzles.plans import is_a_plan
from tools.puzzles.playing_out import to_the_end
from tools.puzzles.screening import Screen
from tools.puzzles.weighing import MARGIN, Standard, Weighing, weigh

CHECK = Standard(
    MARGIN,
    errors=2,
    as_good=2,
    reach=11,
    near_lines=16,
    far_lines=2,
    close_lines=32,
    most_lines=256,
)


def check(puzzle: Puzzle, seed: int) -> Weighing:
    screen = Screen(finish(Node.root(puzzle.game.position)))
    weighing = weigh(screen, puzzle.solutions, CHECK, f"check {seed} {puzzle.id}")
    if weighing.passed and is_a_plan(puzzle) and (gap := to_the_end(puzzle, seed)).honey < MARGIN:
        return Weighing(False, gap)
    return weighing
