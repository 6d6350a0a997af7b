"""The talk around the table: what may be said, and what is wise."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext


def claims() -> list[Entry]:
    return [
        Entry(
            "silence",
            _("What you may say"),
            _(
                "Anything, true or false, about your side, your cards and whatever you were"
                " shown. You may never prove it by showing a private screen.\n"
                "The team is silent during a navigation, the tongueless have no words, and"
                " those overboard say nothing at all."
            ),
            also=pgettext("search keywords", "lying lies bluff talking"),
        ),
        Entry(
            "claim",
            _("Claims"),
            _(
                "After a navigation or a look at something secret, you may put on record"
                " what you say you saw, once, until the next cards are drawn. It is optional,"
                " need not be true, and changes nothing in the game.\n"
                "The log sets claims beside the public facts, and the replay shows which"
                " were lies. None can be made during a vote or a navigation, without a tongue,"
                " or from overboard."
            ),
        ),
        Entry(
            "accuse",
            _("Accusations"),
            _(
                "Once a round, you may also put on record that somebody is no Sailor. Like a"
                " claim, it has no effect but on the table’s opinion."
            ),
            also=pgettext("search keywords", "accuse suspect"),
        ),
    ]


def advice() -> list[Entry]:
    return [
        Entry(
            "sailor",
            _("Playing a Sailor"),
            _(
                "Your side has the numbers and lacks only trust, so report every card"
                " exactly. A clever lie usually costs more than it gains.\n"
                "One red card proves little, as red is common. Two stories that cannot both"
                " be true prove a lot. Keep the players you trust in the posts, and save guns"
                " for the last few moves."
            ),
            also=pgettext("search keywords", "strategy tips"),
        ),
        Entry(
            "pirate",
            _("Playing a Pirate"),
            _(
                "Sound like a Sailor: a pair of reds is always a believable excuse. With a"
                " fellow Pirate on the team, you can often leave the navigator no choice.\n"
                "Hiding does not move the ship, so spend your good name when a move really"
                " counts. And watch your friends after a Conversion: one may have changed"
                " sides."
            ),
            also=pgettext("search keywords", "strategy tips"),
        ),
        Entry(
            "cult-leader",
            _("Playing the Cult Leader"),
            _(
                "Help whichever side is losing, as a ship in the middle stays on course for"
                " the north. Every yellow card may bring you a follower: look for a player"
                " who is trusted, well armed and not yet searched.\n"
                "Near a Kraken space, it pays to look like a Pirate whom a Sailor captain"
                " would gladly be rid of."
            ),
            also=pgettext("search keywords", "strategy tips"),
        ),
        Entry(
            "cult",
            _("Playing a Cultist"),
            _(
                "Go on talking as you did before, since your old side still counts on you."
                " Pass yellow when you can explain it away. If you are captain on a Kraken"
                " space, feed your Leader and you have won."
            ),
            also=pgettext("search keywords", "strategy tips convert"),
        ),
        Entry(
            "cards",
            _("Reading the table"),
            _(
                "Ask the captain and the lieutenant what they passed on before the navigator"
                " speaks. Check the stories against the cards not yet played. Notice who"
                " shows guns against which team, even when the vote fails."
            ),
            also=pgettext("search keywords", "strategy tips deduction"),
        ),
    ]
