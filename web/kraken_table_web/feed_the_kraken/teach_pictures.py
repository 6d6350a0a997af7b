"""The teach's illustrations, laid out from the pieces that the players are about to meet."""

from htpy import Element, Node, div, span

from kraken_table.feed_the_kraken.maps import START
from kraken_table.feed_the_kraken.maps import spaces as map_spaces
from kraken_table.feed_the_kraken.pieces import (
    COURSE,
    Card,
    CardAction,
    Character,
    Chip,
    Color,
    Journey,
    Post,
    Ritual,
)
from kraken_table.feed_the_kraken.setup import GUNS_EACH
from kraken_table_web.language import _
from kraken_table_web.ui import art

from . import words
from .cards import character_card, face, placard
from .chart import chart

_RED = Card(Color.RED, CardAction.MERMAID)
_BLUE = Card(Color.BLUE, CardAction.DISARMED)
_YELLOW = Card(Color.YELLOW, CardAction.UPRISING)


def goals() -> Node:
    return chart(Journey.QUICK, [START])


def sides() -> Node:
    def side(chip: Chip, knows: str) -> Node:
        color = COURSE[chip.faction]
        card = placard(words.picture(chip), words.direction(color), words.chip_name(chip), color)
        return _captioned(card, knows)

    return div(".tableau.fan")[
        side(Chip.PIRATE, _("Knows the other Pirates")),
        side(Chip.CULT_LEADER, _("Seeks followers")),
        side(Chip.SAILOR, _("Must guess whom to trust")),
    ]


def team() -> Node:
    medals = [
        _captioned(span(class_=["medal", post])[art(post)], words.post(post)) for post in Post
    ]
    return div(".tableau.appointed")[div(".abreast")[medals], _crew(shown={})]


def mutiny() -> Node:
    return div(".tableau")[
        div(".abreast")[
            placard("mutiny", words.guns(3), _("Mutiny!"), "red"),
            span(".remark")[_("Dev showed most, and takes over from Ana.")],
        ],
        _crew(shown={3: 2, 4: 1}),
    ]


def navigation() -> Node:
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


def sailing() -> Node:
    wake = [START]
    for color in (Color.BLUE, Color.YELLOW, _RED.color):
        wake.append(map_spaces(Journey.QUICK)[wake[-1]].arrows[color])
    return [
        chart(Journey.QUICK, wake, sailing=True),
        div(".played")[face(_RED)],
        div(".tableau.quarrel")[
            span(".speech")[_("I was handed two reds!")],
            span(".speech")[_("Liar. I passed you blue.")],
        ],
    ]


def spaces() -> Node:
    def space(sign: str, name: str, rule: str) -> Node:
        return _captioned(placard(sign, art(sign), name), rule)

    return div(".tableau.pair")[
        space("cabin-search", _("Cabin search"), _("The captain sees one player’s side")),
        space("feed-the-kraken", _("Feed the Kraken"), _("One player is out of the game")),
    ]


def conversion() -> Node:
    ritual = placard(Ritual.CONVERSION, _("Ritual"), words.ritual(Ritual.CONVERSION)[0])
    return div(".tableau.converting")[
        div(".abreast")[face(_YELLOW), art("forward"), ritual],
        div(".abreast")[
            _captioned(span(".medal.blue")[art("sailor")], words.chip_name(Chip.SAILOR)),
            art("forward"),
            _captioned(span(".medal.yellow")[art("cult")], words.chip_name(Chip.CULTIST)),
        ],
    ]


def characters() -> Node:
    shown = Character.MINSTREL, Character.LOOK_OUT, Character.SMUGGLER
    return div(".tableau.fan")[
        [character_card(which) for which in shown],
        span(".remark")[art("eye-shut"), _("For your eyes only")],
    ]


def _captioned(piece: Node, caption: str) -> Element:
    return div(".captioned")[piece, span[caption]]


def _crew(shown: dict[int, int]) -> Element:
    """Six made-up players, the last of them off duty, with the guns that each is showing."""
    names = (_("Ana"), _("Ben"), _("Chloe"), _("Dev"), _("Eli"), _("Fay"))
    held = dict(enumerate(Post))

    def mate(seat: int, name: str) -> Element:
        post = held.get(seat)
        rests = seat == len(names) - 1
        return div(class_=["mate", post, {"rests": rests}])[
            post and span(".post")[art(post), words.post(post)],
            span(".mate-name")[name],
            span(".mate-facts")[
                span(".guns")[art("gun"), GUNS_EACH], rests and [art("off-duty"), _("Off duty")]
            ],
            seat in shown and span(".shown")[art("gun"), shown[seat]],
        ]

    return div(".six-mates")[[mate(seat, name) for seat, name in enumerate(names)]]
