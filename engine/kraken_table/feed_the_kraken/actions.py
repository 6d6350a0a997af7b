"""Everything a player can do. A class's name, in snake case, is its type in JSON."""

from kraken_table.core.rules import Action, Seat

from .pieces import Card, Character, Color, Faction, Secret


class Deed(Action, family=True):
    """Any action of this game."""


class Appoint(Deed):
    """With two aboard, one post stays empty."""

    lieutenant: Seat | None
    navigator: Seat | None


class Bid(Deed):
    guns: int


class Keep(Deed):
    """Sail with this card and discard the rest."""

    card: Card


class Jump(Deed):
    """The navigator refuses both cards and goes overboard."""


class Reveal(Deed):
    """The captain turns over the navigation card, or the ritual card."""


class Read(Deed):
    """The player has seen what they were shown."""


class Look(Deed):
    """What becomes of the top card of the draw pile."""

    discard: bool


class Stash(Deed):
    """Who gets each of the three guns. From anyone but the Cult Leader, it is a decoy."""

    seats: tuple[Seat, ...]


class Pick(Deed):
    """Any action that only names a player."""

    target: Seat


class Strike(Pick):
    """Rule a player out of a tied mutiny."""


class NameNavigator(Pick):
    """Name the emergency navigator."""


class Search(Pick):
    """Search a player's cabin."""


class Flog(Pick):
    """Have a player flogged."""


class CutTongue(Pick):
    """Take a player's tongue."""


class Feed(Pick):
    """Feed a player to the Kraken."""


class ShowMermaid(Pick):
    """Let a player see the last three discards."""


class LendTelescope(Pick):
    """Let a player see the top of the draw pile."""


class Point(Pick):
    """The Cult Leader's convert; from anyone else, whom they suspect."""


class CallVote(Deed):
    """The captain closes the window after an appointment."""


class SettleVote(Deed):
    """The captain closes the window in which the guns lie shown."""


class Deal(Deed):
    """The captain closes the window before cards are drawn."""


class PlayCharacter(Deed):
    """Turn my character face up. Any choices that it needs follow, in the open."""

    character: Character


class Aim(Deed):
    """The players that a character's effect falls on."""

    character: Character
    targets: tuple[Seat, ...]


class Decide(Deed):
    """Take what a character offers, or decline it."""

    character: Character
    accept: bool


class Talk(Deed):
    """Words for the record. They change nothing, and nobody waits for them."""

    aside = is_talk = True


class Claim(Talk):
    """What I say that I saw: the colours of some cards, or the faction in a cabin."""

    of: Secret
    colors: tuple[Color, ...] = ()
    faction: Faction | None = None


class Accuse(Talk):
    """I say that this player is no Sailor."""

    target: Seat
