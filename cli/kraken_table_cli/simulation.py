"""Bots playing whole games, and the count of who won."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import kraken_table as kt
from kraken_table.core.chance import SeededChance
from kraken_table.core.referee import agree_terms, settle_seed
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.games import rules_named

_SEEDS = 2**64


@dataclass(frozen=True)
class Simulation:
    game: str
    games: int
    players: int
    options: Mapping[str, Any]
    level: str
    seed: int

    def outcomes(self) -> Iterator[Any]:
        # Drawn, not counted up from the seed, so that runs 1 and 2 share no games.
        chance = SeededChance(settle_seed(self.seed))
        for _ in range(self.games):
            deal, *seats = (chance.below("seed", _SEEDS) for _ in range(self.players + 1))
            game = kt.new_game(self.game, self.players, deal, **self.options)
            bots = [kt.bot(self.game, self.level, seed) for seed in seats]
            while game.outcome is None:
                seat = game.waiting_on()[0]
                game.apply(seat, bots[seat].choose(game.view(seat), game.legal_actions(seat)))
            yield game.outcome


def plan(
    game: str, games: int, players: int, options: Mapping[str, Any], level: str, seed: int
) -> Simulation:
    """Checks everything and fills in the defaults before a game is played; raises BadOptions."""
    if games < 1:
        raise kt.BadOptions(f"--games must be 1 or more, not {games}")
    terms = agree_terms(rules_named(game), players, seed, options)
    kt.bot(game, level)
    return Simulation(terms.game, games, players, terms.options, level.strip().lower(), seed)


def count_wins(outcomes: Iterable[Any]) -> dict[str, int]:
    wins = Counter(outcome.faction for outcome in outcomes)
    return {faction.value: wins[faction] for faction in Faction}
