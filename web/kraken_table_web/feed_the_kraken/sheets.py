"""Public sheets that can be pulled up at any time: the log and the crew in full."""

from collections import defaultdict

from htpy import Node, div, h3, li, ol, span, ul

from kraken_table.feed_the_kraken.events import RoundBegan
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table_web.language import _, named
from kraken_table_web.ui import Sheet, art

from . import words
from .cards import card_name, pip
from .chart import chart
from .crew_strip import badge, marks, posts
from .sight import KrakenSight
from .story import Story


def log(sight: KrakenSight) -> Sheet:
    story = Story(sight.names)
    rounds: defaultdict[int, list[Node]] = defaultdict(list)
    number = 1
    for moment, event in enumerate(sight.view.log, start=1):
        if isinstance(event, RoundBegan):
            number = event.number
            rounds[number].append(li[story.about(_("{name} is captain."), name=event.captain)])
        elif sentence := story.tell(event):
            rounds[number].append(li[sentence])
        notices = (notice for notice in sight.notices if notice.moment == moment)
        rounds[number] += [li(".notice")[story.notice(notice)] for notice in notices]
    return Sheet(
        _("Ship's log"),
        [
            [h3[_("Round {number}").format(number=number)], ol(".log")[lines]]
            for number, lines in reversed(rounds.items())
        ],
    )


def crew(sight: KrakenSight) -> Sheet:
    """The chart, and every badge spelt out."""
    view = sight.view
    held = posts(Team(view.captain, view.lieutenant, view.navigator))
    rows = [
        li[
            h3[named(name)],
            div(".facts")[
                seat in held and span[art(held[seat][0]), held[seat][1]],
                mate.aboard and span[art("gun"), words.guns(mate.guns)],
                (span[badge(icon), meaning] for icon, meaning in marks(mate)),
                (span[pip(card), card_name(card)] for card in mate.resumes),
            ],
        ]
        for seat, (name, mate) in enumerate(zip(sight.names, view.seats, strict=True))
    ]
    return Sheet(_("The crew, clockwise"), ul(".muster")[rows])


def sea(sight: KrakenSight) -> Sheet:
    return Sheet(_("The chart"), div(".sea.large")[chart(sight.view.journey, sight.view.wake)])
