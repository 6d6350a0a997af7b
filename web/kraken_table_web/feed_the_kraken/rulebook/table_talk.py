"""What happens around the rules: the talk, how to play well, and working the app."""

from kraken_table_web.language import _
from kraken_table_web.reference import Entry, Topic


def claims() -> Topic:
    return Topic(
        "claim",
        _("Talk and claims"),
        [
            Entry(
                "silence",
                _("What you may say"),
                _(
                    "Anything, true or false, about your side, your cards and whatever you were"
                    " shown. You may never prove it by showing a private screen.\n"
                    "The team is silent during a navigation, the tongueless have no words, and"
                    " those overboard say nothing at all."
                ),
                also=_("lying lies bluff talking"),
            ),
            Entry(
                "claim",
                _("Claims"),
                _(
                    "After a navigation or a look at something secret, you may put on record"
                    " what you say you saw. It is optional, need not be true, and changes nothing"
                    " in the game.\n"
                    "The log sets claims beside the public facts, and the replay shows which"
                    " were lies. None can be made during a navigation, without a tongue, or from"
                    " overboard."
                ),
            ),
            Entry(
                "accuse",
                _("Accusations"),
                _(
                    "You may also put on record whom you accuse. Like a claim, it has no effect"
                    " but on the table's opinion."
                ),
                also=_("accuse suspect"),
            ),
        ],
    )


def advice() -> Topic:
    return Topic(
        "telescope",
        _("Advice"),
        [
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
                also=_("strategy tips"),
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
                also=_("strategy tips"),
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
                also=_("strategy tips"),
            ),
            Entry(
                "cult",
                _("Playing a Cultist"),
                _(
                    "Go on talking as you did before, since your old side still counts on you."
                    " Pass yellow when you can explain it away. If you are captain on a Kraken"
                    " space, feed your Leader and you have won."
                ),
                also=_("strategy tips convert"),
            ),
            Entry(
                "cards",
                _("Reading the table"),
                _(
                    "Ask the captain and the lieutenant what they passed on before the navigator"
                    " speaks. Check the stories against the cards not yet played. Notice who"
                    " shows guns against which team, even when the vote fails."
                ),
                also=_("strategy tips deduction"),
            ),
        ],
    )


def the_app() -> Topic:
    return Topic(
        "phone",
        _("Using the app"),
        [
            Entry(
                "phone",
                _("Passing the phone"),
                _(
                    "A cover names whoever is next. Take the phone, shield it, and press and"
                    " hold the button with your name. Everybody keeps it for at least three"
                    " seconds, so that haste gives nobody away."
                ),
                also=_("hand over controls"),
            ),
            Entry(
                "eye",
                _("Hold to look"),
                _(
                    "A secret shows only while your finger is down. If holding is awkward,"
                    " switch on “Taps instead of holding” in the settings."
                ),
                also=_("controls accessibility"),
            ),
            Entry(
                "fist",
                _("Entering a vote"),
                _(
                    "With real fists, count to three and show a finger for each gun. The captain"
                    " taps a player once for each gun, and confirms. With secret bids, the phone"
                    " goes round instead."
                ),
                also=_("controls mutiny"),
            ),
            Entry(
                "cards",
                _("Sail or discard"),
                _(
                    "Press the card that you want to go on. It is marked SAIL and the other"
                    " DISCARD, and the chart shows where each leads. Nothing is final until you"
                    " confirm. Jumping and feeding take a long press."
                ),
                also=_("controls"),
            ),
            Entry(
                "notebook",
                _("Notebooks"),
                _(
                    "Each seat has a private notebook with its side, all that it has been shown,"
                    " and its own marks of suspicion. The log lists every opening."
                ),
                also=_("forgot role"),
            ),
            Entry(
                "log",
                _("The log and the tracker"),
                _(
                    "The log tells everything that happened in the open. The tracker counts the"
                    " cards not yet played, from the résumés alone, so it knows no more than you"
                    " do."
                ),
                also=_("history"),
            ),
            Entry(
                "undo",
                _("Taking a move back"),
                _(
                    "A public slip can be undone until something has been drawn or revealed. The"
                    " whole table is told."
                ),
                also=_("undo mistake"),
            ),
            Entry(
                "lock",
                _("PINs"),
                _(
                    "The lock on any private screen sets a PIN for your seat. A forgotten PIN"
                    " can be reset, and the log then says so."
                ),
                also=_("password"),
            ),
            Entry(
                "replay",
                _("Stopping, and the ending"),
                _(
                    "The game is saved at every step, so you can close the app and go on later."
                    " After the landfall the sides are turned over, and the replay shows every"
                    " hand and every lie."
                ),
                also=_("pause continue"),
            ),
        ],
    )
