"""The assistant's log, in plain sentences."""

from htpy import Node, h3, li, ol, p

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant import entries
from kraken_table.feed_the_kraken.assistant.entries import Fact
from kraken_table.feed_the_kraken.assistant.events import (
    ChipsMiscounted,
    Corrected,
    TopCardDiscarded,
)
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table_web.language import _, say
from kraken_table_web.table_screen import announcement
from kraken_table_web.ui import Sheet

from ..cards import card_name
from ..story import Story
from .scribe import AssistantSight


class AssistantStory(Story):
    def tell(self, event: events.Event) -> str | None:
        match event:
            case events.RoundBegan(captain=captain):
                return self.about(_("{name} is captain."), name=captain)
            case events.CaptainChanged(_old, new, "mutiny"):
                sentence = _("Mutiny: the guns shown are spent, and {name} is captain.")
                return self.about(sentence, name=new)
            case ChipsMiscounted():
                return _("The chips that were entered did not add up.")
            case TopCardDiscarded():
                return _("The top card of the draw pile is discarded.")
            case events.Aimed(character=Character.BOSUN):
                return _("The lieutenant and the navigator swap posts.")
            case events.Aimed(character=Character.CHIEF_COOK):
                return _("The Chief Cook is played.")
            case Corrected(entry):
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
                gains = _("{card} joins {name}’s résumé.")
                sentence = gains if held else _("{card} leaves {name}’s résumé.")
                return say(sentence, card=card_name(card), name=self.who(seat))
            case entries.Recount(more):
                return _("one card more to draw.") if more else _("one card fewer to draw.")
        return _("the ship is on another space.")


def log(sight: AssistantSight) -> Sheet:
    story = AssistantStory(sight.names)
    parts: list[tuple[int, list[Node]]] = [(0, [])]
    for moment, event in enumerate(sight.view.log, start=1):
        if isinstance(event, events.RoundBegan):
            parts.append((event.number, []))
        lines = parts[-1][1]
        if sentence := story.tell(event):
            lines.append(li[sentence])
        notices = (notice for notice in sight.notices if notice.moment == moment)
        lines += [li(".notice")[announcement(notice, sight.names)] for notice in notices]
    told = [
        [number > 0 and h3[_("Round {number}").format(number=number)], ol(".log")[lines]]
        for number, lines in parts[::-1]
        if lines
    ]
    return Sheet(_("Ship’s log"), told or p(".lead")[_("Nothing has been entered yet.")])
