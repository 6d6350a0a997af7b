"""The settings, and the credits."""

from functools import partial

from htpy import Node, div, h3, p

from kraken_table_web.app import App
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import option, row

from .languages import language_radios
from .voice_sheet import open_voices


def settings(app: App, ui: Ui, *more: Node) -> Sheet:
    chosen = app.storage.settings

    def switch(name: str, setting: str, icon: str, text: tuple[str, str]) -> Node:
        on = bool(getattr(chosen, setting))

        def flip() -> None:
            setattr(chosen, setting, not on)
            app.storage.keep_settings()
            if setting != "taps_only" and not on:
                app.device.ring()

        return option(ui, name, icon, text, flip, on=on, role="switch")

    taps = (
        _("Taps instead of holding"),
        _("A tap shows or hides a secret, and two taps stand for a long press."),
    )
    sound = pgettext("noun", "Sound"), _("For public moments only. One device at a table plays it.")
    my_move = _("Ring for my move"), _("With a phone each: ring and buzz when you are due.")
    return Sheet(
        _("Settings"),
        div(".rows")[
            switch("taps", "taps_only", "eye", taps),
            switch("bell", "sound", "sound-on", sound),
            switch("my-move", "my_move", "bell", my_move),
            row(ui, "voices", "claim", _("Narrator’s voice"), partial(open_voices, app)),
            more,
            h3[_("Language")],
            language_radios(app, ui),
        ],
    )


def about(_ui: Ui) -> Sheet:
    unofficial = _(
        "An unofficial fan project, with its own words and art. No author or publisher"
        " has endorsed it. If you enjoy it, buy the box."
    )
    designers = _(
        "Designed by Maikel Cheney, Dr. Hans Joachim Höh and Tobias Immich, and"
        " published by Funtails."
    )
    secrets = _(
        "Only an online room uses a server. The phone that deals holds every secret of its"
        " game, so its owner could dig them out with a debugger: play with friends."
    )
    body = [
        p[unofficial],
        h3["Feed the Kraken"],
        p[designers],
        h3["Kraken Wind"],
        p[_("Created by Greg and Jennifer, The Makers.")],
        h3[_("Your secrets")],
        p[secrets],
    ]
    return Sheet(_("About Kraken Table"), body)
