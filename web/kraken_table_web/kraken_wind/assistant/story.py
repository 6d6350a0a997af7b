"""What the assistant has been told, in sentences."""

from collections.abc import Sequence

from kraken_table.core.rules import Action, Seat
from kraken_table.kraken_wind.assistant.actions import Book, Entry, Roll
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import Booked, Corrected
from kraken_table.kraken_wind.events import Event
from kraken_table_web.text.language import _, named, ngettext, pgettext, say

from ..ending import record
from ..text import story, words

_SALES = (Entry.PORT_SALE, Entry.LOVED_SALE)


def tell(event: Event, names: Sequence[str]) -> str:
    if isinstance(event, Corrected):
        return _("The chart was corrected.")
    if not isinstance(event, Booked):
        return story.tell(event, names)
    name, gold = named(names[event.seat]), abs(event.after.gold - event.before.gold)
    if event.entry in _SALES:
        text = ngettext(
            "{name} sells a good for {count} gold.", "{name} sells a good for {count} gold.", gold
        )
        return say(text, name=name, count=gold)
    if event.entry is Entry.BANK:
        text = ngettext("{name} banks {count} gold.", "{name} banks {count} gold.", gold)
        return say(text, name=name, count=gold)
    if event.entry is Entry.HIT:
        text = ngettext(
            "{name} is hit and swept to port, losing any cargo, {count} gold and this turn.",
            "{name} is hit and swept to port, losing any cargo, {count} gold and this turn.",
            gold,
        )
        return say(text, name=name, count=gold)
    # Translators: {gold} is “3 gold”, and {banked} is a number.
    text = _("Corrected: {name} has {gold} aboard and {banked} banked.")
    return say(text, name=name, gold=words.gold(event.after.gold), banked=event.after.banked)


def career(now: Chart, seat: Seat) -> str:
    booked = [event.entry for event in now.log if isinstance(event, Booked) and event.seat == seat]
    return record(sum(entry in _SALES for entry in booked), booked.count(Entry.HIT))


def what_it_was(names: Sequence[str], _by: Seat, action: Action) -> str:
    """A name for each report that an undo can take back."""
    match action:
        case Roll():
            return pgettext("taken back", "the roll")
        case Book(seat, Entry.PORT_SALE | Entry.LOVED_SALE):
            phrase = pgettext("taken back", "{name}’s sale")
        case Book(seat, Entry.BANK):
            phrase = pgettext("taken back", "{name}’s banking")
        case Book(seat, Entry.HIT):
            phrase = pgettext("taken back", "the hit on {name}")
        case Book(seat):
            phrase = pgettext("taken back", "the correction of {name}’s gold")
        case _:
            return pgettext("taken back", "the last change to the chart")
    return say(phrase, name=named(names[seat]))
