"""What is in the box: factions, chips, cards and badges."""

from dataclasses import dataclass
from enum import StrEnum

from kraken_table.core.rules import Seat


class Faction(StrEnum):
    SAILOR = "sailor"
    PIRATE = "pirate"
    CULT = "cult"


class Chip(StrEnum):
    """What a player is dealt. A conversion changes their faction, never their chip."""

    SAILOR = "sailor"
    PIRATE = "pirate"
    CULT_LEADER = "cult_leader"
    CULTIST = "cultist"

    @property
    def faction(self) -> Faction:
        return Faction.CULT if self in (Chip.CULT_LEADER, Chip.CULTIST) else Faction(self.value)


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"


class CardAction(StrEnum):
    DRUNK = "drunk"
    MERMAID = "mermaid"
    TELESCOPE = "telescope"
    ARMED = "armed"
    DISARMED = "disarmed"
    UPRISING = "uprising"


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """A navigation card. Copies are equal, so nobody can follow one from hand to hand."""

    color: Color
    action: CardAction


class MapAction(StrEnum):
    CABIN_SEARCH = "cabin_search"
    FLOGGING = "flogging"
    OFF_WITH_THE_TONGUE = "off_with_the_tongue"
    FEED_THE_KRAKEN = "feed_the_kraken"


class Ritual(StrEnum):
    CONVERSION = "conversion"
    GUNS_STASH = "guns_stash"
    CULT_SEARCH = "cult_search"


class Journey(StrEnum):
    QUICK = "quick"
    LONG = "long"


@dataclass(frozen=True, slots=True)
class Team:
    """The navigation team. A post is empty when too few are left aboard to fill it."""

    captain: Seat
    lieutenant: Seat | None
    navigator: Seat | None

    @property
    def members(self) -> tuple[Seat, ...]:
        posts = (self.captain, self.lieutenant, self.navigator)
        return tuple(seat for seat in posts if seat is not None)


COURSE = {Faction.PIRATE: Color.RED, Faction.CULT: Color.YELLOW, Faction.SAILOR: Color.BLUE}
