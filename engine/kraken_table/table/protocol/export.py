"""A finished game as a file, with its signatures."""

from collections.abc import Mapping
from dataclasses import dataclass

from kraken_table.core.codec import dump, parse
from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Outcome

from ..crypto import Crypto
from ..events import Reason, Rejected
from .audit import AuditFailed, AuditVerified, Examination, Fault
from .deal import check_charter
from .messages import Books, Charter, Message, Signed, Verdict

_FORMAT = "kraken-table/signed-game"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class _Export:
    format: str
    version: int
    books: Signed[Books]
    verdicts: Mapping[str, Signed[Verdict]]  # by phone
    evidence: Signed[Message] | None


@dataclass(frozen=True, slots=True)
class Report:
    charter: Charter
    steps: int
    outcome: Outcome | None
    audit: AuditVerified | AuditFailed


def write_export(
    books: Signed[Books], verdicts: Mapping[str, Signed[Verdict]], evidence: Signed[Message] | None
) -> str:
    return dump(_Export(_FORMAT, _VERSION, books, verdicts, evidence))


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
    dealer = charter.keys[charter.dealer]
    if export.evidence and not export.evidence.is_by(crypto, dealer):
        raise BadRecord("the dealer did not sign the evidence against it")
    if not all(
        phone in charter.keys and verdict.is_by(crypto, charter.keys[phone])
        for phone, verdict in export.verdicts.items()
    ):
        raise BadRecord("a verdict was not signed by a phone of this game")
    examined = Examination(crypto, books, [export.evidence] if export.evidence else [])
    audit: AuditVerified | AuditFailed = tally(books, export.verdicts)
    if examined.finding:
        audit = examined.finding.failure
    elif not export.books.is_by(crypto, dealer):  # last, since any other fault names its step
        audit = AuditFailed(len(books.intents) + 1, Fault.UNSIGNED)
    outcome = examined.dealer.referee.outcome if examined.dealer else None
    return Report(charter, len(books.intents), outcome, audit)


def tally(books: Books, verdicts: Mapping[str, Signed[Verdict]]) -> AuditVerified:
    agreement = Verdict(books.charter.digest, books.digest, agrees=True)
    agreed = {phone for phone, verdict in verdicts.items() if verdict.message == agreement}
    phones = books.charter.keys
    return AuditVerified(
        confirmed_by=tuple(phone for phone in phones if phone in agreed),
        unconfirmed=tuple(phone for phone in phones if phone not in agreed),
    )
