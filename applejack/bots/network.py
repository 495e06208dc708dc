"""The learned weights, and arithmetic on them that is fast in pure Python.

A vector is one big integer with a 16-bit lane for each of its numbers, so that a single addition
adds every lane. Integers also give the same answers on every machine.
"""

from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from applejack.bots.features import ROWS
from applejack.bots.sieve import SIEVE_SIZE

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

WIDTH = 64
HIDDEN = 32
ROW_SCALE = 256
DENSE_SCALE = 4096
OUTPUT_SCALE = 1024
SIEVE_SCALE = 64

# The file holds the rows, then for each lane its weights in the hidden layer, that layer's biases,
# the output's weights and the sieve. Lanes are stored with their top bit flipped.
_POOL = Struct(f"<{WIDTH}H")
_HIDDEN = Struct(f"<{HIDDEN}I")
_OUTPUT = Struct(f"<{HIDDEN}i")
_SIEVE = Struct(f"<{SIEVE_SIZE}h")

ORIGIN = int.from_bytes(b"\x00\x80" * WIDTH, "little")
"""Every sum of rows starts here, so that a lane's top bit tells whether it is positive."""
_HIDDEN_ORIGIN = int.from_bytes(b"\x00\x00\x00\x80" * HIDDEN, "little")


class Network(NamedTuple):
    rows: list[int]
    dense: list[int]
    biases: int
    output: tuple[int, ...]
    sieve: tuple[int, ...]

    def predict(self, pool: int) -> float:
        """The honey that a position earns beyond what is sure, from the sum of its parts."""
        lanes = _POOL.unpack(pool.to_bytes(_POOL.size, "little"))
        hidden = sum(map(mul, lanes, self.dense), self.biases)
        positive = hidden & _HIDDEN_ORIGIN
        hidden &= positive - (positive >> 31)
        levels = _HIDDEN.unpack(hidden.to_bytes(_HIDDEN.size, "little"))
        total: int = sum(map(mul, levels, self.output))
        return total / (ROW_SCALE * DENSE_SCALE * OUTPUT_SCALE)


def rectify(vector: int) -> int:
    """Clear the negative lanes of a sum that started at ORIGIN."""
    positive = vector & ORIGIN
    return vector & (positive - (positive >> 15))


@cache
def network() -> Network:
    with WEIGHTS_FILE.open("rb") as file:

        def vectors(count: int, size: int, origin: int) -> list[int]:
            return [int.from_bytes(file.read(size), "little") - origin for _ in range(count)]

        return Network(
            rows=vectors(ROWS, _POOL.size, ORIGIN),
            dense=vectors(WIDTH, _HIDDEN.size, _HIDDEN_ORIGIN),
            biases=int.from_bytes(file.read(_HIDDEN.size), "little"),
            output=_OUTPUT.unpack(file.read(_OUTPUT.size)),
            sieve=_SIEVE.unpack(file.read()),
        )
