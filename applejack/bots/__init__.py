"""Computer players. They are given a position, which does not know the order of the supply.

The search and the learned value are slow to import, so that waits until they are first used.
"""

from applejack.bots.levels import choose

__all__ = ["choose"]
