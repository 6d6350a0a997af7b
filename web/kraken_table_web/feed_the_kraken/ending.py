"""Landfall, and who was who."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, p, span, strong, ul

from kraken_table.feed_the_kraken.events import Won
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Faction
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table_web.language import _, named
from kraken_table_web.sitting import Sitting
from kraken_table_web.ui import Ui, art
from kraken_table_web.widgets import actions, heading

from . import words
from .character_words import character
from .sight import KrakenSight


class Ending:
    def __init__(self, sitting: Sitting[View]) -> None:
        self._sitting = sitting
        self._turned = 0

    def draw(self, ui: Ui, sight: KrakenSight, parting: Callable[[], Node], trust: Node) -> Node:
        everybody = sight.view.unmasked
        won = next(event for event in sight.view.log[::-1] if isinstance(event, Won))
        shown = sorted(everybody, key=lambda me: me.chip is Chip.CULT_LEADER)
        if self._sitting.saved.over:
            text, buttons = _how(sight, won), parting()
        else:
            shown = shown[: self._turned]
            text = _("Make your last guesses, then turn the seats over.")
            turn = partial(self._turn, len(everybody))
            buttons = [
                ui.button("all", _("Show all"), self._sitting.finish, "narrow"),
                ui.main(_("Turn a seat over"), turn),
            ]
        verdict = None
        if self._sitting.alone:
            lone = self._sitting.saved.table.bots.index("")
            wins = everybody[lone].faction is won.faction
            verdict = strong(".own-result")[_("You win!") if wins else _("You lose."), " "]
        return [
            div(".scroll")[
                art(f"landfall-{won.faction}", "landfall"),
                heading(words.side(won.faction).victory),
                p(".purpose")[verdict, text],
                trust,
                ul(".unmasked", {"data-size": len(everybody)}, aria_live="polite")[
                    (_seat(sight, me, won, turned=me in shown) for me in everybody)
                ],
            ],
            actions(buttons),
        ]

    def _turn(self, seats: int) -> None:
        self._turned += 1
        if self._turned == seats:
            self._sitting.finish()


def _how(sight: KrakenSight, won: Won) -> str:
    if sight.outcome and not sight.outcome.winners:
        return _("Yet the Cult had converted them all, so nobody wins.")
    if won.leader_fed:
        return _("The Kraken has been given its own priest.")
    return {
        Faction.SAILOR: _("The ship lies safe in Bluewater Bay."),
        Faction.PIRATE: _("The ship is a prize in Crimson Cove."),
        Faction.CULT: _("The ship has sailed into the Kraken’s arms."),
    }[won.faction]


def _seat(sight: KrakenSight, me: Me, won: Won, *, turned: bool) -> Node:
    name = span(".who")[named(sight.names[me.seat])]
    if not turned:
        return li(".masked")[art("help"), span(".row-text")[name]]
    role = words.chip_name(me.chip)
    if me.faction is not me.chip.faction:
        role = _("Converted {role}").format(role=role)
    wins = me.faction is won.faction
    return li(class_=[COURSE[me.faction], {"wins": wins}], id=f"unmasked-{me.seat}")[
        art(words.role_icon(me)),
        span(".row-text")[
            name,
            span(".fine")[
                span(".was")[role],
                me.character and span(".as")[" · ", character(me.character).name],
            ],
        ],
        wins and span(".laurel", role="img", aria_label=_("Winner"))[art("trophy")],
    ]
