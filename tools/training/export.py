"""Between the trainer's floating-point weights and the integers of the player's weights file."""

import numpy as np

from applejack.bots.learned import network
from applejack.bots.learned.sieve import SIEVE_SIZE
from applejack.bots.learned.weights import checked_body, header
from tools.training import model
from tools.training.compiler import Array


def to_bytes(weights: Array, sieve: Array) -> bytes:
    return header() + b"".join(
        (np.rint(numbers * scale).astype(np.int64) + origin).astype(kind).tobytes()
        for numbers, scale, origin, kind in _sections(weights, sieve)
    )


def from_bytes(data: bytes) -> tuple[Array, Array]:
    weights, sieve = np.zeros(model.SHAPE, np.float32), np.zeros(SIEVE_SIZE)
    data = checked_body(data)
    for numbers, scale, origin, kind in _sections(weights, sieve):
        stored = np.frombuffer(data, kind, numbers.size)
        numbers[:] = (stored.astype(np.int64).reshape(numbers.shape) - origin) / scale
        data = data[stored.nbytes :]
    return weights, sieve


def _sections(weights: Array, sieve: Array) -> list[tuple[Array, float, int, str]]:
    """The file's parts in order: a view of the numbers, their scale, their zero and their type."""
    hidden = slice(network.HIDDEN)
    return [
        (weights[: model.DENSE], network.ROW_SCALE, 1 << 15, "<u2"),
        (weights[model.DENSE : model.BIASES].T, network.DENSE_SCALE, 1 << 31, "<u4"),
        (weights[model.BIASES, hidden], network.ROW_SCALE * network.DENSE_SCALE, 1 << 31, "<u4"),
        (weights[model.OUTPUT, hidden], model.OUTPUT_SCALE * network.OUTPUT_SCALE, 0, "<i4"),
        (sieve, network.SIEVE_SCALE, 0, "<i2"),
    ]
