"""The story in thirty seconds: a few highlights, and then the awards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from htpy import Node, div, h2, li, p, section, span, ul

from kraken_table.core.rules import Seat
from kraken_table_web.app import Screen
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import (
    _,
    as_sentence,
    labelled,
    listed,
    named,
    prose,
    titled,
)
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import actions, portrait, title_bar

from ..session import GameSession
from ..show import Moment, Show
from .awards import Award
from .playback import Playback

_HIGHLIGHTS_SECONDS = 26  # shared between them
_LONGEST_SECONDS = 7
_AWARDS_SECONDS = 8


@dataclass(frozen=True, slots=True)
class Part:
    """Somebody in a highlight, as they were at the time."""

    seat: Seat
    look: str | None = None  # a class that sets --tint
    label: Node = None


@dataclass(frozen=True, slots=True)
class Slide:
    round: int  # 0 for none
    title: str
    text: str
    parts: Sequence[Part]
    picture: Node
    props: Node = None  # they lie on the picture, and only repeat the text
    sound: Sound | None = None


Honour: TypeAlias = tuple[str, str, str]  # an award's icon, its name and its reason


@dataclass(frozen=True, slots=True)
class Script:
    """It is put into words only as it is shown."""

    slides: Sequence[Callable[[], Slide]]
    awards: Sequence[Award]
    honour: Callable[[Award], Honour]


class StoryScreen(Screen):
    def __init__(self, opener: Screen, session: GameSession[Any], script: Script) -> None:
        self._opener, self._session, self._script = opener, session, script
        self._names, self._show = session.phone.sight().names, Show(session)
        each = min(_HIGHLIGHTS_SECONDS / len(script.slides), _LONGEST_SECONDS)
        self._seconds = [each] * len(script.slides) + [_AWARDS_SECONDS] * bool(script.awards)
        ended = self.back if session.is_big_screen else None
        self._playback = Playback(session.app, self, self._seconds, ended)

    def back(self) -> None:
        self._session.app.go(self._opener)

    def cover(self) -> None:
        if not self._session.is_big_screen:  # where nobody would start it again
            self._playback.pause()

    def _slide(self) -> Slide | None:
        at, slides = self._playback.at, self._script.slides
        return slides[at]() if at < len(slides) else None

    def update(self) -> None:
        self._playback.update()
        at, slide = self._playback.at, self._slide()
        sound = slide.sound if slide else "bank"
        self._show.stage(sound and Moment(f"story-{at}", _AWARDS_SECONDS, ((0, sound),)))
        self._show.follow()
        self._session.update()

    def page(self, ui: Ui) -> Page:
        playback, faces = self._playback, ui.faces(self._names)
        at, slide = playback.at, self._slide()
        shown, said = self._highlight(slide, faces) if slide else self._awards(faces)
        start = None if at else _("This is the start.")
        earlier, later = partial(playback.go, at - 1), partial(playback.go, at + 1)
        body = [
            title_bar(ui, _("The story"), self.back),
            self._progress(),
            shown,
            actions(
                ui.icon_button("earlier", "back", _("Step back"), earlier, start),
                playback.switch(ui),
                ui.main(_("Next"), later) if at < playback.last else ui.main(_("Done"), self.back),
            ),
        ]
        return Page("story", "story", body, said)

    def _progress(self) -> Node:
        at, running = self._playback.at, self._playback.is_playing
        label = _("Part {step} of {steps}").format(step=at + 1, steps=len(self._seconds))
        return div(".story-progress", role="img", aria_label=label)[
            (
                span(
                    class_={"told": step <= at, "running": running and step == at},
                    style=f"--seconds:{seconds:.1f}s",
                )
                for step, seconds in enumerate(self._seconds)
            )
        ]

    def _highlight(self, slide: Slide, faces: Sequence[str]) -> tuple[Node, str]:
        at = self._playback.at
        when = slide.round and _("Round {number}").format(number=slide.round)
        parts = (
            li(class_=part.look)[
                portrait(faces[part.seat]),
                span[span(".one-line")[named(self._names[part.seat])], span(".fine")[part.label]],
            ]
            for part in slide.parts
        )
        # With new ids the page replaces them, which starts their animations.
        shown = [
            div(".story-picture", id="story-picture")[
                slide.picture,
                div(".story-props", id=f"story-props-{at}", aria_hidden="true")[slide.props],
            ],
            section(".story-words", id=f"story-words-{at}", tabindex="0")[
                span(".eyebrow")[when] if when else None,
                h2[slide.title],
                p[slide.text],
                ul(".story-parts")[parts] if slide.parts else None,
            ],
        ]
        return shown, titled(slide.title, slide.text)

    def _awards(self, faces: Sequence[str]) -> tuple[Node, str]:
        cards, said = [], []
        for place, award in enumerate(self._script.awards):
            icon, title, reason = self._script.honour(award)
            who = listed(named(self._names[seat]) for seat in award.seats)
            said.append(titled(labelled(title, who), as_sentence(reason)))
            cards.append(
                li(style=f"--place:{place}")[
                    span(".story-holders")[
                        [portrait(faces[seat]) for seat in award.seats],
                        span(".story-medal")[art(icon)],
                    ],
                    h2[title],
                    span(".story-who")[who],
                    span(".fine")[reason],
                ]
            )
        shown = ul(".story-awards", id="story-awards", tabindex="0", aria_label=_("Awards"))[cards]
        return shown, prose(*said)
