"""A record is the terms and the moves: playing it again gives the same game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from .chance import Chance
from .codec import dump, from_json, to_json
from .errors import BadOptions, BadRecord, Flaw, IllegalAction
from .formats import Format
from .referee import Referee
from .rules import Action, Rules, Seat, Terms


@dataclass(frozen=True, slots=True)
class Move:
    """An action as it is stored: only its game's rules can read it."""

    seat: Seat
    action: Mapping[str, Any]

    @classmethod
    def of(cls, seat: Seat, action: Action) -> Self:
        return cls(seat, to_json(action))


@dataclass(frozen=True, slots=True)
class _Record:
    format: str
    version: int
    terms: Terms
    moves: tuple[Move, ...]


_FORMAT = Format("kraken-table/game")


def write_record(referee: Referee[Any]) -> str:
    moves = tuple(Move.of(*move) for move in referee.moves)
    return dump(_Record(_FORMAT.name, _FORMAT.version, referee.terms, moves))


def read_record(text: str, games: Mapping[str, Rules[Any]]) -> Referee[Any]:
    record = _FORMAT.parse(text, _Record)
    referee = referee_for(record.terms, games)
    replay(referee, record.moves)
    return referee


def referee_for(
    terms: Terms, games: Mapping[str, Rules[Any]], chance: Chance | None = None
) -> Referee[Any]:
    """A game at its start, from stored terms."""
    if terms.game not in games:
        raise BadRecord(f"the record is of an unknown game, {terms.game!r}")
    rules = games[terms.game]
    if not 1 <= terms.rules <= rules.version:
        cause = f"the record needs rules version {terms.rules}; we have {rules.version}"
        raise BadRecord(cause, kind=Flaw.TOO_NEW if terms.rules > 0 else Flaw.INVALID)
    if not terms.seed.isascii():
        raise BadRecord("the record's seed is damaged")
    try:
        options = rules.settle_for(terms.rules, terms.players, terms.options)
    except BadOptions as error:
        raise BadRecord(f"the record's options are wrong: {error}") from error
    return Referee(rules, replace(terms, options=options), chance)


def replay(referee: Referee[Any], moves: Iterable[Move]) -> None:
    for move in moves:
        try:
            referee.apply(move.seat, from_json(move.action, referee.rules.actions))
        except (BadRecord, IllegalAction) as error:
            raise BadRecord(f"move {len(referee.moves) + 1} cannot be played: {error}") from error
