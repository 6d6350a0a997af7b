"""The settings, and the credits."""

from functools import partial

from htpy import Node, div, h3, p, span

from . import language
from .app import App
from .language import _
from .ui import Sheet, Ui
from .widgets import option


def adopt_language(app: App) -> None:
    language.speak(app.shelf.settings.language or "", *app.device.languages())
    app.device.set_language(language.current())


def _languages(app: App, ui: Ui) -> Node:
    def choose(code: str) -> None:
        app.shelf.settings.language = code
        app.shelf.keep_settings()
        adopt_language(app)

    notes = {"en": _("The original"), "de": _("Translated by a language model")}
    return div(".rows", role="radiogroup", aria_label=_("Language"))[
        (
            option(
                ui,
                f"language-{code}",
                "claim",
                (span(lang=code)[name], notes[code]),
                partial(choose, code),
                on=code == language.current(),
            )
            for code, name in language.LANGUAGES.items()
        )
    ]


def settings(app: App, ui: Ui, *more: Node) -> Sheet:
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
    bell = _("Ship’s bell"), _("Ring and buzz at public moments. Private screens stay silent.")
    my_move = _("Ring for my move"), _("With a phone each: ring and buzz when you are due.")
    return Sheet(
        _("Settings"),
        div(".rows")[
            switch("taps", "taps_only", "eye", taps),
            switch("bell", "bell", "bell", bell),
            switch("my-move", "my_move", "bell", my_move),
            more,
            h3[_("Language")],
            _languages(app, ui),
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
