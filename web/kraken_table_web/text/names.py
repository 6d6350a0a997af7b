"""Players' names, as people type and paste them."""

import re
from collections import Counter
from collections.abc import Sequence

from kraken_table.table.messages.lobby import MAX_NAME as MAX_NAME
from kraken_table.table.names import likeness as likeness
from kraken_table.table.names import tidy as tidy

from .language import _, ngettext

MAX_PASTE = 2000

_BETWEEN_NAMES = re.compile("[\r\n\t,\uff0c\u3001\u060c\u2028\u2029]")


def is_a_list(text: str) -> bool:
    return bool(_BETWEEN_NAMES.search(text))


def awaits_another(text: str) -> bool:
    """Whether it stops after a comma or a line's end."""
    return is_a_list(text) and not tidy(_BETWEEN_NAMES.split(text)[-1])


def split(text: str) -> list[str]:
    """One name a line, or with commas between."""
    return [name for name in map(tidy, _BETWEEN_NAMES.split(text)) if name]


def seated(typed: Sequence[str]) -> list[str]:
    """The names to play with: a blank one gets its seat's number, or the next that is free."""
    names = [tidy(name) for name in typed]
    for seat in range(len(names)):
        number = seat + 1
        while not names[seat]:
            # Translators: The name of a player who typed none.
            default = _("Player {number}").format(number=number)
            if likeness(default) not in map(likeness, names):
                names[seat] = default
            number += 1
    return names


def problems(names: Sequence[str]) -> list[str | None]:
    """What is wrong with each name, if anything."""
    uses = Counter(map(likeness, names))

    def problem(name: str) -> str | None:
        if len(name) > MAX_NAME:
            return ngettext(
                "A name can have {limit} character at most.",
                "A name can have {limit} characters at most.",
                MAX_NAME,
            ).format(limit=MAX_NAME)
        if uses[likeness(name)] > 1:
            return _("Two players have this name. Add an initial.")
        return None

    return [*map(problem, names)]
