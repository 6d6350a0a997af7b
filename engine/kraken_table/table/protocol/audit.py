"""The audit: play the dealer's books again, and hold them against all that it has signed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import zip_longest
from typing import Any, TypeAlias

from kraken_table.core.errors import BadRecord

from ..crypto import Crypto
from ..dealer import Dealer
from ..events import Rejected
from . import deal
from .crew import Crew
from .croupier import Croupier
from .messages import Books, Refusal, Update
from .signing import Message, Signed


class Fault(StrEnum):
    """Causes come before their effects: of several faults at one step, the first is named."""

    RIGGED_DEAL = auto()  # a pledge or a secret is missing, forged or not the one pledged
    FORGED_MOVE = auto()  # the seat's phone did not sign it, or the table did not consent
    DROPPED_MOVE = auto()  # it has a receipt, but is not in the books
    REFUSED_MOVE = auto()  # it was turned down, but is in the books
    ILLEGAL_MOVE = auto()  # against the rules, out of its turn, or played twice
    FALSE_SECRET = auto()  # a phone was told something private that the replay does not give
    FALSE_NEWS = auto()  # likewise something public
    WITHHELD = auto()  # this phone was never sent an update
    TWO_STORIES = auto()  # the dealer signed other books for another phone
    UNFINISHED = auto()  # the books stop before the game does
    UNSIGNED = auto()  # the dealer did not sign these books


@dataclass(frozen=True, slots=True)
class AuditPending:
    """The dealer has not opened its books."""


@dataclass(frozen=True, slots=True)
class AuditVerified:
    confirmed_by: tuple[str, ...]  # the phones that found the same books true, ours among them
    unconfirmed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AuditFailed:
    step: int  # 0 is the deal, and n is the nth step in the books
    fault: Fault
    phone: str | None = None  # the one that was wronged, if it is known


Audit: TypeAlias = AuditPending | AuditVerified | AuditFailed


@dataclass(frozen=True, slots=True)
class Finding:
    failure: AuditFailed
    evidence: Signed[Message] | None = None  # what proves it to a phone that has only the books


class Examination:
    def __init__(
        self,
        crypto: Crypto,
        books: Books,
        statements: Sequence[Signed[Message]],
        witness: str | None = None,
    ) -> None:
        """The statements are the dealers', with their signatures checked.

        They hold every update that was sent to the witness. The charter has been checked.
        """
        self._crypto, self._books, self._witness = crypto, books, witness
        self._played = {signed.message.digest for signed in books.intents}
        self._updates: dict[tuple[str, int], Signed[Any]] = {}
        self._refusals: dict[bytes, Signed[Message]] = {}
        self._next: dict[str, int] = {}  # by phone, the number of the update that is due
        findings: list[Finding] = []
        for signed in statements:
            match signed.message:
                case Update(game, to, number) if game == books.charter.digest:
                    self._updates[to, number] = signed
                case Refusal(request=request):
                    self._refusals[request] = signed
                case Books(charter) as other if charter.digest == books.charter.digest:
                    findings += (Finding(failure, signed) for failure in _forks(books, other))
        self.dealer: Dealer[Any] | None = None  # at the end of the game, if the books get there
        self.crew = Crew(books.charter)  # as far as they get
        self.finding = first([*self._replay(), *findings])

    def _replay(self) -> Iterator[Finding]:
        books, charter = self._books, self._books.charter
        if not self._dealt_fairly():
            yield Finding(AuditFailed(0, Fault.RIGGED_DEAL))
            return
        told = {phone for phone, _ in self._updates} | {self._witness}
        try:
            croupier = Croupier(charter, deal.seed(charter, books.shares), books.begun_as, told)
        except BadRecord:
            yield Finding(AuditFailed(0, Fault.RIGGED_DEAL))
            return
        self.crew = crew = croupier.crew
        yield from self._compare(0, croupier.deal())
        for step, signed in enumerate(books.intents, 1):
            yield from self._dropped(step)
            holder = crew.author(signed.message)
            if not crew.is_authentic(self._crypto, signed):
                yield Finding(AuditFailed(step, Fault.FORGED_MOVE, holder))
                return
            # What one dealer has refused, its successor may be asked again.
            refusal = self._refusals.get(signed.message.digest)
            if refusal and refusal.is_by(self._crypto, crew.keys[crew.dealer]):
                yield Finding(AuditFailed(step, Fault.REFUSED_MOVE, holder), refusal)
            try:
                updates = croupier.take(signed.message)
            except Rejected:
                yield Finding(AuditFailed(step, Fault.ILLEGAL_MOVE, holder))
                return
            yield from self._compare(step, updates)
        beyond = len(books.intents) + 1
        yield from self._dropped(beyond)
        if croupier.dealer.referee.outcome is None:
            yield Finding(AuditFailed(beyond, Fault.UNFINISHED))
            return
        self.dealer = croupier.dealer
        for (phone, _), surplus in self._updates.items():
            yield Finding(AuditFailed(beyond, Fault.FALSE_NEWS, phone), surplus)

    def _dealt_fairly(self) -> bool:
        charter, pledges, shares = self._books.charter, self._books.pledges, self._books.shares
        return (
            deal.all_pledged(self._crypto, charter, pledges)
            and charter.begun_as == deal.fingerprint(self._books.begun_as)
            and len(shares) == len(charter.phones)
            and all(
                share.is_by(self._crypto, keys)
                and deal.honours(charter, pledges, keys.id, share.message)
                for share, keys in zip(shares, charter.phones, strict=True)
            )
        )

    def _dropped(self, step: int) -> Iterator[Finding]:
        """Looked for first, because a gap in the books makes the next move seem the wrong one."""
        for phone, number in self._next.items():
            told = self._updates.get((phone, number))
            if told and told.message.receipt and told.message.receipt not in self._played:
                yield Finding(AuditFailed(step, Fault.DROPPED_MOVE, phone), told)

    def _compare(self, step: int, updates: Iterable[Update]) -> Iterator[Finding]:
        for due in updates:
            self._next[due.to] = due.number + 1
            told = self._updates.pop((due.to, due.number), None)
            if told is None and due.to == self._witness:
                yield Finding(AuditFailed(step, Fault.WITHHELD, due.to))
            elif told and told.message.digest != due.digest:
                fault = (
                    Fault.FALSE_NEWS if told.message.public != due.public else Fault.FALSE_SECRET
                )
                yield Finding(AuditFailed(step, fault, due.to), told)


def first(findings: Iterable[Finding | None]) -> Finding | None:
    def place(finding: Finding) -> tuple[int, int]:
        return finding.failure.step, list(Fault).index(finding.failure.fault)

    return min(filter(None, findings), key=place, default=None)


def _forks(ours: Books, theirs: Books) -> Iterator[AuditFailed]:
    if (ours.pledges, ours.shares) != (theirs.pledges, theirs.shares):
        yield AuditFailed(0, Fault.TWO_STORIES)
    for step, (one, other) in enumerate(zip_longest(ours.intents, theirs.intents), 1):
        if one != other:
            yield AuditFailed(step, Fault.TWO_STORIES)
            return
