"""A question of loyalty, and resolving a mutiny."""

from collections.abc import Mapping, Sequence
from functools import cache

from kraken_table.core.rules import Ask, Script, Seat

from .actions import Bid, Strike
from .board import Board, Crewmate
from .events import CaptainChanged, Struck, Tied, Voted, VoteSkipped
from .steps import Step
from .voyage import pick


@cache
def _bids(guns: int) -> tuple[Bid, ...]:
    return tuple(map(Bid, range(guns + 1)))


def contenders(seats: Sequence[Crewmate], bids: Mapping[Seat, int]) -> tuple[Seat, ...]:
    """Whoever showed the most guns, among those who may be captain."""
    eligible = {seat: guns for seat, guns in bids.items() if seats[seat].may_be_captain}
    most = max(eligible.values(), default=0)
    return tuple(seat for seat, guns in eligible.items() if guns == most)


def question_of_loyalty(board: Board) -> Script[bool]:
    """Returns whether the crew mutinied."""
    guns = {seat: board.seats[seat].guns for seat in board.others()}
    if not any(guns.values()):
        board.log.append(VoteSkipped())
        return False
    answers = yield Ask(Step.VOTE, {seat: _bids(held) for seat, held in guns.items()}, secret=True)
    bids = {seat: bid.guns for seat, bid in answers.items()}
    total, threshold = sum(bids.values()), board.crew_card.guns_to_mutiny
    mutiny = total >= threshold
    board.log.append(Voted(tuple(map(bids.get, range(len(board.seats)))), total, threshold, mutiny))
    if mutiny:
        for seat, shown in bids.items():
            board.arm(seat, -shown)
        successor = yield from _break_tie(board, contenders(board.seats, bids))
        board.log.append(CaptainChanged(board.captain, successor, "mutiny"))
        board.captain = successor
    return mutiny


def _break_tie(board: Board, tied: tuple[Seat, ...]) -> Script[Seat]:
    """The old captain strikes one of the tied, who strikes the next, until one is left."""
    chooser = board.captain
    if len(tied) > 1:
        board.log.append(Tied(tied))
    while len(tied) > 1:
        board.tied = tied
        struck = yield from pick(Step.TIE, chooser, Strike, tied)
        board.log.append(Struck(chooser, struck))
        chooser, tied = struck, tuple(seat for seat in tied if seat != struck)
    board.tied = ()
    return tied[0] if tied else board.captain
