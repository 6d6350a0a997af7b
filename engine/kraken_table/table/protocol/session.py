"""The dealer's side of a game. A step goes into the journal, and is told only once confirmed."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Self

from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Seat

from ..events import Reason, Rejected
from ..stand_ins import BotMove
from ..wire.identity import Identity, Keys
from . import deal
from .croupier import Croupier
from .letters import BLOCK, Letter, address, pack, refuse, room_for
from .lobby import carries
from .messages import Books, BotPlayed, Intent, Place, Term, Update
from .recovery.messages import Appointed, Boarded, Consent, Farewell, Hail, Reseated
from .recovery.scribe import Scribe
from .recovery.store import unzip_signed
from .recovery.vault import Vault
from .signing import Message, Signed, sign


class Session:
    def __init__(
        self, me: Identity, term: Term, vault: Vault, opening: Books, refused: dict[str, int]
    ) -> None:
        """`refused` outlives us: by seat, the last counter that this phone has turned down."""
        self._me, self._opening, self._refused = me, opening, refused
        self.charter = charter = opening.charter
        self.croupier = Croupier(charter, deal.seed(charter, opening.shares), opening.begun_as)
        self.crew = self.croupier.crew
        self.scribe = Scribe(me, term, vault)
        self._steps: list[Signed[Message]] = []
        self._held: dict[Seat, Signed[Intent]] = {}  # hushed answers, until all are in
        self._heir: Appointed | None = None  # ourselves, if we took over after the last move
        # Each of these waits until the journal is confirmed up to the length beside it.
        self._updates: dict[str, list[tuple[int, Update]]] = defaultdict(list)
        self._refusals: deque[tuple[int, Letter]] = deque()
        self._seatings: deque[tuple[int, tuple[Place, ...]]] = deque()
        self._last_step = 0
        self._told: dict[str, int] = {}  # by phone that has hailed us, how many updates it has
        self._wanting_books: set[str] = set()
        self._books_are_open = False
        self.seats: tuple[Place, ...] | None = None  # as confirmed

    @classmethod
    def begin(
        cls, me: Identity, term: Term, vault: Vault, opening: Books, refused: dict[str, int]
    ) -> Self:
        vault.game, vault.leaves, vault.key = opening.charter.digest, (), None
        session = cls(me, term, vault, opening, refused)
        session._muster()
        session._write(sign(me, opening), session.croupier.deal())
        return session

    @classmethod
    def resume(cls, me: Identity, term: Term, vault: Vault, refused: dict[str, int]) -> Self:
        """Raises Rejected or BadRecord unless the vault opens, and holds a game."""
        leaves = enumerate(vault.read(me.crypto, vault.key or b""), 1)
        written = [(length, unzip_signed(data, Message)) for length, data in leaves if data]
        opening = written[0][1].message if written else None
        if not (isinstance(opening, Books) and opening.charter.digest == vault.game):
            raise BadRecord("the journal does not begin with its game")
        deal.check_charter(opening.charter)
        session = cls(me, term, vault, opening, refused)
        session._await(written[0][0], session.croupier.deal())
        for length, step in written[1:]:
            session._await(length, session.croupier.take(step.message))
            session._steps.append(step)
        return session

    @property
    def is_over(self) -> bool:
        return self.scribe.confirmed >= self._last_step and self._has_ended

    @property
    def _has_ended(self) -> bool:
        return self.croupier.dealer.referee.outcome is not None

    def take_office(self, consent: Consent, *, again: bool) -> None:
        """Books that are closed stay as they are, whoever opens them."""
        appointed = Appointed(self.charter.digest, consent)
        if not self._has_ended:
            if not again:
                self._take(sign(self._me, appointed))
            return
        if self._me.id not in self.crew.dealers:
            self._heir = appointed
        if not again:
            self.scribe.write(b"")

    def hailed(self, phone: str, hail: Hail) -> None:
        self.scribe.hailed(phone, hail)
        self._told.setdefault(phone, max(0, hail.updates))
        if not hail.has_books:
            self._wanting_books.add(phone)

    def forget(self, phone: str) -> None:
        """Until it hails us again."""
        self.scribe.forget(phone)
        self._told.pop(phone, None)
        self._wanting_books.discard(phone)

    def on_intent(self, phone: str, signed: Signed[Intent]) -> None:
        intent = signed.message
        if intent.game != self.charter.digest:
            raise Rejected(Reason.STALE)
        if self.crew.author(intent) != phone:
            raise Rejected(Reason.NOT_YOUR_SEAT)
        held = self._held.get(intent.seat)
        if self.croupier.has_played(intent) or (held and held.message.counter == intent.counter):
            raise Rejected(Reason.REPLAYED)
        try:
            # Never both: a guest with a receipt and a refusal for one intent could frame us.
            if intent.counter <= self._refused.get(_seat_of(intent), 0):
                raise Rejected(Reason.STALE)
            if not self.croupier.is_hushed_answer(intent):
                self._take(signed)
            elif self._held.setdefault(intent.seat, signed) is not signed:
                raise Rejected(Reason.ILLEGAL)
        except Rejected as rejected:
            self._refuse(phone, intent, rejected.reason)
        self._play_the_held()

    def play_bot(self, move: BotMove) -> None:
        self._try(sign(self._me, BotPlayed(self.charter.digest, move.seat, to_json(move.action))))

    def board(self, keys: Keys) -> None:
        if keys.id not in self.crew.keys and not self._has_ended:
            self._try(sign(self._me, Boarded(self.charter.digest, keys)))

    def see_off(self, farewell: Signed[Farewell]) -> None:
        if farewell.message.phone in self.crew.keys.keys() - self.crew.left:
            self._try(farewell)

    def reseat(self, consent: Consent) -> None:
        if carries(self.crew.voters, [aye.message.by.id for aye in consent.ayes], self._me.id):
            self._try(sign(self._me, Reseated(consent)))

    def open_books(self) -> None:
        self._books_are_open = self.is_over

    def books(self) -> Books:
        return replace(self._opening, intents=tuple(self._steps))

    def letters(self) -> Iterator[Letter]:
        """All that can now be sent."""
        self._muster()
        confirmed = self.scribe.confirmed
        yield from self.scribe.letters()
        for phone, told in self._told.items():
            for length, update in self._updates.get(phone, [])[told:]:
                if length > confirmed:
                    break
                self._told[phone] += 1
                yield address(update)
        while self._refusals and self._refusals[0][0] <= confirmed:
            yield self._refusals.popleft()[1]
        while self._seatings and self._seatings[0][0] <= confirmed:
            self.seats = self._seatings.popleft()[1]
        if self._books_are_open and self._wanting_books:
            phones, self._wanting_books = sorted(self._wanting_books), set()
            yield from (Letter(phones, it) for it in (self._heir, self.books()) if it)

    def _muster(self) -> None:
        voters = {it: keys for it, keys in self.crew.keys.items() if it in self.crew.voters}
        self.scribe.muster(
            [keys for _, keys in sorted({**voters, self._me.id: self._me.keys}.items())]
        )

    def _try(self, signed: Signed[Message]) -> None:
        with suppress(Rejected):  # the game has moved on
            self._take(signed)
        self._play_the_held()

    def _take(self, signed: Signed[Message]) -> None:
        self._write(signed, self.croupier.take(signed.message))
        self._steps.append(signed)

    def _write(self, signed: Signed[Message], updates: list[Update]) -> None:
        self.scribe.write(pack(signed, _leaf_size(signed.message)))
        self._await(self.scribe.length, updates)

    def _await(self, length: int, updates: list[Update]) -> None:
        self._last_step = length
        self._seatings.append((length, self.crew.seats))
        for update in updates:
            self._updates[update.to].append((length, update))

    def _play_the_held(self) -> None:
        """All at once and in seat order, so that the journal cannot tell who answered when."""
        for seat, signed in [*self._held.items()]:
            phone = self.crew.author(signed.message)
            with suppress(Rejected):
                if phone and self.croupier.is_hushed_answer(signed.message):
                    continue
            del self._held[seat]
            if phone:
                self._refuse(phone, signed.message, Reason.STALE)
        if self._held and self._held.keys() == set(self.croupier.dealer.referee.waiting_on()):
            for seat in sorted(self._held):
                self._take(self._held.pop(seat))

    def _refuse(self, phone: str, intent: Intent, reason: Reason) -> None:
        """Only its sender hears: that a seat reached for its character is a secret."""
        seat = _seat_of(intent)
        self._refused[seat] = max(intent.counter, self._refused.get(seat, 0))
        self._refusals.append((self.scribe.length, refuse(phone, intent, reason)))


def _leaf_size(step: Message) -> int:
    """Public facts decide it."""
    if isinstance(step, Books) and step.begun_as:
        return BLOCK * (16 + len(step.begun_as.journal) // 8)
    return BLOCK if isinstance(step, Intent | BotPlayed) else room_for(step)


def _seat_of(intent: Intent) -> str:
    return f"{intent.game.hex()[:16]}/{intent.seat}/{intent.tenure}"
