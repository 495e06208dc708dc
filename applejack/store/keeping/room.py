"""How much room the browser has left, in characters. It holds about five million."""

from bisect import bisect_left

from applejack.store.keeping.storage import Ration, Storage

TO_PLAY = 50_000
"""What nothing that arrives may take: enough for about thirty games."""
AMPLE = 1_000_000
"""With less than this, the page asks the player to make room."""
_PRECISION = 1000


class Room:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._is_low: bool | None = None

    @property
    def is_low(self) -> bool:
        """Finding out writes a megabyte, so the answer stands until `forget`."""
        if self._is_low is None:
            self._is_low = not self._storage.has_room(AMPLE)
        return self._is_low or self._storage.failing

    @property
    def to_spare(self) -> bool:
        """For what can be worked out again, and must never crowd out a game."""
        return self._fits(_PRECISION)

    def forget(self) -> None:
        self._is_low = None

    def ration(self, wanted: int) -> Ration:
        """As much of what is wanted as leaves room to play."""
        self.forget()
        if self._fits(wanted):
            return Ration(wanted)
        sizes = range(_PRECISION, wanted, _PRECISION)
        return Ration(_PRECISION * bisect_left(sizes, True, key=lambda size: not self._fits(size)))

    def _fits(self, size: int) -> bool:
        return self._storage.has_room(size + TO_PLAY)
