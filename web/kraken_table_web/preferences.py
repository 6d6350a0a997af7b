"""The settings, and the credits."""

from htpy import Node, div, h3, p

from .app import App
from .language import _
from .ui import Sheet, Ui
from .widgets import option


def settings(app: App, ui: Ui) -> Sheet:
    chosen = app.shelf.settings

    def switch(name: str, setting: str, icon: str, text: tuple[str, str]) -> Node:
        on = getattr(chosen, setting)

        def flip() -> None:
            setattr(chosen, setting, not on)
            app.shelf.keep_settings()
            if icon == "bell" and not on:
                app.device.ring()

        return option(ui, name, icon, text, flip, on=on, role="switch")

    taps = (
        _("Taps instead of holding"),
        _("A tap shows or hides a secret, and two taps stand for a long press."),
    )
    bell = _("Ship's bell"), _("Ring and buzz at public moments. Private screens stay silent.")
    my_move = _("Ring for my move"), _("With a phone each: ring and buzz when you are due.")
    return Sheet(
        _("Settings"),
        div(".rows")[
            switch("taps", "taps_only", "eye", taps),
            switch("bell", "bell", "bell", bell),
            switch("my-move", "my_move", "bell", my_move),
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
            p[_("Created by Greg and Jennifer, The Makers.")],
            h3[_("Your secrets")],
            p[
                _(
                    "Nothing goes to any server. The phone that deals holds every secret of its"
                    " game, so its owner could dig them out with a debugger: play with friends."
                )
            ],
        ],
    )
