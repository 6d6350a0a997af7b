"""The command line: its options, and what it prints."""

from pathlib import Path
from typing import Annotated

import typer

from kraken_table import BadRecord
from kraken_table.table.protocol.audit import AuditFailed

from .hosting import export, serve
from .refusals import TerseCommand, refuse
from .simulate import simulate
from .verification import describe, verify_file

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.callback()
def kraken_table() -> None:
    """Serve or export the app, have bots play its games, or check a game that people played."""


@app.command(cls=TerseCommand)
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


for command in simulate, serve, export:
    app.command(cls=TerseCommand)(command)
