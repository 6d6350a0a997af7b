"""The character cards: when to play them, what each does, and how they meet."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext

from ...text.character_words import cast, emblem


def characters() -> list[Entry]:
    return [
        Entry(
            "character",
            _("Characters"),
            _(
                "Everybody is dealt one secret character, which has nothing to do with their"
                " side. It is played once, in the open, and then stays face up.\n"
                "Setup can switch characters off, as suits a first game, or leave some out."
                " With five or six players, Debt Collector, Minstrel and Mentor are left out"
                " unless you ask for them."
            ),
            also=pgettext("search keywords", "powers abilities"),
        ),
        Entry(
            "history",
            _("When to play a character"),
            _(
                "A round pauses at five points: before the team is named, once it is named,"
                " when the guns are shown, before the cards are drawn, and between a yellow"
                " card and its ritual. Each character says which pause is its own.\n"
                "Nobody is asked, as that would give them away: speak up before the captain"
                " moves on, and take the phone. Whoever speaks first goes first. None may be"
                " played while a secret choice is being made."
            ),
            house=True,
            also=pgettext("search keywords", "windows timing"),
        ),
        *_each_character(),
        *_meetings(),
    ]


def _each_character() -> list[Entry]:
    return [
        Entry(emblem(key), card.name, card.effect, note=card.when, also=key.replace("_", ""))
        for key, card in cast().items()
    ]


def _meetings() -> list[Entry]:
    return [
        Entry(
            "fist",
            _("Agitator, Instigator and Minstrel"),
            _(
                "Agitator does nothing to the captain, or to a player whom Minstrel has"
                " distracted. Instigator may not pick the captain, but may pick a distracted"
                " player."
            ),
        ),
        Entry(
            "emblem-smuggler",
            _("Smuggler’s three cards"),
            _(
                "The player still passes on one card, and discards two. If Archivist lets"
                " them draw again, the new hand has two cards."
            ),
            house=True,
        ),
        Entry(
            "emblem-troublemaker",
            _("Troublemaker’s doubled guns"),
            _(
                "They count double both towards the mutiny and in the race for captain. Only"
                " the real guns are spent."
            ),
            house=True,
        ),
        Entry(
            "emblem-agitator",
            _("Agitator on an empty belt"),
            _("A player who has no gun shows none."),
            house=True,
        ),
        Entry(
            "emblem-equalizer",
            _("Equalizer with Instigator"),
            _("The limit of one gun is on the bids, and not on what Instigator adds afterwards."),
            house=True,
        ),
        Entry(
            "emblem-mentor",
            _("Mentor on Gunsmith"),
            _("The refunds stop until Gunsmith is played, and paid for, again."),
            house=True,
        ),
        Entry(
            "emblem-debt-collector",
            _("Debt Collector and a last gun"),
            _("A payer who has just one gun chooses which of the two gets it."),
            house=True,
        ),
        Entry(
            "emblem-consultant",
            _("Consultant’s choice"),
            _(
                "The usual limits on appointing apply. Consultants may name themselves. If"
                " Herbalist then puts that lieutenant off duty, the captain names both officers."
            ),
            house=True,
        ),
        Entry(
            "emblem-spiritualist",
            _("Spiritualist’s moment and taker"),
            _(
                "Spiritualist is played after a yellow card’s move and map action, before the"
                " ritual card is turned. The taker cannot be one of the two who give."
            ),
            house=True,
        ),
        Entry(
            "emblem-kleptomaniac",
            _("Taking guns that are not there"),
            _(
                "Kleptomaniac, Debt Collector and Spiritualist take only what a player has."
                " Guns being shown in a vote can neither be taken nor used to pay."
            ),
            house=True,
        ),
        Entry(
            "navigator",
            _("Characters in an emergency navigation"),
            _(
                "The pause before the cards are drawn comes again. What Smuggler and"
                " Archivist grant lasts for one draw only."
            ),
            house=True,
        ),
        Entry(
            "off-with-the-tongue",
            _("Characters and lost players"),
            _(
                "No character can make a captain of a player without a tongue. A player"
                " overboard never plays theirs."
            ),
            house=True,
            also=pgettext("search keywords", "tongueless eliminated"),
        ),
        Entry(
            "emblem-gunsmith",
            _("A character with no target"),
            _(
                "A character cannot be played while there is nobody to use it on. Nor can"
                " Gunsmith, without a gun to spare."
            ),
            house=True,
        ),
        Entry(
            "emblem-chief-cook",
            _("Chief Cook and the vote"),
            _(
                "Chief Cook starts a new round. Characters played on the vote about the"
                " dismissed team lose their effect, and stay face up."
            ),
            house=True,
        ),
        Entry(
            "emblem-bosun",
            _("Bosun after Smuggler or Archivist"),
            _(
                "Their favour goes with the post and not the player, so after Bosun it is"
                " the new lieutenant who has it."
            ),
            house=True,
        ),
        Entry(
            "emblem-archivist",
            _("Drawing again is public"),
            _(
                "Everybody sees whether a hand is traded in under Archivist. Nobody else"
                " sees the cards."
            ),
            house=True,
        ),
        Entry(
            "emblem-mentor",
            _("The same character twice"),
            _(
                "If Mentor lets Troublemaker, Smuggler or Archivist be played on the same"
                " player a second time, it still counts only once."
            ),
            house=True,
        ),
        Entry(
            "mermaid",
            _("Two discards at once"),
            _(
                "Cards that an officer discards together land in random order, so the one"
                " that the Mermaid shows says nothing about the other."
            ),
            house=True,
        ),
    ]
