"""The game told in sentences."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from htpy import Node, h3, li, ol
from markupsafe import Markup

from kraken_table.core.rules import Action, Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Sail, Trade
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import direction_of
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.notices import Announcer
from kraken_table_web.text.language import _, listed, named, ngettext, pgettext, prose, say
from kraken_table_web.ui.drawing import Sheet

from . import goods, words

Teller: TypeAlias = Callable[[events.Event, Sequence[str]], str]


def tell(event: events.Event, names: Sequence[str], you: Seat | None = None) -> str:
    """Empty for what is not worth a sentence. `you` is the seat of a lone player."""
    match event:
        case events.LaidOut(wind=wind, first=first):
            text = _("The wind blows {way} all game. {name} sails first.")
            if first == you:
                text = _("The wind blows {way} all game. You sail first.")
            return say(text, way=words.bearing(wind), name=named(names[first]))
        case events.Rolled(face=face, direction=direction):
            text = _("The die shows {face}: every tentacle moves {way}.")
            return text.format(face=face, way=words.bearing(direction))
        case events.Drifted(drifts):
            return _oddities(drifts)
        case events.Hit():
            return _hit(event, named(names[event.seat]), yours=event.seat == you)
        case events.Spawned():
            return _("A new tentacle rises from a whirlpool.")
        case events.NotSpawned(all_out=True):
            return _("No tentacle rises: all six are out.")
        case events.NotSpawned():
            return _("No tentacle rises: its whirlpool is occupied.")
        case events.TurnEnded(seat, idle=True) if seat == you:
            return _("You have nothing left to do, and pass.")
        case events.TurnEnded(seat, idle=True):
            return say(_("{name} has nothing left to do, and passes."), name=named(names[seat]))
        case events.LastCall(last_round):
            text = _("Last call! The islands are bare: sell your cargo by round {number}.")
            return text.format(number=last_round)
        case events.Ended(cause):
            return why_it_ended(cause)
        case events.Sailed() | events.Gathered() | events.Traded() | events.Banked():
            return _deed(event, named(names[event.seat]), yours=event.seat == you)
    return ""


def whose_turn(seat: Seat, names: Sequence[str], you: Seat | None) -> Markup:
    return say(_("Your turn") if seat == you else _("{name} sails"), name=named(names[seat]))


def why_it_ended(cause: events.EndCause) -> str:
    return {
        events.EndCause.NO_GOODS: _("The last good is sold or sunk."),
        events.EndCause.LAST_CALL: _("Last call is over. Unsold cargo counts for nothing."),
        events.EndCause.ROUND_LIMIT: _("A hundred rounds have passed."),
    }[cause]


def _deed(
    event: events.Sailed | events.Gathered | events.Traded | events.Banked,
    name: str,
    *,
    yours: bool,
) -> str:
    match event:
        case events.Sailed(start=start, end=end, free=free):
            text = _("{name} rides the wind {way}.") if free else _("{name} sails {way}.")
            if yours:
                text = _("You ride the wind {way}.") if free else _("You sail {way}.")
            return say(text, name=name, way=words.bearing(direction_of(start, end)))
        case events.Gathered(good=good):
            return say(goods.gathers(good, you=yours), name=name)
        case events.Traded(good=good, gold=gold):
            return say(goods.sells(good, gold, you=yours), name=name, count=gold)
        case events.Banked(gold=gold):
            text = ngettext("{name} banks {count} gold.", "{name} banks {count} gold.", gold)
            if yours:
                text = ngettext("You bank {count} gold.", "You bank {count} gold.", gold)
            return say(text, name=name, count=gold)


def _hit(hit: events.Hit, name: str, *, yours: bool) -> str:
    lost = words.load(hit.cargo) + [words.gold(hit.gold)] * bool(hit.gold)
    # Translators: {losses} is “1 barrel, 3 gold and this turn”, not inflected: it may go after a
    # colon.
    text = _("{name} is hit and swept to port, losing {losses}.")
    if yours:
        # Translators: {losses} is “1 barrel, 3 gold and this turn”, not inflected: it may go after
        # a colon.
        text = _("You are hit and swept to port, losing {losses}.")
    # Translators: The last in a list of what a hit costs.
    return say(text, name=name, losses=listed([*lost, _("this turn")]))


def _oddities(drifts: Sequence[events.Drift]) -> str:
    wrapped = sum(drift.wrapped for drift in drifts)
    stalled = sum(drift.start == drift.end for drift in drifts)
    wraps = ngettext(
        "A tentacle leaves the map and returns on the far side.",
        "{count} tentacles leave the map and return on the far side.",
        wrapped,
    )
    stalls = ngettext("The port stops a tentacle.", "The port stops {count} tentacles.", stalled)
    counts = ((wraps, wrapped), (stalls, stalled))
    return prose(*(text.format(count=count) for text, count in counts if count))


def log(sight: Sight[View] | Sight[Chart], tell: Teller, announce: Announcer) -> Sheet:
    rounds: defaultdict[int, list[Node]] = defaultdict(list)
    number = 1
    for moment, event in enumerate((None, *sight.view.log)):  # a notice can precede every event
        if isinstance(event, events.Rolled):
            number = event.round
        if event and (sentence := tell(event, sight.names)):
            rounds[number].append(li[sentence])
        notices = (notice for notice in sight.notices if notice.moment == moment)
        rounds[number] += [li(".notice")[announce(notice)] for notice in notices]
    told = [
        [h3[_("Round {number}").format(number=number)], ol(".log")[lines]]
        for number, lines in reversed(rounds.items())
        if lines
    ]
    return Sheet(_("Ship’s log"), told)


def what_it_was(names: Sequence[str], seat: Seat, action: Action) -> str | None:
    """A name for each move that an undo can take back."""
    phrases: dict[type[Action], str] = {
        Sail: pgettext("taken back", "{name}’s last step"),
        Gather: pgettext("taken back", "{name}’s gathering"),
        Trade: pgettext("taken back", "{name}’s sale"),
        Bank: pgettext("taken back", "{name}’s banking"),
        EndTurn: pgettext("taken back", "the end of {name}’s turn"),
    }
    phrase = phrases.get(type(action))
    return phrase and say(phrase, name=named(names[seat]))
