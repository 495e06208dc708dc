"""Looking back on a game: stepping through it, commenting on it, and playing on from any moment."""

from applejack.ui.screens.replay import commenting, stepping
from applejack.ui.screens.replay.notebook import Notebook
from applejack.ui.screens.replay.screen import Replay

__all__ = ["Notebook", "Replay", "commenting", "stepping"]
