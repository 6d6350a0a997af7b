"""Fit the hard bot's numbers by self-play, from nothing: `python -m training.kraken_wind.fit`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from kraken_table.bots.kraken_wind.medium import rough_worths
from kraken_table.bots.kraken_wind.outlook import Judge
from kraken_table.core.chance import SeededChance
from kraken_table.kraken_wind.turns import LOVED_PRICE

from .regression import Floats, Network, Positions, fit_doubt
from .self_play import Logbook, play

WEIGHTS = Path(__file__).parents[2] / "engine/kraken_table/bots/kraken_wind/weights.py"
_GENERATIONS = 4
_TABLES = (2, 2, 2, 3, 2, 2, 2, 4, 2, 2, 2, 5, 2, 2, 4, 6)  # players, game after game


def fit(games: int, seed: int) -> str:
    """The source of the weights. The first generation goes by the routes alone."""
    chance, book = SeededChance(f"kraken-wind fit {seed}"), Logbook()
    judge: Judge = rough_worths
    gold_a_good: float = LOVED_PRICE
    for generation in range(_GENERATIONS):
        book.standings.clear()  # only the latest network's leads are of use
        for number in range(games):
            play(book, _TABLES[number % len(_TABLES)], judge, gold_a_good, chance)
        if not generation:
            network = Network(Positions(book.sights).calls, seed)
        gold_a_good = round(book.gold / book.goods, 2)
        error = network.fit(book, gold_a_good, epochs=10, rate=0.004)
        judge = network.judge
        print(f"Generation {generation + 1}: {len(book.sights):,} positions, error {error:.3f}")
    network.fit(book, gold_a_good, epochs=12, rate=0.0012)
    inputs = "".join(f"    {_thousandths(feature)},\n" for feature in network.inputs)
    return f'''"""Written by `python -m training.kraken_wind.fit --games {games} --seed {seed}`."""

GOLD_A_GOOD = {gold_a_good}  # that is kept, of each one loaded
DOUBT = {fit_doubt(book.standings)}  # in a lead: at the end, and for the play that is left

# In thousandths. A row for each feature: its own weight, and then one for each hidden unit.
# fmt: off
INPUTS = (
{inputs})
OUTPUTS = {_thousandths(network.outputs)}
'''


def _thousandths(weights: Floats) -> tuple[int, ...]:
    return tuple(round(weight * 1000) for weight in weights.tolist())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=560, help="in each generation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args(arguments)
    if given.games < 1 or given.seed < 0:
        parser.error("--games must be 1 or more, and --seed 0 or more")
    given.out.write_text(fit(given.games, given.seed), "utf-8")


if __name__ == "__main__":
    main()
