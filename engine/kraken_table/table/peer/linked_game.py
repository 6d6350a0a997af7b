"""One game as any phone takes part in it: its share of the deal, the play, and the audit."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Self

from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.ids import PhoneId

from ..events import Cause, Reason, Rejected, SeatMoved
from ..game import fair_deal
from ..game.audit import Audit, AuditPending, Examination, Finding, first
from ..game.export import by_a_dealer, phones_in, tally, write_export
from ..game.update_reader import seat_history
from ..local.game_runner import GameRunner
from ..local.journal import TableRecord
from ..messages import types as say
from ..messages.encoding import PUBLIC_BLOCK, Envelope
from ..messages.recovery import Appointed
from ..messages.signing import Message, Signed
from ..storage.pages import KeptGame, unzip, unzip_signed
from ..wire.identity import Identity
from .linked_phone import DealerLine, LinkedPhone

_EVIDENCE_PER_PHONE = 2  # its own finding, and its transcript if that is not ours


class LinkedGame:
    def __init__(
        self, me: Identity, charter: say.Charter, line: DealerLine, post: Callable[[Envelope], None]
    ) -> None:
        self._me, self.charter, self._line, self._post = me, charter, line, post
        self.id = charter.id.hex()
        self.name = charter.game
        self.options: Mapping[str, Any] = charter.options
        self.fair = charter.begun_as is None  # or it was dealt on one phone, and is unverified
        self.phone = LinkedPhone(charter, me.id, line, self._opened)
        self._secret = me.crypto.random(fair_deal.SECRET_BYTES)
        self._pledges: bytes | None = None  # the one set for which we give our secret
        self.told: list[Signed[Message]] = []
        self._told_zipped: tuple[bytes, ...] = ()  # the same, ready for the store
        self._transcript: Signed[say.Transcript] | None = None
        self._heir: Signed[Appointed] | None = None
        self._examined: Examination | None = None
        self._agrees = False
        self._finding: Finding | None = None
        self._verdicts: dict[PhoneId, Signed[say.Verdict]] = {}
        self._evidence: dict[PhoneId, list[Signed[Message]]] = {}

    @classmethod
    def restore(
        cls, me: Identity, snapshot: KeptGame, line: DealerLine, post: Callable[[Envelope], None]
    ) -> Self:
        """Raises BadRecord or Rejected if it is damaged."""
        fair_deal.check_charter(charter := unzip(snapshot.charter, say.Charter))
        game = cls(me, charter, line, post)
        game._secret, game._pledges = snapshot.secret, snapshot.pledges
        game.told = [unzip_signed(data, Message) for data in snapshot.told]
        game._told_zipped = snapshot.told
        for signed in game.told:
            if isinstance(signed.message, say.Update):
                game.phone.on_update(signed.message)
        intents = [unzip(data, say.Intent) for data in snapshot.pending]
        seats = range(len(game.names))
        if len(snapshot.counters) != len(seats) or any(it.seat not in seats for it in intents):
            raise BadRecord("the stored game has other seats than its charter")
        game.phone.restore(snapshot.counters, intents)
        game._heir = unzip_signed(snapshot.heir, Appointed) if snapshot.heir else None
        game._verdicts = {
            at: unzip_signed(data, say.Verdict) for at, data in snapshot.verdicts.items()
        }
        if snapshot.transcript:
            game._examine(unzip_signed(snapshot.transcript, say.Transcript))
        if snapshot.evidence:
            game._weigh(unzip_signed(snapshot.evidence, Message))
        return game

    def snapshot(self) -> KeptGame:
        evidence = self._finding and self._finding.evidence
        return KeptGame(
            charter=self.charter.zipped,
            secret=self._secret,
            pledges=self._pledges,
            told=self._told_zipped,
            pending=tuple(intent.zipped for intent in self.phone.unanswered.values()),
            counters=tuple(self.phone.counters),
            transcript=self._transcript.zipped if self._transcript else None,
            heir=self._heir.zipped if self._heir else None,
            verdicts={phone: verdict.zipped for phone, verdict in self._verdicts.items()},
            evidence=evidence.zipped if evidence else None,
        )

    @property
    def begun(self) -> bool:
        return self.phone.updates > 0

    @property
    def may_have_begun(self) -> bool:
        """No dealer can begin it without our share."""
        return self._pledges is not None or not self._in_the_deal

    @property
    def has_transcript(self) -> bool:
        return self._transcript is not None

    @property
    def names(self) -> tuple[str, ...]:
        return self.phone.names

    @property
    def holders(self) -> tuple[PhoneId, ...]:
        return tuple(place.phone for place in self.phone.public.seats or self.charter.seats)

    @property
    def changes(self) -> tuple[SeatMoved, ...]:
        return self.phone.public.changes

    def seat_history(self) -> list[tuple[SeatMoved, tuple[say.Place, ...]]]:
        """Each of `changes`, with the seats just before it."""
        return [*seat_history(self.charter, self.phone.public)]

    @property
    def audit(self) -> Audit:
        if self._transcript is None or self._examined is None:
            return AuditPending()
        if self._finding:
            return self._finding.failure
        return tally(self._transcript.message, self._examined.participants, self._verdicts)

    @property
    def loose_end(self) -> Cause | None:
        """What everybody must be told if the dealer leaves this game now."""
        if self._transcript:
            return Cause.AUDIT_FAILED if self._finding else None
        if not self.begun:
            return Cause.DEAL_ABANDONED if self._in_the_deal else None
        return Cause.AUDIT_SKIPPED if self.phone.sight().outcome else Cause.GAME_ABANDONED

    def record(self) -> TableRecord:
        return self._opened().record()

    def export(self) -> str:
        if self._transcript is None:
            raise IllegalAction("there is no export before the dealer opens its transcript")
        evidence = self._finding.evidence if self._finding else None
        phones = phones_in(self._transcript.message)
        verdicts = {phone: it for phone, it in self._verdicts.items() if phone in phones}
        return write_export(self._transcript, verdicts, evidence, self._heir)

    def unanswered(self) -> Iterator[Message]:
        """What to say, or say again, to a dealer that is new to us."""
        if self._in_the_deal and not self.begun:
            yield fair_deal.pledge(self.charter, self._me.id, self._secret)
        yield from [*self.phone.unanswered.values()]

    def testify(self, *phones: PhoneId) -> None:
        """Our verdict, and the proof of any fault that we know of."""
        if self._transcript:
            game, evidence = self.charter.id, self._finding and self._finding.evidence
            verdict = say.Verdict(game, self._transcript.message.digest, self._agrees)
            self._post(Envelope(phones, verdict, PUBLIC_BLOCK))
            if evidence:
                self._post(Envelope(phones, say.Evidence(game, evidence)))

    def from_dealer(self, signed: Signed[Any]) -> None:
        match signed.message:
            case say.Pledges() as pledges if self._in_the_deal:
                if all(it.message.game != self.charter.id for it in pledges.pledges):
                    raise Rejected(Reason.STALE)  # sent in this dealer's earlier epoch
                if self._pledges not in (None, pledges.digest):
                    raise Rejected(Reason.REPLAYED)
                if not fair_deal.all_pledged(self._me.crypto, self.charter, pledges):
                    raise Rejected(Reason.FORGED)
                self._pledges = pledges.digest
                self._line.tell_dealer(say.SeedShare(pledges.digest, self._secret))
            case say.Update() as update if self.may_have_begun and not self._transcript:
                self.phone.on_update(update)
                self._note(signed)
            case Appointed() if not self._transcript:
                self._heir = signed
            case say.Transcript(charter) as transcript if self.begun and not self._transcript:
                if charter.id != self.charter.id:
                    raise Rejected(Reason.STALE)
                self._examine(signed)
                self.testify(*phones_in(transcript))
                for phone in [*self._verdicts]:
                    self._compare_transcript(phone)
                for statement in [it for each in self._evidence.values() for it in each]:
                    with suppress(Rejected):
                        self._weigh(statement)
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def on_refusal(self, signed: Signed[say.Refusal]) -> None:
        if self.phone.settle(signed.message.request):
            self._note(signed)

    def from_peer(self, phone: PhoneId, signed: Signed[Any]) -> None:
        """Either may come before our own copy of the transcript, and again after a reload."""
        evidence = self._evidence.setdefault(phone, [])
        match signed.message:
            case say.Verdict() if self._verdicts.setdefault(phone, signed) == signed:
                self._compare_transcript(phone)
            case say.Evidence(_, statement) if len(evidence) < _EVIDENCE_PER_PHONE:
                if statement not in evidence:
                    self._weigh(statement)
                    evidence.append(statement)
            case _:
                raise Rejected(Reason.REPLAYED)

    @property
    def _in_the_deal(self) -> bool:
        return self._me.id in self.charter.keys

    def _note(self, signed: Signed[Message]) -> None:
        self.told.append(signed)
        self._told_zipped += (signed.zipped,)

    def _examine(self, transcript: Signed[say.Transcript]) -> None:
        examined = Examination(self._me.crypto, transcript.message, self.told, witness=self._me.id)
        self._transcript, self._examined, self._finding = transcript, examined, examined.finding
        self._agrees = examined.finding is None

    def _compare_transcript(self, phone: PhoneId) -> None:
        theirs = self._verdicts[phone].message.transcript
        if self._transcript and theirs != self._transcript.message.digest:
            self._post(Envelope((phone,), say.Evidence(self.charter.id, self._transcript)))

    def _weigh(self, statement: Signed[Message]) -> None:
        if not (self._transcript and self._examined):
            return
        # No phone is taken at its word: only a dealer's signature counts against the game.
        crypto, transcript = self._me.crypto, self._transcript.message
        if not by_a_dealer(crypto, statement, transcript, self._examined.participants, self._heir):
            raise Rejected(Reason.FORGED)
        if not (self._finding and self._finding.evidence == statement):
            found = Examination(crypto, transcript, [statement]).finding
            self._finding = first([self._finding, found])

    def _opened(self) -> GameRunner[Any]:
        if self._examined is None or self._examined.runner is None:
            raise IllegalAction("the dealer has not opened a transcript that plays to the end")
        return self._examined.runner
