"""The board in words, for captions and screen readers."""

from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Color, Faction, Journey, MapAction
from kraken_table_web.text.language import _, ngettext, pgettext

from .geometry import grid


def destination(journey: Journey, space: str, color: Color) -> str:
    """What lies one move away on this course, as a card's caption."""
    here = spaces(journey)[space]
    if here.victory:
        return _contents(journey, space)
    phrase = _contents(journey, here.arrows[color])
    if color in here.supply:
        # Translators: Under a card. {place} is “Open water” or “Cabin search”.
        return _("{place}, past the supply line").format(place=phrase)
    return phrase


def shore(faction: Faction) -> tuple[str, str]:
    """Who wins there, and the name of the place."""
    return {
        Faction.PIRATE: (
            pgettext("on the chart", "Pirates"),
            pgettext("on the chart", "Crimson Cove"),
        ),
        Faction.CULT: (pgettext("on the chart", "Cult"), pgettext("on the chart", "The Kraken")),
        Faction.SAILOR: (
            pgettext("on the chart", "Sailors"),
            pgettext("on the chart", "Bluewater Bay"),
        ),
    }[faction]


def description(journey: Journey, space: str) -> str:
    if victory := spaces(journey)[space].victory:
        # Translators: {place} is a shore’s name, not inflected. {outcome} is “Pirates win”.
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
        # Translators: {north} is “3 leagues”, and any {aside} is “2 columns”.
        sentence = _("The ship is {north} north and {aside} west of the start.")
    elif column > 0:
        sentence = _("The ship is {north} north and {aside} east of the start.")
    else:
        # Translators: {north} is “3 leagues”, and any {aside} is “2 columns”.
        sentence = _("The ship is {north} north of the start.")
    return sentence.format(north=north, aside=aside)


def _contents(journey: Journey, name: str) -> str:
    space = spaces(journey)[name]
    if space.victory:
        return {
            # Translators: Under a card: about 14 letters.
            Faction.PIRATE: _("Pirates win"),
            Faction.CULT: _("Cult wins"),
            Faction.SAILOR: _("Sailors win"),
        }[space.victory]
    return map_action(space.action) if space.action else _("Open water")


def map_action(kind: MapAction) -> str:
    return {
        MapAction.CABIN_SEARCH: pgettext("map action", "Cabin search"),
        MapAction.FLOGGING: pgettext("map action", "Flogging"),
        MapAction.OFF_WITH_THE_TONGUE: pgettext("map action", "Off with the tongue"),
        MapAction.FEED_THE_KRAKEN: pgettext("map action", "Feed the Kraken"),
    }[kind]
