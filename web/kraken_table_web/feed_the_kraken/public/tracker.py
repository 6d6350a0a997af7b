"""The cards not yet played, as anybody could count them from what lies face up.

That is the starting deck less the résumés. The draw pile itself would give away the discards.
"""

from collections import Counter

from htpy import Node, div, h3, li, p, span, ul
from markupsafe import Markup

from kraken_table.feed_the_kraken.navigation import CARDS_PER_NAVIGATION
from kraken_table.feed_the_kraken.pieces import COURSE, Card, Color, Faction, Ritual
from kraken_table.feed_the_kraken.setup import RITUALS, deck
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.text.language import _, ngettext, say
from kraken_table_web.ui.drawing import Sheet, art

from ..cards import card_name
from ..sight import KrakenSight
from ..text import words


def unplayed(view: View) -> Counter[Card]:
    played = Counter(card for mate in view.seats for card in mate.resumes)
    return Counter(deck(view.journey)) - played


def tracker(sight: KrakenSight) -> Sheet:
    view = sight.view
    full, left = Counter(deck(view.journey)), unplayed(view)
    rituals = Counter(RITUALS)
    face_down = rituals - Counter(view.rituals)
    body = [
        ul(".tracker")[(_course(side, color, full, left) for side, color in COURSE.items())],
        _piles(view, left.total()),
        h3[_("Rituals not yet turned")],
        ul(".rituals-left")[(_ritual(it, face_down[it], rituals[it]) for it in rituals)],
        p(".fine")[_("Counted from the résumés alone. Any of these cards may be a discard.")],
    ]
    return Sheet(_("Cards not yet played"), body)


def _course(side: Faction, color: Color, full: Counter[Card], left: Counter[Card]) -> Node:
    cards = [card for card in full if card.color is color]
    some = Markup(span(".course-count")[str(sum(left[card] for card in cards))])
    return li(class_=color)[
        div(".course-total")[
            span(".course-name")[art(side), words.color_name(color)],
            # Translators: Two numbers: games won, right guesses, or cards left.
            span[say(_("{some} of {total}"), some=some, total=sum(full[card] for card in cards))],
        ],
        ul[(_card(card, left[card], full[card]) for card in cards)],
    ]


def _card(card: Card, left: int, full: int) -> Node:
    name, _rule = words.card_action(card.action)
    return li[span[name], _copies(card_name(card), card.action, left, full)]


def _ritual(which: Ritual, left: int, full: int) -> Node:
    name, _rule = words.ritual(which)
    return li(".ritual-left")[_copies(name, words.picture(which), left, full), span[name]]


def _copies(name: str, icon: str, left: int, full: int) -> Node:
    """A small card for each copy, and an empty place for each one that has been played."""
    label = _("{card}: {left} of {all} left").format(card=name, left=left, all=full)
    return span(".copies", role="img", aria_label=label)[
        [span(class_=["copy", {"spent": copy >= left}])[art(icon)] for copy in range(full)]
    ]


def _piles(view: View, unseen: int) -> Node:
    in_hand = unseen - view.draw_pile - view.discards
    piles = [
        ("cards", ngettext("{count} to draw", "{count} to draw", view.draw_pile), view.draw_pile),
        ("trash", ngettext("{count} discarded", "{count} discarded", view.discards), view.discards),
    ]
    if in_hand:
        piles.append(
            ("navigator", ngettext("{count} in hand", "{count} in hand", in_hand), in_hand)
        )
    draws = view.draw_pile // CARDS_PER_NAVIGATION
    if draws:
        reshuffle = ngettext(
            "Enough for {count} more draw, then a reshuffle.",
            "Enough for {count} more draws, then a reshuffle.",
            draws,
        ).format(count=draws)
    else:
        reshuffle = _("A reshuffle is due before the next draw.")
    return div(".piles")[
        ul[[li(".pile")[art(icon), text.format(count=count)] for icon, text, count in piles]],
        p(class_=["fine", {"due": not draws}])[reshuffle],
    ]
