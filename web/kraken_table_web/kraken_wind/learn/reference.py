"""The rules of Kraken Wind, to look up."""

from functools import partial

from kraken_table_web.app import App
from kraken_table_web.learn.reference import Entry, Topic, open_reference
from kraken_table_web.learn.teach import Teach
from kraken_table_web.text.language import _, pgettext

from .slides import slides


def open_rules(app: App) -> None:
    open_reference(app, "Kraken Wind", topics(), partial(teach, app))


def teach(app: App) -> None:
    rules = partial(open_reference, app, "Kraken Wind", topics())
    app.go(Teach(app, slides(), partial(app.go, app.screen), rules))


def topics() -> list[Topic]:
    return [
        Topic("wind-island", _("The sea"), _sea()),
        Topic("sail", pgettext("heading", "Your turn"), _turn()),
        Topic("wind-heart", _("Goods and gold"), _trade()),
        Topic("wind-peril", _("The Kraken"), _kraken()),
        Topic("trophy", _("The end"), _end()),
    ]


def _sea() -> list[Entry]:
    return [
        Entry(
            "wind-coin",
            _("The aim"),
            _(
                "Gather goods on the islands and sell them. The richest player at the end wins. "
                "Nothing is secret, so the phone can lie in the middle."
            ),
            also=pgettext("search keywords", "goal objective win"),
        ),
        Entry(
            "wind-port",
            _("The board"),
            _(
                "The port is in the middle of 37 tiles. Six islands, two whirlpools and the open "
                "sea are shuffled round it for every game. Tap any tile to learn what it is."
            ),
            also=pgettext("search keywords", "map hex setup"),
        ),
        Entry(
            "wind-gust",
            _("The wind"),
            _(
                "It is rolled once, and blows the same way all game. The vane in the corner and "
                "the streaks on the sea show which. It does not move the tentacles."
            ),
        ),
        Entry(
            "crew",
            _("Players and their order"),
            _(
                "Two to six can play; it is best with two to four. The first player is drawn by "
                "lot, and play goes clockwise from them in every round."
            ),
            house=True,
        ),
        Entry(
            "wind-chest",
            _("Fair start"),
            _(
                "Going first is an advantage. With this option, the third and fourth players "
                "start with 1 gold in the bank, and the fifth and sixth with 2."
            ),
            house=True,
            also=pgettext("search keywords", "handicap head start"),
        ),
    ]


def _turn() -> list[Entry]:
    return [
        Entry(
            "wind-ship-0",
            _("Two actions"),
            _(
                "Spend them on sailing, gathering, selling and banking, in any order. You may do "
                "the same thing twice, or end your turn early."
            ),
            also=pgettext("search keywords", "pass"),
        ),
        Entry(
            "sail",
            _("Sailing"),
            _(
                "One action moves you to a neighbouring tile. You cannot enter a whirlpool, a "
                "tentacle’s tile or another ship’s, or sail off the edge. The port has room for "
                "all."
            ),
            also=pgettext("search keywords", "move blocked"),
        ),
        Entry(
            "wind-gust",
            _("The free step"),
            _(
                "Your first step downwind in each turn costs nothing. Take it before, between or "
                "after your actions, or not at all. It cannot be saved for later."
            ),
            also=pgettext("search keywords", "wind"),
        ),
        Entry(
            "lock",
            _("Blocking"),
            _(
                "You may stay on an island to keep others off it. A ship that is boxed in can "
                "still gather and sell where it lies."
            ),
            also=pgettext("search keywords", "stuck park"),
        ),
        Entry(
            "undo",
            _("Taking back a move"),
            _(
                "Any move of your turn can be undone, even its end, until somebody else acts or "
                "the die is rolled."
            ),
            also=pgettext("search keywords", "undo mistake"),
        ),
    ]


