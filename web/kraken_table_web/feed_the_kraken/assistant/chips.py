"""Each player enters the chip in their real bag, unseen."""

from htpy import Node, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.assistant.entries import Hold
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table_web.play.private_turn import Private, Turn, veil
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui

from .. import cards
from ..private.hand_overs import HandOver
from ..private.laps import hidden_pick
from ..private.role import chip_plate
from ..sight import KrakenSight, Play
from ..staging.spotlights import Spotlight
from ..text import words

_CHIPS = tuple(Chip)


def hand_over(seat: Seat) -> HandOver:
    return HandOver(seat, _enter_chip, _("To enter the chip in your bag. Let nobody see."))


def _enter_chip(ui: Ui, _sight: KrakenSight, turn: Turn, play: Play) -> Private:
    def pick(place: int) -> Node:
        return hidden_pick(ui, place, turn.draft, turn.choose)[words.chip_name(_CHIPS[place])]

    def chosen() -> Node:
        if not turn.draft:
            return span(".line")[_("Look in your bag, then press what you find.")]
        chip = _CHIPS[turn.draft[0]]
        return chip_plate(chip, _("Your chip"), words.chip_name(chip))

    hint = _("Your choice is hidden. Hold to check it.")
    if not turn.draft:
        hint = _("Shield the screen. The buttons lie in a new order for each player.")
    picks = map(pick, turn.scattered(range(len(_CHIPS))))
    return Private(
        _("Which chip is in your bag?"),
        [veil(ui, chosen, hint=hint), div(".picks.two")[picks]],
        _("Confirm"),
        lambda: play(Hold(_CHIPS[turn.draft[0]])),
        None if turn.draft else _("Choose your chip first."),
    )


def miscounted() -> Spotlight:
    return Spotlight(
        None,
        cards.back(),
        _("The chips do not add up"),
        _(
            "Nobody is told whose is wrong. Look in your bags again. If it happens twice, empty"
            " them, count the chips and deal afresh."
        ),
        _("Enter them again"),
    )
