"""The assistant's log, in plain sentences."""

from collections.abc import Sequence

from htpy import Node, h3, li, ol, p

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant import entries
from kraken_table.feed_the_kraken.assistant import events as own_events
from kraken_table.feed_the_kraken.assistant.entries import Fact
from kraken_table.feed_the_kraken.pieces import Character, Post
from kraken_table_web.play.notices import Announcer
from kraken_table_web.text.language import _, pgettext, say
from kraken_table_web.ui.drawing import Sheet

from ..cards import card_name
from ..text import moves
from ..text.story import Story
from .controller import AssistantSight


class AssistantStory(Story):
    def tell(self, event: events.Event) -> str | None:
        match event:
            case events.RoundBegan(captain=captain):
                return self.about(_("{name} is captain."), name=captain)
            case events.CaptainChanged(_old, new, "mutiny"):
                sentence = _("Mutiny: the guns shown are spent, and {name} is captain.")
                return self.about(sentence, name=new)
            case own_events.ChipsMiscounted():
                return _("The chips that were entered did not add up.")
            case own_events.TopCardDiscarded():
                return _("The top card of the draw pile is discarded.")
            case events.Aimed(character=Character.BOSUN):
                return _("The lieutenant and the navigator swap posts.")
            case events.Aimed(character=Character.CHIEF_COOK):
                return _("The Chief Cook is played.")
            case own_events.Corrected(entry):
                # Translators: {what} is a sentence, with its full stop.
                return say(_("Corrected: {what}"), what=self._correction(entry))
        return super().tell(event)

    def _correction(self, entry: entries.Entry) -> str:
        match entry:
            case entries.Name(seat=int(seat)):
                return self.about(_("{name} is captain."), name=seat)
            case entries.Mark(seat, fact, holds):
                sentences = {
                    Fact.ABOARD: (_("{name} is overboard."), _("{name} is aboard.")),
                    Fact.OFF_DUTY: (_("{name} is on duty."), _("{name} is off duty.")),
                    Fact.TONGUE: (_("{name} has no tongue."), _("{name} has a tongue.")),
                    Fact.SEARCHED: (_("{name} was not searched."), _("{name} was searched.")),
                }
                return self.about(sentences[fact][holds], name=seat)
            case entries.Resume(seat, card, held):
                # Translators: {card} is a card’s name, such as “Red Drunk”, and takes no case.
                gains = _("{card} joins {name}’s résumé.")
                sentence = gains if held else _("{card} leaves {name}’s résumé.")
                return say(sentence, card=card_name(card), name=self.who(seat))
            case entries.Recount(more):
                # Translators: It follows “Corrected:”.
                return _("one card more to draw.") if more else _("one card fewer to draw.")
        # Translators: It follows “Corrected:”.
        return _("the ship is on another space.")


def log(sight: AssistantSight, announce: Announcer) -> Sheet:
    story = AssistantStory(sight.names)
    parts: list[tuple[int, list[Node]]] = [(0, [])]
    for moment, event in enumerate(sight.view.log, start=1):
        if isinstance(event, events.RoundBegan):
            parts.append((event.number, []))
        lines = parts[-1][1]
        if sentence := story.tell(event):
            lines.append(li[sentence])
        notices = (notice for notice in sight.notices if notice.moment == moment)
        lines += [li(".notice")[announce(notice)] for notice in notices]
    told = [
        [number > 0 and h3[_("Round {number}").format(number=number)], ol(".log")[lines]]
        for number, lines in parts[::-1]
        if lines
    ]
    # Translators: What has happened in this game. The “Logbook” holds all past games.
    return Sheet(_("Ship’s log"), told or p(".lead")[_("Nothing has been entered yet.")])


def what_it_was(names: Sequence[str], seat: Seat, action: Action) -> str | None:
    """A name for each entry that an undo can take back."""
    story = Story(names)
    match action:
        case entries.Name(_post, None):
            return pgettext("taken back", "leaving a post empty")
        case entries.Name(post, int(named)):
            phrases = {
                Post.CAPTAIN: pgettext("taken back", "making {name} captain"),
                Post.LIEUTENANT: pgettext("taken back", "making {name} lieutenant"),
                Post.NAVIGATOR: pgettext("taken back", "making {name} navigator"),
            }
            return story.about(phrases[post], name=named)
        case entries.Mutiny(captain):
            return story.about(
                pgettext("taken back", "the mutiny that made {name} captain"), name=captain
            )
        case entries.Sail(card):
            return pgettext("taken back", "the card ({card})").format(card=card_name(card))
        case entries.Mark(about) | entries.Resume(about) | entries.Crown(about):
            return story.about(pgettext("taken back", "the entry for {name}"), name=about)
    return {
        entries.GoOn: pgettext("taken back", "going on to the next step"),
        entries.HoldRitual: pgettext("taken back", "the ritual card"),
        entries.End: pgettext("taken back", "the end of the game"),
        entries.PlaceShip: pgettext("taken back", "moving the ship by hand"),
        entries.Recount: pgettext("taken back", "recounting the draw pile"),
        entries.Reshuffle: pgettext("taken back", "the reshuffle"),
        do.Jump: pgettext("taken back", "the navigator’s jump"),
        do.Look: pgettext("taken back", "the look at the top card"),
    }.get(type(action)) or moves.what_it_was(names, seat, action)
