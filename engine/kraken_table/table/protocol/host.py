"""The dealer's side: it keeps the roster, collects the deal, and runs the game."""

from collections.abc import Mapping, Sequence
from typing import Any

from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Seat
from kraken_table.games import rules_named

from ..events import Cause, Reason, Rejected
from ..wire.identity import Keys
from . import deal
from .croupier import Croupier
from .letters import Letter, address, refuse
from .lobby import MAX_PHONES, check_seating, in_common, reseated
from .messages import (
    Adjourned,
    Books,
    Charter,
    Intent,
    Join,
    Place,
    Pledge,
    Pledges,
    Roster,
    Share,
    Signed,
    TakeSeats,
    TurnedAway,
    Versions,
)


class Session:
    """One game, from its charter to its books."""

    def __init__(self, charter: Charter) -> None:
        self.charter = charter
        self._pledged: dict[str, Signed[Pledge]] = {}
        self._pledges = Pledges(())
        self._shares: dict[str, Signed[Share]] = {}
        self._intents: list[Signed[Intent]] = []
        self._answered: dict[Seat, int] = {}  # the last counter
        self._croupier: Croupier | None = None
        self._books_sent = False

    @property
    def is_over(self) -> bool:
        return bool(self._croupier and self._croupier.dealer.referee.outcome)

    def on_pledge(self, phone: str, signed: Signed[Pledge]) -> list[Letter]:
        if signed.message.game != self.charter.digest:
            raise Rejected(Reason.STALE)
        if phone in self._pledged:
            raise Rejected(Reason.REPLAYED)
        if len(signed.message.commitment) != len(self.charter.digest):
            raise Rejected(Reason.MALFORMED)
        self._pledged[phone] = signed
        if len(self._pledged) < len(self.charter.phones):
            return []
        self._pledges = Pledges(tuple(self._pledged[each] for each in self.charter.keys))
        return [Letter(self.charter.keys, self._pledges)]

    def on_share(self, phone: str, signed: Signed[Share]) -> list[Letter]:
        if not self._pledges.pledges or signed.message.pledges != self._pledges.digest:
            raise Rejected(Reason.STALE)
        if phone in self._shares:
            raise Rejected(Reason.REPLAYED)
        if not deal.honours(self.charter, self._pledges, phone, signed.message):
            raise Rejected(Reason.FORGED)
        self._shares[phone] = signed
        if len(self._shares) < len(self.charter.phones):
            return []
        seed = deal.seed(self.charter, self._books().shares)
        self._croupier = Croupier(self.charter, seed, self.charter.keys)
        return [*address(self.charter, self._croupier.deal())]

    def on_intent(self, phone: str, signed: Signed[Intent]) -> list[Letter]:
        intent = signed.message
        if self._croupier is None or intent.game != self.charter.digest:
            raise Rejected(Reason.STALE)
        if intent.seat not in self.charter.seats_of(phone):
            raise Rejected(Reason.NOT_YOUR_SEAT)
        # One answer to each: a guest with a receipt and a refusal for one intent could frame us.
        if intent.counter <= self._answered.get(intent.seat, 0):
            raise Rejected(Reason.REPLAYED)
        self._answered[intent.seat] = intent.counter
        try:
            updates = self._croupier.take(intent)
        except Rejected as rejected:
            # Only its sender hears: that a seat reached for its character is a secret.
            return [refuse(phone, intent, rejected.reason)]
        self._intents.append(signed)
        return [*address(self.charter, updates)]

    def open_books(self) -> list[Letter]:
        if self._books_sent or not self.is_over:
            return []
        self._books_sent = True
        return [Letter(self.charter.keys, self._books())]

    def _books(self) -> Books:
        shares = tuple(self._shares[phone] for phone in self.charter.keys)
        return Books(self.charter, self._pledges, shares, tuple(self._intents))


