"""What every part of the benchmark reports, and the table made of it."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {None: "", True: ": met", False: ": **missed**"}[self.met]
        return f"| {self.measure} | {self.result} | {self.baseline} | {self.target}{verdict} |"


HEADING = "| Measure | Result | Baseline | Target |\n|---|---|---|---|"


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def spread(milliseconds):
    return (
        f"median {statistics.median(milliseconds):,.0f} ms, 95% under {p95(milliseconds):,.0f} ms"
    )
