"""For the replay: what each bot believed, and where it lied."""

from collections.abc import Iterator, Mapping, Sequence

from htpy import Node, h3, li, ol, p, span

from kraken_table.bots.feed_the_kraken.mind import beliefs
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table_web.text.language import _, pgettext, prose, say
from kraken_table_web.ui.drawing import Sheet, art

from ..sight import KrakenSight
from ..text import words
from ..text.story import Story
from .minds import odds_table, percent

_KEEP_ODDS = ("medium", "hard")


def thinking(
    story: Story, event: events.Event, by_seat: Sequence[View], bots: Mapping[Seat, str]
) -> Node:
    """What a bot made of the players that it has just named."""
    match event:
        case events.Appointed(team):
            by, named = team.captain, team.members[1:]
        case (
            events.Accused(by, target)
            | events.CabinSearched(by, target)
            | events.Flogged(by, target)
            | events.TongueCut(by, target)
            | events.Fed(by, target)
        ):
            named = (target,)
        case _:
            return None
    if bots.get(by) not in _KEEP_ODDS:
        return None
    odds = beliefs(by_seat[by])

    def guess(seat: Seat) -> str:
        side = max(odds[seat], key=odds[seat].__getitem__)
        what, chance = words.side(side).member, percent(odds[seat][side])
        # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form for after
        # “is”.
        sentence = _("It believed that {name} was {what} ({chance}).")
        return story.about(sentence, name=seat, what=what, chance=chance)

    return span(".believed")[art("bot"), span[prose(*map(guess, named))]]


def _lies(story: Story, whole: View, seat: Seat) -> Iterator[Node]:
    number = 1
    for at, event in enumerate(whole.log):
        match event:
            case events.RoundBegan(number):
                pass
            case events.Claimed(sighting, claim) if sighting.seat == seat:
                if claim != (honest := truth(sighting, whole.unmasked[seat].notes, at)):
                    # Translators: {claim} is a whole sentence. {truth} stands alone: “2 red” or “a
                    # Pirate”.
                    sentence = _("Round {number}: {claim} It was {truth}.")
                    told, real = story.tell(event), words.claim_label(honest)
                    yield li[say(sentence, number=number, claim=told, truth=real)]


def mind(sight: KrakenSight, view: View, everybody: Sequence[Me], level: str) -> Sheet:
    """`view` is one seat's at some step, and `sight` the finished game's."""
    assert view.me is not None
    story, seat = Story(sight.names), view.me.seat
    lies = [*_lies(story, sight.view, seat)]
    title, lead = _("What {name} could work out"), _("The odds from that seat, at this step.")
    if level in _KEEP_ODDS:
        title, lead = _("What {name} believed"), _("Its odds at this step.")
    elif level:
        lead = _("An easy bot keeps no odds. These are what a hard one would make of its notes.")
    body = [
        p(".fine")[prose(lead, _("A tick marks each real side."))],
        odds_table(story, view, everybody),
        h3[_("Lies, over the whole voyage")],
        ol(".log")[lies] if lies else p[pgettext("lies", "None.")],
    ]
    return Sheet(story.about(title, name=seat), body)
