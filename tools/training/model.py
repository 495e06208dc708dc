"""The network in floating point, and how it learns.

Each part's rows are summed and rectified. The parts are pooled by adding them, and the pool
passes through one dense rectified layer to the output.
"""

from typing import NamedTuple

import numpy as np

from applejack.bots.learned.features import ROWS
from applejack.bots.learned.network import HIDDEN, WIDTH
from tools.training.compiler import Array, Struct, add_row, aligned_zeros, compiled, structs
from tools.training.describe import PARTS

DECAY = 0.05
OUTPUT_SCALE = 10.0
"""Honey for each unit of output, which keeps the weights near 1."""

# All weights lie in one matrix, so that one loop can update them. After the features' rows come
# a row for each hidden unit, the hidden units' biases, and their weights in the output.
DENSE = ROWS
BIASES = DENSE + HIDDEN
OUTPUT = BIASES + 1
SHAPE = (OUTPUT + 1, WIDTH)

ACTIVITY = np.dtype(
    [
        ("parts", np.float32, (PARTS, WIDTH)),
        ("pool", np.float32, WIDTH),
        ("hidden", np.float32, HIDDEN),
        ("pool_slope", np.float32, WIDTH),
    ]
)
ZERO = np.float32(0)


class Learner(NamedTuple):
    weights: Array
    gradient: Array
    momentum: Array
    variance: Array
    activity: Array


def new_learner(generator: np.random.Generator) -> Learner:
    weights, gradient, momentum, variance = aligned_zeros(4 * SHAPE[0] * WIDTH, np.float32).reshape(
        4, *SHAPE
    )
    weights[:] = generator.normal(0, 0.02, SHAPE)
    weights[DENSE:BIASES] *= 4
    weights[OUTPUT] *= 10
    return Learner(weights, gradient, momentum, variance, structs(1, ACTIVITY))


@compiled
def predict(weights: Array, sample: Struct, activity: Struct) -> float:
    """The honey that the position will earn beyond what is sure."""
    pool = activity.pool
    for lane in range(WIDTH):
        pool[lane] = 0
    for part in range(sample.parts):
        total = activity.parts[part]
        for lane in range(WIDTH):
            total[lane] = 0
        for row in sample.rows[part, : sample.sizes[part]]:
            add_row(total, weights[row])
        for lane in range(WIDTH):
            pool[lane] += max(total[lane], ZERO)
    output = 0.0
    for unit in range(HIDDEN):
        level = weights[BIASES, unit]
        for lane in range(WIDTH):
            level += weights[DENSE + unit, lane] * pool[lane]
        activity.hidden[unit] = max(level, ZERO)
        output += weights[OUTPUT, unit] * activity.hidden[unit]
    return OUTPUT_SCALE * output


@compiled
def _backpropagate(learner: Learner, sample: Struct, activity: Struct, error: np.float32) -> None:
    """Add one sample's gradient, by back-propagation."""
    weights, gradient, pool_slope = learner.weights, learner.gradient, activity.pool_slope
    for lane in range(WIDTH):
        pool_slope[lane] = 0
    for unit in range(HIDDEN):
        if activity.hidden[unit] > 0:
            share = error * weights[OUTPUT, unit]
            gradient[OUTPUT, unit] += error * activity.hidden[unit]
            gradient[BIASES, unit] += share
            for lane in range(WIDTH):
                gradient[DENSE + unit, lane] += share * activity.pool[lane]
                pool_slope[lane] += share * weights[DENSE + unit, lane]
    for part in range(sample.parts):
        passed = activity.parts[part]
        for lane in range(WIDTH):
            passed[lane] = pool_slope[lane] * np.float32(passed[lane] > 0)
        for row in sample.rows[part, : sample.sizes[part]]:
            add_row(gradient[row], passed)


@compiled
def _step(learner: Learner, rate: float) -> None:
    """Adam, with a slight decay that clears the rows that no position uses."""
    step, kept = np.float32(rate), np.float32(1 - DECAY * rate)
    # Added to every gradient, or the unused rows would sink into slow, denormal numbers.
    floor = np.float32(1e-12)
    for row in range(SHAPE[0]):
        weights, gradient = learner.weights[row], learner.gradient[row]
        momentum, variance = learner.momentum[row], learner.variance[row]
        for lane in range(len(weights)):
            slope = gradient[lane] + floor
            gradient[lane] = 0
            momentum[lane] += np.float32(0.1) * (slope - momentum[lane])
            variance[lane] += np.float32(0.002) * (slope * slope - variance[lane])
            spread = np.sqrt(variance[lane]) + np.float32(1e-3)
            weights[lane] = kept * weights[lane] - step * momentum[lane] / spread


@compiled
def learn(learner: Learner, samples: Array, batches: Array, rate: float) -> float:
    """Take a step for each batch of sample numbers. Returns the error's root mean square."""
    activity = learner.activity[0]
    squares = 0.0
    for batch in batches:
        for index in batch:
            sample = samples[index]
            error = predict(learner.weights, sample, activity) - sample.rest
            squares += error * error
            _backpropagate(learner, sample, activity, np.float32(error / OUTPUT_SCALE))
        _step(learner, rate)
    return float(np.sqrt(squares / batches.size))
