"""The audit: play the dealer's transcript again, and hold it against all that it has signed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import reduce
from itertools import zip_longest
from typing import Any, TypeAlias

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId

from ..crypto import Crypto
from ..events import Rejected
from ..local.game_runner import GameRunner
from ..messages.signing import Message, Signed
from ..messages.types import Refusal, Transcript, Update
from . import fair_deal
from .participants import Participants
from .update_reader import Known, UpdateReader
from .updates import UpdateWriter


class Fault(StrEnum):
    """Causes come before their effects: of several faults at one step, the first is named."""

    RIGGED_DEAL = auto()  # a pledge or a secret is missing, forged or not the one pledged
    FORGED_MOVE = auto()  # the seat's phone did not sign it, or the table did not consent
    DROPPED_MOVE = auto()  # it has a receipt, but is not in the transcript
    REFUSED_MOVE = auto()  # it was turned down, but is in the transcript
    ILLEGAL_MOVE = auto()  # against the rules, out of its turn, or played twice
    FALSE_SECRET = auto()  # a phone was told something private that the replay does not give
    FALSE_NEWS = auto()  # likewise something public
    WITHHELD = auto()  # this phone was never sent an update
    TWO_STORIES = auto()  # the dealer signed another transcript for another phone
    UNFINISHED = auto()  # the transcript stops before the game does
    UNSIGNED = auto()  # the dealer did not sign this transcript


@dataclass(frozen=True, slots=True)
class AuditPending:
    """The dealer has not opened its transcript."""


@dataclass(frozen=True, slots=True)
class AuditVerified:
    confirmed_by: tuple[PhoneId, ...]  # those that found the same transcript true, ours among them
    unconfirmed: tuple[PhoneId, ...]


@dataclass(frozen=True, slots=True)
class AuditFailed:
    step: int  # 0 is the deal, and n is the nth step in the transcript
    fault: Fault
    phone: PhoneId | None = None  # the one that was wronged, if it is known


Audit: TypeAlias = AuditPending | AuditVerified | AuditFailed


@dataclass(frozen=True, slots=True)
class Finding:
    failure: AuditFailed
    evidence: Signed[Message] | None = None  # what proves it to another phone


class Examination:
    def __init__(
        self,
        crypto: Crypto,
        transcript: Transcript,
        statements: Sequence[Signed[Message]],
        witness: PhoneId | None = None,
    ) -> None:
        """The statements are the dealers', with their signatures checked.

        They hold every update that was sent to the witness. The charter has been checked.
        """
        self._crypto, self._transcript, self._witness = crypto, transcript, witness
        self._played = {signed.message.digest for signed in transcript.intents}
        self._updates: dict[tuple[PhoneId, int], Signed[Any]] = {}
        self._refusals: dict[bytes, Signed[Message]] = {}
        self._next: dict[PhoneId, int] = {}  # the number of the update that is due
        self._known: dict[PhoneId, Known] = {}  # by the replay, and read only when needed
        self._unread: dict[PhoneId, list[Update]] = defaultdict(list)
        findings: list[Finding] = []
        for signed in statements:
            match signed.message:
                case Update(game, to, number) if game == transcript.charter.id:
                    self._updates[to, number] = signed
                case Refusal(request=request):
                    self._refusals[request] = signed
                case Transcript(charter) as other if charter.id == transcript.charter.id:
                    findings += (Finding(failure, signed) for failure in _forks(transcript, other))
        self.runner: GameRunner[Any] | None = None  # at the end of the game, if it gets there
        self.participants = Participants(transcript.charter)  # as far as it gets
        self.finding = first([*self._replay(), *findings])

    def _replay(self) -> Iterator[Finding]:
        transcript, charter = self._transcript, self._transcript.charter
        if not fair_deal.was_fair(self._crypto, transcript):
            yield Finding(AuditFailed(0, Fault.RIGGED_DEAL))
            return
        seed = fair_deal.seed(charter, transcript.shares)
        told = {phone for phone, _ in self._updates} | {self._witness}
        try:
            update_writer = UpdateWriter(charter, seed, transcript.begun_as, told)
        except BadRecord:
            yield Finding(AuditFailed(0, Fault.RIGGED_DEAL))
            return
        self.participants = participants = update_writer.participants
        yield from self._compare(0, update_writer.deal())
        for step, signed in enumerate(transcript.intents, 1):
            yield from self._dropped(step)
            holder = participants.author(signed.message)
            if not participants.is_authentic(self._crypto, signed):
                yield Finding(AuditFailed(step, Fault.FORGED_MOVE, holder))
                return
            # What one dealer has refused, its successor may be asked again.
            refusal = self._refusals.get(signed.message.digest)
            if refusal and refusal.is_by(self._crypto, participants.keys[participants.dealer]):
                yield Finding(AuditFailed(step, Fault.REFUSED_MOVE, holder), refusal)
            try:
                updates = update_writer.take(signed.message)
            except Rejected:
                yield Finding(AuditFailed(step, Fault.ILLEGAL_MOVE, holder))
                return
            yield from self._compare(step, updates)
        beyond = len(transcript.intents) + 1
        yield from self._dropped(beyond)
        if update_writer.runner.referee.outcome is None:
            yield Finding(AuditFailed(beyond, Fault.UNFINISHED))
            return
        self.runner = update_writer.runner
        for (phone, _), surplus in self._updates.items():
            yield Finding(AuditFailed(beyond, Fault.FALSE_NEWS, phone), surplus)

    def _dropped(self, step: int) -> Iterator[Finding]:
        """Looked for first, as a gap in the transcript makes the next move seem the wrong one."""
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
            elif told and (fault := self._untruth(told.message, due)):
                yield Finding(AuditFailed(step, fault, due.to), told)
            self._unread[due.to].append(due)

    def _untruth(self, told: Update, due: Update) -> Fault | None:
        """An update that differs only in fields that we do not know has told us nothing false."""
        if told.digest == due.digest:
            return None
        after = UpdateReader(self._transcript.charter).after
        known = reduce(after, self._unread.pop(due.to, ()), self._known.get(due.to, Known()))
        self._known[due.to], true = known, after(known, due)
        try:
            said = after(known, told)
        except Rejected:
            return Fault.FALSE_NEWS if told.public != due.public else Fault.FALSE_SECRET
        if said.public != true.public:
            return Fault.FALSE_NEWS
        return Fault.FALSE_SECRET if said != true or told.receipt != due.receipt else None


def first(findings: Iterable[Finding | None]) -> Finding | None:
    def place(finding: Finding) -> tuple[int, int]:
        return finding.failure.step, list(Fault).index(finding.failure.fault)

    return min(filter(None, findings), key=place, default=None)


def _forks(ours: Transcript, theirs: Transcript) -> Iterator[AuditFailed]:
    if (ours.pledges, ours.shares) != (theirs.pledges, theirs.shares):
        yield AuditFailed(0, Fault.TWO_STORIES)
    for step, (one, other) in enumerate(zip_longest(ours.intents, theirs.intents), 1):
        if one != other:
            yield AuditFailed(step, Fault.TWO_STORIES)
            return
