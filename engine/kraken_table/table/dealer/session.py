"""The dealer's side of a game. A step goes into the log, and is told only once confirmed."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Self

from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat
from kraken_table.games import GAMES

from ..consensus.replication import Replicator
from ..events import Reason, Rejected
from ..game import fair_deal
from ..game.updates import UpdateWriter
from ..local.bot_moves import BotMove
from ..messages.encoding import BLOCK, Envelope, Question, address, pack, refuse, room_for
from ..messages.lobby import carries
from ..messages.recovery import Appointed, Boarded, Consent, Farewell, Reseated, SyncState
from ..messages.signing import Message, Signed, sign
from ..messages.types import BotPlayed, Charter, Epoch, Intent, Place, Transcript, Update
from ..storage.dealer_state import DealerState
from ..storage.pages import unzip_signed
from ..storage.sealed_log import SealedLog
from ..wire.identity import Identity, Keys


class DealerSession:
    def __init__(
        self,
        me: Identity,
        epoch: Epoch,
        sealed_log: SealedLog,
        opening: Transcript,
        state: DealerState,
    ) -> None:
        self._me, self._opening, self._state = me, opening, state
        self.charter = charter = opening.charter
        seed = fair_deal.seed(charter, opening.shares)
        self.update_writer = UpdateWriter(charter, seed, opening.begun_as)
        self.participants = self.update_writer.participants
        self.replicator = Replicator(me, epoch, sealed_log)
        self._steps: list[Signed[Message]] = []
        self._held: dict[Seat, Signed[Intent]] = {}  # hushed answers, until all are in
        self._heir: Appointed | None = None  # ourselves, if we took over after the last move
        # Each of these waits until the log is confirmed up to the length beside it.
        self._updates: dict[PhoneId, list[tuple[int, Update, Question]]] = defaultdict(list)
        self._refusals: deque[tuple[int, Envelope]] = deque()
        self._seatings: deque[tuple[int, tuple[Place, ...]]] = deque()
        self._last_step = 0
        self._told: dict[PhoneId, int] = {}  # how many updates each has, from its sync state on
        self._wanting_transcript: set[PhoneId] = set()
        self._transcript_is_open = False
        self.seats: tuple[Place, ...] | None = None  # as confirmed

    @classmethod
    def begin(cls, me: Identity, epoch: Epoch, state: DealerState, opening: Transcript) -> Self:
        state.begin_game(opening.charter.id)
        session = cls(me, epoch, state.sealed_log, opening, state)
        session._advance()
        session._write(sign(me, opening), session.update_writer.deal())
        return session

    @classmethod
    def resume(cls, me: Identity, epoch: Epoch, sealed_log: SealedLog, state: DealerState) -> Self:
        """Raises Rejected or BadRecord unless the sealed log opens, and holds a game."""
        log_entries = enumerate(sealed_log.read(me.crypto, sealed_log.key or b""), 1)
        written = [(length, unzip_signed(data, Message)) for length, data in log_entries if data]
        opening = written[0][1].message if written else None
        if not (isinstance(opening, Transcript) and opening.charter.id == sealed_log.game):
            raise BadRecord("the log does not begin with its game")
        fair_deal.check_charter(opening.charter)
        session = cls(me, epoch, sealed_log, opening, state)
        session._await(written[0][0], session.update_writer.deal())
        for length, step in written[1:]:
            session._await(length, session.update_writer.take(step.message))
            session._steps.append(step)
        return session

    @property
    def is_confirmed(self) -> bool:
        return self.replicator.confirmed >= self._last_step

    @property
    def is_over(self) -> bool:
        return self.is_confirmed and self._has_ended

    @property
    def _has_ended(self) -> bool:
        return self.update_writer.runner.referee.outcome is not None

    def record_appointment(self, consent: Consent, *, again: bool) -> None:
        """A closed transcript stays as it is, whoever opens it."""
        appointed = Appointed(self.charter.id, consent)
        if not self._has_ended:
            if not again:
                self._take(sign(self._me, appointed))
            return
        if self._me.id not in self.participants.dealers:
            self._heir = appointed
        if not again:
            self.replicator.write(b"")

    def on_sync_state(self, phone: PhoneId, sync_state: SyncState) -> None:
        self.replicator.on_sync_state(phone, sync_state)
        self._told.setdefault(phone, max(0, sync_state.updates))
        if not sync_state.has_transcript:
            self._wanting_transcript.add(phone)

    def forget(self, phone: PhoneId) -> None:
        """Until it sends its sync state again."""
        self.replicator.forget(phone)
        self._told.pop(phone, None)
        self._wanting_transcript.discard(phone)

    def on_intent(self, phone: PhoneId, signed: Signed[Intent]) -> None:
        intent = signed.message
        if intent.game != self.charter.id:
            raise Rejected(Reason.STALE)
        if self.participants.author(intent) != phone:
            raise Rejected(Reason.NOT_YOUR_SEAT)
        held = self._held.get(intent.seat)
        is_held = held and held.message.counter == intent.counter
        if is_held or self.update_writer.has_played(intent):
            raise Rejected(Reason.REPLAYED)
        try:
            # Never both: a guest with a receipt and a refusal for one intent could frame us.
            if intent.counter <= self._state.refused.get(_seat_of(intent), 0):
                raise Rejected(Reason.STALE)
            if not self.update_writer.is_hushed_answer(intent):
                self._take(signed)
            elif self._held.setdefault(intent.seat, signed) is not signed:
                raise Rejected(Reason.ILLEGAL)
        except Rejected as rejected:
            self._refuse(phone, intent, rejected.reason)
        self._play_the_held()

    def play_bot(self, move: BotMove) -> None:
        self._try(sign(self._me, BotPlayed(self.charter.id, move.seat, to_json(move.action))))

    def record_arrival(self, keys: Keys) -> None:
        if keys.id not in self.participants.keys and not self._has_ended:
            self._try(sign(self._me, Boarded(self.charter.id, keys)))

    def record_farewell(self, farewell: Signed[Farewell]) -> None:
        if farewell.message.phone in self.participants.keys.keys() - self.participants.left:
            self._try(farewell)

    def reseat(self, consent: Consent) -> None:
        ayes = [aye.message.by.id for aye in consent.ayes]
        if carries(self.participants.voters, ayes, self._me.id):
            self._try(sign(self._me, Reseated(consent)))

    def open_transcript(self) -> bool:
        """If the game is over. Returns whether it was closed until now."""
        was_open, self._transcript_is_open = self._transcript_is_open, self.is_over
        return self._transcript_is_open and not was_open

    def transcript(self) -> Transcript:
        return replace(self._opening, intents=tuple(self._steps))

    def envelopes(self) -> Iterator[Envelope]:
        """All that can now be sent."""
        self._advance()
        confirmed = self.replicator.confirmed
        yield from self.replicator.envelopes()
        for phone, told in self._told.items():
            for length, update, question in self._updates.get(phone, [])[told:]:
                if length > confirmed:
                    break
                self._told[phone] += 1
                yield address(update, self.charter, question)
        while self._refusals and self._refusals[0][0] <= confirmed:
            yield self._refusals.popleft()[1]
        while self._seatings and self._seatings[0][0] <= confirmed:
            self.seats = self._seatings.popleft()[1]
        if self._transcript_is_open and self._wanting_transcript:
            phones, self._wanting_transcript = sorted(self._wanting_transcript), set()
            yield from (Envelope(phones, it) for it in (self._heir, self.transcript()) if it)

    def _advance(self) -> None:
        keys = {**self.participants.keys, self._me.id: self._me.keys}
        voters = keys.keys() & {*self.participants.voters, self._me.id}
        self.replicator.advance([keys[phone] for phone in sorted(voters)])

    def _try(self, signed: Signed[Message]) -> None:
        with suppress(Rejected):  # the game has moved on
            self._take(signed)
        self._play_the_held()

    def _take(self, signed: Signed[Message]) -> None:
        self._write(signed, self.update_writer.take(signed.message))
        self._steps.append(signed)

    def _write(self, signed: Signed[Message], updates: list[Update]) -> None:
        self.replicator.write(pack(signed, _log_entry_size(signed.message, self.charter)))
        self._await(self.replicator.length, updates)

    def _await(self, length: int, updates: list[Update]) -> None:
        self._last_step = length
        self._seatings.append((length, self.participants.seats))
        for update in updates:
            question = self.update_writer.question(update.to)
            self._updates[update.to].append((length, update, question))

    def _play_the_held(self) -> None:
        """All at once and in seat order, so that the log cannot tell who answered when."""
        for seat, signed in [*self._held.items()]:
            phone = self.participants.author(signed.message)
            with suppress(Rejected):
                if phone and self.update_writer.is_hushed_answer(signed.message):
                    continue
            del self._held[seat]
            if phone:
                self._refuse(phone, signed.message, Reason.STALE)
        if self._held and self._held.keys() == set(self.update_writer.runner.referee.waiting_on()):
            for seat in sorted(self._held):
                self._take(self._held.pop(seat))

    def _refuse(self, phone: PhoneId, intent: Intent, reason: Reason) -> None:
        """Only its sender hears: that a seat reached for its character is a secret."""
        self._state.note_refusal(_seat_of(intent), intent.counter)
        self._refusals.append((self.replicator.length, refuse(phone, intent, reason)))


def _log_entry_size(step: Message, charter: Charter) -> int:
    """Public facts decide it."""
    if isinstance(step, Transcript) and step.begun_as:
        return BLOCK * (16 + len(step.begun_as.journal) // 8)
    if isinstance(step, Intent | BotPlayed):  # a later release's may be longer than any of ours
        return BLOCK if step.has_unknown_fields else GAMES[charter.game].padding.move
    return room_for(step)


def _seat_of(intent: Intent) -> str:
    return f"{intent.game.hex()[:16]}/{intent.seat}/{intent.tenure}"
