"""The reckoning: who won, and everybody's gold."""

from collections.abc import Sequence

from htpy import Node, div, li, ol, p, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.ending import reckon
from kraken_table.kraken_wind.game import View
from kraken_table_web.language import _, named, ngettext, say
from kraken_table_web.ui import art
from kraken_table_web.widgets import heading

from . import words
from .pieces import ship_art
from .story import why_it_ended


def verdict(view: View, names: Sequence[str]) -> str:
    winners = reckon(view).winners
    if len(winners) == 1:
        return say(_("{name} wins"), name=named(names[winners[0]]))
    return _("A shared win")


def ending(view: View, names: Sequence[str], trust: Node) -> Node:
    result = reckon(view)

    def standing(seat: Seat) -> Node:
        gold, wins = result.gold[seat], seat in result.winners
        return li(class_=[f"wind-seat-{seat}", {"wins": wins}])[
            span(".wind-rank")[
                span(role="img", aria_label=_("Winner"))[art("trophy")]
                if wins
                else 1 + sum(other > gold for other in result.gold)
            ],
            ship_art(seat),
            span(".row-text")[
                span(".wind-name.one-line")[named(names[seat])], span(".fine")[_career(view, seat)]
            ],
            span(".wind-sum", role="img", aria_label=words.gold(gold))[
                gold, art("wind-coin", "wind-good")
            ],
        ]

    richest_first = sorted(view.order, key=lambda seat: -result.gold[seat])
    return div(".scroll", tabindex="0")[
        art("wind-landfall", "landfall"),
        heading(verdict(view, names)),
        p(".purpose")[why_it_ended(result.cause)],
        trust,
        ol(".wind-standings", data_size=len(names))[map(standing, richest_first)],
    ]


def _career(view: View, seat: Seat) -> str:
    sold = sum(isinstance(event, events.Traded) and event.seat == seat for event in view.log)
    hits = sum(isinstance(event, events.Hit) and event.seat == seat for event in view.log)
    sales = ngettext("{count} good sold", "{count} goods sold", sold).format(count=sold)
    luck = ngettext("hit once", "hit {count} times", hits) if hits else _("never hit")
    return f"{sales}, {luck.format(count=hits)}"
