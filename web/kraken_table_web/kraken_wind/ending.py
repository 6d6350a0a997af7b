"""The reckoning: who won, and everybody's gold."""

from collections.abc import Callable

from htpy import Node, div, li, ol, p, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.ending import reckon, richest
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.position import Position
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.session import seat_called_you
from kraken_table_web.text.language import _, named, ngettext, remarks, say
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.widgets import heading

from .pieces import crest, ship_art
from .placards import coins
from .text import words
from .text.story import why_it_ended


def verdict(sight: Sight[Position]) -> str:
    winner, *others = richest(sight.view)
    if others:
        return _("A shared win")
    if winner == seat_called_you(sight):
        return _("You win!")
    return say(_("{name} wins"), name=named(sight.names[winner]))


def ending(ui: Ui, sight: Sight[View], trust: Node) -> Node:
    view = sight.view

    def career(seat: Seat) -> str:
        mine = [e for e in view.log if isinstance(e, events.Traded | events.Hit) and e.seat == seat]
        hits = sum(isinstance(event, events.Hit) for event in mine)
        return record(len(mine) - hits, hits)

    return standings(ui, sight, [p(".purpose")[why_it_ended(reckon(view).cause)], trust], career)


def standings(ui: Ui, sight: Sight[Position], note: Node, career: Callable[[Seat], str]) -> Node:
    now, names, faces = sight.view, sight.names, ui.faces(sight.names)

    def standing(seat: Seat) -> Node:
        gold, wins = now.ships[seat].fortune, seat in richest(now)
        return li(class_=[f"wind-seat-{seat}", {"wins": wins}])[
            span(".wind-rank")[
                span(role="img", aria_label=_("Winner"))[art("trophy")]
                if wins
                else 1 + sum(other.fortune > gold for other in now.ships)
            ],
            crest(seat, faces[seat]),
            span(".row-text")[
                span(".wind-name.one-line")[named(names[seat])], span(".fine")[career(seat)]
            ],
            span(".wind-sum", role="img", aria_label=words.gold(gold))[
                gold, art("wind-coin", "wind-good")
            ],
        ]

    richest_first = sorted(now.order, key=lambda seat: -now.ships[seat].fortune)
    return div(".scroll", tabindex="0")[
        div(".wind-harbour", aria_hidden="true")[
            art("wind-landfall", "wind-fill"),
            span(".wind-convoy")[map(ship_art, now.order)],
            span(".wind-victors", data_size=len(richest(now)))[
                coins(6), (crest(seat, faces[seat]) for seat in richest(now))
            ],
        ],
        heading(verdict(sight)),
        note,
        ol(".wind-standings", data_size=len(names))[map(standing, richest_first)],
    ]


def record(sold: int, hits: int) -> str:
    sales = ngettext("{count} good sold", "{count} goods sold", sold).format(count=sold)
    luck = ngettext("hit once", "hit {count} times", hits) if hits else _("never hit")
    return remarks([sales, luck.format(count=hits)])
