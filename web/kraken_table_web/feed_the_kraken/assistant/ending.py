"""The ending with no keeper: the bags are opened at the table, which says who won."""

from functools import partial

from htpy import Node, button, div, p, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.assistant.entries import Crown
from kraken_table.feed_the_kraken.events import Won
from kraken_table_web.language import _, named
from kraken_table_web.ui import Ui, art
from kraken_table_web.widgets import heading

from .. import words
from .scribe import Scribe


def winners(scribe: Scribe, ui: Ui, trust: Node) -> Node:
    sight = scribe.sight
    won = next(event for event in sight.view.log[::-1] if isinstance(event, Won))

    def player(seat: Seat, name: str) -> Node:
        wins = seat in sight.view.winners
        face = [wins and art("trophy"), span(".pick-name")[named(name)]]
        if sight.outcome:
            return wins and div(".pick")[face]
        crown = ui.tap(f"winner-{seat}", partial(scribe.enter, Crown(seat, not wins)))
        return button(".pick", crown, aria_pressed=str(wins).lower())[face]

    text = _("Open your bags. For the evening’s scores, tap everybody who has won.")
    if sight.outcome:
        text = _("The winners:") if sight.outcome.winners else _("No winners were entered.")
    return div(".scroll")[
        art(f"landfall-{won.faction}", "landfall"),
        heading(words.side(won.faction).victory),
        p(".purpose")[text],
        div(".picks.winners")[(player(*seated) for seated in enumerate(sight.names))],
        trust,
    ]
