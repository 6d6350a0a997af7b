"""Which motions make sense, given the table as this phone knows it."""

from collections.abc import Iterator, Mapping

from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Seat

from .game import LinkedGame
from .lobby import Lobby
from .messages import Roster, Term
from .recovery.messages import Proposal, Transfer


def transfers(
    game: LinkedGame, lobby: Lobby, moves: Mapping[Seat, tuple[str | None, str]]
) -> Iterator[Transfer]:
    """By seat, its new phone if it has one, and its bot's level or "". Raises BadOptions."""
    public, here = game.phone.public, {phone.id for phone in lobby.phones if not phone.left}
    for seat, (phone, bot) in sorted(moves.items()):
        if seat not in range(len(game.names)) or not (phone is None or phone in here):
            raise BadOptions("there is no such seat, or no such phone at the table")
        place = public.seats[seat]
        if place.bot if bot else (place.phone, place.bot) == (phone, ""):
            raise BadOptions(f"seat {seat} is played like that already")
        yield Transfer(seat, phone or place.phone, bot, public.tenures[seat])


def is_current(proposal: Proposal, roster: Roster, term: Term, game: LinkedGame | None) -> bool:
    if proposal.proposer not in roster.keys:
        return False
    if not proposal.seats:
        return proposal.office > term and proposal.proposer in roster.voters
    if not (game and game.charter.digest == proposal.game and roster.playing):
        return False
    tenures = dict(enumerate(game.phone.public.tenures))
    return all(
        tenures.get(move.seat) == move.tenure and move.phone in roster.keys
        for move in proposal.seats
    )
