"""A finished game as a file, with its signatures."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from unicodedata import normalize

from kraken_table.core.codec import Omissible, dump, from_json, json_name, read_json
from kraken_table.core.errors import BadRecord, Flaw
from kraken_table.core.formats import Format, only_additions
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Outcome

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..local.journal import TableRecord
from ..messages.recovery import Appointed, Boarded
from ..messages.signing import Message, Signed
from ..messages.types import Charter, Place, Transcript, Verdict
from ..wire.identity import Keys
from .audit import AuditFailed, AuditVerified, Examination, Fault
from .fair_deal import check_charter
from .participants import Participants


@dataclass(frozen=True, slots=True)
class _Export:
    format: str
    version: int
    transcript: Annotated[Signed[Transcript], json_name("books")]
    verdicts: Mapping[PhoneId, Signed[Verdict]]
    evidence: Signed[Message] | None
    heir: Omissible[Signed[Appointed] | None] = None  # a dealer that came after the last move


# Its version is its game's protocol. No upgrade may touch what is signed.
_FORMAT = Format("kraken-table/signed-game", {1: only_additions})


@dataclass(frozen=True, slots=True)
class Report:
    charter: Charter
    steps: int
    outcome: Outcome | None
    audit: AuditVerified | AuditFailed
    record: TableRecord | None  # if the transcript plays to the end
    dealers: tuple[PhoneId, ...]  # in their order
    seats: tuple[Place, ...]  # at the end

    @property
    def fair(self) -> bool:
        """Or it was begun on one phone, and nobody can vouch for its deal."""
        return self.charter.begun_as is None


def write_export(
    transcript: Signed[Transcript],
    verdicts: Mapping[PhoneId, Signed[Verdict]],
    evidence: Signed[Message] | None,
    heir: Signed[Appointed] | None,
) -> str:
    version = transcript.message.charter.protocol  # so an older app that took part can open it
    return dump(_Export(_FORMAT.name, version, transcript, verdicts, evidence, heir))


def verify_export(crypto: Crypto, text: str) -> Report:
    """Raises BadRecord if the text cannot be judged at all."""
    data = read_json(text)
    with suppress(LookupError, TypeError):  # an editor may respell the accents that were signed
        for place in data["books"]["message"]["charter"]["seats"]:
            place["name"] = normalize("NFC", place["name"])
    export = from_json(_FORMAT.newest(data), _Export)
    transcript, charter = export.transcript.message, export.transcript.message.charter
    try:
        check_charter(charter)
    except Rejected as rejected:
        if rejected.reason is Reason.UNEXPECTED:
            raise BadRecord("the game needs a newer Kraken Table", kind=Flaw.TOO_NEW) from rejected
        raise BadRecord("the game's phones, seats or options are damaged") from rejected
    examined = Examination(crypto, transcript, [export.evidence] if export.evidence else [])
    participants, phones = examined.participants, phones_in(transcript)
    steps, evidence, heir = len(transcript.intents), export.evidence, export.heir
    if evidence and not by_a_dealer(crypto, evidence, transcript, participants, heir):
        raise BadRecord("the dealer did not sign the evidence against it")
    if not all(
        phone in phones and verdict.is_by(crypto, phones[phone])
        for phone, verdict in export.verdicts.items()
    ):
        raise BadRecord("a verdict was not signed by a phone of this game")
    audit: AuditVerified | AuditFailed = tally(transcript, participants, export.verdicts)
    if examined.finding:
        audit = examined.finding.failure
    elif not by_a_dealer(crypto, export.transcript, transcript, participants, heir):
        audit = AuditFailed(steps + 1, Fault.UNSIGNED)  # any other fault names its step
    runner, dealers = examined.runner, tuple(participants.dealers)
    outcome, record = (runner.referee.outcome, runner.record()) if runner else (None, None)
    return Report(charter, steps, outcome, audit, record, dealers, participants.seats)


def phones_in(transcript: Transcript) -> dict[PhoneId, Keys]:
    steps = (signed.message for signed in transcript.intents)
    later = {step.keys.id: step.keys for step in steps if isinstance(step, Boarded)}
    return {**transcript.charter.keys, **later}


def by_a_dealer(
    crypto: Crypto,
    statement: Signed[Message],
    transcript: Transcript,
    participants: Participants,
    heir: Signed[Appointed] | None,
) -> bool:
    """By any phone that the table has made a dealer of this game."""
    dealers, phones = set(participants.dealers), phones_in(transcript)
    # Also beyond the step at which a faulty game stops.
    for signed in filter(None, (*transcript.intents, heir)):
        if isinstance(signed.message, Appointed) and participants.is_authentic(crypto, signed):
            dealers.add(signed.message.consent.proposal.proposer)
    return any(statement.is_by(crypto, phones[dealer]) for dealer in dealers)


def tally(
    transcript: Transcript, participants: Participants, verdicts: Mapping[PhoneId, Signed[Verdict]]
) -> AuditVerified:
    agreement = Verdict(transcript.charter.id, transcript.digest, agrees=True)
    agreed = {phone for phone, verdict in verdicts.items() if verdict.message == agreement}
    heard_or_awaited = {*verdicts, *participants.witnesses}
    phones = [phone for phone in participants.keys if phone in heard_or_awaited]
    return AuditVerified(
        confirmed_by=tuple(phone for phone in phones if phone in agreed),
        unconfirmed=tuple(phone for phone in phones if phone not in agreed),
    )
