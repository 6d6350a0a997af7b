"""Feed the Kraken in ninety seconds, for one player to read to the table."""

from kraken_table_web.language import _
from kraken_table_web.teach import Slide

from . import teach_pictures as pictures


def slides() -> list[Slide]:
    return [
        Slide(
            _("One ship, three goals"),
            _(
                "Sailors win in the east, on blue cards. Pirates win in the west, on red."
                " The Cult wins in the north, on yellow."
            ),
            pictures.goals(),
        ),
        Slide(
            _("Your side is secret"),
            _(
                "The Pirates know each other. The Sailors know nobody."
                " The Cult Leader starts alone."
            ),
            pictures.sides(),
        ),
        Slide(
            _("The captain appoints"),
            _(
                "Each round, the captain names a lieutenant and a navigator."
                " Whoever is off duty cannot be named."
            ),
            pictures.team(),
        ),
        Slide(
            _("Object with guns"),
            _(
                "You have three guns. Distrust the team? Show some. Enough make a mutiny:"
                " they are spent, and whoever showed most becomes captain."
            ),
            pictures.mutiny(),
        ),
        Slide(
            _("Steer in silence"),
            _(
                "Captain and lieutenant each draw two cards and pass one on."
                " The navigator picks one of those, or jumps overboard."
            ),
            pictures.navigation(),
        ),
        Slide(
            _("Sail, then argue"),
            _(
                "The ship follows that card’s colour. Was it bad luck, or treachery?"
                " The three tell their stories, and anybody may lie."
            ),
            pictures.sailing(),
        ),
        Slide(
            _("Dangerous waters"),
            _(
                "Some spaces make the captain search a cabin, or feed somebody to the Kraken."
                " Feed the Cult Leader, and the Cult wins."
            ),
            pictures.spaces(),
        ),
        Slide(
            _("The Cult grows"),
            _(
                "Yellow cards start a ritual, in which the Leader may secretly convert you."
                " Then you win only with the Cult."
            ),
            pictures.conversion(),
        ),
        Slide(
            _("Keep your secrets"),
            _(
                "If you hold a character, speak up to play it, once."
                " Say anything, but never show your screen."
            ),
            pictures.characters(),
        ),
    ]
