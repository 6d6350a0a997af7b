"""The way in to a phone each: host a table, or join one."""

from collections.abc import Callable, Mapping
from functools import partial

from htpy import Node, button, div, li, p, span, ul

from kraken_table.table.member import Member
from kraken_table_web.app import App, Screen
from kraken_table_web.language import _, listed, named
from kraken_table_web.ui import Page, Ui, art

from .frame import Box, Frame, bad_news, waiting
from .gathering import Gathering
from .own_names import OwnNames, remembered
from .ports import FetchTackle, Tackle
from .setbacks import Cause, Setback
from .switchboard import in_background


class Gangway(Screen):
    def __init__(self, app: App, boxes: Mapping[str, Box], fetch: FetchTackle) -> None:
        self._app = app
        self._boxes = boxes
        self._fetch = fetch
        self._frame = Frame(app, boxes, app.go_home)
        self._tackle: Tackle | None = None
        self._cause: Cause | None = None
        self._load()

    def back(self) -> None:
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        body: Node
        buttons: list[Node] = []
        if self._cause:
            scene, body = "gangway-shut", div(".centre")[bad_news(self._cause, "grave")]
        elif self._tackle:
            scene, body = "gangway", self._welcome(ui)
            host = partial(self._with_names, partial(self._sit, self._tackle, hosting=True))
            join = partial(self._with_names, partial(self._sit, self._tackle, hosting=False))
            buttons = [
                ui.button("host", _("Host a table"), host),
                ui.button("join", _("Join a table"), join, "brass"),
            ]
        else:
            scene, body = "gangway-loading", waiting(_("One moment…"))
        around = self._frame.around(ui, _("A phone each"), self.back, body, *buttons)
        return Page(scene, "gangway", around)

    def _welcome(self, ui: Ui) -> Node:
        points = [
            ("link", _("Share a Wi-Fi or a hotspot"), _("It needs no internet.")),
            ("scan", _("One hosts, the others join"), _("Two scans, with anybody already seated.")),
            (
                "lock",
                _("The host’s phone deals"),
                _(
                    "It holds every secret, so its owner could dig them out. A spare"
                    " device with no seat avoids that."
                ),
            ),
        ]
        mine = remembered(self._app)
        rename = partial(self._ask_names, lambda _names: None)
        return div(".scroll")[
            art("lanterns", "lanterns"),
            ul(".points")[
                (
                    li[art(icon), p[span(".row-title")[title], span(".fine")[text]]]
                    for icon, title, text in points
                )
            ],
            mine is not None
            and button(".row", ui.tap("names", rename))[
                span(".row-text")[
                    span(".eyebrow")[_("On this phone")],
                    span(".one-line")[listed(map(named, mine)) or _("Nobody: it shows the board")],
                ],
                span(".change")[_("Change")],
            ],
        ]

    def _load(self) -> None:
        async def load() -> None:
            try:
                self._tackle = await self._fetch()
            except Setback as setback:
                self._cause = setback.cause
            self._app.refresh()

        in_background(load())

    def _ask_names(self, then: Callable[[list[str]], None]) -> None:
        self._app.go(OwnNames(self._app, self._frame, then))

    def _with_names(self, then: Callable[[list[str]], None]) -> None:
        if (names := remembered(self._app)) is None:
            self._ask_names(then)
        else:
            then(names)

    def _sit(self, tackle: Tackle, names: list[str], *, hosting: bool) -> None:
        member = (Member.host if hosting else Member.guest)(tackle.crypto)
        Gathering(self._app, tackle, self._boxes, member).open(names)
