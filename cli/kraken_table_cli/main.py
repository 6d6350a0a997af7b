"""The command line: each command has a module of its own."""

import typer

from .hosting import export, serve
from .refusals import TerseCommand
from .simulate import simulate
from .verification import verify

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.callback()
def kraken_table() -> None:
    """Serve or export the app, have bots play its games, or check a game that people played."""


for command in verify, simulate, serve, export:
    app.command(cls=TerseCommand)(command)
