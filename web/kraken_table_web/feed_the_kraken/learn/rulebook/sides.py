"""The three sides, how each wins, and the crew that sets out."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext

from .figures import crew_table


def goal() -> list[Entry]:
    return [
        Entry(
            "sail",
            _("One ship, three sides"),
            _(
                "Everybody is dealt a secret side, and each side wants the ship somewhere"
                " else. Round by round, three players steer it one space. The game ends the"
                " moment it reaches a goal.\n"
                "You win with the side you are on at the end, even from overboard. If a goal"
                " is reached whose side has nobody left, nobody wins."
            ),
            # Translators: Never shown. Words that a player might search this rule by, with spaces
            # between them. Add or drop any.
            also=pgettext(
                "search keywords",
                "win winning winner victory lose objective overview factions teams",
            ),
        ),
        Entry(
            "sailor",
            _("Sailors"),
            _(
                "They win at Bluewater Bay, in the east, where blue cards lead. They are"
                " usually the largest side, but do not know one another."
            ),
            also=pgettext("search keywords", "good loyal winning goal"),
        ),
        Entry(
            "pirate",
            _("Pirates"),
            _(
                "They win at Crimson Cove, in the west, where red cards lead. They learn"
                " each other’s names at the start, and the deck holds more red than any other"
                " colour."
            ),
            also=pgettext("search keywords", "traitor impostor evil winning goal"),
        ),
        Entry(
            "cult-leader",
            _("The Cult"),
            _(
                "It wins at the Kraken, in the north, where yellow cards lead. It also wins"
                " at once if a captain feeds the Cult Leader to the Kraken.\n"
                "The Leader starts alone, and may win others over in rituals."
            ),
            also=pgettext("search keywords", "traitor evil winning goal cultists"),
        ),
        Entry(
            "crew",
            _("The crew"),
            _(
                "Everybody starts with three guns, and the first captain is drawn by lot."
                " The table gives the sides, the guns that make a mutiny, and the number of"
                " off-duty signs. The last two stay the same when players go overboard.\n"
                "With five players there are two Pirates in three games out of five, and"
                " otherwise one. Only the Pirates know which."
            ),
            also=pgettext("search keywords", "setup how many count"),
            figure=crew_table(),
        ),
        Entry(
            "cult",
            _("The Cultist, with eleven players"),
            _(
                "One player is dealt into the Cult without knowing the Leader, or being"
                " known. They share the Cult’s win but have no power in rituals, even once"
                " the Leader is gone. Feeding them to the Kraken wins nothing."
            ),
            also=pgettext("search keywords", "11"),
        ),
        Entry(
            "supply",
            _("Quick and long journeys"),
            _(
                "The quick map takes five to nine moves, and suits any crew and every first"
                " game. The long map needs seven players and takes six to eleven moves. It"
                " adds floggings, the loss of a tongue, a supply line and four cards."
            ),
            also=pgettext("search keywords", "board chart length"),
        ),
    ]
