"""Choosing how many are aboard, where they need no names."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, output

from kraken_table.feed_the_kraken.setup import CREW_CARDS
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Ui


def crew_size(ui: Ui, players: int, text: str, change: Callable[[int], None]) -> Node:
    limit = ngettext(
        "The ship takes {fewest} to {most}.", "The ship takes {fewest} to {most}.", max(CREW_CARDS)
    )
    why_not = limit.format(fewest=min(CREW_CARDS), most=max(CREW_CARDS))

    def step(name: str, icon: str, label: str, to: int) -> Node:
        refusal = None if to in CREW_CARDS else why_not
        return ui.icon_button(name, icon, label, partial(change, to), refusal)

    return div(".crew-size")[
        step("fewer", "minus", _("One player fewer"), players - 1),
        output[text],
        step("more", "plus", _("One player more"), players + 1),
    ]