def _trade() -> list[Entry]:
    return [
        Entry(
            "wind-barrel",
            _("Gathering"),
            _(
                "Each island starts with three barrels, crates or baskets, and never gets more. "
                "One action loads one. Your hold takes two, alike or not. You cannot dump cargo "
                "or deal with other players."
            ),
            also=pgettext("search keywords", "goods resources"),
        ),
        Entry(
            "wind-coin",
            _("Selling"),
            _(
                "One action sells one good. An island pays 2 gold for the good in its heart, "
                "however often and even when it is bare, and buys nothing else. The port pays 1 "
                "for anything."
            ),
            also=pgettext("search keywords", "trade trading price"),
        ),
        Entry(
            "wind-heart",
            _("What islands love"),
            _(
                "Two islands make each good, and each of them loves a different one of the other "
                "two. So every good has two buyers, marked +2 while you carry it."
            ),
            house=True,
            also=pgettext("search keywords", "hearts"),
        ),
        Entry(
            "wind-chest",
            _("Banking"),
            _(
                "In port, one action moves all your gold from the ship to your chest, where no "
                "tentacle can take it. It is only insurance: gold still aboard at the end counts "
                "in full."
            ),
            also=pgettext("search keywords", "bank"),
        ),
    ]


def _kraken() -> list[Entry]:
    return [
        Entry(
            "wind-tentacle",
            _("Tentacles move"),
            _(
                "Every round begins with one roll of the die, and all the tentacles move one tile "
                "that way. They cross islands and whirlpools, and leave the goods alone."
            ),
        ),
        Entry(
            "wind-die-5",
            _("The die’s directions"),
            _("1 is north-east, and the numbers go on clockwise, as marked round the board."),
            house=True,
            also=pgettext("search keywords", "spinner"),
        ),
        Entry(
            "replay",
            _("Off the edge"),
            _(
                "A tentacle that leaves the map comes back at the far end of the same straight "
                "line."
            ),
            also=pgettext("search keywords", "wrap"),
        ),
        Entry(
            "wind-port",
            _("The port in the way"),
            _(
                "A tentacle that would enter the port stays where it is, and so does any queued "
                "right behind it. Two never share a tile."
            ),
            house=True,
            also=pgettext("search keywords", "safe stall"),
        ),
        Entry(
            "wind-whirlpool-2",
            _("New tentacles"),
            _(
                "After moving on a 1 or a 2, a tentacle rises from the whirlpool with that many "
                "eyes, unless one is there or six are out. The game starts with two, and none "
                "ever leaves."
            ),
            also=pgettext("search keywords", "spawn"),
        ),
        Entry(
            "wind-splash",
            _("Being hit"),
            _(
                "When a tentacle moves onto your ship, you lose your cargo and unbanked gold, go "
                "back to port, and miss your turn in that round."
            ),
        ),
        Entry(
            "wind-crate",
            _("Lost cargo"),
            _("Goods that the Kraken takes leave the game. They do not go back to their island."),
            house=True,
        ),
        Entry(
            "wind-peril",
            _("Danger"),
            _(
                "The Danger button marks each tile with its chance of being hit by the next roll: "
                "a red dot for each face of the die that would bring a tentacle there."
            ),
            also=pgettext("search keywords", "odds risk overlay"),
        ),
    ]


def _end() -> list[Entry]:
    return [
        Entry(
            "trophy",
            _("Winning"),
            _(
                "The game ends the moment that no good is left on an island or a ship. The most "
                "gold wins, banked or not."
            ),
            also=pgettext("search keywords", "score"),
        ),
        Entry(
            "crew",
            _("Ties"),
            _("Players who are level at the top share the win."),
            house=True,
            also=pgettext("search keywords", "draw"),
        ),
        Entry(
            "bell",
            _("Last call"),
            _(
                "Once the islands are bare, there are ten more rounds at most, and cargo that is "
                "still unsold scores nothing. Setup can switch this off. No game goes past round "
                "100."
            ),
            house=True,
        ),
        Entry(
            "off-duty",
            _("Nothing left to do"),
            _(
                "Once the islands are bare, a ship in port with no cargo and no gold aboard "
                "passes by itself."
            ),
            house=True,
            also=pgettext("search keywords", "skipped"),
        ),
    ]
