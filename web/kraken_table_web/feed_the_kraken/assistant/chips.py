"""Each player enters the chip in their real bag, unseen."""

from functools import partial

from htpy import Node, button, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.assistant.entries import Hold
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table_web.language import _
from kraken_table_web.turn import Private, Turn, veil
from kraken_table_web.ui import Ui, art

from .. import cards, words
from ..hand_overs import HandOver
from ..news import Spotlight
from ..sight import KrakenSight, Play

_CHIPS = tuple(Chip)


def hand_over(seat: Seat) -> HandOver:
    return HandOver(seat, _enter_chip, _("To enter the chip in your bag. Let nobody see."), None)


def _enter_chip(ui: Ui, _sight: KrakenSight, turn: Turn, play: Play) -> Private:
    def pick(place: int) -> Node:
        lit = ui.viewing and place in turn.draft
        pressing = ui.press(f"pick-{place}", partial(turn.choose, place), peek=True)
        return button(".pick", pressing, aria_pressed=str(lit).lower())[
            words.chip_name(_CHIPS[place])
        ]

    def chosen() -> Node:
        if not turn.draft:
            return span(".line")[_("Look in your bag, then press what you find.")]
        chip = _CHIPS[turn.draft[0]]
        return span(".role")[
            art(f"plate-{words.picture(chip)}", "plate"),
            span(".eyebrow")[_("Your chip")],
            span(".role-name")[words.chip_name(chip)],
        ]

    hint = _("Your choice is hidden. Hold to check it.")
    if not turn.draft:
        hint = _("Shield the screen. The buttons lie in a new order for each player.")
    return Private(
        _("Which chip is in your bag?"),
        [
            veil(ui, chosen, hint=hint),
            div(".picks.two")[map(pick, turn.scattered(range(len(_CHIPS))))],
        ],
        _("Confirm"),
        lambda: play(Hold(_CHIPS[turn.draft[0]])),
        None if turn.draft else _("Choose your chip first."),
    )


def miscounted() -> Spotlight:
    return Spotlight(
        cards.back(),
        _("The chips do not add up"),
        _(
            "Nobody is told whose is wrong. Look in your bags again. If it happens twice, empty"
            " them, count the chips and deal afresh."
        ),
        _("Enter them again"),
    )
