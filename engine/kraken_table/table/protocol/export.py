"""A finished game as a file, with its signatures."""

from collections.abc import Mapping
from dataclasses import dataclass

from kraken_table.core.codec import Omissible, dump, parse
from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Outcome

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..journal import TableRecord
from ..wire.identity import Keys
from .audit import AuditFailed, AuditVerified, Examination, Fault
from .crew import Crew
from .deal import check_charter
from .messages import Books, Charter, Place, Verdict
from .recovery.messages import Appointed, Boarded
from .signing import Message, Signed

_FORMAT = "kraken-table/signed-game"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class _Export:
    format: str
    version: int
    books: Signed[Books]
    verdicts: Mapping[str, Signed[Verdict]]  # by phone
    evidence: Signed[Message] | None
    heir: Omissible[Signed[Appointed] | None] = None  # a dealer that came after the last move


@dataclass(frozen=True, slots=True)
class Report:
    charter: Charter
    steps: int
    outcome: Outcome | None
    audit: AuditVerified | AuditFailed
    record: TableRecord | None  # if the books play to the end
    dealers: tuple[str, ...]  # in their order
    seats: tuple[Place, ...]  # at the end

    @property
    def fair(self) -> bool:
        """Or it was begun on one phone, and nobody can vouch for its deal."""
        return self.charter.begun_as is None


def write_export(
    books: Signed[Books],
    verdicts: Mapping[str, Signed[Verdict]],
    evidence: Signed[Message] | None,
    heir: Signed[Appointed] | None,
) -> str:
    return dump(_Export(_FORMAT, _VERSION, books, verdicts, evidence, heir))


def verify_export(crypto: Crypto, text: str) -> Report:
    """Raises BadRecord if the text cannot be judged at all."""
    export = parse(text, _FORMAT, _VERSION, _Export)
    books, charter = export.books.message, export.books.message.charter
    try:
        check_charter(charter)
    except Rejected as rejected:
        if rejected.reason is Reason.UNEXPECTED:
            raise BadRecord("the game needs a newer Kraken Table") from rejected
        raise BadRecord("the game's phones, seats or options are damaged") from rejected
    examined = Examination(crypto, books, [export.evidence] if export.evidence else [])
    crew, phones = examined.crew, phones_in(books)
    if export.evidence and not by_a_dealer(crypto, export.evidence, books, crew, export.heir):
        raise BadRecord("the dealer did not sign the evidence against it")
    if not all(
        phone in phones and verdict.is_by(crypto, phones[phone])
        for phone, verdict in export.verdicts.items()
    ):
        raise BadRecord("a verdict was not signed by a phone of this game")
    audit: AuditVerified | AuditFailed = tally(books, crew, export.verdicts)
    if examined.finding:
        audit = examined.finding.failure
    elif not by_a_dealer(crypto, export.books, books, crew, export.heir):
        audit = AuditFailed(
            len(books.intents) + 1, Fault.UNSIGNED
        )  # any other fault names its step
    dealer = examined.dealer
    outcome, record = (dealer.referee.outcome, dealer.record()) if dealer else (None, None)
    dealers = tuple(crew.dealers)
    return Report(charter, len(books.intents), outcome, audit, record, dealers, crew.seats)


def phones_in(books: Books) -> dict[str, Keys]:
    steps = (signed.message for signed in books.intents)
    later = {step.keys.id: step.keys for step in steps if isinstance(step, Boarded)}
    return {**books.charter.keys, **later}


def by_a_dealer(
    crypto: Crypto,
    statement: Signed[Message],
    books: Books,
    crew: Crew,
    heir: Signed[Appointed] | None,
) -> bool:
    """By any phone that the table has made a dealer of this game."""
    dealers, phones = set(crew.dealers), phones_in(books)
    for signed in (*books.intents, heir):
        # Also beyond the step at which a faulty game stops.
        if signed and isinstance(signed.message, Appointed) and crew.is_authentic(crypto, signed):
            dealers.add(signed.message.consent.proposal.proposer)
    return any(statement.is_by(crypto, phones[dealer]) for dealer in dealers)


def tally(books: Books, crew: Crew, verdicts: Mapping[str, Signed[Verdict]]) -> AuditVerified:
    agreement = Verdict(books.charter.digest, books.digest, agrees=True)
    agreed = {phone for phone, verdict in verdicts.items() if verdict.message == agreement}
    heard_or_awaited = [it for it in crew.keys if it in verdicts or it in crew.witnesses]
    return AuditVerified(
        confirmed_by=tuple(phone for phone in heard_or_awaited if phone in agreed),
        unconfirmed=tuple(phone for phone in heard_or_awaited if phone not in agreed),
    )
