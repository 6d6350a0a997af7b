"""`python -m training.feed_the_kraken.trials`: how strong the hard bot is, and how hard to fool."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import sqrt
from statistics import fmean, pvariance
from typing import Annotated

import typer

from kraken_table.bots.base import Bot
from kraken_table.bots.feed_the_kraken.easy import own
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken.pieces import Chip, Faction
from kraken_table.feed_the_kraken.views import View

from . import games, giveaways
from .strategies import STRATEGIES, SUITE, Strategist

app = typer.Typer(add_completion=False)
Games = Annotated[int, typer.Option("--games", min=1)]
Jobs = Annotated[int | None, typer.Option(min=1, show_default="all")]

_COMBINED = 3  # of each chip's best strategies


def _winner(players: int, level: str, others: str, side: Faction | None, seed: str) -> Faction:
    def seater(_seat: int, faction: Faction, bots_seed: int) -> Bot[View]:
        return games.of_level(level if faction is side else others, bots_seed)

    games.play(game := games.dealt(players, seed), seed, seater)
    assert game.outcome
    return Faction(game.outcome.faction)


def _seats_that_win(chip: Chip | None, strategies: Sequence[str], seed: str) -> dict[Chip, bool]:
    """For the first seat with each chip. That with `chip` follows the strategies."""
    game = games.dealt(7, seed)
    first = {own(game.view(seat)).chip: seat for seat in reversed(range(7))}

    def seater(seat: int, _faction: Faction, bots_seed: int) -> Bot[View]:
        if chip and seat == first[chip]:
            return Strategist(SeededChance(str(bots_seed)), strategies)
        return games.of_level("hard", bots_seed)

    games.play(game, seed, seater)
    assert game.outcome
    return {dealt: seat in game.outcome.winners for dealt, seat in first.items()}


def _compare(name: str, before: Sequence[bool], after: Sequence[bool]) -> float:
    """Prints and returns the gain in points, on the same deals."""
    gains = [100 * (new - old) for old, new in zip(before, after, strict=True)]
    margin = 1.96 * sqrt(pvariance(gains) / len(gains))
    rates = f"{fmean(before):.1%} to {fmean(after):.1%}"
    typer.echo(f"{name}: {rates}, {fmean(gains):+.1f} ± {margin:.1f}")
    return fmean(gains)


@app.command()
def strength(
    others: Annotated[str, typer.Option(help="released, a level or a style.")] = "released",
    level: str = "hard",
    players: int = 7,
    count: Games = 2000,
    seed: int = 2031,
    jobs: Jobs = None,
) -> None:
    """One faction at a time changes to the level."""
    seeds = [f"trial {seed} {number}" for number in range(count)]
    with games.workers(jobs) as play:
        usual = play(partial(_winner, players, level, others, None), seeds)
        for side in Faction:
            winners = play(partial(_winner, players, level, others, side), seeds)
            _compare(side, *([it is side for it in run] for run in (usual, winners)))


def _giveaways(players: int, seed: str) -> list[tuple[str, bool]]:
    game = games.dealt(players, seed)
    games.play(game, seed, lambda _seat, _faction, bots_seed: games.of_level("hard", bots_seed))
    assert game.outcome
    won = [(f"the winners are {side}", side is game.outcome.faction) for side in Faction]
    return [*won, *giveaways.chances(game.view(None))]


@app.command()
def habits(players: int = 7, count: Games = 2000, seed: int = 2031, jobs: Jobs = None) -> None:
    """Who wins when every seat is hard, and how often each giveaway shows."""
    with games.workers(jobs) as play:
        played = play(partial(_giveaways, players), [f"habits {seed} {n}" for n in range(count)])
    times = Counter(chance for game in played for chance in game)
    for habit in sorted({habit for habit, _showed in times}):
        typer.echo(f"{habit}: {times[habit, True]} of {times[habit, True] + times[habit, False]}")


@app.command()
def strategies(count: Games = 2000, seed: int = 2031, jobs: Jobs = None) -> None:
    """One seat of seven follows each strategy of the suite, then the best together on new deals."""
    with games.workers(jobs) as play:

        def gains(stage: str, tries: Sequence[tuple[Chip, Sequence[str]]]) -> list[float]:
            seeds = [f"{stage} {seed} {number}" for number in range(count)]
            usual = play(partial(_seats_that_win, None, ()), seeds)
            return [
                _compare(
                    f"{chip} {', '.join(names)}",
                    [won[chip] for won in usual],
                    [won[chip] for won in play(partial(_seats_that_win, chip, names), seeds)],
                )
                for chip, names in tries
            ]

        found = dict(zip(SUITE, gains("alone", [(chip, [it]) for chip, it in SUITE]), strict=True))
        gains("together", [(chip, _best_mix(chip, found)) for chip in dict(SUITE)])


def _best_mix(chip: Chip, gains: dict[tuple[Chip, str], float]) -> Sequence[str]:
    """Of all the combinations that can be followed at once, that whose parts gained most."""
    own_ones = [name for its, name in gains if its is chip]
    mixes = [
        mix
        for size in range(2, _COMBINED + 1)
        for mix in combinations(own_ones, size)
        if len({STRATEGIES[name][0] for name in mix}) == size
    ]
    return max(mixes, key=lambda mix: sum(gains[chip, name] for name in mix))


if __name__ == "__main__":
    app()
