"""The fitted network, which turns the features of a call into gold."""

from collections.abc import Sequence
from operator import mul

from .calls import Features
from .weights import INPUTS, OUTPUTS

_DIRECT, *_HIDDEN = ([weight / 1000 for weight in unit] for unit in zip(*INPUTS, strict=True))
_UNITS = [(unit, output / 1000) for unit, output in zip(_HIDDEN, OUTPUTS, strict=True)]


def fitted_worths(calls: Sequence[Features]) -> list[float]:
    """For each, the gold that the ship has yet to gain, less what a rival has yet to load."""
    return [_worth(list(map(float, call))) for call in calls]


def _worth(call: Sequence[float]) -> float:
    worth: float = sum(map(mul, call, _DIRECT))
    for unit, output in _UNITS:
        if (signal := sum(map(mul, call, unit))) > 0:
            worth += signal * output
    return worth
