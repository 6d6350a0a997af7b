"""Which motions make sense, given the table as this phone knows it."""

from collections.abc import Iterator, Mapping

from kraken_table.core.errors import BadOptions
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat

from ..messages.lobby import Lobby
from ..messages.recovery import Proposal, Transfer
from ..messages.types import Epoch, Roster
from .linked_game import LinkedGame


def transfers(
    game: LinkedGame, lobby: Lobby, moves: Mapping[Seat, tuple[PhoneId | None, str]]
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


def is_current(
    proposal: Proposal, roster: Roster, epoch: Epoch, game: LinkedGame | None, *, reopened: bool
) -> bool:
    """Only a voter may stand as dealer, but one that has won may have lost its seat meanwhile."""
    if proposal.proposer not in roster.keys:
        return False
    if not proposal.seats:
        return proposal.new_epoch > epoch and (reopened or proposal.proposer in roster.voters)
    if not (game and game.charter.id == proposal.game and roster.playing):
        return False
    tenures = dict(enumerate(game.phone.public.tenures))
    return all(
        tenures.get(move.seat) == move.tenure and move.phone in roster.keys
        for move in proposal.seats
    )
