"""One game as any phone takes part in it: its share of the deal, the play, and the audit."""

from collections.abc import Callable, Mapping
from typing import Any

from kraken_table.core.errors import IllegalAction

from ..dealer import Dealer
from ..events import Cause, Reason, Rejected
from ..journal import TableRecord
from ..wire.identity import Identity
from . import deal
from .audit import Audit, AuditPending, Examination, Finding, first
from .export import tally, write_export
from .letters import Letter
from .linked_phone import LinkedPhone
from .messages import (
    Books,
    Charter,
    Evidence,
    Message,
    Pledges,
    Refusal,
    Share,
    Signed,
    Update,
    Verdict,
)

_EVIDENCE_PER_PHONE = 2  # its own finding, and its books if they are not ours


class LinkedGame:
    def __init__(self, me: Identity, charter: Charter, post: Callable[[Letter], None]) -> None:
        self._me, self._charter, self._post = me, charter, post
        self.id = charter.digest.hex()
        self.name = charter.game
        self.options: Mapping[str, Any] = charter.options
        self.names, self.holders = charter.names, charter.holders
        self.phone = LinkedPhone(charter, me.id, self._tell_dealer, self._opened)
        self.begun = False
        self._secret = me.crypto.random(deal.SECRET_BYTES)
        self._shared = False
        self._told: list[Signed[Message]] = []
        self._books: Signed[Books] | None = None
        self._replayed: Dealer[Any] | None = None
        self._finding: Finding | None = None
        self._verdicts: dict[str, Signed[Verdict]] = {}
        self._evidence: dict[str, list[Signed[Message]]] = {phone: [] for phone in charter.keys}
        self._tell_dealer(deal.pledge(charter, me.id, self._secret))

    @property
    def audit(self) -> Audit:
        if self._books is None:
            return AuditPending()
        if self._finding:
            return self._finding.failure
        return tally(self._books.message, self._verdicts)

    @property
    def loose_end(self) -> Cause | None:
        """What everybody must be told if the dealer leaves this game now."""
        if self._books:
            return Cause.AUDIT_FAILED if self._finding else None
        if not self.begun:
            return Cause.DEAL_ABANDONED
        return Cause.AUDIT_SKIPPED if self.phone.sight().outcome else Cause.GAME_ABANDONED

    def record(self) -> TableRecord:
        return self._opened().record()

    def export(self) -> str:
        if self._books is None:
            raise IllegalAction("there is no export before the dealer opens its books")
        evidence = self._finding.evidence if self._finding else None
        return write_export(self._books, self._verdicts, evidence)

    def from_dealer(self, signed: Signed[Any]) -> None:
        match signed.message:
            case Pledges() as pledges if not self._shared:
                if not deal.all_pledged(self._me.crypto, self._charter, pledges):
                    raise Rejected(Reason.FORGED)
                self._shared = True
                self._tell_dealer(Share(pledges.digest, self._secret))
            case Update() as update if self._shared and not self._books:
                self.phone.on_update(update)
                self._told.append(signed)
                self.begun = True
            case Books(charter) if self.begun and not self._books:
                if charter.digest != self._charter.digest:
                    raise Rejected(Reason.STALE)
                self._examine(signed)
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def on_refusal(self, signed: Signed[Refusal]) -> None:
        if self.phone.settle(signed.message.request):
            self._told.append(signed)

    def from_peer(self, phone: str, signed: Signed[Any]) -> None:
        """Either may come before our own copy of the books."""
        if phone not in self._charter.keys:
            raise Rejected(Reason.UNEXPECTED)
        match signed.message:
            case Verdict() if phone not in self._verdicts:
                self._verdicts[phone] = signed
                self._compare_books(phone)
            case Evidence(_, statement) if len(self._evidence[phone]) < _EVIDENCE_PER_PHONE:
                # No phone is taken at its word: only the dealer's signature counts against it.
                if not statement.is_by(self._me.crypto, self._charter.keys[self._charter.dealer]):
                    raise Rejected(Reason.FORGED)
                self._evidence[phone].append(statement)
                self._weigh(statement)
            case _:
                raise Rejected(Reason.REPLAYED)

    def _examine(self, books: Signed[Books]) -> None:
        examined = Examination(self._me.crypto, books.message, self._told, witness=self._me.id)
        self._books, self._replayed, self._finding = books, examined.dealer, examined.finding
        game, phones = self._charter.digest, self._charter.keys
        self._post(Letter(phones, Verdict(game, books.message.digest, not examined.finding)))
        if examined.finding and examined.finding.evidence:
            self._post(Letter(phones, Evidence(game, examined.finding.evidence)))
        for phone in self._verdicts:
            self._compare_books(phone)
        for statements in self._evidence.values():
            for statement in statements:
                self._weigh(statement)

    def _compare_books(self, phone: str) -> None:
        if self._books and self._verdicts[phone].message.books != self._books.message.digest:
            self._post(Letter((phone,), Evidence(self._charter.digest, self._books)))

    def _weigh(self, statement: Signed[Message]) -> None:
        if self._books and not (self._finding and self._finding.evidence == statement):
            examined = Examination(self._me.crypto, self._books.message, [statement])
            self._finding = first([self._finding, examined.finding])

    def _opened(self) -> Dealer[Any]:
        if self._replayed is None:
            raise IllegalAction("the dealer has not opened books that play to the end")
        return self._replayed

    def _tell_dealer(self, message: Message) -> None:
        self._post(Letter((self._charter.dealer,), message))
