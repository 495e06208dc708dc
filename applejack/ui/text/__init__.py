"""The game in words, and their translations."""
