"""Trains the computer players' network and sieve by self-play: `python -m tools.training`."""
