"""The fair deal: every phone pledges a secret before any is shown, and all go into the seed."""

from collections.abc import Sequence

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import canonical, to_json
from kraken_table.core.errors import BadOptions
from kraken_table.core.ids import PhoneId
from kraken_table.games import GAMES, rules_named

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..local.game_runner import GameRunner
from ..local.journal import TableRecord
from ..messages.lobby import OUR_VERSIONS, check_seating, has_level, has_versions
from ..messages.signing import Signed, digest
from ..messages.types import Charter, Place, Pledge, Pledges, SeedShare, Transcript
from ..wire.identity import Keys

SECRET_BYTES = 32


def check_charter(charter: Charter) -> None:
    """It must be a game that this engine can play."""
    check_seating(charter.phones, charter.seats)
    if not has_versions(OUR_VERSIONS, charter):
        raise Rejected(Reason.UNEXPECTED)
    try:
        settled = GAMES[charter.game].settle_for(charter.rules, len(charter.seats), charter.options)
    except BadOptions as error:
        raise Rejected(Reason.MALFORMED) from error
    if settled != charter.options or charter.dealer not in charter.keys:
        raise Rejected(Reason.MALFORMED)
    if any(place.bot and place.bot not in LEVELS.get(charter.game, {}) for place in charter.seats):
        raise Rejected(Reason.UNEXPECTED)
    if not all(has_level(charter.protocol, place.bot) for place in charter.seats):
        raise Rejected(Reason.UNEXPECTED)


def charter_for(record: TableRecord, phone: Keys) -> Charter:
    """For a game that was begun on this phone alone. Raises BadOptions or BadRecord."""
    runner = GameRunner(rules_named(record.terms.game, GAMES), record)
    terms, names = runner.referee.terms, enumerate(runner.names)
    if runner.referee.outcome:
        raise BadOptions("that game is over")
    seats = tuple(Place(name, phone.id, runner.bots.get(seat, "")) for seat, name in names)
    try:
        check_seating((phone,), seats)
    except Rejected as rejected:
        raise BadOptions(f"those seats cannot be linked: {rejected.reason}") from rejected
    protocol, begun_as = max(OUR_VERSIONS.protocols), fingerprint(record)
    return Charter(
        protocol, phone.id, 1, (phone,), seats, terms.game, terms.rules, terms.options, begun_as
    )


def fingerprint(record: TableRecord | None) -> bytes | None:
    return digest(b"record", canonical(to_json(record))) if record else None


def pledge(charter: Charter, phone: PhoneId, secret: bytes) -> Pledge:
    # With the phone's id in it, a copy of another's pledge cannot be opened.
    return Pledge(charter.id, digest(b"pledge", charter.id, phone.encode(), secret))


def all_pledged(crypto: Crypto, charter: Charter, pledges: Pledges) -> bool:
    return len(pledges.pledges) == len(charter.phones) and all(
        signed.message.game == charter.id and signed.is_by(crypto, keys)
        for signed, keys in zip(pledges.pledges, charter.phones, strict=True)
    )


def honours(charter: Charter, pledges: Pledges, phone: PhoneId, share: SeedShare) -> bool:
    """Naming the whole set stops a dealer from making each guest a different pledge."""
    pledged = pledges.pledges[list(charter.keys).index(phone)].message
    in_form = share.pledges == pledges.digest and len(share.secret) == SECRET_BYTES
    return in_form and charter.allows(share) and pledged == pledge(charter, phone, share.secret)


def was_fair(crypto: Crypto, transcript: Transcript) -> bool:
    charter, pledges, shares = transcript.charter, transcript.pledges, transcript.shares
    return (
        all_pledged(crypto, charter, pledges)
        and charter.begun_as == fingerprint(transcript.begun_as)
        and len(shares) == len(charter.phones)
        and all(
            share.is_by(crypto, keys) and honours(charter, pledges, keys.id, share.message)
            for share, keys in zip(shares, charter.phones, strict=True)
        )
    )


def seed(charter: Charter, shares: Sequence[Signed[SeedShare]]) -> str:
    return digest(b"seed", charter.id, *(share.message.secret for share in shares)).hex()
