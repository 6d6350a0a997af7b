"""Tables of numbers, taken from the engine so that they cannot drift from it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from htpy import Element, Node, span, table, tbody, td, th, thead, tr

from kraken_table.feed_the_kraken.pieces import Faction, Journey
from kraken_table.feed_the_kraken.setup import CREW_CARDS, deck
from kraken_table_web.text.language import _, pgettext

from ...cards import card_name, pip
from ...public.muster import head_counts
from ...text import words


def crew_table() -> Element:
    return _table(
        [
            pgettext("table column", "Players"),
            *(words.side(side).name for side in Faction),
            pgettext("table column", "Mutiny"),
            pgettext("table column", "Signs"),
        ],
        (
            [players, *head_counts(players).values(), crew.guns_to_mutiny, crew.off_duty_signs]
            for players, crew in CREW_CARDS.items()
        ),
    )


def deck_table() -> Element:
    quick, long = Counter(deck(Journey.QUICK)), Counter(deck(Journey.LONG))
    rows: list[list[Node]] = [
        [span(".with-pip")[pip(card.color), card_name(card)], str(quick[card]), long[card]]
        for card in long
    ]
    rows.append([_("All cards"), quick.total(), long.total()])
    return _table(
        [
            pgettext("table column", "Card"),
            pgettext("table column", "Quick"),
            pgettext("table column", "Long"),
        ],
        rows,
    )


def _table(columns: Sequence[str], rows: Iterable[Sequence[Node]]) -> Element:
    return table[
        thead[tr[[th(scope="col")[column] for column in columns]]],
        # Lists, as a generator would be spent by the first drawing.
        tbody[[tr[th(scope="row")[name], [td[cell] for cell in cells]] for name, *cells in rows]],
    ]
