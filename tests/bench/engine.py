"""Random play in CPython, beside Catanatron, and whether a long game slows down."""

import sys
from functools import cache
from random import Random
from statistics import median
from time import perf_counter, process_time

import kraken_table as kt
from tests.bench.rows import Row
from tooling.project import cached, run

CATANATRON = "catanatron==3.2.1", "networkx==3.6.1"
ROUNDS, SECONDS = 5, 0.6
SEARCHED = 200
TITLES = {"feed-the-kraken": "Feed the Kraken", "kraken-wind": "Kraken Wind"}
USUAL = {"feed-the-kraken": 7, "kraken-wind": 4}
FULLEST = {"feed-the-kraken": 11, "kraken-wind": 6}


def random_moves(name, players, seed):
    game, choose, moves = kt.new_game(name, players, seed), Random(seed).choice, []
    while game.outcome is None:
        seat = game.waiting_on()[0]
        action = choose(game.legal_actions(seat))
        game.apply(seat, action)
        moves.append((seat, action))
    return moves


@cache
def longest(name):
    """The seed and the moves of the longest random game, at the fullest table."""
    games = ((seed, random_moves(name, FULLEST[name], seed)) for seed in range(SEARCHED))
    return max(games, key=lambda game: len(game[1]))


def _catanatron():
    def install(folder):
        run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, *CATANATRON)

    sys.path.append(str(cached("-".join(CATANATRON).replace("==", "-"), [], install)))
    from catanatron import Color, Game, RandomPlayer

    def play(seed):
        game = Game([*map(RandomPlayer, Color)], seed=seed + 1)
        game.play()
        return game.state.actions

    return play


def _rate(play, first_seed):
    began, actions, seed = process_time(), 0, first_seed
    while process_time() - began < SECONDS:
        actions += len(play(seed))
        seed += 1
    return actions / (process_time() - began)


def _early_and_late(name):
    """Microseconds for an action, in the first and the last quarter of the longest game."""
    seed, moves = longest(name)
    runs = []
    for _ in range(9):
        game, times = kt.new_game(name, FULLEST[name], seed), []
        for seat, action in moves:
            began = perf_counter()
            game.legal_actions(seat)
            game.apply(seat, action)
            times.append(perf_counter() - began)
        runs.append(times)
    each, quarter = [*map(min, zip(*runs, strict=True))], len(moves) // 4
    return (sum(part) / quarter * 1e6 for part in (each[:quarter], each[-quarter:]))


def measure():
    plays = {"baseline": _catanatron()}
    for name, players in USUAL.items():
        plays[name] = lambda seed, table=(name, players): random_moves(*table, seed)
    # In turns, so that a busy moment falls on all alike.
    rounds = [{name: _rate(play, 1000 * n) for name, play in plays.items()} for n in range(ROUNDS)]
    rates = {name: median(rates[name] for rates in rounds) for name in plays}
    for name, title in TITLES.items():
        times = rates[name] / rates["baseline"]
        yield Row(
            f"Random play, {title}, {USUAL[name]} players",
            f"{rates[name]:,.0f} actions a second, {times:.1f} times the baseline",
            f"Catanatron 3.2.1: {rates['baseline']:,.0f}",
            "2 times",
            times >= 2,
        )
    for name, title in TITLES.items():
        early, late = _early_and_late(name)
        yield Row(
            f"An action in the last quarter of the longest {title}",
            f"{late:.1f} µs",
            f"First quarter: {early:.1f} µs",
            "Within 25%",
            late < 1.25 * early,
        )
