"""With a phone each: what a phone shows while the move is somebody else's."""

from dataclasses import replace

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _, say
from kraken_table_web.ui import Handler, Ui

from .. import words
from ..crew_strip import Choice
from ..deck import Prompt
from ..sight import KrakenSight
from ..story import Story

RITUAL_STEPS = (Step.CONVERSION, Step.CONVERSION_NOTE, Step.GUNS_STASH, Step.CULT_SEARCH)


def _doing(view: View) -> str:
    silence = _("The team must keep silent until the card is turned.")
    characters = _("To play your character now, tap Character.")
    return {
        Step.APPOINT: _("The captain is choosing a lieutenant and a navigator."),
        Step.APPOINTED: _("The vote is about to be called.") + f" {characters}",
        Step.VOTE: _("The bids open together, once all are in."),
        Step.GUNS_SHOWN: f"{words.tally(view.vote)}. {characters}",
        Step.TIE: _("One of the tied players is about to be ruled out."),
        Step.DRAW: _("The cards are about to be dealt.") + f" {characters}",
        Step.REDRAW: _("They may draw a new hand.") + f" {silence}",
        Step.OFFICERS_CHOOSE: _("Each officer passes on one card.") + f" {silence}",
        Step.NAVIGATOR_CHOOSES: _("The navigator picks the card that sails.") + f" {silence}",
        Step.EMERGENCY: _("The captain is naming an emergency navigator."),
        Step.CABIN_SEARCH: _("The captain is choosing a cabin to search."),
        Step.SEARCH_RESULT: _("The captain alone sees what the cabin hides."),
        Step.FLOGGING: _("The captain is choosing whom to flog."),
        Step.OFF_WITH_THE_TONGUE: _("The captain is choosing whose tongue to take."),
        Step.FEED_THE_KRAKEN: _("The captain is choosing whom to feed to the Kraken."),
        Step.MERMAID: _("The captain is choosing who sees the last discards."),
        Step.MERMAID_CARDS: _("They are looking at the last discards."),
        Step.TELESCOPE: _("The captain is choosing who gets the telescope."),
        Step.TELESCOPE_CARD: _("They are looking at the top card of the draw pile."),
        Step.UPRISING: _("The captain is about to turn a ritual card."),
        Step.AIM: _("They are choosing whom their character acts on."),
        Step.PAY: _("They are choosing who gets their last gun."),
        Step.ALL_IN: _("They may add every gun that they have left."),
    }.get(view.step, _("The captain is about to turn the card."))


def waiting(ui: Ui, sight: KrakenSight, nudge: Handler, idle: Choice) -> Prompt:
    view, due = sight.view, sight.waiting_on
    button = ui.button("nudge", _("Nudge the table"), nudge, "quiet")
    if view.step in RITUAL_STEPS:  # no names and no counts
        return Prompt(_("The ritual goes on"), _("It ends once everybody aboard is done."), button)
    ready: tuple[Seat, ...] = ()
    if view.step is Step.VOTE:
        voters = aboard(view.seats, besides=(view.captain, *view.vote.sitting_out))
        # Bots count as ready from the start: how long one takes is nobody's business.
        due = tuple(seat for seat in due if seat not in sight.bots)
        ready = tuple(seat for seat in voters if seat not in due)
    if len(due) == 1:
        title: str = say(_("Waiting for {name}"), name=Story(sight.names).who(due[0]))
    elif view.step is Step.VOTE:
        title = _("The crew is voting")
    else:
        title = _("The officers are choosing") if due else _("One moment")
    return Prompt(title, _doing(view), button, replace(idle, ready=ready, due=due))
