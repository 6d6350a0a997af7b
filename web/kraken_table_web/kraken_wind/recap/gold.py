"""Each ship's gold over time, as a chart."""

from collections.abc import Sequence
from typing import TypeAlias

import htpy as h

from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.assistant.game import Booked
from kraken_table_web.text.language import _, named
from kraken_table_web.ui.drawing import art

from ..pieces import ship_art
from ..text import words

Fortunes: TypeAlias = Sequence[tuple[int, ...]]  # as each round ended, from 0; then by seat

_LEFT, _RIGHT, _TOP, _BOTTOM = 24, 296, 14, 190
_SHIP = 20
_APART = 1.3  # lines that run level would hide each other


def takings(event: events.Event) -> tuple[int, int] | None:
    """Whose gold it changes, banked or not, and by how much."""
    match event:
        case events.Traded(seat, gold=gold):
            return seat, gold
        case events.Hit(seat, gold=gold):
            return seat, -gold
        case Booked(seat, before=before, after=after):
            return seat, after.fortune - before.fortune
    return None


def fortunes(log: Sequence[events.Event], ships: int) -> Fortunes:
    gold, rounds = [0] * ships, []
    for event in log:
        if isinstance(event, events.LaidOut):
            gold = [*event.banked]
        elif isinstance(event, events.Rolled):
            rounds.append(tuple(gold))
        elif change := takings(event):
            gold[change[0]] += change[1]
    return [*rounds, tuple(gold)]


def gold_chart(
    gold: Fortunes, numbers: Sequence[int], names: Sequence[str], since: int, until: int
) -> h.Node:
    """The lines grow from one round to another. `numbers` has the number of each round."""
    last, top, seats = max(len(gold) - 1, 1), max(2, *map(max, gold)), range(len(names))

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * number / last, 1)

    def y(coins: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * coins / top, 1)

    def line(seat: int, first: int, final: int) -> str:
        aside = (seat - seats[-1] / 2) * _APART
        points = (f"{x(at):g} {y(gold[at][seat]) + aside:g}" for at in range(first, final + 1))
        return "M" + " ".join(points)

    def ship(seat: int) -> h.Node:
        level = [other for other in seats if gold[until][other] == gold[until][seat]]
        # Ships that are level lie side by side, on whichever side there is room.
        aside = level.index(seat) * _SHIP * (0.8 if until < last / 2 else -0.8)
        left, up = x(until) + aside - _SHIP / 2, y(gold[until][seat]) - _SHIP * 0.7
        size = {"x": f"{left:g}", "y": f"{up:g}", "width": str(_SHIP), "height": str(_SHIP)}
        return h.use(size, class_=f"wind-seat-{seat}", href=f"#art-wind-ship-{seat}")

    levels, rounds = range(0, top + 1, -(-top // 5)), range(0, len(gold), -(-last // 6))
    label = _("Each ship’s gold, round by round")
    drawing = h.svg(viewBox="0 0 320 212", role="img", aria_label=label)[
        h.path(".gold-grid", d="".join(f"M{_LEFT} {y(it):g}H{_RIGHT}" for it in levels)),
        [h.text(x=str(_LEFT - 14), y=f"{y(it) + 4:g}")[str(it)] for it in levels],
        [h.text(x=f"{x(it):g}", y=str(_BOTTOM + 18))[str(numbers[it])] for it in rounds],
        h.path(".gold-now", d=f"M{x(until):g} {_TOP - 8}V{_BOTTOM + 4}"),
        [
            h.g(class_=f"gold-line wind-seat-{seat}")[
                h.path(d=line(seat, 0, since)),
                h.path(
                    ".gold-new", id=f"gold-{seat}-{until}", d=line(seat, since, until), pathLength=1
                ),
            ]
            for seat in seats
        ],
        h.g(".gold-ships", id=f"gold-ships-{until}")[[*map(ship, seats)]],
    ]
    key = [
        h.li[
            ship_art(seat),
            h.span(".one-line")[named(names[seat])],
            h.span(".wind-sum", role="img", aria_label=words.gold(gold[until][seat]))[
                str(gold[until][seat]), art("wind-coin", "wind-good")
            ],
        ]
        for seat in sorted(seats, key=lambda seat: -gold[until][seat])
    ]
    return h.div(".gold-chart")[h.span(".eyebrow", aria_hidden="true")[label], drawing, h.ol[key]]
