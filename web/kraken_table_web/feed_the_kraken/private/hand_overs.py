"""Who takes this phone next. Decided on public facts alone, and never by role."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from htpy import Node, p
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.events import Reshuffled
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.play.private_turn import Private, Turn
from kraken_table_web.text.language import _, listed, named, ngettext, say
from kraken_table_web.ui.drawing import Ui, art

from ..sight import KrakenSight, Play, own
from ..text.story import Story
from . import hands, laps

PrivateScreen: TypeAlias = Callable[[Ui, KrakenSight, Turn, Play], Private]


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: Seat
    screen: PrivateScreen
    purpose: str
    aside: Node = None


def _needs_the_phone(sight: KrakenSight, seat: Seat, *, at_once: bool) -> bool:
    mate = sight.view.seats[seat]
    match sight.view.step:
        case Step.VOTE:
            return len(sight.view.vote.allowed(seat, mate.guns)) > 1
        case Step.CONVERSION_NOTE:
            return at_once or mate.convertible
    return True


def have_bid(sight: KrakenSight) -> tuple[Seat, ...]:
    """In a vote. Bots count from the start: how long one takes is nobody's business."""
    view = sight.view
    voters = aboard(view.seats, besides=(view.captain, *view.vote.sitting_out))
    return tuple(seat for seat in voters if seat in sight.bots or seat not in sight.waiting_on)


def who_has_bid(sight: KrakenSight) -> Markup | None:
    """The people among them, in a sentence."""
    people = [seat for seat in have_bid(sight) if seat not in sight.bots]
    if not people:
        return None
    told = ngettext("{names} has bid, unseen.", "{names} have bid, unseen.", len(people))
    return say(told, names=listed(named(sight.names[seat]) for seat in people))


def is_a_decoy(sight: KrakenSight) -> bool:
    """Whether this seat's part in a ritual is only there to hide the Cult Leader."""
    steps = Step.CONVERSION, Step.GUNS_STASH, Step.CULT_SEARCH
    return sight.view.step in steps and own(sight).chip is not Chip.CULT_LEADER


def needless(sight: KrakenSight, held: Sequence[Seat], *, at_once: bool) -> tuple[Seat, ...]:
    """Seats whose one possible answer everybody knows. It is entered once the others' are in."""
    waiting = tuple(seat for seat in sight.waiting_on if seat in held)
    needed = any(_needs_the_phone(sight, seat, at_once=at_once) for seat in waiting)
    return () if needed else waiting


def next_one(
    sight: KrakenSight, held: Sequence[Seat], *, secret_bids: bool, at_once: bool
) -> HandOver | None:
    view = sight.view
    screens: dict[Step, tuple[PrivateScreen, str]] = {
        Step.VOTE: (laps.bid, _("To raise guns, or none, in secret.")),
        Step.REDRAW: (hands.redraw, _("To keep your cards or draw new ones, as captain.")),
        Step.OFFICERS_CHOOSE: (hands.choose_card, _("To choose a card, as captain.")),
        Step.NAVIGATOR_CHOOSES: (hands.choose_card, _("To choose a card, as navigator.")),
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
    due = [s for s in sight.waiting_on if s in held and _needs_the_phone(sight, s, at_once=at_once)]
    if not due or view.step not in screens or (view.step is Step.VOTE and not secret_bids):
        return None
    seat = min(due, key=lambda seat: (seat - view.captain) % len(view.seats))
    screen, purpose = screens[view.step]
    if view.step is Step.VOTE and (told := who_has_bid(sight)):
        return HandOver(seat, screen, purpose, p(".fine")[told])
    if screen not in (hands.choose_card, hands.redraw):
        return HandOver(seat, screen, purpose)
    if seat == view.lieutenant:
        purpose = _("To choose a card, as lieutenant.")
        if view.step is Step.REDRAW:
            purpose = _("To keep your cards or draw new ones, as lieutenant.")
    shuffled = seat == view.captain and isinstance(view.log[-1], Reshuffled)
    aside = [
        p(".silence")[art("silence"), _("Silence! No words or signs until the card is turned.")],
        shuffled and p(".fine")[Story(sight.names).tell(view.log[-1])],
    ]
    return HandOver(seat, screen, purpose, aside)
