"""What the spaces, the navigation cards and the rituals do."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext

from .figures import deck_table


def spaces() -> list[Entry]:
    return [
        Entry(
            "captain",
            _("Landing on a sign"),
            _(
                "The captain who navigated carries out the space’s action, before the"
                " card’s. It cannot be declined. The target is anybody else aboard, even"
                " somebody picked before."
            ),
            also=pgettext("search keywords", "map actions"),
        ),
        Entry(
            "cabin-search",
            pgettext("map action", "Cabin search"),
            _(
                "The captain secretly sees which side one player was dealt, and whether they"
                " have since been converted. The captain may report it truly or lie.\n"
                "That player can no longer be converted. One who is in the Cult already"
                " stays in it."
            ),
        ),
        Entry(
            "flogging",
            pgettext("map action", "Flogging"),
            _(
                "Everybody learns one side that the chosen player is not on at that moment,"
                " drawn by lot from the two. A second flogging may give the same answer.\n"
                "That player can no longer be converted. Long map only."
            ),
            also=pgettext("search keywords", "whip flogged"),
        ),
        Entry(
            "off-with-the-tongue",
            pgettext("map action", "Off with the tongue"),
            _(
                "For the rest of the game the chosen player may use noises and gestures but"
                " no words, and can never be captain. They still vote, hold the other posts"
                " and play their character. Long map only."
            ),
            also=pgettext("search keywords", "tongueless mute"),
        ),
        Entry(
            "feed-the-kraken",
            pgettext("map action", "Feed the Kraken"),
            _(
                "The captain throws another player overboard. If it is the Cult Leader, the"
                " Cult wins at once. Anybody else is out of the game, and their side stays"
                " secret."
            ),
            also=pgettext("search keywords", "sacrifice fed kill execute murder"),
        ),
        Entry(
            "supply",
            _("Supply line"),
            _(
                "When the ship crosses it, everybody aboard with fewer than three guns is"
                " topped up to three, before any other action. Long map only."
            ),
            also=pgettext("search keywords", "refill"),
        ),
        Entry(
            "supply",
            _("Nobody turns guns down"),
            _("With the box, a player may decline the supply line’s guns. Here all take them."),
            house=True,
        ),
        Entry(
            "off-with-the-tongue",
            _("No tongue, no claims"),
            _(
                "A player without a tongue may not write or record claims either. Gestures"
                " are all they have."
            ),
            house=True,
            also=pgettext("search keywords", "tongueless"),
        ),
    ]


def cards() -> list[Entry]:
    return [
        Entry(
            "cards",
            _("The deck"),
            _(
                "Every card has a colour, which moves the ship, and an action, which happens"
                " after that of the space. Red is commonest, so an honest player will"
                " sometimes hold nothing else."
            ),
            also=pgettext("search keywords", "odds how many color"),
            figure=deck_table(),
        ),
        Entry(
            "drunk",
            # Translators: Each is printed on a card: about 11 letters.
            pgettext("navigation card", "Drunk"),
            _(
                "The captain loses the post. It goes to whichever other player has the"
                " fewest résumés, and among equals to the nearest clockwise. Being off duty"
                " is no bar, but having no tongue is."
            ),
        ),
        Entry(
            "mermaid",
            pgettext("navigation card", "Mermaid"),
            _(
                "The captain picks another player, who secretly sees the last three"
                " discards, shuffled. As a rule they are the three that this team threw away,"
                " so its story can be checked."
            ),
        ),
        Entry(
            "telescope",
            pgettext("navigation card", "Telescope"),
            _(
                "The captain picks another player, who secretly sees the top card of the"
                " draw pile and leaves or discards it. Everybody sees which they did.\n"
                "A card left on top goes to the captain in the next draw, unless a reshuffle"
                " comes first."
            ),
            also=pgettext("search keywords", "spyglass"),
        ),
        Entry(
            "armed",
            pgettext("navigation card", "Armed"),
            _("The navigator takes one gun from the supply, if still aboard. Long map only."),
        ),
        Entry(
            "disarmed",
            pgettext("navigation card", "Disarmed"),
            _("The navigator gives one gun back to the supply, if they have any."),
        ),
        Entry(
            "uprising",
            pgettext("navigation card", "Uprising"),
            _(
                "The captain turns over a ritual card, and the Cult Leader carries it out in"
                " secret. Every yellow card is an Uprising."
            ),
        ),
        Entry(
            "drunk",
            _("Drunk with no successor"),
            _("If nobody else is able to be captain, the captain stays."),
            house=True,
        ),
        Entry(
            "mermaid",
            _("Mermaid with few discards"),
            _("If a reshuffle has left fewer than three discards, she shows those that there are."),
            house=True,
        ),
        Entry(
            "telescope",
            _("Telescope with an empty pile"),
            _("The discards are shuffled in first, but only if the pile is quite empty."),
            house=True,
            also=pgettext("search keywords", "reshuffle"),
        ),
    ]


def rituals() -> list[Entry]:
    return [
        Entry(
            "uprising",
            _("Rituals"),
            _(
                "There are five ritual cards: three Conversions, one Guns stash and one Cult"
                " search. Each Uprising turns one over for all to see, and it is not used"
                " again.\n"
                "The phone goes round and everybody does the same thing, but only the Cult"
                " Leader’s choice counts."
            ),
        ),
        Entry(
            "conversion",
            _("Conversion"),
            _(
                "The Cult Leader must pick a player aboard who has never had a cabin search"
                " or a flogging. That player leaves their old side, and now wins only with"
                " the Cult.\n"
                "The two learn of each other. The Leader is not told the old side, other"
                " converts learn nothing, and the Pirates are not warned that they have lost"
                " a friend."
            ),
            also=pgettext("search keywords", "converted cultist"),
        ),
        Entry(
            "guns-stash",
            _("Guns stash"),
            _(
                "The Cult Leader shares three guns from the supply among those aboard, in"
                " any way, and may keep some. Everybody sees who gained them, but not who"
                " gave them."
            ),
        ),
        Entry(
            "cult-search",
            _("Cult search"),
            _(
                "The Cult Leader secretly sees what the captain, lieutenant and navigator of"
                " this navigation were dealt, leaving out anybody who was just fed. It"
                " protects nobody from conversion."
            ),
            also=pgettext("search keywords", "cabin"),
        ),
        Entry(
            "overboard",
            _("A ritual with no Leader"),
            _(
                "If the Cult Leader has jumped, rituals are still acted out in full, and do"
                " nothing. The Cult can still win in the north."
            ),
            house=True,
        ),
        Entry(
            "cult",
            _("Converting the Cultist"),
            _(
                "With eleven players, the Leader may happen to pick the dealt Cultist. The"
                " card is used up, the Cultist learns who leads, and the Leader notices"
                " nothing unusual."
            ),
            house=True,
            also=pgettext("search keywords", "conversion"),
        ),
        Entry(
            "conversion",
            _("Nobody to convert"),
            _(
                "A Conversion is skipped only if the whole table can see that it has no"
                " target. If just the Leader can tell, it is acted out and does nothing."
            ),
            house=True,
        ),
    ]
