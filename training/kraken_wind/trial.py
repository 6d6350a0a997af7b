"""One bot against a table of another: `python -m training.kraken_wind.trial hard released`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from statistics import fmean, median, stdev
from typing import Any

import kraken_table as kt
from kraken_table.bots.base import Bot
from kraken_table.bots.levels import LEVELS
from kraken_table.core.chance import SeededChance
from kraken_table.kraken_wind.ending import Reckoning
from kraken_table.kraken_wind.setup import PLAYERS
from kraken_table_cli.simulation import play_out
from training.released import released_bot

GAME = "kraken-wind"


def _bot(level: str, seed: int) -> Bot[Any]:
    return released_bot(GAME, seed) if level == "released" else kt.bot(GAME, level, seed)


def play(level: str, others: str, players: int, seat: int, deal: int) -> Reckoning:
    game = kt.new_game("kraken-wind", players, deal)
    bots = [_bot(level if place == seat else others, deal) for place in range(players)]
    play_out(game, players, lambda place, _view: bots[place])
    assert game.outcome is not None
    return game.outcome


def trial(level: str, others: str, players: int, games: int, seed: int) -> str:
    """Each game has its own deal, none of them the fit's, and the bot moves on a seat."""
    chance = SeededChance(f"kraken-wind trial {seed}")
    shares, rounds = [], []
    for number in range(games):
        seat = number % players
        outcome = play(level, others, players, seat, chance.below("deal", 2**64))
        shares.append((seat in outcome.winners) / len(outcome.winners))
        rounds.append(outcome.rounds)
    wins, losses = shares.count(1), shares.count(0)
    return (
        f"{level} against {players - 1} {others}: {fmean(shares):.1%} of the wins "
        f"± {196 * stdev(shares) / games**0.5:.1f}; "
        f"won {wins}, tied {games - wins - losses}, lost {losses}; "
        f"median {median(rounds):g} rounds, at most {max(rounds)}"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    for name in ("level", "others"):
        parser.add_argument(name, choices=[*LEVELS[GAME], "released"])
    parser.add_argument("--players", type=int, choices=PLAYERS, default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be 2 or more")
    print(trial(given.level, given.others, given.players, given.games, given.seed))


if __name__ == "__main__":
    main()
