"""The board in words, for captions and screen readers."""

from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Color, Faction, Journey, MapAction
from kraken_table_web.text.language import _, ngettext

from .geometry import grid


def destination(journey: Journey, space: str, color: Color) -> str:
    """What lies one move away on this course, as a card's caption."""
    here = spaces(journey)[space]
    if here.victory:
        return _contents(journey, space)
    phrase = _contents(journey, here.arrows[color])
    if color in here.supply:
        return _("{place}, past the supply line").format(place=phrase)
    return phrase


def shore(faction: Faction) -> tuple[str, str]:
    """Who wins there, and the name of the place."""
    return {
        Faction.PIRATE: (_("Pirates"), _("Crimson Cove")),
        Faction.CULT: (_("Cult"), _("The Kraken")),
        Faction.SAILOR: (_("Sailors"), _("Bluewater Bay")),
    }[faction]


def description(journey: Journey, space: str) -> str:
    if victory := spaces(journey)[space].victory:
        return _("Sea chart. The voyage has ended at {place}. {outcome}.").format(
            place=shore(victory)[1], outcome=_contents(journey, space)
        )
    return _(
        "Sea chart. {position} Red course: {red}. Yellow course: {yellow}. Blue course: {blue}."
    ).format(
        position=_position(space),
        **{color.value: destination(journey, space, color) for color in Color},
    )


def _position(space: str) -> str:
    if space == START:
        return _("The ship is at the start.")
    column, row = grid(space)
    # A league is a row, half a hex, so that every distance is a whole number.
    north = ngettext("{count} league", "{count} leagues", row).format(count=row)
    aside = ngettext("{count} column", "{count} columns", abs(column)).format(count=abs(column))
    if column < 0:
        sentence = _("The ship is {north} north and {aside} west of the start.")
    elif column > 0:
        sentence = _("The ship is {north} north and {aside} east of the start.")
    else:
        sentence = _("The ship is {north} north of the start.")
    return sentence.format(north=north, aside=aside)


def _contents(journey: Journey, name: str) -> str:
    space = spaces(journey)[name]
    if space.victory:
        return {
            Faction.PIRATE: _("Pirates win"),
            Faction.CULT: _("Cult wins"),
            Faction.SAILOR: _("Sailors win"),
        }[space.victory]
    return map_action(space.action) if space.action else _("Open water")


def map_action(kind: MapAction) -> str:
    return {
        MapAction.CABIN_SEARCH: _("Cabin search"),
        MapAction.FLOGGING: _("Flogging"),
        MapAction.OFF_WITH_THE_TONGUE: _("Off with the tongue"),
        MapAction.FEED_THE_KRAKEN: _("Feed the Kraken"),
    }[kind]
