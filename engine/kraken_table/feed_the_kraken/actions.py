"""Everything a player can do. A class's name, in snake case, is its type in JSON."""

from dataclasses import dataclass

from kraken_table.core.rules import Action, Seat

from .pieces import Card, Character, Color, Faction, Secret


class Deed(Action, family=True):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Appoint(Deed):
    """With two aboard, one post stays empty."""

    lieutenant: Seat | None
    navigator: Seat | None


@dataclass(frozen=True, slots=True)
class Bid(Deed):
    guns: int


@dataclass(frozen=True, slots=True)
class Keep(Deed):
    """Sail with this card and discard the rest."""

    card: Card


@dataclass(frozen=True, slots=True)
class Jump(Deed):
    """The navigator refuses both cards and goes overboard."""


@dataclass(frozen=True, slots=True)
class Reveal(Deed):
    """The captain turns over the navigation card, or the ritual card."""


@dataclass(frozen=True, slots=True)
class Read(Deed):
    """The player has seen what they were shown."""


@dataclass(frozen=True, slots=True)
class Look(Deed):
    """What becomes of the top card of the draw pile."""

    discard: bool


@dataclass(frozen=True, slots=True)
class Stash(Deed):
    """Who gets each of the three guns. From anyone but the Cult Leader, it is a decoy."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Pick(Deed):
    """Any action that only names a player."""

    target: Seat


@dataclass(frozen=True, slots=True)
class Strike(Pick):
    """Rule a player out of a tied mutiny."""


@dataclass(frozen=True, slots=True)
class NameNavigator(Pick):
    """Name the emergency navigator."""


@dataclass(frozen=True, slots=True)
class Search(Pick):
    """Search a player's cabin."""


@dataclass(frozen=True, slots=True)
class Flog(Pick):
    """Have a player flogged."""


@dataclass(frozen=True, slots=True)
class CutTongue(Pick):
    """Take a player's tongue."""


@dataclass(frozen=True, slots=True)
class Feed(Pick):
    """Feed a player to the Kraken."""


@dataclass(frozen=True, slots=True)
class ShowMermaid(Pick):
    """Let a player see the last three discards."""


@dataclass(frozen=True, slots=True)
class LendTelescope(Pick):
    """Let a player see the top of the draw pile."""


@dataclass(frozen=True, slots=True)
class Point(Pick):
    """The Cult Leader's convert; from anyone else, whom they suspect."""


@dataclass(frozen=True, slots=True)
class CallVote(Deed):
    """The captain closes the window after an appointment."""


@dataclass(frozen=True, slots=True)
class SettleVote(Deed):
    """The captain closes the window in which the guns lie shown."""


@dataclass(frozen=True, slots=True)
class Deal(Deed):
    """The captain closes the window before cards are drawn."""


@dataclass(frozen=True, slots=True)
class PlayCharacter(Deed):
    """Turn my character face up. Any choices that it needs follow, in the open."""

    character: Character


@dataclass(frozen=True, slots=True)
class Aim(Deed):
    """The players that a character's effect falls on."""

    character: Character
    targets: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Decide(Deed):
    """Take what a character offers, or decline it."""

    character: Character
    accept: bool


@dataclass(frozen=True, slots=True)
class Talk(Deed):
    """Words for the record. They change nothing, and nobody waits for them."""

    aside = True


@dataclass(frozen=True, slots=True)
class Claim(Talk):
    """What I say that I saw: the colours of some cards, or the faction in a cabin."""

    of: Secret
    colors: tuple[Color, ...] = ()
    faction: Faction | None = None


@dataclass(frozen=True, slots=True)
class Accuse(Talk):
    """I say that this player is no Sailor."""

    target: Seat
