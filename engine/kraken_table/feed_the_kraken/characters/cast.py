"""The characters, in the order of their windows."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, TypeVar

from kraken_table.core.rules import Script, Seat

from ..board import Board, aboard
from ..captaincy import appointable, drunk_successor, hand_over
from ..looks import look_at_top_card
from ..pieces import Character, Post, Team, Window
from ..steps import Step
from ..voyage import Voyage
from .effect import Definition, Targets, aim, each, move_guns, offer, turn_down

Effect = TypeVar("Effect", bound=Callable[..., Script[None] | None])

CAST: dict[Character, Definition] = {}
ANY = None


def _card(character: Character, window: Window | None, **rest: Any) -> Callable[[Effect], Effect]:
    def define(effect: Effect) -> Effect:
        CAST[character] = Definition(window, effect, **rest)
        return effect

    return define


def _bend(voyage: Voyage, **terms: Any) -> None:
    voyage.board.vote = replace(voyage.board.vote, **terms)


# Whom a character can be aimed at


def _another(board: Board, me: Seat) -> Iterable[Targets]:
    return each(aboard(board.seats, besides=(me,)))


def _any_two(board: Board, _me: Seat) -> Iterable[Targets]:
    return combinations(aboard(board.seats), 2)


def _a_bidder(board: Board, _me: Seat) -> Iterable[Targets]:
    return each(board.vote.weights)


def _an_officer(board: Board, _me: Seat) -> Iterable[Targets]:
    return each((board.captain, board.team.lieutenant))


def _post_of(board: Board, officer: Seat) -> Post:
    return Post.CAPTAIN if officer == board.captain else Post.LIEUTENANT


# In any window


@_card(Character.KLEPTOMANIAC, ANY, aims=_another)
def kleptomaniac(voyage: Voyage, me: Seat, victim: Seat) -> None:
    move_guns(voyage.board, victim, me)


@_card(Character.GUNSLINGER, ANY)
def gunslinger(voyage: Voyage, me: Seat) -> None:
    move_guns(voyage.board, None, me, 2)


def _refund_one(board: Board, me: Seat, spent: Mapping[Seat, int]) -> None:
    if spent.get(me):
        move_guns(board, None, me)


@_card(
    Character.GUNSMITH,
    ANY,
    aims=lambda board, me: [()] if board.spare_guns(me) else [],
    ongoing=_refund_one,
)
def gunsmith(voyage: Voyage, me: Seat) -> None:
    move_guns(voyage.board, me, None)


@_card(Character.LOOK_OUT, ANY)
def look_out(voyage: Voyage, me: Seat) -> Script[None]:
    return look_at_top_card(voyage, me)


def _a_used_character(board: Board, me: Seat) -> Iterable[Targets]:
    return each(seat for seat in aboard(board.seats, besides=(me,)) if board.seats[seat].face_up)


@_card(Character.MENTOR, ANY, aims=_a_used_character)
def mentor(voyage: Voyage, _me: Seat, pupil: Seat) -> None:
    turn_down(voyage.board, pupil)


# Before the captain appoints


def _a_sign_and_a_taker(board: Board, _me: Seat) -> Iterable[Targets]:
    resting = [seat for seat in aboard(board.seats) if board.seats[seat].off_duty]
    return [(old, new) for old in resting for new in aboard(board.seats, besides=resting)]


@_card(Character.HERBALIST, Window.BEFORE, aims=_a_sign_and_a_taker)
def herbalist(voyage: Voyage, _me: Seat, old: Seat, new: Seat) -> None:
    board = voyage.board
    board.mark(old, off_duty=False)
    board.mark(new, off_duty=True)
    consulted = board.team.lieutenant
    barred = consulted == new or consulted not in appointable(board.seats, board.captain)
    if barred and voyage.rules > 1:
        board.team = replace(board.team, lieutenant=None)


@_card(
    Character.CONSULTANT,
    Window.BEFORE,
    aims=lambda board, _me: each(appointable(board.seats, board.captain)),
)
def consultant(voyage: Voyage, _me: Seat, lieutenant: Seat) -> None:
    voyage.board.team = replace(voyage.board.team, lieutenant=lieutenant)


# Once the team is named


@_card(Character.MINSTREL, Window.APPOINTED, aims=_any_two)
def minstrel(voyage: Voyage, _me: Seat, *audience: Seat) -> None:
    _bend(voyage, sitting_out=voyage.board.vote.sitting_out + audience)


@_card(Character.AGITATOR, Window.APPOINTED, aims=_any_two)
def agitator(voyage: Voyage, _me: Seat, *goaded: Seat) -> None:
    _bend(voyage, must_bid=voyage.board.vote.must_bid + goaded)


@_card(Character.EQUALIZER, Window.APPOINTED)
def equalizer(voyage: Voyage, _me: Seat) -> None:
    _bend(voyage, threshold=1, cap=1)


@_card(Character.DEBT_COLLECTOR, Window.APPOINTED, aims=lambda board, _me: each(board.team.members))
def debt_collector(voyage: Voyage, _me: Seat, payer: Seat) -> Script[None]:
    board = voyage.board
    owed = tuple(seat for seat in board.team.members if seat != payer)
    if 0 < board.spare_guns(payer) < len(owed):
        owed = yield from aim(Step.PAY, payer, Character.DEBT_COLLECTOR, each(owed))
    for seat in owed:
        move_guns(board, payer, seat)


@_card(Character.CHIEF_COOK, Window.APPOINTED)
def chief_cook(voyage: Voyage, _me: Seat) -> None:
    board = voyage.board
    hand_over(board, drunk_successor(board.seats, board.captain), "character")
    board.team = Team(board.captain, None, None)


# While the guns lie shown


@_card(Character.TROUBLEMAKER, Window.GUNS_SHOWN, aims=_a_bidder)
def troublemaker(voyage: Voyage, _me: Seat, bidder: Seat) -> None:
    _bend(voyage, doubled=(*voyage.board.vote.doubled, bidder))


@_card(Character.PEACEMAKER, Window.GUNS_SHOWN, aims=_a_bidder)
def peacemaker(voyage: Voyage, _me: Seat, bidder: Seat) -> None:
    voyage.board.vote = voyage.board.vote.showing(bidder, 0)


@_card(Character.MASTER_STRATEGIST, Window.GUNS_SHOWN)
def master_strategist(voyage: Voyage, me: Seat) -> None:
    def take_back(spent: Mapping[Seat, int]) -> None:
        if spent.get(me) and voyage.board.captain != me:
            move_guns(voyage.board, None, me, spent[me])

    voyage.after_vote[me] = take_back


@_card(Character.RABBLE_ROUSER, Window.GUNS_SHOWN)
def rabble_rouser(voyage: Voyage, _me: Seat) -> None:
    _bend(voyage, threshold=(voyage.board.vote.threshold + 1) // 2)


@_card(Character.INSTIGATOR, Window.GUNS_SHOWN, aims=lambda board, _me: each(board.others()))
def instigator(voyage: Voyage, me: Seat, dared: Seat) -> Script[None]:
    board = voyage.board
    if (yield from offer(board, Step.ALL_IN, dared, Character.INSTIGATOR)):
        board.vote = board.vote.showing(dared, board.seats[dared].guns)
        voyage.after_vote.pop(me, None)
    else:
        voyage.after_vote[me] = lambda _spent: turn_down(board, me)


# Before the cards are drawn


@_card(Character.BOSUN, Window.DRAW)
def bosun(voyage: Voyage, _me: Seat) -> None:
    team = voyage.board.team
    voyage.board.team = Team(team.captain, team.navigator, team.lieutenant)


@_card(Character.SMUGGLER, Window.DRAW, aims=_an_officer)
def smuggler(voyage: Voyage, _me: Seat, officer: Seat) -> None:
    voyage.board.extra_card += (_post_of(voyage.board, officer),)


@_card(Character.ARCHIVIST, Window.DRAW, aims=_an_officer)
def archivist(voyage: Voyage, _me: Seat, officer: Seat) -> None:
    voyage.board.may_redraw += (_post_of(voyage.board, officer),)


# After a yellow card


def _two_givers_and_a_taker(board: Board, me: Seat) -> Iterable[Targets]:
    pairs = _any_two(board, me)
    return [(*givers, taker) for givers in pairs for taker in aboard(board.seats, besides=givers)]


@_card(Character.SPIRITUALIST, Window.YELLOW, aims=_two_givers_and_a_taker)
def spiritualist(voyage: Voyage, _me: Seat, one: Seat, other: Seat, taker: Seat) -> None:
    move_guns(voyage.board, one, taker)
    move_guns(voyage.board, other, taker)
