"""The seats at the ending: face down, being turned over, and face up with who had guessed them."""

from collections.abc import Container, Sequence

from htpy import Node, div, li, p, span, ul

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Faction
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.storage.formats import Guess
from kraken_table_web.text.language import _, labelled, listed, named, say
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.widgets import heading, portrait

from .. import cards
from ..public.crew_strip import badge
from ..staging.props import Players, flipping
from ..text import words
from ..text.character_words import character


def in_turning_order(everybody: Sequence[Me]) -> list[Me]:
    return sorted(everybody, key=lambda me: me.chip is Chip.CULT_LEADER)


def role(me: Me) -> str:
    if me.faction is me.chip.faction:
        return words.chip_name(me.chip)
    return _("Converted Pirate") if me.chip is Chip.PIRATE else _("Converted Sailor")


class Seats:
    def __init__(
        self, names: Sequence[str], faces: Sequence[str], guesses: Sequence[Guess]
    ) -> None:
        self._names, self._faces, self._guesses = names, faces, guesses

    def _guessers(self, me: Me) -> list[Seat]:
        right = (guess for guess in self._guesses if guess.marks[me.seat] == me.faction)
        return sorted(seat for guess in right for seat in guess.by if seat != me.seat)

    def _all_guessed(self, me: Me) -> bool:
        return len(self._guessers(me)) == len(self._names) - 1

    def guessed_by(self, me: Me) -> str | None:
        if self._all_guessed(me):
            return _("The whole table guessed it.")
        if guessers := self._guessers(me):
            names = listed(named(self._names[seat]) for seat in guessers)
            return say(_("Guessed by {names}."), names=names)
        was_tried = any(guess.marks[me.seat] for guess in self._guesses)
        return _("Nobody guessed it.") if was_tried else None

    def title(self, me: Me) -> str:
        return labelled(named(self._names[me.seat]), role(me))

    def turning(self, me: Me, skip: Node) -> Node:
        chip, tint = words.current_chip(me), COURSE[me.faction]
        card = cards.placard(words.picture(chip), words.side(me.faction).name, role(me), tint)
        picture = [span(".rays"), Players(self._names, self._faces).figure(me.seat), flipping(card)]
        return div(class_=["turning", tint], id=f"turning-{me.seat}")[
            div(".set", data_kind="seat")[div(".set-pieces", aria_hidden="true")[picture], skip],
            heading(self.title(me)),
            p(".purpose")[self.guessed_by(me)],
        ]

    def all(
        self, everybody: Sequence[Me], turned: Sequence[Me], won: Faction, ready: Container[Seat]
    ) -> Node:
        def seat(me: Me) -> Node:
            if me not in turned:
                return self._face_down(me.seat, is_ready=me.seat in ready)
            return self._face_up(me, wins=me.faction is won, is_latest=me is turned[-1])

        return ul(".unmasked", {"data-size": len(everybody)})[map(seat, everybody)]

    def _face_down(self, seat: Seat, *, is_ready: bool) -> Node:
        return li(".masked")[
            portrait(self._faces[seat]),
            span(".row-text")[span(".who")[named(self._names[seat])]],
            is_ready and span(".is-ready", role="img", aria_label=_("Ready"))[art("check")],
        ]

    def _face_up(self, me: Me, *, wins: bool, is_latest: bool) -> Node:
        looks = {COURSE[me.faction]: True, "wins": wins, "latest": is_latest}
        guessers = [portrait(self._faces[seat]) for seat in self._guessers(me)]
        if self._all_guessed(me):
            guessers = [span(aria_hidden="true")[_("Everybody")]]
        return li(class_=looks, id=f"unmasked-{me.seat}")[
            span(".bust")[portrait(self._faces[me.seat]), badge(f"{words.role_icon(me)} sign")],
            span(".row-text")[
                span(".who")[named(self._names[me.seat])],
                span(".fine")[
                    span(".was")[role(me)],
                    me.character and span(".as")[" · ", character(me.character).name],
                ],
                bool(guessers)
                and span(".guessers")[span(".unseen")[self.guessed_by(me)], art("eye"), guessers],
            ],
            wins and span(".laurel", role="img", aria_label=_("Winner"))[art("trophy")],
        ]
