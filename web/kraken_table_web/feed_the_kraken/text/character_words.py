"""What each character is called, what it does, and when it may be played."""

from dataclasses import dataclass

from kraken_table_web.text.language import _, pgettext, worded_once


@dataclass(frozen=True, slots=True)
class CharacterWords:
    name: str
    effect: str  # addressed to the holder
    when: str


def character(key: str) -> CharacterWords:
    return cast()[key]


def emblem(key: str) -> str:
    """The name of a character's art."""
    return f"emblem-{key.replace('_', '-')}"


@worded_once
def cast() -> dict[str, CharacterWords]:
    """Every character by key, in the order that their windows open."""
    by_window = {
        _("At the deal"): {
            "captain": (
                pgettext("character", "Captain"),
                _("You are the first captain. Show this card, and take another character."),
            ),
        },
        _("At any pause in the round"): {
            "kleptomaniac": (
                pgettext("character", "Kleptomaniac"),
                _("Steal one gun from any other player."),
            ),
            "gunslinger": (
                pgettext("character", "Gunslinger"),
                _("Help yourself to two guns from the supply."),
            ),
            "gunsmith": (
                pgettext("character", "Gunsmith"),
                _(
                    "Pay one gun. From now on, whenever a mutiny succeeds, you get back one of the"
                    " guns you spent on it."
                ),
            ),
            "look_out": (
                pgettext("character", "Look-Out"),
                _("Peek at the next card to be drawn. Put it back, or throw it on the discards."),
            ),
            "mentor": (
                pgettext("character", "Mentor"),
                _("Give another player their used character back, ready to be played once more."),
            ),
        },
        _("Before the team is named"): {
            "herbalist": (
                pgettext("character", "Herbalist"),
                _("Put an off-duty player back to work, and hand their sign to somebody else."),
            ),
            "consultant": (
                pgettext("character", "Consultant"),
                _("Choose this round’s lieutenant yourself. The captain picks just the navigator."),
            ),
        },
        _("Once the team is named"): {
            "minstrel": (
                pgettext("character", "Minstrel"),
                _("Distract two players with a song: they take no part in this vote."),
            ),
            "agitator": (
                pgettext("character", "Agitator"),
                _("Stir up two players: each has to show a gun or more in this vote."),
            ),
            "equalizer": (
                pgettext("character", "Equalizer"),
                _("For this vote a single gun makes a mutiny, and each player may show only one."),
            ),
            "debt_collector": (
                pgettext("character", "Debt Collector"),
                _("Pick the captain, lieutenant or navigator. They give the other two a gun each."),
            ),
            "chief_cook": (
                pgettext("character", "Chief Cook"),
                _(
                    "Depose the captain. The post goes clockwise to whoever has the fewest résumés,"
                    " and they name a new team."
                ),
            ),
        },
        _("When the guns are shown"): {
            "troublemaker": (
                pgettext("character", "Troublemaker"),
                _("Pick a player. Every gun they are showing counts as two."),
            ),
            "peacemaker": (
                pgettext("character", "Peacemaker"),
                _("Talk one player down. The guns they showed do not count, and are not spent."),
            ),
            "master_strategist": (
                pgettext("character", "Master Strategist"),
                _("Get back every gun you spend on this mutiny, unless it makes you captain."),
            ),
            "rabble_rouser": (
                pgettext("character", "Rabble-rouser"),
                _("Rouse the crew: this mutiny needs only half as many guns, rounded up."),
            ),
            "instigator": (
                pgettext("character", "Instigator"),
                _(
                    "Dare a player to throw in every gun they held back. If they refuse, you may"
                    " play this again after the vote."
                ),
            ),
        },
        _("Before the cards are drawn"): {
            "bosun": (
                pgettext("character", "Bosun"),
                _("Make the lieutenant and the navigator trade places."),
            ),
            "smuggler": (
                pgettext("character", "Smuggler"),
                _("Slip the captain or the lieutenant a third card to choose from in this draw."),
            ),
            "archivist": (
                pgettext("character", "Archivist"),
                _(
                    "Pick the captain or the lieutenant. In this draw they may throw their cards"
                    " away and take two fresh ones."
                ),
            ),
        },
        _("After a yellow card, before the ritual"): {
            "spiritualist": (
                pgettext("character", "Spiritualist"),
                _("Pick two players to give up a gun each, and name who receives them."),
            ),
        },
    }
    return {
        key: CharacterWords(name, effect, when)
        for when, characters in by_window.items()
        for key, (name, effect) in characters.items()
    }
