"""Running a small neural network quickly, with nothing but Python's integers."""

from collections.abc import Sequence
from operator import mul
from struct import Struct

# Each neuron has a row of weights in thousandths, with its bias last.
Weights = Sequence[Sequence[int]]

_STEPS = 1024  # Inputs are rounded to one part in this many.
_LANE = 32  # Each neuron's sum gets this many bits.
_ZERO = 1 << (_LANE - 1)  # It is added to every sum, so that no lane is negative.


class _Layer:
    """Packs each input's weights side by side in one big integer.

    One multiplication then serves every neuron, which is several times faster than a loop and
    gives the same sums on every machine.
    """

    def __init__(self, neurons: Weights) -> None:
        *self._columns, bias = [_pack(column) for column in zip(*neurons, strict=True)]
        self._start = bias * _STEPS + _pack([_ZERO] * len(neurons))
        self._lanes = Struct(f"<{len(neurons)}I")

    def sums(self, inputs: list[int]) -> tuple[int, ...]:
        if len(inputs) != len(self._columns):
            raise ValueError(f"The weights are for {len(self._columns)} inputs, not {len(inputs)}.")
        packed: int = sum(map(mul, inputs, self._columns), self._start)
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


class Network:
    """Fully connected layers, each but the last cut off at zero.

    >>> Network([[(1000, 0), (-1000, 0)], [(1000, 1000, 500)]]).scores([-2.0])
    [2.5]
    """

    def __init__(self, layers: Sequence[Weights]) -> None:
        *self._hidden, self._last = map(_Layer, layers)

    def scores(self, features: Sequence[float]) -> list[float]:
        values = [int(feature * _STEPS) for feature in features]
        for layer in self._hidden:
            values = [(n - _ZERO) // 1000 if n > _ZERO else 0 for n in layer.sums(values)]
        return [(n - _ZERO) / (1000 * _STEPS) for n in self._last.sums(values)]


def _pack(numbers: Sequence[int]) -> int:
    return sum(number << (_LANE * lane) for lane, number in enumerate(numbers))
