"""Which parts of the assistant a table uses."""

from collections.abc import Mapping
from typing import Any

from kraken_table.core.errors import BadOptions

from .. import setup

DEALT, ENTERED = "dealt", "entered"


def settle_options(players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    on_the_map = setup.settle_options(players, {k: v for k, v in given.items() if k == "journey"})
    options = {"keeper": True, "chips": DEALT, "tracker": True, "journey": None}
    for name in given.keys() - options.keys():
        raise BadOptions(f"there is no option {name!r}: choose from {', '.join(options)}")
    options |= {**given, "journey": on_the_map["journey"]}
    for part in ("keeper", "tracker"):
        if not isinstance(options[part], bool):
            raise BadOptions(f"{part} must be True or False, not {options[part]!r}")
    if not (options["keeper"] or options["tracker"]):
        raise BadOptions("the assistant needs its keeper, its tracker or both")
    if options["chips"] not in (DEALT, ENTERED):
        raise BadOptions(f"chips must be {DEALT!r} or {ENTERED!r}, not {options['chips']!r}")
    return options
