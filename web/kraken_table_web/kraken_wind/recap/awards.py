"""A game's awards, and what the logbook counts of it. The assistant's record serves too."""

from collections.abc import Iterator, Sequence

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.assistant.actions import Entry
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import Booked
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.turns import LOVED_PRICE
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.recap.awards import Award, handed_out, most, tallied
from kraken_table_web.play.recap.story import Honour
from kraken_table_web.storage.formats import SavedProgress
from kraken_table_web.storage.tally import Tally
from kraken_table_web.text.language import ngettext, pgettext

_ICONS = {"merchant": "supply", "haggler": "wind-coin", "bait": "feed-the-kraken", "rider": "sail"}


def _deeds(log: Sequence[events.Event]) -> Iterator[tuple[str, Seat]]:
    for event in log:
        match event:
            case events.Hit(seat) | Booked(seat, Entry.HIT):
                yield "bait", seat
            case events.Traded(seat, gold=gold):
                yield "merchant", seat
                if gold == LOVED_PRICE:
                    yield "haggler", seat
            case Booked(seat, Entry.PORT_SALE | Entry.LOVED_SALE as sale):
                yield "merchant", seat
                if sale is Entry.LOVED_SALE:
                    yield "haggler", seat
            case events.Sailed(seat, free=True):
                yield "rider", seat


def awards(view: View | Chart) -> tuple[Award, ...]:
    deeds = [*_deeds(view.log)]
    kinds = "merchant", "haggler", "bait", "rider"
    return handed_out(
        len(view.ships), *(most(kind, (by for it, by in deeds if it == kind)) for kind in kinds)
    )


def tally(sight: Sight[View | Chart], _saved: SavedProgress) -> Tally:
    return Tally(awards=tallied(awards(sight.view)))


def award_name(kind: str) -> str:
    return {
        "merchant": pgettext("award", "Busiest trader"),
        "haggler": pgettext("award", "Best haggler"),
        "bait": pgettext("award", "Kraken bait"),
        "rider": pgettext("award", "Wind rider"),
    }.get(kind, kind)


def citation(award: Award) -> str:
    count = award.count
    return {
        "merchant": ngettext("{count} good sold", "{count} goods sold", count),
        "haggler": ngettext("One sale at double price", "{count} sales at double price", count),
        "bait": ngettext("Hit by a tentacle once", "Hit by a tentacle {count} times", count),
        "rider": ngettext("One free step downwind", "{count} free steps downwind", count),
    }[award.kind].format(count=count)


def honour(award: Award) -> Honour:
    return _ICONS[award.kind], award_name(award.kind), citation(award)
