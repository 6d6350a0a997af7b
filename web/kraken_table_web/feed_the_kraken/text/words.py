"""What the pieces are called, and what they do, in the players' words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import CardAction, Chip, Color, Faction, Post, Ritual
from kraken_table.feed_the_kraken.views import Me
from kraken_table.feed_the_kraken.vote import Vote
from kraken_table_web.text.language import _, ngettext, npgettext, pgettext, series


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    member: str  # "a Pirate", after "is"
    label: str  # the same, on its own
    goal: str
    course: str
    victory: str


def side(faction: Faction) -> Side:
    return {
        Faction.SAILOR: Side(
            _("Sailors"),
            pgettext("after “is” or “is not”", "a Sailor"),
            pgettext("on its own", "a Sailor"),
            _("Sail east on blue cards, to Bluewater Bay."),
            _("Your side wants blue, east."),
            _("The Sailors win"),
        ),
        Faction.PIRATE: Side(
            _("Pirates"),
            pgettext("after “is” or “is not”", "a Pirate"),
            pgettext("on its own", "a Pirate"),
            _("Sail west on red cards, to Crimson Cove."),
            _("Your side wants red, west."),
            _("The Pirates win"),
        ),
        Faction.CULT: Side(
            _("Cult"),
            pgettext("after “is” or “is not”", "in the Cult"),
            pgettext("on its own", "in the Cult"),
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


def post_in_passing(which: Post) -> str:
    return {
        # Translators: The {post} of “{name}, {post}, kept one:”.
        Post.CAPTAIN: pgettext("after a name", "captain"),
        Post.LIEUTENANT: pgettext("after a name", "lieutenant"),
        Post.NAVIGATOR: pgettext("after a name", "navigator"),
    }[which]


def claimed(claim: Claim) -> str:
    """For a sentence that is about either cards or a side, and knows which."""
    return side(claim.faction).member if claim.faction else hand(claim.colors)


def claim_label(claim: Claim) -> str:
    return side(claim.faction).label if claim.faction else hand(claim.colors)


def hand(colors: Sequence[Color]) -> str:
    if len(colors) == 1:
        return {
            # Translators: As in “The top card was red.” It also stands alone, on a button.
            Color.RED: pgettext("colour of one card", "red"),
            Color.YELLOW: pgettext("colour of one card", "yellow"),
            Color.BLUE: pgettext("colour of one card", "blue"),
        }[colors[0]]
    return series(_of_one_color(color, count) for color, count in Counter(colors).items())


def _of_one_color(color: Color, count: int) -> str:
    return {
        # Translators: Cards, as in “I held 1 red, 1 blue.” The same words stand alone and in many
        # sentences, so choose a form that takes no case, such as “2× red”.
        Color.RED: npgettext("cards", "{count} red", "{count} red", count),
        Color.YELLOW: npgettext("cards", "{count} yellow", "{count} yellow", count),
        Color.BLUE: npgettext("cards", "{count} blue", "{count} blue", count),
    }[color].format(count=count)


def color_name(color: Color) -> str:
    return {
        Color.RED: pgettext("colour of a course", "Red"),
        Color.YELLOW: pgettext("colour of a course", "Yellow"),
        Color.BLUE: pgettext("colour of a course", "Blue"),
    }[color]


def direction(color: Color) -> str:
    return {
        Color.RED: pgettext("compass point", "West"),
        Color.YELLOW: pgettext("compass point", "North"),
        Color.BLUE: pgettext("compass point", "East"),
    }[color]


def card_action(action: CardAction) -> tuple[str, str]:
    """Its name, and its rule."""
    return {
        CardAction.DRUNK: (
            pgettext("navigation card", "Drunk"),
            _("The captain’s post passes clockwise, to whoever has the fewest résumés."),
        ),
        CardAction.MERMAID: (
            pgettext("navigation card", "Mermaid"),
            _("The captain picks somebody to see the last three discards."),
        ),
        CardAction.TELESCOPE: (
            pgettext("navigation card", "Telescope"),
            _("The captain picks somebody to see the next card, and leave or discard it."),
        ),
        CardAction.ARMED: (pgettext("navigation card", "Armed"), _("The navigator gains a gun.")),
        CardAction.DISARMED: (
            pgettext("navigation card", "Disarmed"),
            _("The navigator loses a gun."),
        ),
        CardAction.UPRISING: (
            pgettext("navigation card", "Uprising"),
            _("The Cult holds a secret ritual."),
        ),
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


def mutiny_takes(count: int) -> str:
    text = ngettext("A mutiny takes {count} gun.", "A mutiny takes {count} guns.", count)
    return text.format(count=count)


def tally(vote: Vote) -> str:
    return count_of(vote.bids, vote.total, vote.threshold)


def count_of(bids: Iterable[int | None], total: int, needed: int) -> str:
    """The total is more than the guns that were shown if some count double."""
    shown = sum(filter(None, bids))
    if shown == total:
        # Translators: {needed} is the number of guns that make a mutiny.
        text = ngettext(
            "{count} gun shown, {needed} needed", "{count} guns shown, {needed} needed", shown
        )
        return text.format(count=shown, needed=needed)
    text = ngettext(
        "{count} gun counts as {total}, {needed} needed",
        "{count} guns count as {total}, {needed} needed",
        shown,
    )
    return text.format(count=shown, total=total, needed=needed)


def picture(piece: str) -> str:
    """The name of a piece's icon; "plate-" before it names its illustration."""
    return piece.replace("_", "-")
