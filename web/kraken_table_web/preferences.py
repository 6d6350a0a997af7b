"""The settings, and the credits."""

from htpy import div, h3, p

from .app import App
from .language import _
from .ui import Sheet, Ui
from .widgets import option


def settings(app: App, ui: Ui) -> Sheet:
    chosen = app.shelf.settings

    def switch_taps() -> None:
        chosen.taps_only = not chosen.taps_only
        app.shelf.keep_settings()

    def switch_bell() -> None:
        chosen.bell = not chosen.bell
        app.shelf.keep_settings()
        if chosen.bell:
            app.device.ring()

    taps = (
        _("Taps instead of holding"),
        _("A tap shows or hides a secret, and two taps stand for a long press."),
    )
    bell = _("Ship's bell"), _("Ring and buzz at public moments. Private screens stay silent.")
    return Sheet(
        _("Settings"),
        div(".rows")[
            option(ui, "taps", "eye", taps, switch_taps, on=chosen.taps_only, role="switch"),
            option(ui, "bell", "bell", bell, switch_bell, on=chosen.bell, role="switch"),
        ],
    )


def about(_ui: Ui) -> Sheet:
    return Sheet(
        _("About Kraken Table"),
        [
            p[
                _(
                    "An unofficial fan project, with its own words and art. No author or publisher"
                    " has endorsed it. If you enjoy it, buy the box."
                )
            ],
            h3["Feed the Kraken"],
            p[
                _(
                    "Designed by Maikel Cheney, Dr. Hans Joachim Höh and Tobias Immich, and"
                    " published by Funtails."
                )
            ],
            h3["Kraken Wind"],
            p[_("Created by Greg and Jennifer, The Makers. It is not in the app yet.")],
            h3[_("Your secrets")],
            p[
                _(
                    "Nothing leaves this phone. It holds every secret of its games, so its owner"
                    " could dig them out with a debugger: play with friends."
                )
            ],
        ],
    )
