"""What the table tells the assistant."""

from enum import StrEnum

from kraken_table.core.rules import Seat

from .. import actions
from ..pieces import Card, Chip, Faction, Post, Ritual


class Entry(actions.Deed, family=True):
    """Any action of the assistant."""


# Where the digital game has a word for it, the assistant uses the same one.
Entry._family |= {
    deed.type: deed
    for deed in (
        *(actions.Search, actions.Flog, actions.CutTongue, actions.Feed),
        *(actions.Point, actions.Stash, actions.Read),
        *(actions.Jump, actions.Look, actions.Aim),
    )
}


class Hold(Entry):
    """The chip in my own bag. It is the one entry that is secret."""

    chip: Chip


class Name(Entry):
    """Who holds a post. They give up any other."""

    post: Post
    seat: Seat | None


class Mutiny(Entry):
    captain: Seat


class Sail(Entry):
    card: Card


class HoldRitual(Entry):
    """The ritual card that the captain has turned."""

    ritual: Ritual


class GoOn(Entry):
    """There is nothing, or nothing more, to enter for what is due."""


class End(Entry):
    faction: Faction
    leader_fed: bool = False


class Crown(Entry):
    """With no keeper, the table says who was on the winning side."""

    seat: Seat
    won: bool


class Fact(StrEnum):
    """A field of Crewmate that can be put right."""

    ABOARD = "aboard"
    OFF_DUTY = "off_duty"
    TONGUE = "tongue"
    SEARCHED = "searched"


class Mark(Entry):
    seat: Seat
    fact: Fact
    holds: bool


class Resume(Entry):
    """Add a card to a player's résumés, or take one away."""

    seat: Seat
    card: Card
    held: bool


class PlaceShip(Entry):
    space: str


class Recount(Entry):
    """The draw pile has one card more, or one fewer. The discards make up the difference."""

    more: bool


class Reshuffle(Entry):
    """The table has shuffled at a time of its own."""
