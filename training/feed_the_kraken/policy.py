"""From the games of a generation to better weights, by way of a critic."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from kraken_table.bots.feed_the_kraken.worlds import CULTIST

from .nudges import Weights
from .self_play import Record

Matrix: TypeAlias = NDArray[np.float64]

_TRACE = 0.88  # how much of the next position's surprise is put down to a choice
_POINT = 0.012  # the chance of winning that one point of a score comes to stand for
_LASTING = 0.92  # how much a generation still counts in the next
_MEMORY = 6  # generations that the critic goes over again


class Critic:
    """Says who will win from a position. It sees every secret, and only the fit uses it."""

    def __init__(self, seed: int) -> None:
        random = np.random.RandomState(seed)
        self._net = MLPClassifier((48,), alpha=0.1, batch_size=256, random_state=random)
        self._seen: list[tuple[Matrix, Matrix]] = []

    def learn(self, records: Sequence[Record]) -> None:
        positions = np.concatenate([np.array(it.positions, float) for it in records])
        winners = np.concatenate([[it.winner] * len(it.positions) for it in records])
        self._seen = [*self._seen, (positions, winners)][-_MEMORY:]
        positions, winners = map(np.concatenate, zip(*self._seen, strict=True))
        self._net.partial_fit(positions, winners, classes=[0, 1, 2])

    def advantages(self, record: Record) -> Matrix:
        """By position and side: how much better things then went than it foresaw."""
        values = self._net.predict_proba(np.array(record.positions, float))
        surprises: Matrix = np.diff([*values, np.eye(3)[record.winner]], axis=0)
        for at in reversed(range(len(surprises) - 1)):
            surprises[at] += _TRACE * surprises[at + 1]
        return surprises


def moments(records: Sequence[Record], critic: Critic) -> dict[tuple[str, int], Matrix]:
    """By kind of choice and role: the sums of products of the traits and, last, of the gain."""
    rows = defaultdict(list)
    for record in records:
        advantages = critic.advantages(record)
        for it in record.decisions:
            gain = advantages[it.position, min(it.role, CULTIST)] / _POINT
            rows[it.kind, it.role].append([*it.departure, gain])
    return {choice: np.transpose(table) @ table for choice, table in rows.items()}


class Policy:
    """Regresses how much better an option turned out on its traits, over all generations."""

    def __init__(self, start: Weights, ridge: float) -> None:
        self._start, self._ridge = start, ridge
        self._moments: dict[tuple[str, int], Matrix] = {}

    def learn(self, records: Sequence[Record], critic: Critic) -> None:
        self._moments = {choice: _LASTING * old for choice, old in self._moments.items()}
        for choice, new in moments(records, critic).items():
            self._moments[choice] = self._moments.get(choice, 0) + new

    @property
    def weights(self) -> Weights:
        weights = {kind: list(by_role) for kind, by_role in self._start.items()}
        for (kind, role), sums in self._moments.items():
            start = np.array(self._start[kind][role])
            spread = sums[:-1, :-1] + self._ridge * np.eye(len(start))
            weights[kind][role] = np.linalg.solve(
                spread, sums[:-1, -1] + self._ridge * start
            ).tolist()
        return weights
