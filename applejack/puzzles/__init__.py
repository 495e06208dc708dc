"""Positions in which one idea beats all others. `python -m tools.puzzles` finds them."""

from applejack.puzzles.puzzle import Puzzle, Theme
from applejack.puzzles.shipped import collection, of_the_day

__all__ = ["Puzzle", "Theme", "collection", "of_the_day"]
