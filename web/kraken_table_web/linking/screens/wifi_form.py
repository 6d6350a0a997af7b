"""Typing a Wi-Fi's name and password."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, label, p
from htpy import input as input_

from kraken_table_web.app import App
from kraken_table_web.storage.wifi import MAX_NAME, MAX_PASSWORD, MIN_PASSWORD, UNTYPABLE, Wifi
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import problem_line

_MAX_TYPED = 200  # well over the limits, so that a long paste is refused and not cut to fit
# A keyboard must not correct, capitalise or learn what has to match letter for letter.
_VERBATIM = {
    "type": "text",
    "dir": "auto",
    "translate": "no",
    "autocapitalize": "none",
    "autocomplete": "off",
    "autocorrect": "off",
    "spellcheck": "false",
    "maxlength": str(_MAX_TYPED),
}


class WifiForm:
    def __init__(self, app: App, then: Callable[[], None]) -> None:
        self._app, self._then = app, then
        kept = app.storage.wifi or Wifi(name="", password="")
        self._typed = {"wifi-name": kept.name, "wifi-password": kept.password}

    def sheet(self, ui: Ui) -> Sheet:
        # Keyboards add a space after a word, which nobody can see.
        name, password = (text.strip(" ") for text in self._typed.values())
        wifi = Wifi(name=name, password=password)
        of_name, of_password = _name_problem(wifi), _password_problem(wifi)
        lead = _("Type them exactly as the hotspot or router has them. They stay on this phone.")
        body = [
            p(".lead")[lead],
            self._field(ui, "wifi-name", _("Network name"), of_name),
            # Every password is too short while it is being typed.
            self._field(
                ui,
                "wifi-password",
                _("Password"),
                of_password if wifi.password_is_too_long else None,
            ),
            p(".fine")[_("Leave it empty if the network has none.")],
        ]
        why_not = (of_name or of_password) if name else _("Type the network’s name first.")
        show = ui.main(_("Show the code"), partial(self._keep, wifi), why_not)
        return Sheet(_("Wi-Fi code"), body, show)

    def _field(self, ui: Ui, name: str, title: str, problem: str | None) -> Node:
        return div(".name-field.wifi-field")[
            label(".eyebrow", for_=name)[title],
            input_(
                ui.control(name, Control(typed=partial(self._type, name))),
                _VERBATIM,
                id=name,
                value=self._typed[name],
                aria_invalid="true" if problem else None,
            ),
            problem_line(problem),
        ]

    def _type(self, name: str, text: str) -> str:
        self._typed[name] = UNTYPABLE.sub("", text[:_MAX_TYPED])
        return self._typed[name]

    def _keep(self, wifi: Wifi) -> None:
        self._app.storage.keep_wifi(wifi)
        self._then()


def _name_problem(wifi: Wifi) -> str | None:
    if not wifi.name_is_too_long:
        return None
    limit = ngettext(
        "A network’s name has {most} character at most, or fewer with accents or emoji.",
        "A network’s name has {most} characters at most, or fewer with accents or emoji.",
        MAX_NAME,
    )
    return limit.format(most=MAX_NAME)


def _password_problem(wifi: Wifi) -> str | None:
    if wifi.password_is_too_short:
        return ngettext(
            "A Wi-Fi password has {least} character at least.",
            "A Wi-Fi password has {least} characters at least.",
            MIN_PASSWORD,
        ).format(least=MIN_PASSWORD)
    if wifi.password_is_too_long:
        limit = ngettext(
            "A Wi-Fi password has {most} character at most, or fewer with accents or emoji.",
            "A Wi-Fi password has {most} characters at most, or fewer with accents or emoji.",
            MAX_PASSWORD,
        )
        return limit.format(most=MAX_PASSWORD)
    return None
