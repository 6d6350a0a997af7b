"""The page: a line for each trial, and the report."""

from functools import partial

from htpy import Node, div, h2, li, p, pre, span, ul

from kraken_table_web.app import App, Screen
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, row, title_bar

from .findings import Finding, untried
from .rehearsal_screen import RehearsalScreen
from .report import report
from .survey import Survey


def begin(app: App) -> None:
    # Asked now, as a browser takes a moment to list its voices.
    app.voice.speakers()
    app.go(Checkup(app, app.screen))


def _trials() -> dict[str, tuple[str, str]]:
    return {
        "voice": ("bell", _("Voice")),
        "storage": ("log", _("Storage")),
        "cache": ("install", _("Offline play")),
        "screen": ("phone", pgettext("noun", "Screen")),
        "camera": ("camera", _("Camera")),
        "link": ("link", _("Linking phones")),
    }


def _verdict(found: dict[str, Finding]) -> str:
    grades = {finding.grade for finding in found.values()}
    if "open" in grades:
        only_the_ear = all(found[name].grade != "open" for name in found if name != "voice")
        return _("One question for you") if only_the_ear else _("Checking…")
    if "bad" in grades:
        return _("Something needs mending")
    return _("Fit to sail, with remarks") if "fair" in grades else _("Fit to sail")


class Checkup(Screen):
    def __init__(self, app: App, caller: Screen) -> None:
        self._app = app
        self._caller = caller
        self._survey: Survey | None = None

    def back(self) -> None:
        if self._survey:
            self._survey.end()
        self._app.go(self._caller)

    def page(self, ui: Ui) -> Page:
        survey = self._survey
        found = survey.findings() if survey else dict.fromkeys(_trials(), untried())
        verdict = _verdict(found) if survey else ""
        lead = _("Try it all while you are online. It makes a sound, and asks for the camera.")
        unready = None if survey and survey.particulars else _("Run the check first.")
        open_report = partial(self._app.open, self._report)
        body = [
            title_bar(ui, _("Check this phone"), self.back),
            div(".scroll", tabindex="0")[
                h2(".survey-verdict")[verdict] if survey else p(".lead")[lead],
                ul(".rows")[(self._line(ui, *trial) for trial in found.items())],
                row(ui, "rehearse", "phones", _("Rehearse with a second phone"), self._rehearse),
            ],
            actions(
                ui.button("report", pgettext("noun", "Report"), open_report, "", unready),
                ui.main(_("Check again") if survey else pgettext("verb", "Check"), self._check),
            ),
        ]
        return Page("checkup", "checkup", body, verdict)

    def _line(self, ui: Ui, name: str, finding: Finding) -> Node:
        icon, title = _trials()[name]
        mark = {"good": "check", "fair": "warning", "bad": "close"}.get(finding.grade)
        asking = self._survey if name == "voice" and finding.grade == "open" else None
        return li(class_=["row trial", finding.grade], id=f"trial-{name}", data_code=finding.code)[
            art(icon),
            span(".row-text")[
                span(".eyebrow")[title],
                span(".row-title")[finding.headline],
                finding.advice and span(".fine")[finding.advice],
                self._answers(ui, asking) if asking else None,
            ],
            mark and span(".trial-mark")[art(mark)],
        ]

    def _answers(self, ui: Ui, survey: Survey) -> Node:
        return span(".trial-answers")[
            ui.button("heard", _("Yes"), partial(setattr, survey, "heard", True)),
            ui.button("unheard", _("No"), partial(setattr, survey, "heard", False)),
            ui.icon_button("again", "replay", pgettext("a sound", "Play it again"), survey.sound),
        ]

    def _rehearse(self) -> None:
        if self._survey:
            self._survey.end()
        self._app.go(RehearsalScreen(self._app, self))

    def _check(self) -> None:
        if self._survey:
            self._survey.end()
        self._survey = Survey(self._app)

    def _report(self, ui: Ui) -> Sheet:
        app, survey = self._app, self._survey
        assert survey is not None
        assert survey.particulars is not None
        text = report(survey.findings(), survey.particulars, app.device.offline_status())

        async def copy() -> None:
            copied = await app.device.device_probe.copy(text)
            refused = _("Copying was refused. Select the text by hand.")
            app.toast(_("Copied.") if copied else refused)
            app.refresh()

        lead = _("It holds no names, games or addresses. Send it to whoever is helping you.")
        body = [p(".fine")[lead], pre(".code-text.survey-report", id="report", lang="en")[text]]
        return Sheet(
            pgettext("noun", "Report"),
            body,
            ui.main(pgettext("verb", "Copy"), lambda: app.spawn(copy())),
        )
