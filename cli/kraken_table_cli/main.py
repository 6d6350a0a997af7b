"""The command line: its options, and what it prints."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from typer.core import TyperCommand

from kraken_table import BadOptions

from .simulation import Simulation, count_wins, plan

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


@app.callback()  # without one, Typer would make a lone command the whole program
def kraken_table() -> None:
    """Kraken Table's games, played by bots."""


@app.command(cls=_TerseCommand)
def simulate(
    game: Annotated[str, typer.Argument(help="The game to play.")] = "feed-the-kraken",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    players: Annotated[int, typer.Option(help="The size of the crew, 5 to 11.")] = 7,
    journey: Annotated[
        str | None, typer.Option(help="quick or long.", show_default="long from 8 players")
    ] = None,
    level: Annotated[str, typer.Option(help="Every bot's level: blind, easy or hard.")] = "easy",
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same games.", show_default="random")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Have bots play many games, and print how often each faction wins."""
    options = {} if journey is None else {"journey": journey}
    seed = secrets.randbits(32) if seed is None else seed  # short enough to type in again
    try:
        simulation = plan(game, games, players, options, level, seed)
    except BadOptions as error:
        _refuse(str(error))
    stderr = Console(stderr=True)
    wins = count_wins(track(simulation.outcomes(), "Sailing", total=games, console=stderr))
    if as_json:
        rates = {faction: won / games for faction, won in wins.items()}
        typer.echo(json.dumps(asdict(simulation) | {"wins": wins, "win_rates": rates}, indent=2))
    else:
        _print_table(simulation, wins)


def _print_table(run: Simulation, wins: Mapping[str, int]) -> None:
    table = Table("Faction", Column("Wins", justify="right"), Column("Win rate", justify="right"))
    for faction, won in wins.items():
        table.add_row(faction.title(), f"{won:,}", f"{won / run.games:.1%}")
    typer.echo(
        f"{run.game}, {run.options['journey']} journey, {run.players} {run.level} bots, "
        f"seed {run.seed}"
    )
    Console().print(table)
