"""Stepping through a game, commenting on it, and playing on from any moment of it."""

from applejack.ui.screens.replay import commenting, stepping
from applejack.ui.screens.replay.fairness import help_must_wait, say_that_help_must_wait
from applejack.ui.screens.replay.notebook import Notebook
from applejack.ui.screens.replay.screen import Replay

__all__ = [
    "Notebook",
    "Replay",
    "commenting",
    "help_must_wait",
    "say_that_help_must_wait",
    "stepping",
]
