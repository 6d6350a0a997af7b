"""Bots playing whole games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import kraken_table as kt
from kraken_table.core.chance import SeededChance
from kraken_table.core.referee import agree_terms, settle_seed
from kraken_table.games import rules_named

from .tallies import STUDIES

_SEEDS = 2**64


@dataclass(frozen=True)
class Simulation:
    game: str
    games: int
    players: int
    options: Mapping[str, Any]
    level: str
    seed: int

    def played(self) -> Iterator[kt.Game]:
        # Drawn, not counted up from the seed, so that runs 1 and 2 share no games.
        chance = SeededChance(settle_seed(self.seed))
        for _ in range(self.games):
            deal, *seats = (chance.below("seed", _SEEDS) for _ in range(self.players + 1))
            game = kt.new_game(self.game, self.players, deal, **self.options)
            bots = [kt.bot(self.game, self.level, seed) for seed in seats]
            while game.outcome is None:
                seat = game.waiting_on()[0]
                game.apply(seat, bots[seat].choose(game.view(seat), game.legal_actions(seat)))
            yield game


def plan(
    game: str, games: int, players: int | None, options: Mapping[str, Any], level: str, seed: int
) -> Simulation:
    """Checks everything and fills in the defaults before a game is played; raises BadOptions."""
    if games < 1:
        raise kt.BadOptions(f"--games must be 1 or more, not {games}")
    rules = rules_named(game)
    players = STUDIES[rules.name].players if players is None else players
    terms = agree_terms(rules, players, seed, options)
    kt.bot(game, level)
    return Simulation(terms.game, games, players, terms.options, level.strip().lower(), seed)
