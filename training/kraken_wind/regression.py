"""Fitting the network to logged positions, by temporal differences."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kraken_table.bots.kraken_wind.calls import Features
from kraken_table.bots.kraken_wind.outlook import SOFTNESS

from .self_play import Logbook, Sight

Floats: TypeAlias = NDArray[np.float64]
Places: TypeAlias = NDArray[np.int64]

_HIDDEN = 12
_TRACE = 0.6  # lambda: how far a target goes by what happened later, and not by the next estimate
_BATCH = 128
_DECAY = 0.03
_CONSTANT = 2  # the feature that is always 1


class Positions:
    """The calls of a logbook's sights, in one array."""

    def __init__(self, sights: Sequence[Sight]) -> None:
        self.calls: Floats = np.array([call for sight in sights for call in sight.calls], float)
        self.counts: Places = np.array([len(sight.calls) for sight in sights])
        self.starts: Places = np.cumsum(self.counts) - self.counts
        self.gold: Floats = np.array([sight.gold for sight in sights], float)
        self.conceded: Floats = np.array([sight.conceded for sight in sights], float)

    def batch(self, places: Places) -> tuple[Floats, Places]:
        """The calls of these sights, and how many each has."""
        counts = self.counts[places]
        shifts = np.repeat(self.starts[places] - (np.cumsum(counts) - counts), counts)
        return self.calls[shifts + np.arange(len(shifts))], counts


class Network:
    """Like the engine's. Column 0 of the inputs goes straight to the output."""

    def __init__(self, sample: Floats, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        # It learns on centred and scaled features, and `inputs` folds that into the weights.
        self._scaling = np.diag(1 / np.maximum(1.5 * sample.std(axis=0), 0.7))
        self._scaling[_CONSTANT] = -sample.mean(axis=0) * self._scaling.diagonal()
        self._scaling[_CONSTANT, _CONSTANT] = 1
        self._weights = self._random.normal(0, 0.15, (sample.shape[1] + 1, _HIDDEN + 1))
        self._weights[:, 0] = 0
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    @property
    def inputs(self) -> Floats:
        folded: Floats = self._scaling @ self._weights[:-1]
        return folded

    @property
    def outputs(self) -> Floats:
        return self._weights[-1, 1:]

    def judge(self, calls: Sequence[Features]) -> list[float]:
        worths: list[float] = self._forward(np.array(calls, float))[0].tolist()
        return worths

    def fit(self, book: Logbook, gold_a_good: float, epochs: int, rate: float) -> float:
        """Gives the root mean square of the last epoch's errors."""
        positions = Positions(book.sights)
        played = np.array([step.played for steps, _ in book.voyages for step in steps])
        played = played[positions.counts[played] > 0]
        for epoch in range(epochs):
            if epoch % 2 == 0:
                targets = self._targets(book, positions, gold_a_good)
            shuffled, now = self._random.permutation(played), rate * (1 - 0.95 * epoch / epochs)
            errors = sum(
                self._learn(*positions.batch(places), targets[places], now)
                for places in np.array_split(shuffled, len(played) // _BATCH + 1)
            )
        return float(np.sqrt(errors / len(played)))

    def _forward(self, calls: Floats) -> tuple[Floats, Floats]:
        signals = calls @ self.inputs
        hidden = np.maximum(signals[:, 1:], 0)
        return signals[:, 0] + hidden @ self.outputs, hidden

    def _targets(self, book: Logbook, positions: Positions, gold_a_good: float) -> Floats:
        """Lambda-returns. Going by the best plan and both its fates takes out the die's luck."""
        settled = positions.gold - gold_a_good * positions.conceded
        open_, estimates = positions.counts > 0, settled.copy()
        estimates[open_] += _pooled(self._forward(positions.calls)[0], positions.counts[open_])[0]
        worth, targets = estimates.tolist(), np.zeros_like(settled)
        trace = _TRACE if self._steps else 1  # at first its estimates say nothing
        for steps, final in book.voyages:
            target = worth[final]
            for step in reversed(steps):
                targets[step.played] = target
                expected = worth[step.best] * (1 - step.risk) + worth[step.best_if_hit] * step.risk
                target = expected + trace * (target - worth[step.played])
        return targets - settled

    def _learn(self, calls: Floats, counts: Places, targets: Floats, rate: float) -> float:
        """One step of Adam on the squared errors, whose sum it gives."""
        worths, hidden = self._forward(calls)
        estimates, shares = _pooled(worths, counts)
        errors = estimates - targets
        blame = np.repeat(errors, counts) * shares
        signals = np.column_stack([blame, np.outer(blame, self.outputs) * (hidden > 0)])
        slope = np.vstack([self._scaling.T @ (calls.T @ signals), np.append(0, blame @ hidden)])
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.001 * (slope**2 - self._square)
        size = np.sqrt(self._square / (1 - 0.999**self._steps)) + 1e-6
        self._weights -= rate * (self._mean / size + _DECAY * self._weights)
        return float(errors @ errors)


def _pooled(worths: Floats, counts: Places) -> tuple[Floats, Floats]:
    """The soft maximum of each sight's calls, and each call's share in it."""
    starts = np.cumsum(counts) - counts
    best = np.maximum.reduceat(worths, starts)
    odds = np.exp((worths - np.repeat(best, counts)) / SOFTNESS)
    totals = np.add.reduceat(odds, starts)
    return best + SOFTNESS * np.log(totals), odds / np.repeat(totals, counts)


def fit_doubt(standings: Sequence[tuple[float, float, float]]) -> tuple[float, float]:
    """The pair, in tenths, with which a lead best foretells the win."""
    lead, to_play, share = np.array(standings).T

    def error(doubt: tuple[float, float]) -> float:
        chance = (1 + np.tanh(lead / (doubt[0] + doubt[1] * to_play))) / 2
        return float(np.mean((chance - share) ** 2))

    grid = [tenths / 10 for tenths in range(1, 31)]
    return min(product(grid, grid), key=error)
