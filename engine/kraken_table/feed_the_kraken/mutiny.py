"""A question of loyalty, and resolving a mutiny."""

from dataclasses import replace
from functools import cache

from kraken_table.core.rules import Ask, Script, Seat

from .actions import Bid, CallVote, SettleVote, Strike
from .board import Board
from .captaincy import contenders, hand_over
from .characters.windows import after_vote, pause
from .events import GunsShown, Struck, Tied, Voted, VoteSkipped
from .pieces import Window
from .steps import Step
from .vote import Vote
from .voyage import Voyage, pick


@cache
def _bids(allowed: range) -> tuple[Bid, ...]:
    return tuple(map(Bid, allowed))


def question_of_loyalty(voyage: Voyage) -> Script[bool]:
    """Returns whether the team stands."""
    board = voyage.board
    stands = yield from pause(voyage, Window.APPOINTED, Step.APPOINTED, CallVote())
    if stands:
        stands = not (yield from _vote(voyage))
    board.vote = Vote(board.crew_card.guns_to_mutiny)
    return stands


def _vote(voyage: Voyage) -> Script[bool]:
    """Returns whether the crew mutinied."""
    board = voyage.board
    bidders = (seat for seat in board.others() if seat not in board.vote.sitting_out)
    guns = {seat: board.seats[seat].guns for seat in bidders}
    if not any(guns.values()) and not board.any_face_down:
        board.log.append(VoteSkipped())
        return False
    due = {seat: _bids(board.vote.allowed(seat, held)) for seat, held in guns.items()}
    answers = (yield Ask(Step.VOTE, due, secret=True)) if due else {}
    bids = tuple(answers[seat].guns if seat in due else None for seat in range(len(board.seats)))
    board.vote = replace(board.vote, bids=bids)
    if board.any_face_down:
        board.log.append(GunsShown(bids))
    yield from pause(voyage, Window.GUNS_SHOWN, Step.GUNS_SHOWN, SettleVote())
    return (yield from _settle(voyage))


def _settle(voyage: Voyage) -> Script[bool]:
    board, vote = voyage.board, voyage.board.vote
    mutiny, weights = vote.mutiny, vote.weights
    board.log.append(Voted(vote.bids, sum(weights.values()), vote.threshold, mutiny))
    spent = {}
    if mutiny:
        spent = {seat: -board.arm(seat, -vote.shown(seat)) for seat in weights if weights[seat]}
        successor = yield from _break_tie(board, contenders(board.seats, weights))
        hand_over(board, successor, "mutiny")
    after_vote(voyage, spent)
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
