"""The rules in brief, with the house rulings marked."""

from htpy import Node, dd, dl, dt, h3, li, p, ul

from kraken_table.feed_the_kraken.pieces import CardAction, Faction, Ritual
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.ui import Sheet, Ui, art

from . import words


def _terms(*entries: tuple[str, str, str]) -> Node:
    return dl(".terms")[([dt[art(icon), name], dd[rule]] for icon, name, rule in entries)]


def _round() -> Node:
    return _terms(
        (
            "captain",
            _("1. Appoint"),
            _("The captain names a lieutenant and a navigator who are on duty."),
        ),
        (
            "gun",
            _("2. Vote"),
            _(
                "Everybody else may raise guns. Enough of them make a mutiny: they are spent, and whoever raised most is captain."
            ),
        ),
        (
            "cards",
            _("3. Navigate"),
            _(
                "In silence, the captain and the lieutenant each pass on one of two cards. The navigator picks one of those, or jumps overboard."
            ),
        ),
        (
            "sail",
            _("4. Sail"),
            _(
                "The ship follows the card's colour. Then comes the space's action, and then the card's."
            ),
        ),
        (
            "off-duty",
            _("5. Off duty"),
            _(
                "The navigator rests for a round; from seven players the lieutenant too, and from nine the captain."
            ),
        ),
    )


def _spaces() -> Node:
    return _terms(
        (
            "cabin-search",
            _("Cabin search"),
            _(
                "The captain secretly sees one player's side. That player can no longer be converted."
            ),
        ),
        (
            "flogging",
            _("Flogging"),
            _(
                "Everybody learns one side that a player is not on. That player can no longer be converted."
            ),
        ),
        (
            "off-with-the-tongue",
            _("Off with the tongue"),
            _("One player may no longer use words, nor become captain."),
        ),
        (
            "feed-the-kraken",
            _("Feed the Kraken"),
            _("One player goes overboard. If it is the Cult Leader, the Cult wins."),
        ),
        ("supply", _("Supply line"), _("Crossing it tops everybody up to three guns.")),
    )


def _house_rulings() -> list[str]:
    return [
        _(
            "The captain may change the team until the vote is called, and a bid is final once confirmed."
        ),
        _("When nobody but the captain has a gun, the vote is skipped."),
        _("If a mutiny or Drunk finds nobody who may be captain, the captain stays."),
        _("No card is ever chosen at random or on a timer, except for an empty post."),
        _(
            "The Mermaid shows fewer than three cards if there are no more. The Telescope reshuffles only an empty pile."
        ),
        _("A player without a tongue makes no claims, only gestures."),
        _("The guns of a player overboard go back to the supply, which holds forty."),
        _("A ritual runs in full even if the Cult Leader is overboard, and then does nothing."),
        _("Converting the Cultist of an eleven-player game only shows them their Leader."),
        _("A conversion is skipped only when the whole table can see that nobody is convertible."),
        _("If somebody must leave, let another person take their seat."),
    ]


def _rules(_ui: Ui) -> Sheet:
    sides = ((faction, words.side(faction).name, words.side(faction).goal) for faction in Faction)
    return Sheet(
        _("Rules"),
        [
            p[
                _(
                    "Everybody is secretly on one of three sides, and wins with it even from overboard. Only the Pirates know each other."
                )
            ],
            _terms(*sides),
            h3[_("A round")],
            _round(),
            h3[_("Spaces")],
            _spaces(),
            h3[_("Cards")],
            _terms(*((action, *words.card_action(action)) for action in CardAction)),
            h3[_("Rituals")],
            _terms(*((words.picture(ritual), *words.ritual(ritual)) for ritual in Ritual)),
            h3[_("House rulings")],
            p(".fine")[_("Our own decisions, where the rulebook is silent.")],
            ul(".steps")[(li[ruling] for ruling in _house_rulings())],
        ],
    )


def open_rules(app: App) -> None:
    app.open(_rules)
