"""`python -m training.feed_the_kraken.fit`: the hard bot's numbers, from self-play."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from kraken_table.bots.feed_the_kraken import fitted
from kraken_table.bots.feed_the_kraken.course import FACTIONS
from kraken_table.bots.feed_the_kraken.fitted import Numbers

from . import games, habits, model, nudges
from .self_play import Record, self_play
from .start import starting_numbers

_SHIPPED = Path(fitted.__file__).with_name("numbers.json")
_FIRST_LESSONS = 5  # the critic goes over the first generation so often


def _written(numbers: Numbers) -> str:
    """Rounded, so that the last bits of a machine's arithmetic seldom matter."""
    rounded = json.loads(json.dumps(numbers), parse_float=lambda it: round(float(it), 2) + 0.0)
    parts = (f"{json.dumps(name)}: {_lines(part)}" for name, part in rounded.items())
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _lines(part: object) -> str:
    if not isinstance(part, dict):
        return json.dumps(part)
    rows = (
        f"{json.dumps(key)}: {json.dumps(row, separators=(',', ':'))}" for key, row in part.items()
    )
    return "{\n" + ",\n".join(rows) + "\n}"


def _summary(records: Sequence[Record]) -> str:
    own = Counter(it.winner for it in records if it.rival == "itself")
    away = Counter((it.side, it.winner == it.side) for it in records if it.rival == "released")
    return "; ".join(
        f"{faction} {own[side] / max(1, own.total()):.0%}, "
        f"{away[side, True] / max(1, away[side, True] + away[side, False]):.0%} against the release"
        for side, faction in enumerate(FACTIONS)
    )


def generations(count: int, size: int, seed: int, jobs: int | None) -> Iterator[tuple[str, str]]:
    """The numbers after each, as they are written, and how its games went."""
    from .policy import Critic, Policy  # each worker imports this module, and needs no scikit-learn

    numbers = starting_numbers()
    critic, policy = Critic(seed), Policy(numbers["weights"])
    steps: nudges.Nudges = {}
    for number in range(count):
        with games.workers(jobs, numbers) as on_every_core:
            records = on_every_core(self_play, [f"fit {seed} {number} {n}" for n in range(size)])
        counts: Counter[habits.Key] = Counter()
        for record in records:
            counts.update(record.counts)
        numbers = model.refit(numbers, counts)
        steps = nudges.earned(steps, ((it.nudges, it.winner) for it in records))
        with threadpool_limits(1):  # threads would add up in another order each time
            if number:  # it must judge games that it has not learnt from
                policy.learn(records, critic)
            for _ in range(1 if number else _FIRST_LESSONS):
                critic.learn(records)
            numbers["weights"] = nudges.nudged(policy.weights, steps)
        numbers = json.loads(_written(numbers))
        yield _written(model.for_people(numbers)), _summary(records)


def main(
    count: Annotated[int, typer.Option("--generations", min=1)] = 16,
    size: Annotated[int, typer.Option("--games", min=1, help="In each generation.")] = 1000,
    seed: int = 1,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="all")] = None,
    out: Path = _SHIPPED,
) -> None:
    for number, (written, summary) in enumerate(generations(count, size, seed, jobs), start=1):
        out.write_text(written, "utf-8")
        typer.echo(f"{number}/{count}: {summary}")


if __name__ == "__main__":
    typer.run(main)
