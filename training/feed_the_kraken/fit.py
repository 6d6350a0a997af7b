"""`python -m training.feed_the_kraken.fit`: the hard bot's numbers, from self-play."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from kraken_table.bots.feed_the_kraken import fitted
from kraken_table.bots.feed_the_kraken.course import THREE
from kraken_table.bots.feed_the_kraken.fitted import Company, Numbers

from . import games, habits, model, nudges
from .self_play import Record, self_play
from .stages import STAGES, Stage

_SHIPPED = Path(fitted.__file__).parent
_FIRST_LESSONS = 5  # the critic goes over the first generation so often
_ROUND = 3  # a round of the climb has so many generations' worth of games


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
    """The learners' wins against each rival, as Sailors, Pirates and Cult."""

    def share(rival: str, side: int) -> str:
        wins = [it.winner == side for it in records if (it.rival, it.side) == (rival, side)]
        return f"{sum(wins) / max(1, len(wins)):.0%}"

    rivals = sorted({it.rival for it in records})
    return "; ".join(f"{it} {'/'.join(share(it, side) for side in THREE)}" for it in rivals)


def generations(
    stage: Stage, earlier: Mapping[Company, Numbers], size: int, seed: int, jobs: int | None
) -> Iterator[tuple[str, str]]:
    """The numbers after each, and each round of the climb, as written, and how it went.

    In other company the bots play by the `earlier` stages' numbers, or else by the first stage's.
    """
    # Each worker imports this module, and needs no scikit-learn.
    from .climb import climbed
    from .policy import Critic, Policy

    def in_use(own: Numbers) -> dict[Company, Numbers]:
        return dict.fromkeys(Company, talking or own) | {**earlier, stage.company: own}

    numbers, talking = stage.start(), earlier.get(Company.TALKING)
    if talking:
        numbers["tells"], numbers["ritual"] = talking["tells"], talking["ritual"]
    critic, policy = Critic(seed), Policy(numbers["weights"], stage.ridge or 0)
    steps: nudges.Nudges = {}
    for number in range(stage.generations):
        seeds = [f"{stage.label} {seed} {number} {n}" for n in range(size)]
        with games.workers(jobs, in_use(numbers)) as on_every_core:
            records = on_every_core(partial(self_play, stage), seeds)
        counts: Counter[habits.Key] = Counter()
        for record in records:
            counts.update(record.counts)
        numbers = model.refit(numbers, counts)
        steps = nudges.earned(steps, ((it.nudges, it.winner) for it in records))
        with threadpool_limits(1):  # threads would add up in another order each time
            if number and stage.ridge:  # it must judge games that it has not learnt from
                policy.learn(records, critic)
            for _ in range(1 if number else _FIRST_LESSONS):
                critic.learn(records)
            numbers["weights"] = nudges.nudged(policy.weights, steps, stage.nudged)
        numbers = json.loads(_written(numbers))
        yield _written(model.for_people(numbers)), _summary(records)
    modelled = in_use(model.for_people(numbers))
    for better, records in climbed(stage, modelled, critic, _ROUND * size, seed, jobs):
        yield _written(better), _summary(records)


def _before(company: Company, folder: Path) -> dict[Company, Numbers]:
    files = {it: folder / f"{it}.json" for it in takewhile(company.__ne__, Company)}
    for file in files.values():
        if not file.exists():
            raise typer.BadParameter(f"the {company} stage needs {file}", param_hint="--out")
    return {it: json.loads(file.read_bytes()) for it, file in files.items()}


def main(
    only: Annotated[
        Company | None, typer.Option(help="One stage. It reads the earlier ones from --out.")
    ] = None,
    count: Annotated[
        int | None, typer.Option("--generations", min=1, show_default="each stage's own")
    ] = None,
    size: Annotated[int, typer.Option("--games", min=1, help="In each generation.")] = 1000,
    seed: int = 1,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="all")] = None,
    out: Annotated[Path, typer.Option(exists=True, file_okay=False)] = _SHIPPED,
) -> None:
    for company in [only] if only else Company:
        stage = STAGES[company]
        if count:
            stage = stage._replace(generations=count, climbs=min(count, stage.climbs))
        fitting = generations(stage, _before(company, out), size, seed, jobs)
        for number, (written, summary) in enumerate(fitting, start=1):
            (out / f"{company}.json").write_text(written, "utf-8")
            typer.echo(f"{company} {number}/{stage.generations + stage.climbs}: {summary}")


if __name__ == "__main__":
    typer.run(main)
