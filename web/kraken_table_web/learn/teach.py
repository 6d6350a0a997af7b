"""Any game taught in a few pictures, at the pace of whoever reads them aloud."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from htpy import Node, div, header, p, section, span

from kraken_table_web.app import App, Screen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui
from kraken_table_web.ui.markup import make_lasting
from kraken_table_web.ui.widgets import actions, heading


@dataclass(frozen=True, slots=True)
class Slide:
    title: str
    text: str  # must stand alone: a screen reader skips the picture
    picture: Node

    def __post_init__(self) -> None:
        make_lasting(self, "picture")


class Teach(Screen):
    """Skip and the last slide call `done`. Back from the first returns to the screen before."""

    def __init__(self, app: App, slides: Sequence[Slide], done: Handler, rules: Handler) -> None:
        app.screen.cover()  # it will not hear of it if the app leaves the front meanwhile
        self._leave = partial(app.go, app.screen)
        self._slides = slides
        self._done = done
        self._rules = rules
        self._at = 0

    def back(self) -> None:
        if self._at:
            self._at -= 1
        else:
            self._leave()

    def page(self, ui: Ui) -> Page:
        slide = self._slides[self._at]
        if self._at + 1 < len(self._slides):
            onward = ui.main(_("Next"), self._next)
        else:
            onward = ui.main(_("All aboard"), self._done)
        body = [
            header(".bar")[
                self._progress(),
                ui.icon_button("rules", "help", _("Rules"), self._rules),
                ui.button("skip", _("Skip"), self._done, "skip"),
            ],
            div(".slide-picture", aria_hidden="true")[slide.picture],
            section(".slide-words", tabindex="0")[heading(slide.title), p[slide.text]],
            actions(ui.icon_button("back", "back", _("Back"), self.back), onward, repeats=True),
        ]
        return Page(f"teach-{self._at + 1}", "teach", body, slide.text)

    def _progress(self) -> Node:
        count = len(self._slides)
        label = _("Page {number} of {count}").format(number=self._at + 1, count=count)
        return div(".slide-progress", role="img", aria_label=label)[
            (span(class_={"read": number <= self._at}) for number in range(count))
        ]

    def _next(self) -> None:
        self._at += 1
