"""Claims and accusations: talk for the record, which is checked only once the game is over."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeVar

from kraken_table.core.rules import Action, Ask, Script, Seat

from .actions import Accuse, Claim, Talk
from .board import Board, aboard
from .events import Accused, Claimed
from .notes import Chose, Noted, SawChip, SawDiscards, SawTopCard
from .pieces import Card, Color, Faction, Secret, Sighting

T = TypeVar("T")


@cache
def possible_claims(sighting: Sighting) -> tuple[Claim, ...]:
    """Everything that could be said of it, true or not."""
    if sighting.of is Secret.CABIN:
        return tuple(Claim(sighting.of, faction=faction) for faction in Faction)
    hands = combinations_with_replacement(Color, sighting.cards)
    return tuple(Claim(sighting.of, colors) for colors in hands if colors)


@cache
def _accusations(targets: tuple[Seat, ...]) -> tuple[Accuse, ...]:
    return tuple(map(Accuse, targets))


def _may_say(board: Board, seat: Seat) -> tuple[Talk, ...]:
    mate = board.seats[seat]
    if not (mate.aboard and mate.tongue):
        return ()
    said: tuple[Talk, ...] = ()
    for sighting in board.sightings:
        if sighting.seat == seat:
            said += possible_claims(sighting)
    if board.any_sighting and seat not in board.accusers:
        said += _accusations(aboard(board.seats, besides=(seat,)))
    return said


def _say(board: Board, seat: Seat, talk: Talk) -> None:
    match talk:
        case Claim(of):
            (claimed,) = (old for old in board.sightings if (old.seat, old.of) == (seat, of))
            board.sightings = tuple(old for old in board.sightings if old != claimed)
            board.log.append(Claimed(claimed, talk))
        case Accuse(target):
            board.accusers += (seat,)
            board.log.append(Accused(seat, target))


def with_talk(board: Board, rounds: Script[T]) -> Script[T]:
    """The same script, with talk on offer at each open step outside a navigation."""
    try:
        ask = next(rounds)
        while True:
            quiet = ask.secret or board.navigating
            answers = yield (ask if quiet else _with_offers(board, ask))
            seat, action = next(iter(answers.items()))
            if isinstance(action, Talk):
                _say(board, seat, action)
            else:
                ask = rounds.send(answers)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def _with_offers(board: Board, ask: Ask) -> Ask:
    def offers(seat: Seat) -> tuple[Action, ...]:
        return ask.offers(seat) + _may_say(board, seat)

    return Ask(ask.step, ask.due, offers=offers, resumable=ask.resumable)


def truth(sighting: Sighting, notes: Sequence[Noted], moment: int) -> Claim:
    """The honest claim, from the speaker's notes as they stood at that moment of the log."""

    def colors(*cards: Card) -> Claim:
        return Claim(sighting.of, tuple(c for c in Color for card in cards if card.color is c))

    for noted in reversed([noted for noted in notes if noted.moment <= moment]):
        match sighting.of, noted.note:
            case (Secret.HAND, Chose(hand=cards)) | (Secret.DISCARDS, SawDiscards(cards)):
                return colors(*cards)
            case Secret.TOP_CARD, SawTopCard(card):
                return colors(card)
            case Secret.CABIN, SawChip(seat, chip, converted) if seat == sighting.cabin:
                return Claim(sighting.of, faction=Faction.CULT if converted else chip.faction)
    raise ValueError("these are not the notes of the seat that had this sighting")
