"""Public sheets that can be pulled up at any time: the log, the crew in full and the chart."""

from dataclasses import dataclass, field

from htpy import Node, div, h3, li, ol, span, ul

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.pieces import Secret, Sighting, Team
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.notices import Announcer
from kraken_table_web.text.bots import bot_label
from kraken_table_web.text.language import _, named
from kraken_table_web.ui.drawing import Sheet, art

from ..bots.speech import spoken
from ..cards import card_name, pip
from ..sight import KrakenSight
from ..text import words
from ..text.character_words import character
from ..text.story import Story
from ..text.teller import Line
from .chart import chart
from .crew_strip import badge, marks, posts


@dataclass(slots=True)
class _Line:
    text: str
    look: str | None = None
    claims: list[str] = field(default_factory=list)

    def draw(self) -> Node:
        claims = (span(".said")[art("claim"), span[claim]] for claim in self.claims)
        return li(class_=self.look)[self.text, claims]


def _seen_in(event: events.Event) -> list[tuple[Seat, Secret]]:
    match event:
        case events.Sailed(team):
            return [(seat, Secret.HAND) for seat in team.members]
        case events.CabinSearched(by):
            return [(by, Secret.CABIN)]
        case events.MermaidShown(target=target):
            return [(target, Secret.DISCARDS)]
        case events.Looked(seat):
            return [(seat, Secret.TOP_CARD)]
    return []


def _quotes(sight: KrakenSight, at: int) -> list[str]:
    """What bots said there that the log's own sentence does not tell."""
    said = spoken(sight, at)
    match sight.view.log[at]:
        case events.Claimed(Sighting(by)) | events.Accused(by):
            said = [speech for speech in said if speech.seat != by]
        case events.Appointed() | events.Voted():
            pass
        case _:
            return []
    return [speech.quoted(Story(sight.names)) for speech in said]


def log(sight: KrakenSight, announce: Announcer) -> Sheet:
    """A claim stands under the fact that it is about, however much later it was made."""
    story = Story.told_to(sight)
    rounds: list[list[_Line]] = []
    occasions: dict[tuple[Seat, Secret], _Line] = {}
    for moment, event in enumerate(sight.view.log, start=1):
        sentence = story.tell(event)
        if isinstance(event, events.RoundBegan):
            rounds.append(
                [
                    _Line(
                        story.about(
                            Line(_("{name} is captain."), name=_("You are captain.")),
                            name=event.captain,
                        )
                    )
                ]
            )
        elif sentence and isinstance(event, events.Claimed):
            occasions[event.sighting.seat, event.sighting.of].claims.append(sentence)
        elif sentence:
            rounds[-1].append(_Line(sentence))
            occasions |= dict.fromkeys(_seen_in(event), rounds[-1][-1])
        if quotes := _quotes(sight, moment - 1):
            claimed = isinstance(event, events.Claimed) and (event.sighting.seat, event.sighting.of)
            (occasions[claimed] if claimed else rounds[-1][-1]).claims += quotes
        notices = (notice for notice in sight.notices if notice.moment == moment)
        rounds[-1] += [_Line(announce(notice), "notice") for notice in notices]
    told = [
        [h3[_("Round {number}").format(number=number)], ol(".log")[map(_Line.draw, lines)]]
        for number, lines in enumerate(rounds, start=1)
    ]
    return Sheet(_("Ship’s log"), told[::-1])


def facts(view: View, seat: Seat) -> Node:
    """Every badge spelt out."""
    mate, held = view.seats[seat], posts(Team(view.captain, view.lieutenant, view.navigator))
    return div(".facts")[
        seat in held and span[art(held[seat]), words.post(held[seat])],
        mate.aboard and span[art("gun"), words.guns(mate.guns)],
        (span[badge(icon), meaning] for icon, meaning in marks(mate)),
        (span[pip(card.color), card_name(card)] for card in mate.resumes),
        mate.character and span(".fine")[character(mate.character).effect],
    ]


def crew(sight: KrakenSight) -> Sheet:
    def player(seat: Seat) -> Node:
        bot = seat in sight.bots and span(".fine")[" · ", bot_label(sight.bots[seat])]
        return li[h3[named(sight.names[seat]), bot], facts(sight.view, seat)]

    rows = map(player, range(len(sight.names)))
    return Sheet(_("The crew, clockwise"), ul(".muster")[rows])


def sea(sight: KrakenSight) -> Sheet:
    return Sheet(_("The chart"), div(".sea.large")[chart(sight.view.journey, sight.view.wake)])
