"""A round, from the appointment to the off-duty signs."""

from kraken_table_web.learn.reference import Entry
from kraken_table_web.text.language import _, pgettext


def a_round() -> list[Entry]:
    return [
        Entry(
            "captain",
            _("1. Appoint a team"),
            _(
                "The captain names two other players, a lieutenant and a navigator. Neither"
                " may be off duty. Everybody may argue, but the captain decides."
            ),
            also=pgettext("search keywords", "turn order posts officers"),
        ),
        Entry(
            "gun",
            _("2. Vote with guns"),
            _(
                "Everybody else may show guns against the team. Enough guns make a mutiny,"
                " and a new captain starts a new round. Otherwise the team goes to work."
            ),
            also=pgettext("search keywords", "turn order"),
        ),
        Entry(
            "cards",
            _("3. Navigate"),
            _(
                "In silence, the captain and the lieutenant each pass on one of two cards."
                " The navigator picks one of those two, and the captain shows it to all."
            ),
            also=pgettext("search keywords", "turn order"),
        ),
        Entry(
            "sail",
            _("4. Sail"),
            _(
                "The ship follows the arrow of the card’s colour. If it lands on a sign, the"
                " captain carries that out. Then the card’s own action happens."
            ),
            also=pgettext("search keywords", "turn order move"),
        ),
        Entry(
            "off-duty",
            _("5. Go off duty"),
            _(
                "The navigator takes an off-duty sign. In a game of seven or more the"
                " lieutenant takes one too, and from nine so does the captain who navigated."
                " Those who had signs give them up.\n"
                "The next round begins, with the same captain unless the card was Drunk."
            ),
            also=pgettext("search keywords", "turn order rest"),
        ),
        Entry(
            "off-duty",
            _("Off duty"),
            _(
                "A player with a sign cannot be named lieutenant or navigator. They still"
                " vote, and can still become captain, in which case the sign waits until they"
                " lose the post.\n"
                "Signs move only after a navigation, never after a mutiny. If the captain"
                " cannot fill both posts from those on duty, every sign is ignored for that"
                " appointment."
            ),
            also=pgettext("search keywords", "rest moon"),
        ),
        Entry(
            "captain",
            _("Changing the team"),
            _("The captain may change their mind as often as they like, until they call the vote."),
            house=True,
            also=pgettext("search keywords", "appoint"),
        ),
    ]


def mutiny() -> list[Entry]:
    return [
        Entry(
            "fist",
            _("The vote"),
            _(
                "Everybody aboard but the captain secretly settles on a number of their"
                " guns, from none to all, and all show together. The named team, the off-duty"
                " and the tongueless vote too.\n"
                "Between votes, everybody’s guns are there for all to count."
            ),
            also=pgettext("search keywords", "bids bidding loyalty pistols weapons shoot"),
        ),
        Entry(
            "gun",
            _("Mutiny"),
            _(
                "It takes three guns in all in a game of five to seven, four with eight or"
                " nine, and five with ten or eleven.\n"
                "With that many, every gun shown is spent, and whoever showed most becomes"
                " captain. They name any team they like, and face a vote of their own.\n"
                "With fewer, everybody keeps their guns and the navigation goes ahead."
            ),
            also=pgettext("search keywords", "mutinies rebel revolt overthrow threshold how many"),
        ),
        Entry(
            "crew",
            _("Ties"),
            _(
                "If several players showed the most guns, the outgoing captain rules one of"
                " them out. That player rules out the next, and so on. The last one left is"
                " captain."
            ),
            also=pgettext("search keywords", "tied draw equal"),
        ),
        Entry(
            "off-with-the-tongue",
            _("Voting without a tongue"),
            _(
                "Such a player’s guns count towards the mutiny and are spent, but count as"
                " none in the race for captain. If nobody else showed a gun, all the other"
                " voters are tied."
            ),
            also=pgettext("search keywords", "tongueless"),
        ),
        Entry(
            "guns-stash",
            _("Getting guns back"),
            _(
                "Guns are scarce. New ones come only from the Armed card, the Cult’s stash,"
                " the supply line and some characters."
            ),
            also=pgettext("search keywords", "refill"),
        ),
        Entry(
            "lock",
            _("A bid is final"),
            _("You may change your bid until you confirm it, and not afterwards."),
            house=True,
            also=pgettext("search keywords", "vote"),
        ),
        Entry(
            "eye",
            _("Guns in sight during a vote"),
            _(
                "With the box, players hide all their guns while they bid. Here the counts"
                " stay on show, as they were before the vote, and only the bids are secret."
            ),
            house=True,
        ),
        Entry(
            "fist",
            _("No guns, no vote"),
            _(
                "If no voter has a gun and no character is still face down, the vote is"
                " skipped. Otherwise it is held even if it cannot succeed, since a lone gun"
                " still says something."
            ),
            house=True,
        ),
        Entry(
            "captain",
            _("A mutiny with no successor"),
            _(
                "If no voter is able to be captain, the guns are spent all the same, and the"
                " captain stays and appoints again."
            ),
            house=True,
        ),
        Entry(
            "supply",
            _("Forty guns"),
            _(
                "There are forty guns in all. If the supply runs short, what is left is"
                " handed out clockwise from the captain."
            ),
            house=True,
            also=pgettext("search keywords", "limit"),
        ),
    ]


