"""A player's own character, in their notebook. Only the words behind the veil differ by card."""

from htpy import Node, span

from kraken_table.feed_the_kraken.actions import PlayCharacter
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.pieces import Character, Window
from kraken_table_web.play.private_turn import Turn, veil
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Ui

from ..cards import character_card
from ..controller import Controller
from ..sight import KrakenSight, own
from ..text.character_words import character


def _why_not(sight: KrakenSight, card: Character, next_window: Window | None) -> str | None:
    view, window = sight.view, CAST[card].window
    mate = view.seats[own(sight).seat]
    if not mate.aboard:
        return _("It went overboard with you.")
    if mate.face_up:
        return _("You have used it.")
    if PlayCharacter(card) in sight.legal or (window and window is next_window):
        return None
    if view.window and window in (None, view.window):
        return _("Not now: there is nothing for it to act on.")
    return _("Not now: wait for its moment.")


def my_character(
    ui: Ui, sight: KrakenSight, turn: Turn, controller: Controller, played: Handler
) -> Node:
    card = own(sight).character
    if card is None:
        return None
    why_not = _why_not(sight, card, controller.next_window)
    told = character(card)

    def content() -> Node:
        return [
            span(".spread")[character_card(card)],
            span(".aside")[
                span(".line.effect")[told.effect],
                span(".eyebrow")[told.when],
                span(".reminder")[why_not or _("You can play it now.")],
            ],
        ]

    def attempt() -> None:
        if why_not:
            turn.refuse(_("Not now. Hold to look, and it says why."))
        else:
            played()
            controller.play_character(turn.seat, PlayCharacter(card))

    return [
        veil(ui, content, "sideways"),
        ui.hold("play", _("Turn it face up and play it"), attempt, "bold"),
    ]
