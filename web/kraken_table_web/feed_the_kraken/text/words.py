"""What the pieces are called, and what they do, in the players' words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import CardAction, Chip, Color, Faction, Post, Ritual
from kraken_table.feed_the_kraken.views import Me
from kraken_table.feed_the_kraken.vote import Vote
from kraken_table_web.text.language import _, ngettext


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    member: str  # "a Pirate"
    goal: str
    course: str
    victory: str


def side(faction: Faction) -> Side:
    return {
        Faction.SAILOR: Side(
            _("Sailors"),
            _("a Sailor"),
            _("Sail east on blue cards, to Bluewater Bay."),
            _("Your side wants blue, east."),
            _("The Sailors win"),
        ),
        Faction.PIRATE: Side(
            _("Pirates"),
            _("a Pirate"),
            _("Sail west on red cards, to Crimson Cove."),
            _("Your side wants red, west."),
            _("The Pirates win"),
        ),
        Faction.CULT: Side(
            _("Cult"),
            _("in the Cult"),
            _("Sail north on yellow, or get the Leader fed."),
            _("Your side wants yellow, north."),
            _("The Cult wins"),
        ),
    }[faction]


def chip_name(chip: Chip) -> str:
    return {
        Chip.SAILOR: _("Sailor"),
        Chip.PIRATE: _("Pirate"),
        Chip.CULT_LEADER: _("Cult Leader"),
        Chip.CULTIST: _("Cultist"),
    }[chip]


def current_chip(me: Me) -> Chip:
    return me.chip if me.leader is None else Chip.CULTIST


def role_icon(me: Me) -> str:
    return "cult-leader" if me.chip is Chip.CULT_LEADER else me.faction


def post(which: Post) -> str:
    return {
        Post.CAPTAIN: _("Captain"),
        Post.LIEUTENANT: _("Lieutenant"),
        Post.NAVIGATOR: _("Navigator"),
    }[which]


def claimed(claim: Claim) -> str:
    return side(claim.faction).member if claim.faction else hand(claim.colors)


def hand(colors: Sequence[Color]) -> str:
    counted = {
        Color.RED: _("{count} red"),
        Color.YELLOW: _("{count} yellow"),
        Color.BLUE: _("{count} blue"),
    }
    if len(colors) == 1:
        return color_name(colors[0]).lower()
    return ", ".join(counted[color].format(count=n) for color, n in Counter(colors).items())


def color_name(color: Color) -> str:
    return {Color.RED: _("Red"), Color.YELLOW: _("Yellow"), Color.BLUE: _("Blue")}[color]


def direction(color: Color) -> str:
    return {Color.RED: _("West"), Color.YELLOW: _("North"), Color.BLUE: _("East")}[color]


def card_action(action: CardAction) -> tuple[str, str]:
    """Its name, and its rule."""
    return {
        CardAction.DRUNK: (
            _("Drunk"),
            _("The captain’s post passes clockwise, to whoever has the fewest résumés."),
        ),
        CardAction.MERMAID: (
            _("Mermaid"),
            _("The captain picks somebody to see the last three discards."),
        ),
        CardAction.TELESCOPE: (
            _("Telescope"),
            _("The captain picks somebody to see the next card, and leave or discard it."),
        ),
        CardAction.ARMED: (_("Armed"), _("The navigator gains a gun.")),
        CardAction.DISARMED: (_("Disarmed"), _("The navigator loses a gun.")),
        CardAction.UPRISING: (_("Uprising"), _("The Cult holds a secret ritual.")),
    }[action]


def ritual(which: Ritual) -> tuple[str, str]:
    """Its name, and its rule."""
    return {
        Ritual.CONVERSION: (
            _("Conversion"),
            _("The Cult Leader secretly wins over one player who was never searched or flogged."),
        ),
        Ritual.GUNS_STASH: (_("Guns stash"), _("The Cult Leader secretly hands out three guns.")),
        Ritual.CULT_SEARCH: (
            _("Cult search"),
            _("The Cult Leader secretly learns what the navigation team was dealt."),
        ),
    }[which]


def guns(count: int) -> str:
    return ngettext("{count} gun", "{count} guns", count).format(count=count)


def tally(vote: Vote) -> str:
    return count_of(vote.bids, vote.total, vote.threshold)


def count_of(bids: Iterable[int | None], total: int, needed: int) -> str:
    """The total is more than the guns that were shown if some count double."""
    shown = sum(filter(None, bids))
    if shown == total:
        return _("{guns} shown, {needed} needed").format(guns=guns(shown), needed=needed)
    text = ngettext(
        "{count} gun counts as {total}, {needed} needed",
        "{count} guns count as {total}, {needed} needed",
        shown,
    )
    return text.format(count=shown, total=total, needed=needed)


def picture(piece: str) -> str:
    """The name of a piece's icon; "plate-" before it names its illustration."""
    return piece.replace("_", "-")
