"""A QR code that puts a friend's phone on the Wi-Fi, through its ordinary camera app."""

from functools import partial

from htpy import div, img, p, span

from kraken_table_web.app import App
from kraken_table_web.ports.links import CodeCarrier
from kraken_table_web.storage.wifi import Wifi
from kraken_table_web.text.language import _, named, pgettext
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import deletion

from ..joining.wifi_text import wifi_text
from .wifi_form import WifiForm


def open_wifi_code(app: App, carrier: CodeCarrier) -> None:
    """As a sheet. A phone that has no network stored asks for one first."""
    if wifi := app.storage.wifi:
        app.open(partial(_code, app, carrier, wifi, carrier.draw(wifi_text(wifi))))
    else:
        _open_form(app, carrier)


def _open_form(app: App, carrier: CodeCarrier) -> None:
    app.open(WifiForm(app, partial(open_wifi_code, app, carrier)).sheet)


def _code(app: App, carrier: CodeCarrier, wifi: Wifi, picture: str, ui: Ui) -> Sheet:
    password = named(wifi.password) if wifi.password else _("None: an open network")
    body = div(".wifi-code")[
        p(".purpose")[_("Friends scan this with their ordinary camera app.")],
        img(".qr", id="wifi-qr", src=picture, alt=_("The code to scan")),
        div(".wifi-words")[
            p[span(".eyebrow")[_("Network name")], named(wifi.name)],
            p[span(".eyebrow")[_("Password")], password],
        ],
    ]
    buttons = [
        ui.button(
            "wifi-forget", pgettext("verb", "Forget"), partial(app.open, partial(_forgetting, app))
        ),
        ui.button("wifi-change", pgettext("verb", "Change"), partial(_open_form, app, carrier)),
    ]
    return Sheet(_("Wi-Fi code"), body, buttons)


def _forgetting(app: App, ui: Ui) -> Sheet:
    warning = p[_("The app deletes its name and password. No phone leaves the network.")]
    forget = partial(app.storage.keep_wifi, None)
    return deletion(_("Forget this Wi-Fi?"), warning, forget, app.close, ui)
