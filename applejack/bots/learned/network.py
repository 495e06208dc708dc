"""The network, in arithmetic that is fast in pure Python.

A vector is one big integer with a 16-bit lane for each of its numbers, so that a single addition
adds every lane. Integers also give the same answers on every machine.
"""

from dataclasses import dataclass
from operator import mul
from struct import Struct

WIDTH = 64
HIDDEN = 32
ROW_SCALE = 256
DENSE_SCALE = 4096
OUTPUT_SCALE = 1024
SIEVE_SCALE = 64

_POOL = Struct(f"<{WIDTH}H")
_HIDDEN = Struct(f"<{HIDDEN}I")

ORIGIN = int.from_bytes(b"\x00\x80" * WIDTH, "little")
"""Every sum of rows starts here, so that a lane's top bit tells whether it is positive."""
HIDDEN_ORIGIN = int.from_bytes(b"\x00\x00\x00\x80" * HIDDEN, "little")


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """Compared by identity, which makes it a cheap key for what is remembered about it."""

    rows: list[int]
    dense: list[int]
    biases: int
    output: tuple[int, ...]
    sieve: tuple[int, ...]

    def predict(self, pool: int) -> float:
        """The honey that a position earns beyond what is sure, from the sum of its parts."""
        lanes = _POOL.unpack(pool.to_bytes(_POOL.size, "little"))
        hidden = sum(map(mul, lanes, self.dense), self.biases)
        positive = hidden & HIDDEN_ORIGIN
        hidden &= positive - (positive >> 31)
        levels = _HIDDEN.unpack(hidden.to_bytes(_HIDDEN.size, "little"))
        total: int = sum(map(mul, levels, self.output))
        return total / (ROW_SCALE * DENSE_SCALE * OUTPUT_SCALE)


def rectify(vector: int) -> int:
    """Clear the negative lanes of a sum that started at ORIGIN."""
    positive = vector & ORIGIN
    return vector & (positive - (positive >> 15))
