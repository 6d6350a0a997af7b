"""How to work the app."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext


def the_app() -> list[Entry]:
    return [
        Entry(
            "phone",
            _("Passing the phone"),
            _(
                "A cover names whoever is next. Take the phone, shield it, and press and"
                " hold the button with your name. Everybody keeps it for at least three"
                " seconds, so that haste gives nobody away."
            ),
            also=pgettext("search keywords", "hand over controls"),
        ),
        Entry(
            "eye",
            pgettext("heading", "Hold to look"),
            _(
                "A secret shows only while your finger is down. If holding is awkward,"
                " switch on “Taps instead of holding” in the settings."
            ),
            also=pgettext("search keywords", "controls accessibility"),
        ),
        Entry(
            "fist",
            _("Entering a vote"),
            _(
                "With real fists, count to three and show a finger for each gun. The captain"
                " taps a player once for each gun, and confirms. With secret bids, the phone"
                " goes round instead."
            ),
            also=pgettext("search keywords", "controls mutiny"),
        ),
        Entry(
            "cards",
            _("Choosing a card"),
            _(
                "Press the card that you want to go on. It is marked PASS ON, or SAIL for the"
                " navigator, and the other DISCARD. The chart shows where each leads. Nothing"
                " is final until you confirm. Jumping and feeding take a long press."
            ),
            also=pgettext("search keywords", "controls"),
        ),
        Entry(
            "character",
            _("Playing your character"),
            _(
                "Tap Character beside the chart and take the phone. Press and hold to play"
                " the card; until then, nothing is given away."
            ),
            also=pgettext("search keywords", "controls power ability"),
        ),
        Entry(
            "claim",
            _("Making a claim"),
            _("Tap Claim beside the chart, or your own face, and enter what you say you saw."),
            also=pgettext("search keywords", "controls lie bluff"),
        ),
        Entry(
            "link",
            _("A phone each"),
            _(
                "Nothing is passed round, and everybody bids at once. A last call of three"
                " seconds closes each pause for characters, and anybody can hold it open."
                " News moves on by itself, and Nudge reaches every phone."
            ),
            also=pgettext("search keywords", "controls linked multiplayer window"),
        ),
        Entry(
            "seal",
            _("The audit"),
            _(
                "When a game with a phone each ends, the phones check its record from the"
                " deal onwards. The ending shows whether it passed."
            ),
            also=pgettext("search keywords", "cheat trust verify"),
        ),
        Entry(
            "notebook",
            _("Notebooks"),
            _(
                "Each seat has a private notebook with its side, all that it has been shown,"
                " and its own marks of suspicion. The log lists every opening."
            ),
            also=pgettext("search keywords", "forgot role"),
        ),
        Entry(
            "log",
            _("The log and the tracker"),
            _(
                "The log tells everything that happened in the open. The tracker counts the"
                " cards not yet played, from the résumés alone, so it knows no more than you"
                " do."
            ),
            also=pgettext("search keywords", "history"),
        ),
        Entry(
            "undo",
            _("Taking a move back"),
            _(
                "A public slip can be undone until something has been revealed, and a draw on"
                " one phone until its first cover is opened. The whole table is told."
            ),
            also=pgettext("search keywords", "undo mistake"),
        ),
        Entry(
            "lock",
            _("PINs"),
            _(
                "The lock on any private screen sets a PIN for your seat. A forgotten PIN"
                " can be reset, and the log then says so."
            ),
            also=pgettext("search keywords", "password"),
        ),
        Entry(
            "replay",
            _("Stopping, and the ending"),
            _(
                "The game is saved at every step, so you can close the app and go on later."
                " After the landfall the sides are turned over, and the replay shows every"
                " hand and every lie."
            ),
            also=pgettext("search keywords", "pause continue"),
        ),
    ]