class Host:
    def __init__(self, dealer: str) -> None:
        self._dealer = dealer
        self._phones: dict[str, Keys] = {}
        self._versions: dict[str, Versions] = {}
        self._turned_away: set[str] = set()
        self._seats: tuple[Place, ...] = ()
        self._deals = 0
        self._session: Session | None = None

    @property
    def _playing(self) -> bool:
        return self._session is not None and not self._session.is_over

    def receive(self, keys: Keys, signed: Signed[Any]) -> list[Letter]:
        phone, session = keys.id, self._session
        match signed.message:
            case Join(versions) if phone not in self._phones.keys() | self._turned_away:
                return self._admit(keys, versions)
            case TakeSeats() as request if phone in self._phones:
                return self._seat(phone, request)
            case Pledge() if session and phone in session.charter.keys:
                return session.on_pledge(phone, signed)
            case Share() if session and phone in session.charter.keys:
                return session.on_share(phone, signed)
            case Intent() if session:
                return session.on_intent(phone, signed)
        raise Rejected(Reason.UNEXPECTED)

    def tick(self) -> list[Letter]:
        # Not with the last move, so that every screen shows the ending before the audit's work.
        return self._session.open_books() if self._session else []

    def arrange(self, order: Sequence[int]) -> list[Letter]:
        self._between_games()
        if sorted(order) != list(range(len(self._seats))):
            raise BadOptions("the order must name each seat once")
        self._seats = tuple(self._seats[seat] for seat in order)
        return [self._roster()]

    def dismiss(self, phone: str) -> list[Letter]:
        self._between_games()
        if phone == self._dealer or phone not in self._phones:
            raise BadOptions("only a guest at this table can be dismissed")
        del self._phones[phone], self._versions[phone]
        self._seats = reseated(self._seats, phone, ())
        return [*self.tick(), self._turn_away(phone, Cause.REMOVED), self._roster()]

    def start(self, game: str, options: Mapping[str, Any]) -> list[Letter]:
        rules, shared = rules_named(game), in_common(self._versions.values())
        if rules.name not in shared.rules:
            raise BadOptions(f"not every phone has {rules.name}")
        charter = Charter(
            protocol=max(shared.protocols),
            dealer=self._dealer,
            number=self._deals + 1,
            phones=tuple(self._phones.values()),
            seats=self._seats,
            game=rules.name,
            rules=shared.rules[rules.name],
            options=rules.settle(len(self._seats), options),
        )
        letters = self.end_game()
        self._deals, self._session = charter.number, Session(charter)
        return [*letters, Letter(charter.keys, charter)]

    def end_game(self) -> list[Letter]:
        letters = [*self.tick(), Letter(tuple(self._phones), Adjourned())] if self._session else []
        self._session = None
        return letters

    def _admit(self, keys: Keys, versions: Versions) -> list[Letter]:
        shared = in_common([*self._versions.values(), versions])
        if not (shared.protocols and shared.rules):
            return [self._turn_away(keys.id, Cause.NO_COMMON_VERSION)]
        if self._playing:
            return [self._turn_away(keys.id, Cause.GAME_IN_PROGRESS)]
        if len(self._phones) == MAX_PHONES:
            return [self._turn_away(keys.id, Cause.TABLE_FULL)]
        self._phones[keys.id], self._versions[keys.id] = keys, versions
        return [self._roster()]

    def _seat(self, phone: str, request: TakeSeats) -> list[Letter]:
        if self._playing:
            return [refuse(phone, request, Reason.GAME_IN_PROGRESS)]
        seats = reseated(self._seats, phone, request.names)
        try:
            check_seating(tuple(self._phones.values()), seats)
        except Rejected as rejected:
            return [refuse(phone, request, rejected.reason)]
        self._seats = seats
        return [self._roster()]

    def _turn_away(self, phone: str, cause: Cause) -> Letter:
        self._turned_away.add(phone)
        return Letter((phone,), TurnedAway(cause))

    def _roster(self) -> Letter:
        versions = in_common(self._versions.values())
        roster = Roster(tuple(self._phones.values()), self._seats, versions)
        return Letter(tuple(self._phones), roster)

    def _between_games(self) -> None:
        if self._playing:
            raise BadOptions("a game is in progress: end it first")
