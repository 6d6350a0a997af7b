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


class Character(StrEnum):
    CAPTAIN = "captain"
    KLEPTOMANIAC = "kleptomaniac"
    GUNSLINGER = "gunslinger"
    GUNSMITH = "gunsmith"
    LOOK_OUT = "look_out"
    MENTOR = "mentor"
    HERBALIST = "herbalist"
    CONSULTANT = "consultant"
    MINSTREL = "minstrel"
    AGITATOR = "agitator"
    EQUALIZER = "equalizer"
    DEBT_COLLECTOR = "debt_collector"
    CHIEF_COOK = "chief_cook"
    TROUBLEMAKER = "troublemaker"
    PEACEMAKER = "peacemaker"
    MASTER_STRATEGIST = "master_strategist"
    RABBLE_ROUSER = "rabble_rouser"
    INSTIGATOR = "instigator"
    BOSUN = "bosun"
    SMUGGLER = "smuggler"
    ARCHIVIST = "archivist"
    SPIRITUALIST = "spiritualist"


class Window(StrEnum):
    """A pause in the round in which characters may be played."""

    BEFORE = "before"
    APPOINTED = "appointed"
    GUNS_SHOWN = "guns_shown"
    DRAW = "draw"
    YELLOW = "yellow"


class Post(StrEnum):
    CAPTAIN = "captain"
    LIEUTENANT = "lieutenant"
    NAVIGATOR = "navigator"


class Secret(StrEnum):
    """What a player can be known to have seen."""

    HAND = "hand"
    DISCARDS = "discards"
    TOP_CARD = "top_card"
    CABIN = "cabin"


@dataclass(frozen=True, slots=True)
class Sighting:
    """The table knows that this seat saw something, but not what."""

    seat: Seat
    of: Secret
    cards: int = 0
    cabin: Seat | None = None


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
