"""What a phone shows while the move is somebody else's: another phone's, or a bot's."""

from dataclasses import replace

from htpy import Node

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import GunsShown
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.text.language import _, prose, say
from kraken_table_web.ui.drawing import Handler, Ui

from ...bots.pace import Stop
from ...bots.speech import Speech, spoken
from ...private.hand_overs import have_bid
from ...sight import KrakenSight
from ...text import words
from ...text.story import Story
from ...text.teller import Line
from ..crew_strip import Choice
from ..layout import Prompt
from .picking import wordings

RITUAL_STEPS = (Step.CONVERSION, Step.CONVERSION_NOTE, Step.GUNS_STASH, Step.CULT_SEARCH)


def _doing(view: View, *, seated: bool) -> str:
    silence = _("The team must keep silent until the card is turned.")
    characters = _("To play your character now, tap Character.") if seated else ""
    return {
        Step.APPOINT: _("The captain is choosing a lieutenant and a navigator."),
        Step.APPOINTED: prose(_("The vote is about to be called."), characters),
        Step.VOTE: _("The bids open together, once all are in."),
        Step.GUNS_SHOWN: prose(_("A character may still change it."), characters),
        Step.TIE: _("One of the tied players is about to be ruled out."),
        Step.DRAW: prose(_("The cards are about to be dealt."), characters),
        Step.REDRAW: prose(_("They may draw a new hand."), silence),
        Step.OFFICERS_CHOOSE: prose(_("Each officer passes on one card."), silence),
        Step.NAVIGATOR_CHOOSES: prose(_("The navigator picks the card that sails."), silence),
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


def waiting(ui: Ui, sight: KrakenSight, nudge: Handler, idle: Choice, *, seated: bool) -> Prompt:
    view, due = sight.view, sight.waiting_on
    button = ui.button("nudge", _("Nudge the table"), nudge, "quiet")
    if view.step in RITUAL_STEPS:  # no names and no counts
        return Prompt(_("The ritual goes on"), _("It ends once everybody aboard is done."), button)
    ready: tuple[Seat, ...] = ()
    if view.step is Step.VOTE:
        ready = have_bid(sight)
        due = tuple(seat for seat in due if seat not in ready)
    if view.step in (Step.APPOINTED, Step.GUNS_SHOWN):
        title = _title(sight)
    elif len(due) == 1:
        title = say(_("Waiting for {name}"), name=Story(sight.names).who(due[0]))
    elif view.step is Step.VOTE:
        title = _("The crew is voting")
    else:
        title = _("The officers are choosing") if due else _("One moment")
    return Prompt(title, _doing(view, seated=seated), button, replace(idle, ready=ready, due=due))


def _title(sight: KrakenSight) -> str:
    view = sight.view
    if view.step is Step.GUNS_SHOWN:
        return words.tally(view.vote)
    if view.step in RITUAL_STEPS:
        return _("The ritual goes on")
    titles: dict[Step, str | Line] = {
        **{step: title for step, (title, *_rest) in wordings().items()},
        Step.APPOINT: _("Captain {name} appoints"),
        Step.APPOINTED: _("{name} has named a team"),
        Step.VOTE: _("The crew is voting"),
        Step.DRAW: _("{name} deals"),
        Step.REDRAW: _("{name} may draw again"),
        Step.OFFICERS_CHOOSE: _("The officers each pass a card"),
        Step.NAVIGATOR_CHOOSES: _("{name} picks the course"),
        Step.REVEAL: _("{name} turns the card"),
        Step.CABIN_SEARCH: _("{name} picks a cabin"),
        Step.SEARCH_RESULT: _("{name} searches a cabin"),
        Step.MERMAID_CARDS: _("{name} sees the discards"),
        Step.TELESCOPE_CARD: _("{name} sees the top card"),
        Step.UPRISING: _("The Cult stirs"),
    }
    sentence = titles.get(view.step, _("{name} is deciding"))
    return Story(sight.names).about(sentence, name=next(iter(sight.waiting_on), view.captain))


def rebel(sight: KrakenSight) -> Speech | None:
    """While the guns lie shown, why the bot with most of them raised any."""
    if sight.view.step is not Step.GUNS_SHOWN:
        return None
    at = max(at for at, event in enumerate(sight.view.log) if isinstance(event, GunsShown))
    return next(iter(spoken(sight, at)), None)


def watching(sight: KrakenSight, hurry: Node, idle: Choice) -> Prompt:
    view = sight.view
    # Bots answer a shared step one after another, and the order of that is nobody's business.
    due = () if view.step in (Step.VOTE, *RITUAL_STEPS) else sight.waiting_on
    if view.step is Step.OFFICERS_CHOOSE:
        due = tuple(seat for seat in sight.bots if seat in (view.captain, view.lieutenant))
    return Prompt(_title(sight), "", hurry, replace(idle, due=due), speech=rebel(sight))


def stopped(ui: Ui, sight: KrakenSight, why: Stop, onward: Handler, idle: Choice) -> Prompt:
    """The bot waits for the table."""
    view = sight.view
    text = _("Does anybody play a character first? If so, speak up now.")
    if why is Stop.TALK:
        text = _("Talk it over. Bots hear only what you put on the record with Claim.")
        if len(view.wake) == 1:
            text = _("A bot is captain. It waits for a tap, so that you can talk first.")
    label = {
        Step.APPOINT: _("Let {name} appoint"),
        Step.APPOINTED: _("On to the vote"),
        Step.GUNS_SHOWN: _("Settle the vote"),
        Step.DRAW: _("Deal the cards"),
        Step.UPRISING: _("Turn the ritual card"),
    }.get(view.step, _("Let {name} choose"))
    button = ui.main(Story(sight.names).about(label, name=view.captain), onward)
    return replace(watching(sight, button, idle), text=text)
