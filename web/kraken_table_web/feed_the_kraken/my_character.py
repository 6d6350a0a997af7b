"""A player's own character, in their notebook. Only the words behind the veil differ by card."""

from collections.abc import Callable

from htpy import Node, span

from kraken_table.feed_the_kraken.actions import PlayCharacter
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.pieces import Character, Window
from kraken_table_web.language import _
from kraken_table_web.turn import Turn, veil
from kraken_table_web.ui import Ui

from .cards import character_card
from .character_words import character
from .sight import KrakenSight, own


def _why_not(sight: KrakenSight, card: Character) -> str | None:
    view, window = sight.view, CAST[card].window
    mate = view.seats[own(sight).seat]
    # A failed vote and the draw share one screen.
    next_up = window is Window.DRAW and view.window is Window.GUNS_SHOWN and not view.vote.mutiny
    if not mate.aboard:
        return _("It went overboard with you.")
    if mate.face_up:
        return _("You have used it.")
    if PlayCharacter(card) in sight.legal or next_up:
        return None
    if view.window and window in (None, view.window):
        return _("Not now: there is nothing for it to act on.")
    return _("Not now: wait for its moment.")


def my_character(
    ui: Ui, sight: KrakenSight, turn: Turn, play: Callable[[PlayCharacter], None]
) -> Node:
    card = own(sight).character
    if card is None:
        return None
    why_not, told = _why_not(sight, card), character(card)

    def content() -> Node:
        return [
            span(".spread")[character_card(card)],
            span(".line.effect")[told.effect],
            span(".eyebrow")[told.when],
            span(".reminder")[why_not or _("You can play it now.")],
        ]

    def attempt() -> None:
        if why_not:
            turn.refuse(_("Not now. Hold to look, and it says why."))
        else:
            play(PlayCharacter(card))

    return [veil(ui, content), ui.hold("play", _("Turn it face up and play it"), attempt, "bold")]
