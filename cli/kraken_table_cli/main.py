"""The command line: its options, and what it prints."""

import json
import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from typer.core import TyperCommand

from kraken_table import BadOptions, BadRecord
from kraken_table.table.protocol.audit import AuditFailed

from .simulation import Simulation, plan
from .tallies import STUDIES, Tally
from .verification import describe, verify_file

app = typer.Typer(add_completion=False, no_args_is_help=True)


def _refuse(reason: str) -> NoReturn:
    typer.echo(f"kraken-table: {reason}", err=True)
    raise typer.Exit(2)


class _TerseCommand(TyperCommand):
    """Reports a mistyped option in one line, as it does an option that the rules refuse."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            _refuse(error.format_message())


@app.callback()
def kraken_table() -> None:
    """Have bots play Kraken Table's games, or check a game that people played."""


@app.command(cls=_TerseCommand)
def verify(file: Annotated[Path, typer.Argument(help="A game exported from a phone.")]) -> None:
    """Replay a signed game. Exits with 0 if it holds, 1 if not, and 2 if it cannot be read."""
    try:
        report = verify_file(file)
    except OSError as error:
        _refuse(f"cannot read {file}: {error.strerror}")
    except BadRecord as error:
        _refuse(str(error))
    typer.echo("\n".join(describe(report)))
    if isinstance(report.audit, AuditFailed):
        raise typer.Exit(1)


@app.command(cls=_TerseCommand)
def simulate(
    game: Annotated[
        str, typer.Argument(help="feed-the-kraken or kraken-wind.")
    ] = "feed-the-kraken",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    players: Annotated[
        int | None,
        typer.Option(help="5 to 11; in Kraken Wind, 2 to 6.", show_default="7; in Kraken Wind, 4"),
    ] = None,
    journey: Annotated[
        str | None,
        typer.Option(help="Feed the Kraken: quick or long.", show_default="long from 8 players"),
    ] = None,
    fair_start: Annotated[
        bool, typer.Option("--fair-start", help="Kraken Wind: later players start with gold.")
    ] = False,
    level: Annotated[str, typer.Option(help="Every bot's level: blind, easy or hard.")] = "easy",
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same games.", show_default="random")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Have bots play many games, and print how often each faction or seat wins."""
    options: dict[str, Any] = {} if journey is None else {"journey": journey}
    if fair_start:
        options["fair_start"] = True
    seed = secrets.randbits(32) if seed is None else seed  # short enough to type in again
    try:
        simulation = plan(game, games, players, options, level, seed)
    except BadOptions as error:
        _refuse(str(error))
    stderr = Console(stderr=True)
    played = track(simulation.played(), "Sailing", total=games, console=stderr)
    tally = STUDIES[simulation.game].tally(played)
    if as_json:
        typer.echo(json.dumps({**asdict(simulation), **tally.figures}, indent=2))
    else:
        _print_table(simulation, tally)


def _print_table(run: Simulation, tally: Tally) -> None:
    first, *figures = tally.columns
    table = Table(first, *(Column(name, justify="right") for name in figures))
    for row in tally.rows:
        table.add_row(*row)
    options = STUDIES[run.game].describe(run.options)
    typer.echo(f"{run.game}, {options}, {run.players} {run.level} bots, seed {run.seed}")
    Console().print(table)
    if tally.caption:
        typer.echo(tally.caption)
