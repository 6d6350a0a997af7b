"""The page of the two-phone rehearsal."""

from functools import partial

from htpy import Node, div, li, p, span, ul

from kraken_table.table.member import Member
from kraken_table_web.app import App, Screen
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.linking.joining.scanning import Joining
from kraken_table_web.linking.joining.showing import Inviting
from kraken_table_web.linking.opening.resume import with_link_ports
from kraken_table_web.linking.screens.frame import Frame
from kraken_table_web.linking.screens.network_guide import guide_title, open_network_guide
from kraken_table_web.linking.screens.pairing_screen import PairingScreen, Purpose
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import actions, row, title_bar

from .rehearsal import Outcome, Rehearsal


def _told(outcome: Outcome, *, own: bool) -> tuple[str, str, str]:
    """Its grade, what happened, and what to do."""
    lock = _("Lock it, count to ten and unlock it, while the other stays awake.")
    return {
        Outcome.UNTRIED: ("open", _("Not locked yet"), lock if own else ""),
        Outcome.TOO_SHORT: ("open", _("That was too short"), lock if own else ""),
        Outcome.WAKING: ("open", _("Calling the other phone…"), ""),
        Outcome.BACK: ("good", _("It came back by itself"), ""),
        Outcome.NEEDS_A_SCAN: (
            "fair",
            _("A lock costs it one scan"),
            _("In a game it shows a code by itself. Keep it awake to spare yourself that."),
        ),
        Outcome.STRANDED: (
            "bad",
            _("It has not come back"),
            _("Was the other awake, and on the same Wi-Fi? If so, expect a scan after each lock."),
        ),
    }[outcome]


class RehearsalScreen(Screen):
    def __init__(self, app: App, caller: Screen) -> None:
        self._app, self._caller = app, caller
        self._rehearsal: Rehearsal | None = None
        self._pairing: PairingScreen | None = None

    def back(self) -> None:
        self._stop()
        self._app.go(self._caller)

    def cover(self) -> None:
        if self._rehearsal:
            self._rehearsal.locked()

    def page(self, ui: Ui) -> Page:
        body, buttons = self._trials(ui, self._rehearsal) if self._rehearsal else self._start(ui)
        parts = [title_bar(ui, _("Rehearsal"), self.back), div(".scroll", tabindex="0")[body]]
        scene = "rehearsing" if self._rehearsal else "rehearsal"
        return Page(scene, "checkup", [parts, actions(buttons)])

    def _start(self, ui: Ui) -> tuple[Node, Node]:
        def pair(*, showing: bool) -> None:
            with_link_ports(self._app, partial(self._pair, showing=showing))

        lead = _(
            "Open this page on two phones, on the network that you will use at sea. They pair,"
            " and then you lock each in turn."
        )
        guide = partial(open_network_guide, self._app)
        body = [p(".lead")[lead], row(ui, "network-guide", "wifi", guide_title(), guide)]
        return body, [
            ui.button("show-code", _("Show a code"), partial(pair, showing=True)),
            ui.button("scan-code", _("Scan a code"), partial(pair, showing=False)),
        ]

    def _trials(self, ui: Ui, rehearsal: Rehearsal) -> tuple[Node, Node]:
        known = _("They know each other now: at sea, one scan brings them together.")
        tried = rehearsal.own is not Outcome.UNTRIED or rehearsal.others is not Outcome.UNTRIED
        if rehearsal.other or tried:
            lines = [
                _line("link", _("Linking phones"), "good", _("Paired"), known),
                _line("lock", _("This phone"), *_told(rehearsal.own, own=True)),
                _line("phone", _("The other phone"), *_told(rehearsal.others, own=False)),
            ]
        else:
            quiet = _("If this stays, the other phone has left, or has an older app.")
            lines = [_line("link", _("Linking phones"), "open", _("Checking…"), quiet)]
        buttons = [ui.button("again", _("Start again"), self._again), ui.main(_("Done"), self.back)]
        return ul(".rows", aria_live="polite")[lines], buttons

    def _pair(self, link_ports: LinkPorts, *, showing: bool) -> None:
        app = self._app
        member = (Member.host if showing else Member.guest)(link_ports.crypto)
        self._rehearsal = rehearsal = Rehearsal(app, link_ports, member, self._linked)
        told = _("On the other phone, tap “Scan a code”.")
        if not showing:
            told = _("On the other phone, tap “Show a code”.")
        purpose = Purpose(Inviting if showing else Joining, _("Rehearsal"), told, self._again)
        frame = Frame(app, GAME_ENTRIES, self.back, _("Not now"))
        self._pairing = PairingScreen(frame, link_ports, rehearsal.connection.links, purpose)
        rehearsal.on_tick = lambda: self._pairing.tick() if self._pairing else None
        app.device.keep_awake(awake=True)
        self._pairing.open()
        rehearsal.connection.tick()

    def _linked(self, _link: int) -> None:
        if self._pairing:
            self._end_pairing()
            self._app.go(self)
            self._app.refresh()

    def _again(self) -> None:
        self._stop()
        self._app.go(self)

    def _end_pairing(self) -> None:
        if self._pairing:
            self._pairing.pairing.end()
            self._pairing = None

    def _stop(self) -> None:
        self._end_pairing()
        if self._rehearsal:
            self._rehearsal.end()
            self._rehearsal = None
            self._app.device.keep_awake(awake=False)


def _line(icon: str, title: str, grade: str, headline: str, advice: str) -> Node:
    mark = {"good": "check", "fair": "warning", "bad": "close"}.get(grade)
    return li(class_=["row trial", grade])[
        art(icon),
        span(".row-text")[
            span(".eyebrow")[title], span(".row-title")[headline], advice and span(".fine")[advice]
        ],
        mark and span(".trial-mark")[art(mark)],
    ]
