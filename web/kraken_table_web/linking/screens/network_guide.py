"""How to get every phone on one network where there is no internet."""

from functools import partial

from htpy import Node, div, li, p, span, ul

from kraken_table_web.app import App
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import row

from ..net.setbacks import Setback
from .frame import bad_news
from .wifi_code import open_wifi_code


def open_network_guide(app: App) -> None:
    app.open(partial(_sheet, app))


def _sheet(app: App, ui: Ui) -> Sheet:
    return Sheet(guide_title(), div(".network-guide")[guide_steps(), wifi_code_row(app, ui)])


def guide_title() -> str:
    return _("Getting a network")


def guide_steps() -> Node:
    steps = [
        (
            "network-flight",
            _("Flight mode, then Wi-Fi on"),
            _("All join one network. It needs no internet, and mobile data gets in its way."),
        ),
        (
            "network-stay",
            _("Choose “Stay connected”"),
            _("If Android asks about a network with no internet."),
        ),
        (
            "network-hotspot",
            _("Use an Android hotspot"),
            _("Or a travel router. The phone that makes the hotspot may be unable to play."),
        ),
        (
            "network-avoid",
            _("Avoid the ship’s Wi-Fi"),
            _("It often keeps phones apart. And an iPhone’s hotspot needs mobile service."),
        ),
    ]
    return ul(".network-steps")[
        (
            li[art(picture, "network-picture"), p[span(".row-title")[title], span(".fine")[text]]]
            for picture, title, text in steps
        )
    ]


def wifi_code_row(app: App, ui: Ui) -> Node:
    return row(ui, "wifi-code", "wifi", _("Show a Wi-Fi code"), partial(_open_code, app))


def _open_code(app: App) -> None:
    """What draws a code is loaded with the rest of linking."""
    place = app.screen, app.sheet

    async def fetch() -> None:
        assert app.fetch_link_ports
        try:
            show = partial(open_wifi_code, app, (await app.fetch_link_ports()).carrier)
        except Setback as setback:
            show = partial(app.open, partial(_no_code, setback))
        if (app.screen, app.sheet) == place:
            show()
            app.refresh()

    app.spawn(fetch())


def _no_code(setback: Setback, _ui: Ui) -> Sheet:
    return Sheet(_("Wi-Fi code"), bad_news(setback.cause))
