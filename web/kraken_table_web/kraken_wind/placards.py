"""What a moment holds up over the chart. The live region says the same, so none of it is read."""

from collections.abc import Iterator, Sequence

from htpy import Element, Node, div, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.hexes import AXIAL, SPINNER
from kraken_table_web.text.language import _, listed, named, ngettext, say
from kraken_table_web.ui.drawing import Ui, art

from .chapters import Chapter
from .moments import Deed
from .pieces import crest, good_art
from .text import words

_MOST_COINS = 6
_MOST_NAMES = 2


def _stage(name: str, look: str) -> Element:
    """A new id starts its animations afresh."""
    return div(id=f"wind-stage-{name}", class_=["wind-stage", look], aria_hidden="true")


def coins(count: int) -> Node:
    return span(".wind-coins")[[art("wind-coin", "wind-coin")] * min(count, _MOST_COINS)]


def deed(ui: Ui, it: Deed, names: Sequence[str], you: Seat | None) -> Node:
    seat, gold = it.event.seat, it.event.gold
    if isinstance(it.event, events.Traded):
        look, figure = "wind-sale", f"+{gold}"
        title = _("You sell") if seat == you else _("{name} sells")
        props = [art(f"wind-{it.event.good}", "wind-ware"), coins(gold)]
    else:
        look, figure = "wind-banking", str(gold)
        title = _("You bank") if seat == you else _("{name} banks")
        props = [coins(gold), art("wind-chest", "wind-ware")]
    side = "wind-south" if AXIAL[it.at][1] < 0 else "wind-north"  # clear of the ship's next step
    return _stage(f"deed-{it.number}", f"wind-deed {look} {side}")[
        div(class_=f"wind-placard wind-seat-{seat}")[
            crest(seat, ui.faces(names)[seat]),
            span(".wind-headline")[say(title, name=named(names[seat]))],
            span(".wind-takings")[span(".wind-props")[props], span(".wind-amount")[figure]],
        ]
    ]


def roll(ui: Ui, news: Chapter, names: Sequence[str], you: Seat | None) -> Iterator[Node]:
    [rolled] = news.all(events.Rolled)
    others = (face for face in SPINNER if face != rolled.face)
    tumbling = (art(f"wind-die-{face}", "wind-fill wind-tumbling") for face in others)
    yield _stage(f"roll-{rolled.round}", "wind-throw")[
        span(".wind-cast", data_way=rolled.direction)[
            art("wind-arrow", "wind-bearing"),
            span(".wind-cube")[art(f"wind-die-{rolled.face}", "wind-fill"), tumbling],
        ],
        span(".wind-headline")[words.bearing(rolled.direction)],
    ]
    if hits := news.all(events.Hit):
        faces = ui.faces(names)
        gold, cargo = sum(hit.gold for hit in hits), (it for hit in hits for it in hit.cargo)
        lost = [*map(good_art, cargo), *((art("wind-coin", "wind-good"), gold) if gold else ())]
        yield _stage(f"hit-{rolled.round}", "wind-strike")[
            span(".wind-victims", data_size=len(hits))[
                art("wind-tentacle", "wind-arm"),
                (crest(hit.seat, faces[hit.seat]) for hit in hits),
                art("wind-tentacle", "wind-arm"),
            ],
            span(".wind-headline")[_who_is_hit([hit.seat for hit in hits], names, you)],
            span(".wind-losses")["−", lost] if lost else None,
        ]


def _who_is_hit(seats: Sequence[Seat], names: Sequence[str], you: Seat | None) -> str:
    if seats == [you]:
        return _("You are hit!")
    if len(seats) > _MOST_NAMES:
        return ngettext("{count} ship is hit!", "{count} ships are hit!", len(seats)).format(
            count=len(seats)
        )
    text = ngettext("{names} is hit!", "{names} are hit!", len(seats))
    return say(text, names=listed(named(names[seat]) for seat in seats))
