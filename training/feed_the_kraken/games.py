"""Seeded games between chosen bots, on every core."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context
from typing import Any, TypeAlias, TypeVar

import kraken_table as kt
from kraken_table.bots.base import Bot
from kraken_table.bots.feed_the_kraken.easy import own
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS, Company, Numbers
from kraken_table.bots.levels import contestant
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.feed_the_kraken.views import View
from kraken_table_cli.simulation import play_out

from ..released import released_bot
from .sparring import Guarded, Patchwork, Silent

T = TypeVar("T")
R = TypeVar("R")
Game: TypeAlias = kt.Game[View, Any, Any]
Seater: TypeAlias = Callable[[int, Faction, int], Bot[View]]  # for a seat, its faction and a seed

GAME = "feed-the-kraken"
_SEEDS = 2**64
_BATCH = 20


def of_level(level: str, seed: int) -> Bot[View]:
    """A level, a sparring style, "patchwork", or "released", which may be "silent" or "guarded"."""
    match level:
        case "released":
            return released_bot(GAME, seed)
        case "silent":
            return Silent(SeededChance(str(seed)), released_bot(GAME, seed))
        case "guarded":
            return Guarded(SeededChance(str(seed)), released_bot(GAME, seed))
        case "patchwork":
            return Patchwork(SeededChance(str(seed)))
    return contestant(GAME, level, seed)


def dealt(players: int, seed: str) -> Game:
    return kt.new_game("feed-the-kraken", players, SeededChance(seed).below("deal", _SEEDS))


def play(
    game: Game, seed: str, seater: Seater, watch: Callable[[View], None] | None = None
) -> None:
    """A convert changes to the bot for its new faction."""

    @cache
    def bot(seat: int, faction: Faction) -> Bot[View]:
        return seater(seat, faction, SeededChance(seed).below(f"{seat} {faction}", _SEEDS))

    def bot_for(seat: int, view: View) -> Bot[View]:
        if watch:
            watch(view)
        return bot(seat, own(view).faction)

    play_out(game, len(game.view(None).seats), bot_for)


@contextmanager
def workers(
    jobs: int | None, numbers: Mapping[Company, Numbers] = NUMBERS
) -> Iterator[Callable[[Callable[[T], R], Iterable[T]], list[R]]]:
    """A map over new processes, which have cached nothing from other numbers."""
    context = get_context("spawn")
    with ProcessPoolExecutor(jobs or os.cpu_count(), context, _adopt, (numbers,)) as pool:
        yield lambda work, items: list(pool.map(work, items, chunksize=_BATCH))


def _adopt(numbers: Mapping[Company, Numbers]) -> None:
    NUMBERS.update(numbers)
