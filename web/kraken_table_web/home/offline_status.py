"""The offline mark, and how to install the app."""

from dataclasses import replace

from htpy import Node, button, h3, li, ol, p, span

from kraken_table_web.app import App
from kraken_table_web.ports.device import OfflineStatus
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Attributes, Sheet, StillUi, Ui, art


def cache_in_words(state: OfflineStatus) -> tuple[str, str]:
    counts = {"done": state.files_verified, "all": state.files}
    match state.cache:
        case "ready" if state.fleeting:
            return _("Not installed yet"), _(
                "An iPhone or iPad clears a site that is not installed, with its saved games,"
                " after seven days without a visit."
            )
        case "ready":
            told = ngettext(
                "{all} file is on this phone and checked. Flight mode is fine.",
                "All {all} files are on this phone and checked. Flight mode is fine.",
                state.files,
            )
            return _("Ready for sea"), told.format(**counts)
        case "checking":
            told = ngettext(
                "Stay online a little longer: {done} of {all} file is checked.",
                "Stay online a little longer: {done} of {all} files are checked.",
                state.files,
            )
            return _("Stowing for offline play…"), told.format(**counts)
        case "incomplete":
            told = ngettext(
                "Only {done} of {all} file is on this phone. Go online and fetch the rest.",
                "Only {done} of {all} files are on this phone. Go online and fetch the rest.",
                state.files,
            )
            return _("Not ready for offline play"), told.format(**counts)
        case "unsupported":
            return _("Works online only"), _(
                "This browser cannot keep the app. Open it over https, not in a private tab,"
                " and allow site data."
            )


def offline_mark(ui: Ui, app: App) -> Node:
    state = app.device.offline_status()
    if isinstance(ui, StillUi):
        state = replace(state, cache="checking", update="none")
    ready = "warning" if state.fleeting else "check"
    icon = {"ready": ready, "checking": "install"}.get(state.cache, "warning")
    opens = ui.tap("harbour", lambda: app.open(lambda ui: _sheet(ui, app)))
    if state.update != "none":
        hint = _("Update waiting")
    else:
        hint = "" if state.installed else _("How to install")
    marks: Attributes = {"data-cache": state.cache, "data-fleeting": state.fleeting}
    return button(".sea-mark", opens, marks, id="sea-mark")[
        # An id for each wording: one replaces another, where otherwise the text would slide.
        span(".sea-mark-words", id=f"sea-mark-{state.cache}-{state.update}")[
            art(icon), span[cache_in_words(state)[0]], hint and span(".sea-mark-hint")[hint]
        ]
    ]


def _steps(system: str) -> Node:
    if system == "ios":
        title = _("iPhone and iPad")
        steps = [
            _("In Safari, tap Share, then Add to Home Screen."),
            _("Open Kraken Table from its new icon while you are still online."),
            _("Wait there for “Ready for sea”: the icon keeps its own files, apart from Safari’s."),
        ]
    else:
        title = _("Android")
        steps = [
            _("In Chrome, open the menu and tap Install app, or Add to Home screen."),
            _("Open Kraken Table from its new icon, and wait for “Ready for sea”."),
        ]
    return [h3[title], ol(".steps")[(li[step] for step in steps)]]


def _update(ui: Ui, app: App, state: OfflineStatus) -> Sheet:
    body = [
        p[_("A new version is on this phone. Your saved games carry over.")],
        p[_("Left alone, it starts when you next open the app with no game under way.")],
        p(".fine")[_("If a game with a phone each is unfinished, finish it first.")],
        state.update == "blocked"
        and p(role="alert")[_("The app is open in another tab. Close that one, then try again.")],
    ]
    return Sheet(_("An update is waiting"), body, ui.main(_("Update now"), app.device.take_update))


def _sheet(ui: Ui, app: App) -> Sheet:
    state = app.device.offline_status()
    if state.update != "none":
        return _update(ui, app, state)
    title, told = cache_in_words(state)
    systems = ("android", "ios") if state.system == "other" else (state.system,)
    if state.persistent:
        keeping = _("The browser has promised to keep your games.")
    else:
        keeping = _("A browser may clear a site that lies unused. Installing the app protects it.")
    body = [
        p[told],
        not (state.fleeting and state.cache == "ready") and p(".fine")[keeping],
        p[_("The app is installed.")] if state.installed else [*map(_steps, systems)],
    ]
    if state.cache == "incomplete":
        return Sheet(title, body, ui.main(_("Fetch the missing files"), app.device.stow))
    if state.can_prompt and not state.installed:
        return Sheet(title, body, ui.main(_("Install the app"), app.device.install))
    return Sheet(title, body)
