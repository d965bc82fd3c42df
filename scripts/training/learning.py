"""Fits a network to examples with Adam: by least squares, or as the log-odds of a choice.

The rows are sparse, so these loops are several times as fast as an autograd library's dense products.
"""

import numba
import numpy as np

from training.examples import STEPS, Array, Example
from zwicker.bots.kernel.layout import FEATURES, HIDDEN, Net
from zwicker.bots.kernel.source import vectors
from zwicker.bots.kernel.source.compiling import dtype_of, inlined
from zwicker.bots.kernel.source.vectors import LANES, Vector

BATCH = 4096  # The targets are mostly luck. With smaller batches or higher rates, most hidden units fall silent.
# The rows of the weights: `first`, then `gate`, then `second`, as in a `Net`.
_GATE, _SECOND = FEATURES, 2 * FEATURES
_GATE_PACE = 0.25  # Dozens of features add to each weight of the second layer.
_DECAY = 0.01


class Learner:
    def __init__(self, size: int, generator: np.random.Generator, *, gated: bool, units: int = HIDDEN) -> None:
        self.examples = np.zeros(size, dtype_of(Example))
        self._generator = generator
        self._weights = np.zeros((_SECOND + 1, HIDDEN), np.float32)
        self._weights[:_GATE] = 0.1 * generator.standard_normal((FEATURES, HIDDEN))
        self._weights[_SECOND] = 0.07 * generator.standard_normal(HIDDEN)
        self._weights[:, units:] = 0  # Such a unit has no slope, so it stays silent.
        self._units = units
        self._pace = np.ones(len(self._weights), np.float32)
        self._pace[_GATE:_SECOND] = _GATE_PACE if gated else 0
        self._moments = np.zeros((3, *self._weights.shape), np.float32)
        self._steps = 0
        self._mean = self._weights.copy()

    def start_from(self, net: Net, scale: float = 1) -> None:
        """Takes over another network's weights, and scales its output."""
        self._weights[:] = np.frombuffer(bytes(net), np.float32, self._weights.size).reshape(self._weights.shape)
        self._weights[_GATE:] *= scale
        self._mean[:] = self._weights

    def learn(self, made: int, batches: int, rate: float, memory: float, *, as_odds: bool = False) -> float:
        """Learns from the examples made so far, and returns their mean squared error.

        The network that plays is a running mean of the weights, which keeps this share of its old ones.
        """
        drawn = self._generator.integers(min(made, len(self.examples)), size=(batches, BATCH))
        rates = self._pace * rate
        error: float = _fit(self._weights, self._moments, rates, self._steps, self.examples, drawn, as_odds)
        self._weights[:, self._units :] = 0
        self._steps += batches
        self._mean += (1 - memory) * (self._weights - self._mean)
        return error

    def net(self) -> Net:
        net = Net.from_buffer_copy(self._mean.tobytes().ljust(dtype_of(Net).itemsize, b"\0"))
        net.units, net.minds_passes = self._units, True
        return net


@inlined
def _plus_row(weights: Array, base: int, example: Example, row: int, start: int, sums: Vector) -> Vector:
    for noted in range(example.ends[row], example.ends[row + 1]):
        column = vectors.load(weights[base + example.feature[noted]], start)
        sums = vectors.plus_product(sums, vectors.filled(example.amount[noted] * (1 / STEPS)), column)
    return sums


@inlined
def _spread(slopes: Array, base: int, example: Example, row: int, start: int, slope: Vector) -> None:
    for noted in range(example.ends[row], example.ends[row + 1]):
        column = slopes[base + example.feature[noted]]
        amount = vectors.filled(example.amount[noted] * (1 / STEPS))
        vectors.store(column, start, vectors.plus_product(vectors.load(column, start), amount, slope))


@inlined
def _add_slope(weights: Array, slopes: Array, example: Example, units: Array, as_odds: bool) -> float:
    """Adds the direction in which one example's error falls, and returns that error. `units` is scratch space."""
    gated, one, other, shared, change = units[0], units[1], units[2], units[3], units[4]
    is_pair = np.float32(example.ends[3] > example.ends[2])
    for start in range(0, HIDDEN, LANES):
        sums = _plus_row(weights, 0, example, 0, start, vectors.filled(0.0))
        vectors.store(gated, start, _plus_row(weights, _GATE, example, 0, start, vectors.load(weights[_SECOND], start)))
        vectors.store(one, start, vectors.at_least_zero(_plus_row(weights, 0, example, 1, start, sums)))
        vectors.store(other, start, vectors.at_least_zero(_plus_row(weights, 0, example, 2, start, sums)))
    output = np.float32(0)
    for unit in range(HIDDEN):
        other[unit] *= is_pair
        output += gated[unit] * (one[unit] - other[unit])
    error: float = example.target - (np.float32(1) / (np.float32(1) + np.exp(-output)) if as_odds else output)
    for unit in range(HIDDEN):
        change[unit] = error * (one[unit] - other[unit])
        slopes[_SECOND, unit] += change[unit]
        one[unit] = error * gated[unit] * np.float32(one[unit] > 0)
        other[unit] = -error * gated[unit] * np.float32(other[unit] > 0)
        shared[unit] = one[unit] + other[unit]
    for start in range(0, HIDDEN, LANES):
        _spread(slopes, _GATE, example, 0, start, vectors.load(change, start))
        _spread(slopes, 0, example, 0, start, vectors.load(shared, start))
        _spread(slopes, 0, example, 1, start, vectors.load(one, start))
        _spread(slopes, 0, example, 2, start, vectors.load(other, start))
    return error


@numba.njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _fit(
    weights: Array, moments: Array, rates: Array, steps: int, examples: Array, drawn: Array, as_odds: bool
) -> float:
    slopes, mean, square = moments[0], moments[1], moments[2]
    units = np.zeros((5, HIDDEN), np.float32)
    batch = examples[:BATCH].copy()
    squares = 0.0
    for step in range(len(drawn)):
        for number in range(BATCH):  # Fetched in one go, the examples arrive from memory side by side.
            batch[number] = examples[drawn[step, number]]
        for number in range(BATCH):
            squares += _add_slope(weights, slopes, batch[number], units, as_odds) ** 2
        unbiased = np.float32(1 / (1 - 0.999 ** (steps + step + 1)))
        for row in range(len(weights)):
            for unit in range(HIDDEN):
                # The tiny term keeps the moments of rare features from becoming subnormal numbers, which are slow.
                slope = slopes[row, unit] + np.float32(1e-12)
                slopes[row, unit] = 0
                mean[row, unit] += np.float32(0.1) * (slope - mean[row, unit])
                square[row, unit] += np.float32(0.001) * (slope * slope - square[row, unit])
                pull = mean[row, unit] / (np.sqrt(square[row, unit] * unbiased) + np.float32(1))
                weights[row, unit] += rates[row] * (pull - np.float32(_DECAY) * weights[row, unit])
    return squares / drawn.size  # type: ignore[no-any-return]
