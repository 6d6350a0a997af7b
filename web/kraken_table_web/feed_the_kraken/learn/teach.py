"""Feed the Kraken in ninety seconds, for one player to read to the table.

The pictures are laid out from the pieces that the players are about to meet.
"""

from htpy import Element, Node, div, span

from kraken_table.feed_the_kraken import pieces
from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Card, Chip, Color, Journey, Post, Ritual
from kraken_table.feed_the_kraken.setup import GUNS_EACH
from kraken_table_web.learn.teach import Slide
from kraken_table_web.storage.faces import face_art
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.widgets import portrait

from ..cards import character_card, face, placard
from ..public.chart import chart
from ..public.crew_strip import badge, worn_post
from ..text import words

_RED = Card(Color.RED, pieces.CardAction.MERMAID)
_BLUE = Card(Color.BLUE, pieces.CardAction.DISARMED)
_YELLOW = Card(Color.YELLOW, pieces.CardAction.UPRISING)


def slides() -> list[Slide]:
    return [
        Slide(
            _("One ship, three goals"),
            _(
                "Sailors win in the east, on blue cards. Pirates win in the west, on red."
                " The Cult wins in the north, on yellow."
            ),
            _goals(),
        ),
        Slide(
            _("Your side is secret"),
            _(
                "The Pirates know each other. The Sailors know nobody."
                " The Cult Leader starts alone."
            ),
            _sides(),
        ),
        Slide(
            _("The captain appoints"),
            _(
                "Each round, the captain names a lieutenant and a navigator."
                " Whoever is off duty cannot be named."
            ),
            _team(),
        ),
        Slide(
            _("Object with guns"),
            _(
                "You have three guns. Distrust the team? Show some. Enough make a mutiny:"
                " they are spent, and whoever showed most becomes captain."
            ),
            _mutiny(),
        ),
        Slide(
            _("Steer in silence"),
            _(
                "Captain and lieutenant each draw two cards and pass one on."
                " The navigator picks one of those, or jumps overboard."
            ),
            _navigation(),
        ),
        Slide(
            _("Sail, then argue"),
            _(
                "The ship follows that card’s colour. Was it bad luck, or treachery?"
                " The three tell their stories, and anybody may lie."
            ),
            _sailing(),
        ),
        Slide(
            _("Dangerous waters"),
            _(
                "Some spaces make the captain search a cabin, or feed somebody to the Kraken."
                " Feed the Cult Leader, and the Cult wins."
            ),
            _spaces(),
        ),
        Slide(
            _("The Cult grows"),
            _(
                "Yellow cards start a ritual, in which the Leader may secretly convert you."
                " Then you win only with the Cult."
            ),
            _conversion(),
        ),
        Slide(
            _("Keep your secrets"),
            _(
                "If you hold a character, speak up to play it, once."
                " Say anything, but never show your screen."
                " Secrets are grey, so that no colour lights up your face."
            ),
            _characters(),
        ),
    ]


def _goals() -> Node:
    return chart(Journey.QUICK, [START])


def _sides() -> Node:
    def side(chip: Chip, knows: str) -> Node:
        color = COURSE[chip.faction]
        card = placard(words.picture(chip), words.direction(color), words.chip_name(chip), color)
        return _captioned(card, knows)

    return div(".tableau.fan")[
        side(Chip.PIRATE, _("Knows the other Pirates")),
        side(Chip.CULT_LEADER, _("Seeks followers")),
        side(Chip.SAILOR, _("Must guess whom to trust")),
    ]


def _team() -> Node:
    medals = [
        _captioned(span(class_=["medal", post])[art(post)], words.post(post)) for post in Post
    ]
    return div(".tableau.appointed")[div(".abreast")[medals], _crew(shown={})]


def _mutiny() -> Node:
    return div(".tableau.rebelling")[
        div(".abreast")[
            placard("mutiny", words.guns(3), _("Mutiny!"), "red"),
            span(".remark")[_("Dev showed most, and takes over from Ana.")],
        ],
        _crew(shown={3: 2, 4: 1}),
    ]


def _navigation() -> Node:
    def hand(post: Post, passed: Card, discarded: Card) -> Element:
        return div(class_=post)[
            span(".chooser")[art(post), words.post(post)],
            div(".abreast")[face(passed), span(".discarded")[face(discarded), art("close")]],
        ]

    return div(".tableau.relay")[
        hand(Post.CAPTAIN, _BLUE, _RED),
        hand(Post.LIEUTENANT, _RED, _YELLOW),
        span(".passes")[art("down"), art("down")],
        hand(Post.NAVIGATOR, _RED, _BLUE),
    ]


def _sailing() -> Node:
    wake = [START]
    for color in (Color.BLUE, Color.YELLOW, _RED.color):
        wake.append(spaces(Journey.QUICK)[wake[-1]].arrows[color])
    return [
        chart(Journey.QUICK, wake, sailing=True),
        div(".played")[face(_RED)],
        div(".tableau.quarrel")[
            span(".speech")[_("I was handed two reds!")],
            span(".speech")[_("Liar. I passed you blue.")],
        ],
    ]


def _spaces() -> Node:
    def space(sign: str, name: str, rule: str) -> Node:
        return _captioned(placard(sign, art(sign), name), rule)

    return div(".tableau.pair")[
        space(
            "cabin-search",
            pgettext("map action", "Cabin search"),
            _("The captain sees one player’s side"),
        ),
        space(
            "feed-the-kraken",
            pgettext("map action", "Feed the Kraken"),
            _("One player is out of the game"),
        ),
    ]


def _conversion() -> Node:
    ritual = placard(Ritual.CONVERSION, _("Ritual"), words.ritual(Ritual.CONVERSION)[0])
    return div(".tableau.converting")[
        div(".abreast")[face(_YELLOW), art("forward"), ritual],
        div(".abreast")[
            _captioned(span(".medal.blue")[art("sailor")], words.chip_name(Chip.SAILOR)),
            art("forward"),
            _captioned(span(".medal.yellow")[art("cult")], words.chip_name(Chip.CULTIST)),
        ],
    ]


def _characters() -> Node:
    shown = pieces.Character.MINSTREL, pieces.Character.LOOK_OUT, pieces.Character.SMUGGLER
    return div(".tableau.fan")[
        [character_card(which) for which in shown],
        span(".remark")[art("eye-shut"), _("For your eyes only")],
    ]


def _captioned(piece: Node, caption: str) -> Element:
    return div(".captioned")[piece, span[caption]]


def _crew(shown: dict[int, int]) -> Element:
    """Six made-up players, the last of them off duty, with the guns that each is showing."""
    names = (
        pgettext("made-up player", "Ana"),
        pgettext("made-up player", "Ben"),
        pgettext("made-up player", "Chloe"),
        pgettext("made-up player", "Dev"),
        pgettext("made-up player", "Eli"),
        pgettext("made-up player", "Fay"),
    )
    held = dict(enumerate(Post))

    def mate(seat: int, name: str) -> Element:
        post = held.get(seat)
        rests = seat == len(names) - 1
        return div(class_=["mate", post, {"rests": rests}])[
            span(".bust")[
                portrait(face_art(seat)),
                post and worn_post(post),
                span(".guns")[art("gun"), GUNS_EACH],
                rests and badge("off-duty sign"),
                seat in shown and span(".shown")[art("gun"), shown[seat]],
            ],
            span(".mate-name")[name],
            span(".mate-facts")[rests and pgettext("a player’s state", "Off duty")],
        ]

    return div(".six-mates")[[mate(seat, name) for seat, name in enumerate(names)]]
