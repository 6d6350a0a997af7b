"""A seat's private notebook: its role, what it has been shown, and its own suspicions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from htpy import Node, button, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import notes
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table_web.play.private_turn import Private, Turn, veil
from kraken_table_web.text.language import _, listed, pgettext, say
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.widgets import pick_button, pressed

from ..cards import card_name
from ..controller import Controller
from ..sight import KrakenSight, own
from ..text import words
from ..text.story import Story
from .laps import chip_seen
from .my_character import my_character
from .role import role_card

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
            # Translators: A notebook’s line. Both are cards’ names, such as “Red Drunk”.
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


def _when(noted: notes.Noted) -> str:
    if noted.round:
        return _("Round {number}").format(number=noted.round)
    return _("At sea") if noted.moment else _("In port")


@dataclass(eq=False, repr=False)  # the suspicions are a secret
class Notebook:
    seat: Seat
    tab: Tab
    suspicions: list[str]
    changed: Handler
    _page: int = 0

    def draw(
        self, ui: Ui, sight: KrakenSight, turn: Turn, controller: Controller, close: Handler
    ) -> Private:
        tabs: dict[Tab, tuple[str, Callable[[], Node]]] = {
            "role": (
                pgettext("notebook tab", "Side"),
                lambda: veil(ui, lambda: role_card(sight), "sideways"),
            ),
            "character": (
                pgettext("notebook tab", "Character"),
                lambda: my_character(ui, sight, turn, controller, close),
            ),
            "notes": (pgettext("notebook tab", "Seen"), lambda: self._notes(ui, sight)),
            "suspicions": (
                pgettext("notebook tab", "Suspicions"),
                lambda: self._suspects(ui, sight),
            ),
        }
        if not sight.view.characters:
            del tabs["character"]
        strip = div(".tabs")[(self._tab(ui, tab, label) for tab, (label, _draw) in tabs.items())]
        body = [strip, tabs[self.tab][1]()]
        title = span(".short-unseen")[_("Your notebook")]
        return Private(title, body, _("Close"), close, must_look=False)

    def _tab(self, ui: Ui, tab: Tab, label: str) -> Node:
        turn_to = ui.tap(f"tab-{tab}", partial(setattr, self, "tab", tab))
        return button(turn_to, pressed(tab == self.tab))[label]

    def _notes(self, ui: Ui, sight: KrakenSight) -> Node:
        # Pages go round in a circle: a greyed arrow would show how much there is to read.
        def content() -> Node:
            story, newest_first = Story(sight.names), own(sight).notes[::-1]
            starts = range(0, len(newest_first), _PER_PAGE)
            page = self._page % len(starts)
            lines = (
                span(".note")[span(".eyebrow")[_when(noted)], span[in_words(story, noted.note)]]
                for noted in newest_first[starts[page] :][:_PER_PAGE]
            )
            place = _("Page {page} of {all}").format(page=page + 1, all=len(starts))
            return [lines, span(".reminder")[place]]

        def flip(by: int) -> None:
            self._page += by

        return [
            veil(ui, content, "pages"),
            div(".picks.two")[
                pick_button(ui.press("newer", partial(flip, -1), peek=True))[
                    pgettext("notes", "Newer")
                ],
                pick_button(ui.press("older", partial(flip, 1), peek=True))[
                    pgettext("notes", "Older")
                ],
            ],
        ]

    def _suspects(self, ui: Ui, sight: KrakenSight) -> Node:
        def mark(seat: Seat) -> Node:
            if faction := self.suspicions[seat]:
                return [art(faction), words.side(Faction(faction)).name]
            return _("No mark")

        def suspect(seat: Seat) -> Node:
            pressing = ui.press(f"pick-{seat}", partial(self._mark, seat), peek=True)
            return button(".pick.suspect", pressing)[
                span(".pick-name")[Story(sight.names).who(seat)],
                span(".mark")[ui.secret(partial(mark, seat)) or art("eye-shut")],
            ]

        others = [seat for seat in range(len(sight.names)) if seat != own(sight).seat]
        return [
            div(".line")[_("Each press on a name changes your mark. Hold to see them all.")],
            div(".picks.two")[map(suspect, others)],
        ]

    def _mark(self, seat: Seat) -> None:
        now = _SUSPICIONS.index(self.suspicions[seat])
        self.suspicions[seat] = _SUSPICIONS[(now + 1) % len(_SUSPICIONS)]
        self.changed()
