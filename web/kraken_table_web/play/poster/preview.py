"""The sheet that shows a poster. Sharing takes a fresh tap, so the picture is made first."""

from collections.abc import Awaitable, Callable
from functools import partial

from htpy import Node, div, p, poster_preview, span

from kraken_table_web.app import App
from kraken_table_web.ports.printer import Poster, PrinterError
from kraken_table_web.text.language import _, joined, labelled, pgettext, series
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import problem_line

_RISING_SECONDS = 0.2  # the sheet is up before the work begins


def open_poster(app: App, compose: Callable[[], Awaitable[Poster]], file_name: str) -> None:
    _Preview(app, compose, file_name).begin()


class _Preview:
    def __init__(self, app: App, compose: Callable[[], Awaitable[Poster]], file_name: str) -> None:
        self._app, self._compose, self._file_name = app, compose, file_name
        self._printer = app.device.printer
        self._poster: Poster | None = None  # once it is drawn
        self._problem: tuple[str, Exception] | None = None

    def begin(self) -> None:
        app, self._problem = self._app, None
        app.open(self._sheet)
        app.after(
            _RISING_SECONDS, lambda: app.spawn(self._draw()), lambda: app.sheet == self._sheet
        )

    async def _draw(self) -> None:
        credit = _("Made with Kraken Table, an unofficial fan project")
        try:
            poster = await self._compose()
            await self._printer.draw(poster, credit, self._file_name)
            self._poster = poster
        except PrinterError as error:
            self._problem = _("This browser could not draw the poster."), error
        self._app.refresh()

    def _share(self) -> None:
        self._problem = None
        self._app.spawn(self._shared(self._printer.share()))

    async def _shared(self, sharing: Awaitable[None]) -> None:
        try:
            await sharing
        except PrinterError as error:
            self._problem = _("The poster was not shared. Save it, and send it from there."), error
            self._app.refresh()

    def _save(self) -> None:
        try:
            self._printer.save()
        except PrinterError as error:
            self._problem = _("This browser would not save the poster."), error
        else:
            self._problem = None
            self._app.toast(_("Saved to this phone’s downloads."))

    def _sheet(self, ui: Ui) -> Sheet:
        trouble = None
        if self._problem:
            text, error = self._problem
            trouble = [problem_line(text), p(".fine")[span(lang="en")[str(error)]]]
        picture: Node = None
        if self._poster:
            picture = poster_preview(role="img", aria_label=_in_words(self._poster))
        elif not trouble:
            picture = p(".poster-wait", role="status")[art("quill"), _("Drawing the poster…")]
        return Sheet(_("Poster"), div(".poster")[trouble, picture], self._buttons(ui))

    def _buttons(self, ui: Ui) -> Node:
        if self._problem and not self._poster:
            return ui.button("again", _("Try again"), self.begin)
        wait = None if self._poster else _("Drawing the poster…")
        save = partial(ui.button, "save-poster", _("Save the picture"), self._save, why_not=wait)
        if not self._printer.can_share():
            return save("brass")
        return [
            save(),
            ui.button("share-poster", pgettext("verb", "Share"), self._share, "brass", wait),
        ]


def _in_words(poster: Poster) -> str:
    parts = [poster.title, poster.line, *poster.facts]
    for group in (poster.winners, poster.others):
        if group.figures:
            parts += [group.title, *(f"{it.name} {it.note}" for it in group.figures), group.more]
    parts += [labelled(it.label, str(it.count)) for it in poster.scores]
    parts += [labelled(it.title, series(who.name for who in it.holders)) for it in poster.awards]
    # Translators: Only what stands between the two is used.
    return joined(pgettext("between the parts of a description", "{first}; {second}"), parts)
