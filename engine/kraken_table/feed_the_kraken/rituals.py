"""Cult rituals. Everybody aboard acts in each, so that the Cult Leader stays hidden."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement

from kraken_table.core.rules import Action, Ask, Script, Seat

from .actions import Point, Read, Reveal, Stash
from .board import Crewmate, aboard
from .characters.windows import window
from .events import GunsFound, RitualEnded, RitualRevealed, RitualSkipped
from .notebooks import Secrets
from .notes import Converted, Stashed, Suspected, Touched
from .pieces import Ritual, Window
from .steps import Step
from .voyage import Voyage

STASH = 3


def uprising(voyage: Voyage) -> Script[None]:
    yield from window(voyage, Window.YELLOW, Step.UPRISING, lambda: (Reveal(),))
    ritual = voyage.ritual_cards.pop(0)
    voyage.disclose()
    yield from hold_ritual(voyage, ritual)


def hold_ritual(secrets: Secrets, ritual: Ritual) -> Script[None]:
    board = secrets.board
    board.rituals += (ritual,)
    board.log.append(RitualRevealed(ritual))
    match ritual:
        case Ritual.CONVERSION if not (board.others() and convertible(board.seats)):
            board.log.append(RitualSkipped())
            return
        case Ritual.CONVERSION:
            yield from _conversion(secrets)
        case Ritual.GUNS_STASH:
            yield from _guns_stash(secrets)
        case Ritual.CULT_SEARCH:
            yield from _cult_search(secrets)
    board.log.append(RitualEnded(ritual))


def convertible(seats: Sequence[Crewmate]) -> tuple[Seat, ...]:
    """As far as the table knows."""
    return tuple(seat for seat, mate in enumerate(seats) if mate.convertible)


def pointable(seats: Sequence[Crewmate], by: Seat) -> tuple[Seat, ...]:
    """Whom a seat may name in a conversion, on public facts. There is always somebody."""
    others = aboard(seats, besides=(by,))
    return tuple(seat for seat in others if seats[seat].convertible) or others


def _conversion(secrets: Secrets) -> Script[None]:
    seats, leader = secrets.board.seats, secrets.leader
    names = {seat: pointable(seats, seat) for seat in aboard(seats)}
    # A dealt Cultist stays on this list until touched: leaving them off would name them.
    untouched = tuple(
        seat
        for seat in convertible(seats)
        if leader in names and seat != leader and secrets.notebooks[seat].leader is None
    )
    if untouched:
        names[leader] = untouched
    due = {seat: tuple(map(Point, targets)) for seat, targets in names.items()}
    answers = yield _all_answer(Step.CONVERSION, due)
    for seat, point in answers.items():
        if untouched and seat == leader:
            secrets.tell(leader, Touched(point.target))
            secrets.tell(point.target, Converted(leader))
        else:
            secrets.tell(seat, Suspected(point.target))
    yield _all_read(Step.CONVERSION_NOTE, seats)


@cache
def _splits(seats: tuple[Seat, ...]) -> tuple[Stash, ...]:
    return tuple(map(Stash, combinations_with_replacement(seats, STASH)))


def _guns_stash(secrets: Secrets) -> Script[None]:
    board, present = secrets.board, aboard(secrets.board.seats)
    answers = yield _all_answer(Step.GUNS_STASH, dict.fromkeys(present, _splits(present)))
    secrets.disclose()  # with or without a Leader aboard, or the undo button would tell which
    lucky: tuple[Seat, ...] = ()
    if secrets.leader in answers:
        lucky = answers[secrets.leader].seats
        secrets.tell(secrets.leader, Stashed(lucky))
    board.log.append(GunsFound(board.arm_all([*map(lucky.count, range(len(board.seats)))])))


def _cult_search(secrets: Secrets) -> Script[None]:
    seats = secrets.board.seats
    secrets.disclose()  # with or without a Leader aboard, as in the stash
    for member in secrets.board.team.members:
        if seats[member].aboard and seats[secrets.leader].aboard:
            secrets.show_chip(of=member, to=secrets.leader)
    yield _all_read(Step.CULT_SEARCH, seats)


def _all_read(step: Step, seats: Sequence[Crewmate]) -> Ask:
    return _all_answer(step, dict.fromkeys(aboard(seats), (Read(),)))


def _all_answer(step: Step, due: Mapping[Seat, tuple[Action, ...]]) -> Ask:
    return Ask(step, due, secret=True, hushed=True)
