"""Who takes this phone next. Decided on public facts alone, and never by role."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from htpy import Node, p

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Reshuffled
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.language import _
from kraken_table_web.turn import Private, Turn
from kraken_table_web.ui import Ui, art

from . import hands, laps
from .sight import KrakenSight, Play, own
from .story import Story


class PrivateScreen(Protocol):
    def __call__(self, ui: Ui, sight: KrakenSight, turn: Turn, /, play: Play) -> Private: ...


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: Seat
    screen: PrivateScreen
    purpose: str
    aside: Node


def _needs_the_phone(sight: KrakenSight, seat: Seat, *, linked: bool) -> bool:
    mate = sight.view.seats[seat]
    match sight.view.step:
        case Step.VOTE:
            return len(sight.view.vote.allowed(seat, mate.guns)) > 1
        case Step.CONVERSION_NOTE:
            return linked or mate.convertible
    return True


def is_a_decoy(sight: KrakenSight) -> bool:
    """Whether this seat's part in a ritual is only there to hide the Cult Leader."""
    steps = Step.CONVERSION, Step.GUNS_STASH, Step.CULT_SEARCH
    return sight.view.step in steps and own(sight).chip is not Chip.CULT_LEADER


def needless(sight: KrakenSight, held: Sequence[Seat], *, linked: bool) -> tuple[Seat, ...]:
    """Seats whose one possible answer everybody knows. It is entered once the others' are in."""
    waiting = tuple(seat for seat in sight.waiting_on if seat in held)
    return () if any(_needs_the_phone(sight, seat, linked=linked) for seat in waiting) else waiting


def next_one(
    sight: KrakenSight, held: Sequence[Seat], *, secret_bids: bool, linked: bool
) -> HandOver | None:
    view = sight.view
    cards = _("To choose a card, as {post}.")
    screens: dict[Step, tuple[PrivateScreen, str]] = {
        Step.VOTE: (laps.bid, _("To raise guns, or none, in secret.")),
        Step.REDRAW: (hands.redraw, _("To keep your cards or draw new ones, as {post}.")),
        Step.OFFICERS_CHOOSE: (hands.choose_card, cards),
        Step.NAVIGATOR_CHOOSES: (hands.choose_card, cards),
        Step.SEARCH_RESULT: (laps.search_result, _("To see what the cabin hides.")),
        Step.MERMAID_CARDS: (hands.mermaid, _("To see the last discards.")),
        Step.TELESCOPE_CARD: (hands.telescope, _("To see the top card of the draw pile.")),
        Step.CONVERSION: (laps.conversion, _("Conversion, first lap: everybody picks a name.")),
        Step.CONVERSION_NOTE: (
            laps.conversion_note,
            _("Second lap: a note for each who could be converted."),
        ),
        Step.GUNS_STASH: (laps.guns_stash, _("Guns stash: everybody places three guns.")),
        Step.CULT_SEARCH: (laps.cult_search, _("Cult search: everybody reads a note.")),
    }
    due = [s for s in sight.waiting_on if s in held and _needs_the_phone(sight, s, linked=linked)]
    if not due or view.step not in screens or (view.step is Step.VOTE and not secret_bids):
        return None
    seat = min(due, key=lambda seat: (seat - view.captain) % len(view.seats))
    screen, purpose = screens[view.step]
    if screen not in (hands.choose_card, hands.redraw):
        return HandOver(seat, screen, purpose, None)
    post = {view.captain: _("captain"), view.lieutenant: _("lieutenant")}.get(seat, _("navigator"))
    shuffled = seat == view.captain and isinstance(view.log[-1], Reshuffled)
    aside = [
        p(".silence")[art("silence"), _("Silence! No words or signs until the card is turned.")],
        shuffled and p(".fine")[Story(sight.names).tell(view.log[-1])],
    ]
    return HandOver(seat, screen, purpose.format(post=post), aside)
