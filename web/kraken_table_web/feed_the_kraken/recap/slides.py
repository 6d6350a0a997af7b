"""Which few highlights tell a voyage, played on the chart. The assistant's record serves too."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from htpy import Node, div

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.pieces import COURSE, Chip
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.recap.story import Part, Script, Slide
from kraken_table_web.storage.formats import SavedProgress
from kraken_table_web.ui.drawing import art

from ..public.chart import chart
from ..public.chart.geometry import centre
from ..text import words
from ..text.story import Story
from . import intrigue, steering
from .awards import awards, honour
from .facts import Facts
from .highlight import Highlight

Finder: TypeAlias = Callable[[Facts, Story], Highlight | None]

_FEWEST, _MOST = 3, 5
_BEST_FIRST: tuple[Finder, ...] = (
    intrigue.lie,
    intrigue.conversion,
    intrigue.mutiny,
    steering.jump,
    steering.sabotage,
    intrigue.victim,
    intrigue.find,
)
_FOR_A_QUIET_VOYAGE: tuple[Finder, ...] = steering.casting_off, intrigue.leader


def script(sight: Sight[View], saved: SavedProgress, *, charted: bool = True) -> Script:
    """An assistant with no tracker has not `charted` the voyage."""
    facts, story = Facts(sight, saved), Story(sight.names)

    def found(among: tuple[Finder, ...]) -> list[tuple[int, Finder]]:
        return [(it.moment, find) for find in among if (it := find(facts, story))]

    def slide(since: int, find: Finder) -> Slide:
        shown = find(facts, story)
        assert shown, "it was found before"
        picture = art(shown.scene or "hero", "story-scene")
        on_chart = charted and not shown.scene
        return _slide(facts, shown, _chart(facts, since, shown.moment) if on_chart else picture)

    chosen = found(_BEST_FIRST)[: _MOST - 1]
    chosen += found(_FOR_A_QUIET_VOYAGE)[: max(0, _FEWEST - 1 - len(chosen))]
    chosen.sort(key=lambda it: it[0])
    starts = [0, *(moment for moment, _find in chosen)]
    finders = [*(find for _moment, find in chosen), steering.ending]
    slides = [partial(slide, *each) for each in zip(starts, finders, strict=True)]
    return Script(slides, awards(facts), honour)


def _slide(facts: Facts, shown: Highlight, picture: Node) -> Slide:
    number = facts.round(shown.moment) if shown.dated else 0
    parts = [_part(facts, seat, shown.moment) for seat in shown.seats]
    return Slide(number, shown.title, shown.text, parts, picture, shown.props, shown.sound)


def _part(facts: Facts, seat: Seat, moment: int) -> Part:
    if not facts.crew:
        return Part(seat)
    side, chip = facts.side(seat, moment), facts.crew[seat].chip
    if side is not chip.faction:
        chip = Chip.CULTIST
    icon = "cult-leader" if chip is Chip.CULT_LEADER else side
    return Part(seat, COURSE[side], [art(icon), words.chip_name(chip)])


def _chart(facts: Facts, since: int, moment: int) -> Node:
    """The ship sails in from where the last highlight left it."""
    journey, wake = facts.view.journey, facts.wake(moment)
    start, end = centre(journey, facts.wake(since)[-1]), centre(journey, wake[-1])
    feeding = isinstance(facts.log[moment], events.Fed)
    astern = f"--from:translate({start.x - end.x:g}px,{start.y - end.y:g}px)"
    is_east = end.x > centre(journey, wake[0]).x
    return div(class_=["story-chart", {"eastward": is_east}], style=astern)[
        chart(journey, wake, sailing=start != end, feeding=feeding)
    ]
