"""`kraken-table simulate`: its options, and what it prints."""

import json
import secrets
from dataclasses import asdict
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from kraken_table import BadOptions

from .refusals import refuse
from .simulation import Simulation, plan
from .tallies import STUDIES, Tally


def _level_of(whom: str) -> Any:
    return typer.Option(help=f"Feed the Kraken: the level of {whom}.", show_default="--level")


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
    no_characters: Annotated[
        bool, typer.Option("--no-characters", help="Feed the Kraken: deal no characters.")
    ] = False,
    fair_start: Annotated[
        bool, typer.Option("--fair-start", help="Kraken Wind: later players start with gold.")
    ] = False,
    level: Annotated[
        str, typer.Option(help="Every bot's level: blind, easy, medium or hard.")
    ] = "easy",
    sailors: Annotated[str | None, _level_of("the Sailors")] = None,
    pirates: Annotated[str | None, _level_of("the Pirates")] = None,
    cult: Annotated[str | None, _level_of("the Cult, converts included")] = None,
    seats: Annotated[
        str | None,
        typer.Option(help="A level for each player, as hard,easy. They move on a seat each game."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same games.", show_default="random")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="The most cores to use.", show_default="all")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Have bots play many games, and print how often each faction or seat wins."""
    options: dict[str, Any] = {} if journey is None else {"journey": journey}
    if no_characters:
        options["characters"] = False
    if fair_start:
        options["fair_start"] = True
    named = {"sailor": sailors, "pirate": pirates, "cult": cult}
    factions = {faction: name for faction, name in named.items() if name is not None}
    lineup = [] if seats is None else seats.split(",")
    seed = secrets.randbits(32) if seed is None else seed  # short enough to type in again
    try:
        run = plan(game, games, players, options, level, seed, factions, lineup)
    except BadOptions as error:
        refuse(str(error))
    played = track(run.played(jobs), "Sailing", total=games, console=Console(stderr=True))
    tally = STUDIES[run.game].tally(list(played), run.seats)
    if as_json:
        typer.echo(json.dumps({**asdict(run), **tally.figures}, indent=2))
    else:
        _print_table(run, tally)


def _print_table(run: Simulation, tally: Tally) -> None:
    first, *figures = tally.columns
    table = Table(first, *(Column(name, justify="right") for name in figures))
    for row in tally.rows:
        table.add_row(*row)
    options = STUDIES[run.game].describe(run.options)
    typer.echo(f"{run.game}, {options}, {_crew(run)}, seed {run.seed}")
    Console().print(table)
    if tally.caption:
        typer.echo(tally.caption)


def _crew(run: Simulation) -> str:
    if run.seats:
        return f"{' v '.join(run.seats)}, seats rotated"
    but = ", ".join(f"{faction} {level}" for faction, level in run.factions.items())
    return f"{run.players} {run.level} bots" + (f" ({but})" if but else "")
