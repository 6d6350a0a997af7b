"""`kraken-table verify`: reading a signed game, and putting its audit into words."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from kraken_table import BadRecord
from kraken_table.core.codec import MAX_CHARACTERS
from kraken_table.core.ids import PhoneId
from kraken_table.table.game.audit import AuditFailed, Fault
from kraken_table.table.game.export import Report, verify_export

from .refusals import refuse
from .sodium import Sodium

_WIDEST_CHARACTER = 4  # in bytes

FAULTS = {
    Fault.RIGGED_DEAL: "the seats, options or secrets are not those that every phone pledged",
    Fault.FORGED_MOVE: "the seat's phone did not sign the move, or the table did not consent",
    Fault.ILLEGAL_MOVE: "the move is against the rules, out of its turn or played twice",
    Fault.DROPPED_MOVE: "the dealer signed a receipt for a move that is not in its transcript",
    Fault.REFUSED_MOVE: "the dealer played a move that it had refused",
    Fault.FALSE_SECRET: "the dealer told a phone a secret that the replay does not give",
    Fault.FALSE_NEWS: "the dealer told a phone public news that the replay does not give",
    Fault.WITHHELD: "the dealer kept an update from a phone",
    Fault.TWO_STORIES: "the dealer signed two histories, which part here",
    Fault.UNFINISHED: "the moves stop before the game does",
    Fault.UNSIGNED: "each move holds, but the dealer did not sign this history",
}


def verify(file: Annotated[Path, typer.Argument(help="A game exported from a phone.")]) -> None:
    """Replay a signed game. Exits with 0 if it holds, 1 if not, and 2 if it cannot be read."""
    try:
        report = verify_file(file)
    except OSError as error:
        refuse(f"cannot read {file}: {error.strerror}")
    except BadRecord as error:
        refuse(str(error))
    typer.echo("\n".join(describe(report)))
    if isinstance(report.audit, AuditFailed):
        raise typer.Exit(1)


def verify_file(path: Path) -> Report:
    with path.open("rb") as file:
        data = file.read(_WIDEST_CHARACTER * (MAX_CHARACTERS + 2))  # enough to be too long
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise BadRecord("the file is not Unicode text: save it as UTF-8") from error
    return verify_export(Sodium(), text)


def describe(report: Report) -> Iterator[str]:
    charter, audit = report.charter, report.audit
    yield f"{charter.game}, {len(charter.seats)} seats, {report.steps} steps"
    yield f"Game: {charter.id.hex()}"
    yield f"Dealer: {', then '.join(_phones(report, [dealer]) for dealer in report.dealers)}"
    if not report.fair:
        yield "Begun on one phone: the deal, and the moves made there, are unverified"
    if bots := [place.name for place in report.seats if place.bot]:
        yield f"Bots, whose moves are the dealer's word: {', '.join(bots)}"
    if isinstance(audit, AuditFailed):
        yield f"FAILED at step {audit.step or '0 (the deal)'}: {FAULTS[audit.fault]}"
        if audit.phone and audit.phone in {*charter.keys, *(it.phone for it in report.seats)}:
            yield f"Phone: {_phones(report, [audit.phone])}"
        return
    winners = report.outcome.winners if report.outcome else ()
    yield f"Winners: {', '.join(report.seats[seat].name for seat in winners) or 'nobody'}"
    phones = len(audit.confirmed_by + audit.unconfirmed)
    yield f"VERIFIED, and confirmed by {len(audit.confirmed_by)} of {phones} phones"
    if audit.unconfirmed:
        yield f"Not confirmed by: {_phones(report, audit.unconfirmed)}"


def _phones(report: Report, phones: Iterable[PhoneId]) -> str:
    def seats(phone: PhoneId) -> str:
        return ", ".join(it.name for it in report.seats if it.phone == phone) or "no seat"

    return "; ".join(f"{phone[:8]} ({seats(phone)})" for phone in phones)