def navigation() -> list[Entry]:
    return [
        Entry(
            "cards",
            _("Choosing the card"),
            _(
                "The captain draws the top two cards, and the lieutenant the next two. Each"
                " discards one face down and passes the other on.\n"
                "The navigator gets those two shuffled, so cannot tell who gave which, and"
                " discards one. The captain turns over the card that is left."
            ),
            also=pgettext("search keywords", "hand logbook"),
        ),
        Entry(
            "silence",
            _("Silence"),
            _(
                "From the draw until the card is turned over, the three may neither speak"
                " nor signal. Afterwards they may say whatever they like about what they"
                " held."
            ),
            also=pgettext("search keywords", "talking"),
        ),
        Entry(
            "log",
            _("Résumés"),
            _(
                "The card that was played stays face up with the captain who turned it, and"
                " never returns to the deck. Résumés show how each captain has steered, and"
                " decide who takes over after Drunk."
            ),
            also=pgettext("search keywords", "played"),
        ),
        Entry(
            "course-yellow",
            _("Moving the ship"),
            _(
                "Each space has a red, a yellow and a blue arrow. They mostly point west,"
                " north and east, but islands and coasts bend some, so look at the chart.\n"
                "Reaching a goal ends the game there and then, without the card’s action."
            ),
            also=pgettext("search keywords", "direction course"),
        ),
        Entry(
            "replay",
            _("Reshuffling"),
            _(
                "When a navigation begins with fewer than four cards to draw, the discards"
                " are shuffled back in, before the pause for characters. If a character then"
                " empties the pile in the middle of a draw, they are shuffled in at that"
                " moment."
            ),
            also=pgettext("search keywords", "reshuffle deck"),
        ),
        Entry(
            "eye",
            _("No picking at random"),
            _(
                "You have to look and choose, even between two cards that are alike: leaving"
                " it to luck is no alibi. The app has no timer, and never chooses for you."
            ),
            house=True,
        ),
    ]


def overboard() -> list[Entry]:
    return [
        Entry(
            "overboard",
            _("Jumping overboard"),
            _(
                "A navigator who has seen both cards and will play neither may jump. They"
                " are out of the game, both cards are discarded unseen, and the ship stays"
                " where it is.\n"
                "Jumping never wins the game, not even for the Cult Leader on a Kraken"
                " space."
            ),
            also=pgettext("search keywords", "denial of command refuse"),
        ),
        Entry(
            "navigator",
            _("Emergency navigation"),
            _(
                "After a jump, the captain names a new navigator, who may be off duty. The"
                " lieutenant stays, there is no vote, and four new cards are drawn.\n"
                "The new navigator may jump too. If they do not, it counts as any other"
                " navigation."
            ),
        ),
        Entry(
            "silence",
            _("Out of the game"),
            _(
                "A player who jumped or was fed keeps silent to the end, and reveals neither"
                " their side nor any card. They still win if their side does."
            ),
            also=pgettext("search keywords", "eliminated dead die death"),
        ),
        Entry(
            "crew",
            _("Short crews"),
            _(
                "With two aboard, the captain gives the other player either post, and the"
                " vote is still held. Chance plays the empty post, whose cards nobody sees.\n"
                "A captain left alone picks one card, and chance plays both other posts."
                " There is no vote, and actions that need a second player do nothing."
            ),
            also=pgettext("search keywords", "few players random"),
        ),
        Entry(
            "trash",
            _("What is left behind"),
            _(
                "The guns of a player overboard return to the supply, and their character is"
                " never used. Their résumés stay out of the deck."
            ),
            house=True,
            also=pgettext("search keywords", "eliminated"),
        ),
        Entry(
            "phone",
            _("If somebody has to leave"),
            _(
                "Give their seat to another person, who reads its notebook and plays on."
                " Throwing the seat overboard could wreck a side without anybody knowing."
            ),
            house=True,
            also=pgettext("search keywords", "quit replace"),
        ),
    ]
