"""Cards, as they are drawn on screen."""

from htpy import Element, Node, span

from kraken_table.feed_the_kraken.pieces import COURSE, Card, Character, Color
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.markup import drawn_once

from .text import words
from .text.character_words import character, emblem

_WANTED_BY = {color: faction for faction, color in COURSE.items()}


def card_name(card: Card) -> str:
    name, _rule = words.card_action(card.action)
    # Translators: A card’s name, such as “Red Drunk”. Neither part is inflected, so “{action}
    # ({color})” may suit better.
    return _("{color} {action}").format(color=words.color_name(card.color), action=name)


@drawn_once
def face(card: Card) -> Node:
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


@drawn_once
def back() -> Node:
    return span(".card.card-back")[art("card-back", "whole")]


def character_card(which: Character) -> Element:
    return span(".card")[
        span(".card-band")[span[_("Character")]],
        art(emblem(which), "plate"),
        span(".card-name")[character(which).name],
    ]


@drawn_once
def pip(color: Color) -> Node:
    return span(class_=["pip", color])[art(f"course-{color}")]
