"""The first release's bots, to sit at today's tables."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from kraken_table.bots.base import Bot
from tooling.first_release import unpack
from tooling.project import cached

_PACKAGE = "released_bots"


def _unpack(folder: Path) -> None:
    """Under another name, so that they go on importing today's rules."""
    for file in unpack(folder / _PACKAGE, "engine/kraken_table/bots").rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace("kraken_table.bots", _PACKAGE), "utf-8")


@cache
def _levels() -> ModuleType:
    sys.path.append(str(cached("released-bots", [Path(__file__)], _unpack)))
    return import_module(f"{_PACKAGE}.levels")


def released_bot(game: str, seed: int) -> Bot[Any]:
    """Its `hard`."""
    bot: Bot[Any] = _levels().bot(game, "hard", seed)
    return bot
