"""Which parts of the assistant a table uses."""

from collections.abc import Mapping
from typing import Any

from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import with_defaults

from .. import setup

DEALT, ENTERED = "dealt", "entered"


def settle_options(players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    on_the_map = setup.settle_options(players, {k: v for k, v in given.items() if k == "journey"})
    options = with_defaults(given, keeper=True, chips=DEALT, tracker=True, journey=None)
    options["journey"] = on_the_map["journey"]
    if not (options["keeper"] or options["tracker"]):
        raise BadOptions("the assistant needs its keeper, its tracker or both")
    if options["chips"] not in (DEALT, ENTERED):
        raise BadOptions(f"chips must be {DEALT!r} or {ENTERED!r}, not {options['chips']!r}")
    return options
