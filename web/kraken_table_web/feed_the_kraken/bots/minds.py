"""Odds on everybody's side: a bot's, in the replay, and a lone player's, with a hint."""

from collections.abc import Sequence

from htpy import Node, span, table, tbody, td, th, thead, tr

from kraken_table.bots.feed_the_kraken.mind import beliefs
from kraken_table.feed_the_kraken.pieces import COURSE, Faction
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import art

from ..text import words
from ..text.story import Story

_NOISE = 1e-9


def percent(chance: float) -> str:
    """Only what is certain is rounded to 0 or 100."""
    number = round(100 * chance)
    if _NOISE < chance < 1 - _NOISE:
        number = min(max(number, 1), 99)
    # Translators: A percentage, as your language writes it.
    return _("{number}%").format(number=number)


def odds_table(story: Story, view: View, truth: Sequence[Me] = ()) -> Node:
    """From one seat's view. With `truth`, each player's real side is ticked."""

    def cell(seat: int, faction: Faction, chance: float) -> Node:
        real = bool(truth) and truth[seat].faction is faction
        return td(class_=COURSE[faction], data_tenths=str(round(10 * chance)))[
            real and span(role="img", aria_label=_("Their real side"))[art("check")],
            percent(chance),
        ]

    # Lists, as an open sheet is drawn more than once.
    rows = [
        tr[th(scope="row")[story.who(seat)], [cell(seat, side, odds[side]) for side in Faction]]
        for seat, odds in enumerate(beliefs(view))
        if view.me is None or seat != view.me.seat
    ]
    sides = [th(scope="col")[art(side), words.side(side).name] for side in Faction]
    return table(".odds")[
        thead[tr[th(scope="col")[pgettext("table column", "Player")], sides]], tbody[rows]
    ]
