"""How much a replay tells of the better move."""

from enum import Enum


class Showing(Enum):
    PLAYED = "played"
    """Nothing, so that it can still be looked for."""
    BOTH = "both"
    """It is named, and its cell is marked beside the move that was played."""
    BETTER = "better"
    """It lies on the board."""
