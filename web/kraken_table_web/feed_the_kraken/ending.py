"""Landfall, and who was who."""

from htpy import Node, div, li, p, span, ul

from kraken_table.feed_the_kraken.events import Won
from kraken_table.feed_the_kraken.pieces import COURSE, Chip
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.language import _, named
from kraken_table_web.ui import Handler, Ui, art
from kraken_table_web.widgets import actions, heading

from . import words
from .sight import KrakenSight


class Ending:
    def __init__(self, *, turned: int = 0) -> None:
        self._turned = turned

    def draw(self, ui: Ui, sight: KrakenSight, rematch: Handler, home: Handler) -> Node:
        everybody = sight.view.unmasked
        won = next(event for event in sight.view.log[::-1] if isinstance(event, Won))
        order = sorted(everybody, key=lambda me: me.chip is Chip.CULT_LEADER)
        shown = order[: self._turned]

        def turn(count: int) -> None:
            self._turned = count

        if len(shown) < len(order):
            text = _("Make your last guesses, then turn the seats over.")
            buttons = [
                ui.button("all", _("Show all"), lambda: turn(len(order)), "narrow"),
                ui.main(_("Turn a seat over"), lambda: turn(len(shown) + 1)),
            ]
        else:
            text = _how(won) if sight.outcome and sight.outcome.winners else _no_winners()
            buttons = [ui.button("home", _("Home"), home, "narrow"), ui.main(_("Rematch"), rematch)]
        return [
            div(".scroll")[
                art(f"landfall-{won.faction}", "landfall"),
                heading(words.side(won.faction).victory),
                p(".purpose", aria_live="polite")[text],
                ul(".unmasked", {"data-size": len(everybody)})[
                    (_seat(sight, me, won, turned=me in shown) for me in everybody)
                ],
            ],
            actions(buttons),
        ]


def _how(won: Won) -> str:
    if won.leader_fed:
        return _("The Kraken has been given its own priest.")
    return {
        "sailor": _("The ship lies safe in Bluewater Bay."),
        "pirate": _("The ship is a prize in Crimson Cove."),
        "cult": _("The ship has sailed into the Kraken's arms."),
    }[won.faction]


def _no_winners() -> str:
    return _("Yet the Cult had converted every one of them, so nobody wins.")


def _seat(sight: KrakenSight, me: Me, won: Won, *, turned: bool) -> Node:
    name = span(".who")[named(sight.names[me.seat])]
    if not turned:
        return li(".masked")[art("help"), span(".row-text")[name, span(".fine")["?"]]]
    role = words.chip_name(me.chip)
    if me.faction is not me.chip.faction:
        role = _("{role}, converted").format(role=role)
    wins = me.faction is won.faction
    return li(class_=[COURSE[me.faction], {"wins": wins}], id=f"unmasked-{me.seat}")[
        art("cult-leader" if me.chip is Chip.CULT_LEADER else me.faction),
        span(".row-text")[name, span(".fine")[role]],
        wins and span(".laurel", role="img", aria_label=_("Winner"))[art("check")],
    ]
