"""The vote, and the captain's steps on either side of it in which characters may be played."""

from collections import Counter
from functools import partial

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Bid, CallVote, Deal, SettleVote
from kraken_table.feed_the_kraken.events import Reshuffled, Voted
from kraken_table_web.text.language import _, ngettext, prose

from ...private.hand_overs import have_bid, who_has_bid
from ...text import words
from ...text.teller import Line
from ..crew_strip import Choice
from ..layout import Prompt
from .question import Question


def call_vote(asked: Question) -> Prompt:
    text = _("Does anybody play a character first? If so, speak up now.")
    if len(asked.sight.names) - len(asked.sight.bots) == 1:
        text = _("Last call for characters before the vote.")
    button = asked.ui.main(_("Call the vote"), partial(asked.play, CallVote()))
    return Prompt(
        asked.title(Line(_("{name} has named a team"), name=_("You have named a team"))),
        text,
        button,
    )


def fists(asked: Question) -> Prompt:
    """A real show of fists. The draft holds a seat once for each tap on it."""
    view, vote, taps = asked.view, asked.view.vote, Counter(asked.draft)
    bots, hidden = asked.sight.bots, have_bid(asked.sight)
    people = (seat for seat in asked.sight.waiting_on if seat not in bots)
    allowed = {seat: vote.allowed(seat, view.seats[seat].guns) for seat in people}
    shown = {seat: bids[taps[seat] % len(bids)] for seat, bids in allowed.items()}
    total = sum(shown.values())

    def why_not(seat: Seat) -> str | None:
        if seat == view.captain:
            return _("The captain has no vote.")
        if seat in bots and seat in hidden:
            return asked.why_not(seat, _("{name} has bid, and opens its fist once yours are in."))
        if seat in hidden:
            return asked.why_not(seat, _("{name} has bid already. It opens with your fists."))
        if seat not in allowed:
            return asked.why_not(seat, _("{name} sits out this vote."))
        return None if view.seats[seat].guns else asked.why_not(seat, _("{name} has no guns."))

    early = who_has_bid(asked.sight)  # on a phone of their own, or through a bot
    if taps:
        text = _("Each tap adds a gun. Tap past a player’s last gun to go back to none.")
    elif vote.cap is not None:
        text = _("Fists out, and open on three. One gun each at most, and one is a mutiny.")
    elif early:
        text = _("The others: fists out, and open on three. Tap a name once for each gun.")
    elif asked.is_first(Voted):
        text = ngettext(
            "Distrust this team? On three, show a finger for each gun you raise. It takes"
            " {count} to mutiny. Then tap a name once for each finger.",
            "Distrust this team? On three, show a finger for each gun you raise. It takes"
            " {count} to mutiny. Then tap a name once for each finger.",
            vote.threshold,
        ).format(count=vote.threshold)
    else:
        text = _("Fists out, and open on three. Tap a player once for each gun they show.")
    if bots.keys() & hidden and not (taps or early):
        text = prose(text, _("The bots have bid, unseen."))
    if not total:
        label = _("Open the hidden bids") if hidden else _("No guns shown")
    elif total < vote.threshold and hidden:
        label = ngettext("Confirm {count} gun", "Confirm {count} guns", total)
    elif total < vote.threshold:
        label = ngettext("Confirm {count} gun: no mutiny", "Confirm {count} guns: no mutiny", total)
    else:
        label = ngettext("Confirm {count} gun: mutiny!", "Confirm {count} guns: mutiny!", total)
    enter = partial(asked.controller.enter_fists, {seat: Bid(guns) for seat, guns in shown.items()})
    raised = tuple(seat for seat, guns in shown.items() if guns)
    return Prompt(
        asked.story.about(_("{name} calls the vote"), name=view.captain),
        prose(early, text),
        asked.ui.main(label.format(count=total), enter),
        Choice(asked.draft.append, why_not, raised, shown, ready=hidden, signs_count=False),
    )


def guns_shown(asked: Question) -> Prompt:
    vote = asked.view.vote
    if vote.mutiny:
        text = _("It is a mutiny, unless a character is played now.")
        button = asked.ui.main(_("Settle the mutiny"), partial(asked.play, SettleVote()))
    elif not asked.controller.waits_for_the_draw():
        text = _("No mutiny, unless a character is played now.")
        label = _("Deal the cards") if asked.controller.at_once else _("Settle the vote")
        button = asked.ui.main(label, partial(asked.play, SettleVote()))
    else:
        text = _("No mutiny so far. Last call for characters before the cards are dealt.")
        button = asked.ui.main(_("Deal the cards"), asked.controller.settle_and_deal)
    return Prompt(words.tally(vote), text, button)


def deal(asked: Question) -> Prompt:
    text = _("Last call for characters before the cards are dealt.")
    if isinstance(latest := asked.view.log[-1], Reshuffled):
        text = prose(asked.story.tell(latest), text)
    button = asked.ui.main(_("Deal the cards"), partial(asked.play, Deal()))
    return Prompt(asked.title(Line(_("{name} deals"), name=_("You deal"))), text, button)
