"""A game on a poster: the sea as it was left, with every ship's wake, and the gold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from htpy import Node, g, path, svg, use

from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.ending import richest
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import AXIAL, Hex
from kraken_table.kraken_wind.pieces import Kind, Tile
from kraken_table.kraken_wind.position import Position
from kraken_table.table.local.phone import Sight
from kraken_table_web.ports.printer import Award, Figure, Group, Poster
from kraken_table_web.text.language import _

from .recap.awards import award_name, awards, citation
from .text import words

# Each ship keeps to its own corner of a tile, so that no wake hides another.
_LANES = ((0, -15), (0, 15), (14, -7), (-14, 7), (14, 8), (-14, -8))


def poster(sight: Sight[Any], crew: Sequence[Figure]) -> Poster:
    now = sight.view
    winners, gold = richest(now), [ship.fortune for ship in now.ships]

    def figure(seat: int) -> Figure:
        rank = 1 + sum(other > gold[seat] for other in gold)
        return replace(
            crew[seat],
            note=words.gold(gold[seat]),
            tint=f"wind-seat-{seat}",
            badge=f"wind-ship-{seat}",
            rank=str(rank),
        )

    others = sorted((it for it in now.order if it not in winners), key=lambda it: -gold[it])
    return Poster(
        scene="wind-landfall",
        title=_("A shared win") if len(winners) > 1 else _("The richest on the sea"),
        line="",
        facts=["Kraken Wind"],
        winners=Group("", [*map(figure, winners)]),
        others=Group(_("In their wake"), [*map(figure, others)]),
        chart=str(_sea(now)),
        awards=[
            Award(award_name(it.kind), citation(it), [*map(figure, it.seats)]) for it in awards(now)
        ],
    )


def wakes(views: Iterator[Position]) -> tuple[str, int]:
    """No two games have the same sea, so it is the latest one's."""
    return (str(_sea(now)), 1) if (now := next(views, None)) else ("", 0)


def _sea(now: Position) -> Node:
    """An assistant leaves the ships to the real board."""
    return svg(viewBox="-365 -340 730 680")[
        (g(transform=f"translate({_place(at)})")[_tile(tile)] for at, tile in now.tiles.items()),
        (g(transform=f"translate({_place(at)})")[_art("tentacle", 80)] for at in now.tentacles),
        _fleet(now) if isinstance(now, View) else None,
    ]


def _tile(tile: Tile) -> Node:
    if tile.makes:
        return [_art("island", 116), _art(tile.makes, 40)]
    if tile.kind is Kind.OCEAN:
        return _art("ocean", 116)
    return _art(f"whirlpool-{tile.eyes}" if tile.eyes else "port", 116)


def _fleet(now: View) -> Iterator[Node]:
    sailed = [event for event in now.log if isinstance(event, events.Sailed)]
    winners = richest(now)
    seats = sorted(now.order, key=lambda seat: seat in winners)  # theirs on top
    for seat in seats:
        legs = (
            f"M{_place(it.start, seat)} {_place(it.end, seat)}" for it in sailed if it.seat == seat
        )
        look = f"poster-wake wind-seat-{seat}" + " wins" * (seat in winners)
        yield path(class_=look, d="".join(dict.fromkeys(legs)))
    for seat in seats:
        at = now.ships[seat].at
        alone = sum(ship.at == at for ship in now.ships) == 1
        place = _place(at) if alone else _place(at, seat, 2)
        yield g(class_=f"wind-ship wind-seat-{seat}", transform=f"translate({place})")[
            _art(f"ship-{seat}", 96 if alone else 64)
        ]


def _place(at: Hex, seat: int | None = None, spread: int = 1) -> str:
    (q, r), (x, y) = AXIAL[at], (0, 0) if seat is None else _LANES[seat]
    return f"{100 * q + 50 * r + x * spread} {86.6 * r + y * spread:.1f}"


def _art(name: str, size: int) -> Node:
    return use(href=f"#art-wind-{name}", x=-size // 2, y=-size // 2, width=size, height=size)
