"""Finds the puzzles in self-play, and checks them. docs/puzzles.md has the method."""
