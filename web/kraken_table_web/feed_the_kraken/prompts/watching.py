"""On one phone: what it shows while the move is a bot's."""

from dataclasses import replace

from htpy import Node

from kraken_table.feed_the_kraken.events import GunsShown
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.language import _
from kraken_table_web.ui import Handler, Ui

from .. import words
from ..bots.pace import Stop
from ..bots.speech import Speech, spoken
from ..crew_strip import Choice
from ..deck import Prompt
from ..sight import KrakenSight
from ..story import Story
from .waiting import RITUAL_STEPS


def _title(sight: KrakenSight) -> str:
    view = sight.view
    if view.step is Step.GUNS_SHOWN:
        return words.tally(view.vote)
    if view.step in RITUAL_STEPS:
        return _("The ritual goes on")
    sentence = {
        Step.APPOINT: _("Captain {name} appoints"),
        Step.APPOINTED: _("{name} has named a team"),
        Step.VOTE: _("The crew is voting"),
        Step.TIE: _("{name} breaks the tie"),
        Step.DRAW: _("{name} deals"),
        Step.REDRAW: _("{name} may draw again"),
        Step.OFFICERS_CHOOSE: _("The officers each pass a card"),
        Step.NAVIGATOR_CHOOSES: _("{name} picks the course"),
        Step.EMERGENCY: _("{name} needs a navigator"),
        Step.REVEAL: _("{name} turns the card"),
        Step.CABIN_SEARCH: _("{name} picks a cabin"),
        Step.SEARCH_RESULT: _("{name} searches a cabin"),
        Step.FLOGGING: _("{name} orders a flogging"),
        Step.OFF_WITH_THE_TONGUE: _("{name} takes a tongue"),
        Step.FEED_THE_KRAKEN: _("{name} feeds the Kraken"),
        Step.MERMAID: _("{name} picks who looks"),
        Step.MERMAID_CARDS: _("{name} sees the discards"),
        Step.TELESCOPE: _("{name} lends the telescope"),
        Step.TELESCOPE_CARD: _("{name} sees the top card"),
        Step.UPRISING: _("The Cult stirs"),
    }.get(view.step, _("{name} is deciding"))
    return Story(sight.names).about(sentence, name=sight.waiting_on[0])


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
