"""How every command turns down bad input: one line, and status 2."""

from typing import Any, NoReturn

import typer
from typer.core import TyperCommand

from kraken_table.core.errors import brief


def refuse(reason: str) -> NoReturn:
    typer.echo(f"kraken-table: {brief(reason)}", err=True)
    raise typer.Exit(2)


class TerseCommand(TyperCommand):
    """Reports a mistyped option in one line, as it does an option that the rules refuse."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            refuse(error.format_message())
