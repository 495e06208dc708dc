"""Trying a move and having it judged: puzzles, one's own mistakes, and the review's."""

from applejack.ui.screens.exercises.table import find_better_moves

__all__ = ["find_better_moves"]
