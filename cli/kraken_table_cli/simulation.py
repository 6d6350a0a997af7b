"""Bots playing whole games, on every core."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any

import kraken_table as kt
from kraken_table.bots.base import Bot
from kraken_table.bots.levels import contestant
from kraken_table.core.chance import SeededChance
from kraken_table.core.referee import agree_terms, settle_seed
from kraken_table.games import rules_named

from .tallies import STUDIES, Ending

MAX_GAMES = 1_000_000
_SEEDS = 2**64
_BATCH = 20  # games sent to a process at a time


def play_out(game: kt.Game, players: int, bot_for: Callable[[int, Any], Bot[Any]]) -> None:
    """Play to the end, with the bot for each seat and view. Volunteers go before whoever is due."""
    while game.outcome is None:
        due, *also_due = game.waiting_on()
        # Only a step that waits on one seat makes offers. They go clockwise from that seat.
        others = () if also_due else (*range(due + 1, players), *range(due))
        for seat in (*others, due):
            if legal := game.legal_actions(seat):
                view = game.view(seat)
                bot = bot_for(seat, view)
                if action := (bot.choose if seat == due else bot.volunteer)(view, legal):
                    game.apply(seat, action)
                    break


@dataclass(frozen=True)
class Simulation:
    game: str
    games: int
    players: int
    options: Mapping[str, Any]
    level: str
    factions: Mapping[str, str]  # levels for whoever is in that faction at the moment
    seats: Sequence[str]  # a level for each player, if they are given that way
    seed: int

    def played(self, jobs: int | None = None) -> Iterator[Ending]:
        """The same endings in the same order, however many cores play them."""
        workers = min(jobs or _cores(), _cores(), self.games // _BATCH)
        if workers < 2:
            yield from map(self.play, range(self.games))
            return
        # Not forked, because the progress bar has a thread running.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _end_with_parent)
        try:
            yield from pool.map(self.play, range(self.games), chunksize=_BATCH)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, number: int) -> Ending:
        # Drawn, not counted up from the seed, so that runs 1 and 2 share no games.
        chance = SeededChance(f"{settle_seed(self.seed)}/{number}")
        deal, *seeds = (chance.below("seed", _SEEDS) for _ in range(self.players + 1))
        game = kt.new_game(self.game, self.players, deal, **self.options)
        shift = number if self.seats else 0
        seating = tuple((player + shift) % self.players for player in range(self.players))
        levels = dict(zip(seating, self.seats or [self.level] * self.players, strict=True))

        @cache
        def bot(seat: int, level: str) -> Bot[Any]:
            return contestant(self.game, level, seeds[seat])

        def bot_for(seat: int, view: Any) -> Bot[Any]:
            by_faction = self.factions and self.factions.get(view.me.faction)
            return bot(seat, by_faction or levels[seat])

        play_out(game, self.players, bot_for)
        return Ending(game.outcome, seating, STUDIES[self.game].turn_order(game))


def _end_with_parent() -> None:
    """In a worker. A parent that is killed cannot shut its pool down."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def plan(
    game: str,
    games: int,
    players: int | None,
    options: Mapping[str, Any],
    level: str,
    seed: int,
    factions: Mapping[str, str],
    seats: Sequence[str],
) -> Simulation:
    """Checks everything and fills in the defaults before a game is played; raises BadOptions."""
    if not 1 <= games <= MAX_GAMES:
        raise kt.BadOptions(f"--games must be 1 or more, up to {MAX_GAMES:,}, not {games}")
    rules = rules_named(game)
    study = STUDIES[rules.name]
    if players is None:
        players = len(seats) or study.players
    if seats and len(seats) != players:
        raise kt.BadOptions(f"--seats needs a level for each of {players}, and has {len(seats)}")
    if factions and not study.has_factions:
        raise kt.BadOptions(f"{rules.name} has no factions: set levels with --seats")
    if factions and seats:
        raise kt.BadOptions("set levels by faction or with --seats, not both")
    terms = agree_terms(rules, players, seed, options)

    def known(name: str) -> str:
        contestant(game, name)
        return name.strip().lower()

    by_faction = {faction: known(name) for faction, name in factions.items()}
    by_seat = tuple(map(known, seats))
    return Simulation(
        terms.game, games, players, terms.options, known(level), by_faction, by_seat, seed
    )
