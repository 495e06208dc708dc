"""Trying a move and having it judged: puzzles, and one's own mistakes."""
