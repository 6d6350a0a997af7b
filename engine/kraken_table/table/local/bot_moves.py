"""The bots at a table: what they do next. Each is given its own seat's view and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kraken_table.bots.base import Bot
from kraken_table.bots.levels import named_bot
from kraken_table.core.chance import SeededChance
from kraken_table.core.rules import Action, Seat

from .game_runner import GameRunner

_SEEDS = 2**64


@dataclass(frozen=True, slots=True)
class BotMove:
    seat: Seat
    action: Action
    volunteered: bool = False  # nobody was waiting for it: a claim, say, or a character
    unseen: bool = False  # a private answer, such as a bid, that leaves others still due


def ponder(runner: GameRunner[Any]) -> Iterator[BotMove | None]:
    """None for each bot that has nothing to volunteer, and then the next move, if there is one.

    One bot thinks for each item, so a page can draw in between. It changes nothing, and must be
    dropped once the game has moved.
    """
    referee = runner.referee
    ask, waiting = referee.ask, referee.waiting_on()
    if ask is None:
        return
    players = len(runner.names)
    for seat in sorted(runner.bots, key=lambda seat: (seat - waiting[0]) % players):
        if offers := ask.offers(seat):
            if action := _bot(runner, seat).volunteer(referee.view(seat), offers):
                yield BotMove(seat, action, volunteered=True)
                return
            yield None
    for seat in waiting:
        if seat in runner.bots:
            action = _bot(runner, seat).choose(referee.view(seat), ask.due[seat])
            yield BotMove(seat, action, unseen=ask.secret and len(waiting) > 1)
            return


def _bot(runner: GameRunner[Any], seat: Seat) -> Bot[Any]:
    # Seeded by the position, so that neither a restart nor an undo gives a second throw.
    referee = runner.referee
    position = f"bot:{seat}:{referee.play.moment}:{referee.ask and referee.ask.step}"
    seed = SeededChance(referee.terms.seed).below(position, _SEEDS)
    return named_bot(referee.terms.game, runner.bots[seat], seed, runner.names[seat])
