"""The sheets by which a code leaves a phone as text, or reaches it so."""

from htpy import p, textarea

from kraken_table_web.app import App
from kraken_table_web.ports.links import CodeCarrier
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.gestures import Control

from ..joining.pairing import Pairing
from ..net.codes import MAX_PASTE
from ..net.links import in_background


def copy_sheet(app: App, carrier: CodeCarrier, title: str, lead: str, text: str, ui: Ui) -> Sheet:
    async def copy() -> None:
        done = await carrier.copy(text)
        app.toast(_("Copied.") if done else _("Select it and copy it yourself."))
        app.refresh()

    body = [p(".lead")[lead], p(".code-text", id="code", translate="no")[text]]
    return Sheet(title, body, ui.main(pgettext("verb", "Copy"), lambda: in_background(copy())))


class CodeAsText:
    def __init__(self, app: App, carrier: CodeCarrier, pairing: Pairing) -> None:
        self._app, self._carrier, self._pairing = app, carrier, pairing
        self._pasted = ""

    def show(self) -> None:
        self._app.open(self._as_text)

    def ask(self) -> None:
        self._pasted = ""
        self._app.open(self._paste)

    def _as_text(self, ui: Ui) -> Sheet:
        lead = _("Send it to the other phone, and tap “Paste it” there.")
        title, code = _("The code as text"), self._pairing.code
        return copy_sheet(self._app, self._carrier, title, lead, code, ui)

    def _paste(self, ui: Ui) -> Sheet:
        def typed(text: str) -> str:
            self._pasted = text[:MAX_PASTE]
            return self._pasted

        def use() -> None:
            self._app.close()
            self._pairing.take(self._pasted)

        field = textarea(
            ".code-text",
            ui.control("code", Control(typed=typed)),
            {"data-focus": not self._pasted},
            rows="5",
            placeholder="KT…",
            aria_label=_("The other phone’s code"),
            autocapitalize="characters",
            autocomplete="off",
            spellcheck="false",
        )
        body = [
            p(".lead")[_("On the other phone, tap “As text” under its code.")],
            field[self._pasted],
        ]
        empty = None if self._pasted.strip() else _("Paste the code first.")
        return Sheet(_("Paste the code"), body, ui.main(_("Use this code"), use, empty))
