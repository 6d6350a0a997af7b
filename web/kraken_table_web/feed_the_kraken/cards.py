"""Cards, as they are drawn on screen."""

from htpy import Element, Node, span

from kraken_table.feed_the_kraken.pieces import COURSE, Card, Character, Color
from kraken_table_web.language import _
from kraken_table_web.ui import art

from . import words
from .character_words import character, emblem

_WANTED_BY = {color: faction for faction, color in COURSE.items()}


def card_name(card: Card) -> str:
    name, _rule = words.card_action(card.action)
    return _("{color} {action}").format(color=words.color_name(card.color), action=name)


def face(card: Card) -> Element:
    """Parchment and colour in public; inside a secret, the styles make it dark and plain."""
    return span(class_=["card", card.color])[
        span(".card-band")[
            art(_WANTED_BY[card.color]),
            span[words.color_name(card.color)],
            art(f"course-{card.color}"),
        ],
        art(f"plate-{card.action}", "plate"),
        span(".card-name")[words.card_action(card.action)[0]],
    ]


def placard(plate: str, band: Node, name: Node, look: str = "") -> Element:
    """A card for anything else that is shown to the table."""
    return span(class_=["card", look])[
        span(".card-band")[span[band]], art(f"plate-{plate}", "plate"), span(".card-name")[name]
    ]


def back() -> Element:
    return span(".card.card-back")[art("card-back", "whole")]


def character_card(which: Character) -> Element:
    return span(".card")[
        span(".card-band")[span[_("Character")]],
        art(emblem(which), "plate"),
        span(".card-name")[character(which).name],
    ]


def pip(color: Color) -> Element:
    return span(class_=["pip", color])[art(f"course-{color}")]
