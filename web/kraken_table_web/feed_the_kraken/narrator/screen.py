"""The narrator beside a real board: a large button for each ceremony."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, p, span

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.app import App, Screen
from kraken_table_web.setup.voice_sheet import open_voices
from kraken_table_web.setup.voices import try_out
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import actions, title_bar

from ..learn.reference import open_rules
from ..text import words
from . import scripts
from .ceremony import Ceremony, has_voice
from .cues import Cue
from .stage import chime_key, cut_short, no_voice, stage


@dataclass(frozen=True, slots=True)
class _Rite:
    title: str
    plate: str
    script: Callable[[], list[Cue]]


def _rites() -> dict[str, _Rite]:
    rites = {"gathering": _Rite(_("Pirates’ gathering"), "pirate", scripts.gathering)}
    for which in Ritual:
        name = words.picture(which)
        rites[name] = _Rite(words.ritual(which)[0], name, partial(scripts.ritual, which))
    return rites


def begin(app: App, back: Handler) -> None:
    app.go(NarratorScreen(app, back))


class NarratorScreen(Screen):
    def __init__(self, app: App, back: Handler) -> None:
        self._app = app
        self._leave = back
        self._chosen: str | None = None
        self._ceremony: Ceremony | None = None

    def back(self) -> None:
        if self._ceremony and self._ceremony.cue:
            self._ceremony.stop()
        elif self._chosen and not self._ceremony:
            self._chosen = None
        else:
            self._leave()

    def page(self, ui: Ui) -> Page:
        rite = _rites().get(self._chosen or "")
        if rite and not self._ceremony:
            return self._key(ui, rite)
        if rite and self._ceremony and self._ceremony.cue:
            return stage(self._app, ui, self._ceremony, rite.title, rite.plate, None)
        return self._menu(ui)

    def _menu(self, ui: Ui) -> Page:
        def tile(name: str, rite: _Rite) -> Node:
            seconds = sum(cue.seconds for cue in rite.script())
            length = ngettext("{count} second", "{count} seconds", seconds)
            return button(".rite", ui.tap(name, partial(self._choose, name)))[
                art(f"plate-{rite.plate}", "plate"),
                span(".rite-name")[rite.title],
                span(".fine")[length.format(count=seconds)],
            ]

        app = self._app
        body = [
            title_bar(ui, _("Narrator"), self.back, partial(open_rules, app)),
            div(".scroll")[
                cut_short(self._ceremony),
                p(".lead")[_("Turn the sound up, and lay the phone in the middle.")]
                if has_voice(app)
                else no_voice(app),
                div(".rites")[(tile(*named) for named in _rites().items())],
            ],
            actions(
                ui.button("sound", [art("bell"), _("Try the sound")], partial(try_out, app)),
                ui.icon_button(
                    "voices", "settings", _("Narrator’s voice"), partial(open_voices, app)
                ),
            ),
        ]
        return Page("narrator", "narrator", body)

    def _key(self, ui: Ui, rite: _Rite) -> Page:
        body = [
            title_bar(ui, rite.title, self.back),
            div(".scroll")[chime_key(self._app, ui, rite.script())],
            actions(ui.main(_("Begin"), partial(self._begin, rite))),
        ]
        return Page("chimes", "narrator", body)

    def _choose(self, name: str) -> None:
        self._chosen, self._ceremony = name, None
        if has_voice(self._app):
            self._begin(_rites()[name])

    def _begin(self, rite: _Rite) -> None:
        self._ceremony = Ceremony(self._app, rite.script())
