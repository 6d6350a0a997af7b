"""A seat's private notebook: its role, what it has been shown, and its own suspicions."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from htpy import Node, button, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import notes
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table_web.language import _, listed, say
from kraken_table_web.turn import Private, Turn, veil
from kraken_table_web.ui import Handler, Ui, art

from . import words
from .cards import card_name
from .laps import chip_seen
from .role import role_card
from .sight import KrakenSight, own
from .story import Story

Tab: TypeAlias = Literal["role", "character", "notes", "suspicions"]

_PER_PAGE = 4
_SUSPICIONS = ("", *Faction)


def in_words(story: Story, note: notes.Note) -> str | None:
    match note:
        case notes.Dealt(chip, pirates) if len(pirates) > 1:
            return say(_("Dealt: Pirate. The Pirates were {who}."), who=story.all_of(pirates))
        case notes.Dealt(chip):
            return _("Dealt: {role}.").format(role=words.chip_name(chip))
        case notes.Chose(hand=hand, kept=None):
            return say(_("Threw away {hand}."), hand=listed(map(card_name, hand)))
        case notes.Chose(hand=hand, kept=kept) if kept:
            sentence = _("Held {hand}; kept {card}.")
            return say(sentence, hand=listed(map(card_name, hand)), card=card_name(kept))
        case notes.SawChip(seat):
            return say(_("Searched {name}: {role}."), name=story.who(seat), role=chip_seen(note))
        case notes.SawDiscards(cards) if cards:
            return say(_("Saw the discards: {cards}."), cards=listed(map(card_name, cards)))
        case notes.SawTopCard(card):
            return _("Saw the top card: {card}.").format(card=card_name(card))
        case notes.Suspected(seat):
            return story.about(_("Suspected {name} in the ritual."), name=seat)
        case notes.Touched(seat):
            return story.about(_("Converted {name}."), name=seat)
        case notes.Converted(leader):
            return story.about(_("Converted by {name}, the Cult Leader."), name=leader)
        case notes.Stashed(seats):
            return say(_("Gave guns to {who}."), who=story.shares(seats))
    return None


class Notebook:
    def __init__(
        self,
        seat: Seat,
        tab: Tab,
        suspicions: list[str],
        changed: Handler,
        character: Callable[[Ui, KrakenSight, Turn], Node],
    ) -> None:
        self.seat = seat
        self._character = character
        self._suspicions = suspicions
        self._changed = changed
        self.tab = tab
        self._page = 0

    def draw(self, ui: Ui, sight: KrakenSight, turn: Turn, close: Handler) -> Private:
        tabs: dict[Tab, tuple[str, Callable[[Ui, KrakenSight], Node]]] = {
            "role": (_("Side"), lambda ui, sight: veil(ui, lambda: role_card(sight), "sideways")),
            "character": (_("Character"), lambda ui, sight: self._character(ui, sight, turn)),
            "notes": (_("Seen"), self._notes),
            "suspicions": (_("Suspicions"), self._suspects),
        }
        if not sight.view.characters:
            del tabs["character"]
        strip = div(".tabs")[
            (
                button(
                    ui.tap(f"tab-{tab}", partial(self._turn_to, tab)),
                    aria_pressed=str(tab == self.tab).lower(),
                )[label]
                for tab, (label, _draw) in tabs.items()
            )
        ]
        body = [strip, tabs[self.tab][1](ui, sight)]
        return Private(
            span(".short-unseen")[_("Your notebook")], body, _("Close"), close, must_look=False
        )

    def _turn_to(self, tab: Tab) -> None:
        self.tab = tab

    def _notes(self, ui: Ui, sight: KrakenSight) -> Node:
        # Pages go round in a circle: a greyed arrow would show how much there is to read.
        def content() -> Node:
            story, newest_first = Story(sight.names), own(sight).notes[::-1]
            starts = range(0, len(newest_first), _PER_PAGE)
            page = self._page % len(starts)
            return [
                (
                    span(".note")[
                        span(".eyebrow")[
                            _("Round {number}").format(number=noted.round)
                            if noted.round
                            else _("At sea")
                            if noted.moment
                            else _("In port")
                        ],
                        span[in_words(story, noted.note)],
                    ]
                    for noted in newest_first[starts[page] :][:_PER_PAGE]
                ),
                span(".reminder")[_("Page {page} of {all}").format(page=page + 1, all=len(starts))],
            ]

        def flip(by: int) -> None:
            self._page += by

        return [
            veil(ui, content, "pages"),
            div(".picks.two")[
                button(".pick", ui.press("newer", partial(flip, -1), peek=True))[_("Newer")],
                button(".pick", ui.press("older", partial(flip, 1), peek=True))[_("Older")],
            ],
        ]

    def _suspects(self, ui: Ui, sight: KrakenSight) -> Node:
        def mark(seat: Seat) -> Node:
            if faction := self._suspicions[seat]:
                return [art(faction), words.side(Faction(faction)).name]
            return _("No mark")

        def suspect(seat: Seat) -> Node:
            return button(
                ".pick.suspect", ui.press(f"pick-{seat}", partial(self._mark, seat), peek=True)
            )[
                span(".pick-name")[Story(sight.names).who(seat)],
                span(".mark")[ui.secret(partial(mark, seat)) or art("eye-shut")],
            ]

        others = [seat for seat in range(len(sight.names)) if seat != own(sight).seat]
        return [
            div(".line")[_("Each press on a name changes your mark. Hold to see them all.")],
            div(".picks.two")[map(suspect, others)],
        ]

    def _mark(self, seat: Seat) -> None:
        now = _SUSPICIONS.index(self._suspicions[seat])
        self._suspicions[seat] = _SUSPICIONS[(now + 1) % len(_SUSPICIONS)]
        self._changed()
