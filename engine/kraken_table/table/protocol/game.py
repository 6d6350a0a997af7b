"""One game as any phone takes part in it: its share of the deal, the play, and the audit."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Self

from kraken_table.core.errors import BadRecord, IllegalAction

from ..dealer import Dealer
from ..events import Cause, Reason, Rejected, SeatMoved
from ..journal import TableRecord
from ..wire.identity import Identity
from . import deal
from .audit import Audit, AuditPending, Examination, Finding, first
from .export import by_a_dealer, phones_in, tally, write_export
from .letters import Letter
from .linked_phone import Desk, LinkedPhone
from .messages import Books, Charter, Evidence, Intent, Pledges, Refusal, Share, Update, Verdict
from .recovery.messages import Appointed
from .recovery.store import KeptGame, unzip, unzip_signed
from .signing import Message, Signed

_EVIDENCE_PER_PHONE = 2  # its own finding, and its books if they are not ours


class LinkedGame:
    def __init__(
        self, me: Identity, charter: Charter, desk: Desk, post: Callable[[Letter], None]
    ) -> None:
        self._me, self.charter, self._desk, self._post = me, charter, desk, post
        self.id = charter.digest.hex()
        self.name = charter.game
        self.options: Mapping[str, Any] = charter.options
        self.names = charter.names
        self.fair = charter.begun_as is None  # or it was dealt on one phone, and is unverified
        self.phone = LinkedPhone(charter, me.id, desk, self._opened)
        self._secret = me.crypto.random(deal.SECRET_BYTES)
        self._pledges: bytes | None = None  # the one set for which we give our secret
        self._told: list[Signed[Message]] = []
        self._told_zipped: tuple[bytes, ...] = ()  # the same, ready for the store
        self._books: Signed[Books] | None = None
        self._heir: Signed[Appointed] | None = None
        self._examined: Examination | None = None
        self._agrees = False
        self._finding: Finding | None = None
        self._verdicts: dict[str, Signed[Verdict]] = {}
        self._evidence: dict[str, list[Signed[Message]]] = {}

    @classmethod
    def restore(
        cls, me: Identity, kept: KeptGame, desk: Desk, post: Callable[[Letter], None]
    ) -> Self:
        """Raises BadRecord or Rejected if it is damaged."""
        deal.check_charter(charter := unzip(kept.charter, Charter))
        game = cls(me, charter, desk, post)
        game._secret, game._pledges = kept.secret, kept.pledges
        game._told = [unzip_signed(data, Message) for data in kept.told]
        game._told_zipped = kept.told
        for signed in game._told:
            if isinstance(signed.message, Update):
                game.phone.on_update(signed.message)
        intents = [unzip(data, Intent) for data in kept.pending]
        seats = range(len(game.names))
        if len(kept.counters) != len(seats) or any(it.seat not in seats for it in intents):
            raise BadRecord("the stored game has other seats than its charter")
        game.phone.counters = [*kept.counters]
        game.phone.unanswered = {intent.digest: intent for intent in intents}
        game._heir = unzip_signed(kept.heir, Appointed) if kept.heir else None
        game._verdicts = {at: unzip_signed(data, Verdict) for at, data in kept.verdicts.items()}
        if kept.books:
            game._examine(unzip_signed(kept.books, Books))
        if kept.evidence:
            game._weigh(unzip_signed(kept.evidence, Message))
        return game

    def keep(self) -> KeptGame:
        evidence = self._finding and self._finding.evidence
        return KeptGame(
            charter=self.charter.zipped,
            secret=self._secret,
            pledges=self._pledges,
            told=self._told_zipped,
            pending=tuple(intent.zipped for intent in self.phone.unanswered.values()),
            counters=tuple(self.phone.counters),
            books=self._books.zipped if self._books else None,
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
    def has_books(self) -> bool:
        return self._books is not None

    @property
    def holders(self) -> tuple[str, ...]:
        return tuple(place.phone for place in self.phone.public.seats or self.charter.seats)

    @property
    def changes(self) -> tuple[SeatMoved, ...]:
        return self.phone.public.changes

    @property
    def audit(self) -> Audit:
        if self._books is None or self._examined is None:
            return AuditPending()
        if self._finding:
            return self._finding.failure
        return tally(self._books.message, self._examined.crew, self._verdicts)

    @property
    def loose_end(self) -> Cause | None:
        """What everybody must be told if the dealer leaves this game now."""
        if self._books:
            return Cause.AUDIT_FAILED if self._finding else None
        if not self.begun:
            return Cause.DEAL_ABANDONED if self._in_the_deal else None
        return Cause.AUDIT_SKIPPED if self.phone.sight().outcome else Cause.GAME_ABANDONED

    def record(self) -> TableRecord:
        return self._opened().record()

    def export(self) -> str:
        if self._books is None:
            raise IllegalAction("there is no export before the dealer opens its books")
        evidence = self._finding.evidence if self._finding else None
        phones = phones_in(self._books.message)
        verdicts = {phone: it for phone, it in self._verdicts.items() if phone in phones}
        return write_export(self._books, verdicts, evidence, self._heir)

    def unanswered(self) -> Iterator[Message]:
        """What to say, or say again, to a dealer that is new to us."""
        if self._in_the_deal and not self.begun:
            yield deal.pledge(self.charter, self._me.id, self._secret)
        yield from [*self.phone.unanswered.values()]

    def testify(self, *phones: str) -> None:
        """Our verdict, and the proof of any fault that we know of."""
        if self._books:
            game, evidence = self.charter.digest, self._finding and self._finding.evidence
            self._post(Letter(phones, Verdict(game, self._books.message.digest, self._agrees)))
            if evidence:
                self._post(Letter(phones, Evidence(game, evidence)))

    def from_dealer(self, signed: Signed[Any]) -> None:
        match signed.message:
            case Pledges() as pledges if self._in_the_deal:
                if all(it.message.game != self.charter.digest for it in pledges.pledges):
                    raise Rejected(Reason.STALE)  # sent in this dealer's earlier term
                if self._pledges not in (None, pledges.digest):
                    raise Rejected(Reason.REPLAYED)
                if not deal.all_pledged(self._me.crypto, self.charter, pledges):
                    raise Rejected(Reason.FORGED)
                self._pledges = pledges.digest
                self._desk.tell_dealer(Share(pledges.digest, self._secret))
            case Update() as update if (self._pledges or not self._in_the_deal) and not self._books:
                self.phone.on_update(update)
                self._note(signed)
            case Appointed() if not self._books:
                self._heir = signed
            case Books(charter) as books if self.begun and not self._books:
                if charter.digest != self.charter.digest:
                    raise Rejected(Reason.STALE)
                self._examine(signed)
                self.testify(*phones_in(books))
                for phone in [*self._verdicts]:
                    self._compare_books(phone)
                for statement in [it for each in self._evidence.values() for it in each]:
                    with suppress(Rejected):
                        self._weigh(statement)
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def on_refusal(self, signed: Signed[Refusal]) -> None:
        if self.phone.settle(signed.message.request):
            self._note(signed)

    def from_peer(self, phone: str, signed: Signed[Any]) -> None:
        """Either may come before our own copy of the books, and again after a reload."""
        evidence = self._evidence.setdefault(phone, [])
        match signed.message:
            case Verdict() if self._verdicts.setdefault(phone, signed) == signed:
                self._compare_books(phone)
            case Evidence(_, statement) if len(evidence) < _EVIDENCE_PER_PHONE:
                if statement not in evidence:
                    self._weigh(statement)
                    evidence.append(statement)
            case _:
                raise Rejected(Reason.REPLAYED)

    @property
    def _in_the_deal(self) -> bool:
        return self._me.id in self.charter.keys

    def _note(self, signed: Signed[Message]) -> None:
        self._told.append(signed)
        self._told_zipped += (signed.zipped,)

    def _examine(self, books: Signed[Books]) -> None:
        examined = Examination(self._me.crypto, books.message, self._told, witness=self._me.id)
        self._books, self._examined, self._finding = books, examined, examined.finding
        self._agrees = examined.finding is None

    def _compare_books(self, phone: str) -> None:
        if self._books and self._verdicts[phone].message.books != self._books.message.digest:
            self._post(Letter((phone,), Evidence(self.charter.digest, self._books)))

    def _weigh(self, statement: Signed[Message]) -> None:
        if not (self._books and self._examined):
            return
        # No phone is taken at its word: only a dealer's signature counts against the game.
        crypto, books = self._me.crypto, self._books.message
        if not by_a_dealer(crypto, statement, books, self._examined.crew, self._heir):
            raise Rejected(Reason.FORGED)
        if not (self._finding and self._finding.evidence == statement):
            self._finding = first([self._finding, Examination(crypto, books, [statement]).finding])

    def _opened(self) -> Dealer[Any]:
        if self._examined is None or self._examined.dealer is None:
            raise IllegalAction("the dealer has not opened books that play to the end")
        return self._examined.dealer
