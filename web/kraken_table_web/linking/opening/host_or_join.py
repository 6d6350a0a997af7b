"""The way in to a phone each: host a table, or join one."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, h2, p, span

from kraken_table.table.member import Member
from kraken_table_web.app import App, Screen
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.ports.links import FetchLinkPorts, LinkPorts
from kraken_table_web.text.language import _, listed, named, pgettext
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import row

from ..net.links import in_background
from ..net.setbacks import Setback, SetbackKind
from ..routing.room_flow import RoomFlow
from ..routing.router import Router
from ..screens import known_phones
from ..screens.frame import Frame, bad_news, choice, points, waiting
from ..screens.network_guide import guide_steps, guide_title, open_network_guide, wifi_code_row
from ..screens.own_names import OwnNames
from ..screens.room.rows import offer
from ..table.own_seats import remember, remembered


class HostOrJoin(Screen):
    def __init__(
        self, app: App, game_entries: GameEntries, fetch: FetchLinkPorts, link: str = ""
    ) -> None:
        """With a room's `link`, it goes straight on to that room."""
        self._app, self._link = app, link
        self._frame = Frame(app, game_entries, self.back)
        self._link_ports: LinkPorts | None = None
        self._cause: SetbackKind | None = None
        in_background(self._load(fetch))

    def back(self) -> None:
        self._app.device.keep_room_link("")
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        body: Node
        buttons: list[Node] = []
        if self._cause:
            scene, body = "gangway-shut", div(".centre")[bad_news(self._cause, "grave")]
        elif self._link_ports:
            ports = self._link_ports
            scene, body = "gangway", self._welcome(ui, ports)
            host = partial(
                self._sit, ports, None if ports.is_secure else RoomFlow.show, hosting=True
            )
            join = partial(self._sit, ports, self._by_link(), hosting=False)
            buttons = [
                ui.button("host", _("Host a table"), host),
                ui.button("join", _("Join a table"), join, "brass"),
            ]
        else:
            scene, body = "gangway-loading", waiting(_("One moment…"))
        around = self._frame.around(ui, _("A phone each"), self.back, body, *buttons)
        return Page(scene, "gangway", around)

    def _welcome(self, ui: Ui, ports: LinkPorts) -> Node:
        ask = partial(self._app.open, partial(self._online, ports))
        online = choice(ui, "online", "globe", offer(), ask) if ports.relays else None
        show = partial(self._app.open, partial(self._big_screen, ports))
        screen = row(ui, "big-screen", "screen", _("Show the board on this screen"), show)
        if not ports.is_secure:
            rows = [online, screen, self._names_row(ui)]
            return div(".scroll")[art("lanterns", "lanterns"), div(".rows")[rows]]
        if self._app.storage.known.phones:
            guide = partial(open_network_guide, self._app)
            known = partial(self._app.open, partial(known_phones.sheet, self._app))
            rows = [
                online,
                screen,
                row(ui, "network-guide", "wifi", guide_title(), guide),
                row(ui, "known", "phones", _("Known phones"), known),
                self._names_row(ui),
            ]
            return div(".scroll")[art("lanterns", "lanterns"), _points(), div(".rows")[rows]]
        # The guide may have to scroll, so the names stay beneath it.
        names = self._names_row(ui)
        return [
            div(".scroll.first-time")[
                div(".rows")[online, screen],
                online and h2[_("With no internet")],
                guide_steps(),
                wifi_code_row(self._app, ui),
                _points(),
            ],
            names and div(".rows.moored")[names],
        ]

    def _online(self, ports: LinkPorts, ui: Ui) -> Sheet:
        host = partial(self._sit, ports, RoomFlow.show, hosting=True)
        join = partial(self._sit, ports, RoomFlow.ask_for_code, hosting=False)
        to_host = _("Open a room"), _("You get a link, a QR code and a short code.")
        to_join = _("Type a room’s code"), _("If you have a link, just open it.")
        rows = [
            choice(ui, "open-room", "plus", to_host, host),
            choice(ui, "type-code", "quill", to_join, join),
        ]
        return Sheet(_("Online"), div(".rows")[rows])

    def _big_screen(self, ports: LinkPorts, ui: Ui) -> Sheet:
        def sit(way: Callable[[RoomFlow], None] | None, *, hosting: bool = False) -> None:
            remember(self._app.storage, [])
            self._sit(ports, way, hosting=hosting)

        by_code = _("Type a room’s code"), _("A remote’s arrow keys will do.")
        by_camera = _("Join a table"), _("By camera, with no internet.")
        to_host = _("Host a table"), _("It then deals, so no player’s phone holds the secrets.")
        host = partial(sit, None if ports.is_secure else RoomFlow.show, hosting=True)
        rows = [
            ports.relays is not None
            and choice(ui, "type-code", "quill", by_code, partial(sit, RoomFlow.ask_for_code)),
            ports.is_secure and choice(ui, "join", "scan", by_camera, partial(sit, None)),
            choice(ui, "host", "plus", to_host, host),
        ]
        lead = _(
            "A TV, a laptop or a tablet takes no seat. It shows the game, and plays the sound."
        )
        return Sheet(_("Show the board on this screen"), [p(".lead")[lead], div(".rows")[rows]])

    def _by_link(self) -> Callable[[RoomFlow], None] | None:
        return partial(RoomFlow.use, text=self._link) if self._link else None

    def _names_row(self, ui: Ui) -> Node:
        if (mine := remembered(self._app.storage)) is None:
            return None
        rename = partial(self._ask_names, lambda _names: None)
        return button(".row", ui.tap("names", rename))[
            span(".row-text")[
                span(".eyebrow")[_("On this phone")],
                span(".one-line")[listed(map(named, mine)) or _("Nobody: it shows the board")],
            ],
            span(".change")[pgettext("verb", "Change")],
        ]

    async def _load(self, fetch: FetchLinkPorts) -> None:
        try:
            self._link_ports = await fetch()
        except Setback as setback:
            self._cause = setback.cause
        else:
            if self._link and self._app.screen is self:
                self._sit(self._link_ports, self._by_link(), hosting=False)
        self._app.refresh()

    def _ask_names(self, then: Callable[[list[str]], None]) -> None:
        self._app.go(OwnNames(self._frame, then, for_a_room=bool(self._link)))

    def _sit(
        self, ports: LinkPorts, way: Callable[[RoomFlow], None] | None, *, hosting: bool
    ) -> None:
        def sit(names: list[str]) -> None:
            member = (Member.host if hosting else Member.guest)(ports.crypto)
            router = Router(self._app, ports, self._frame.game_entries, member)
            router.enter(names, way)
            if hosting and way is None and self._app.storage.known.phones:
                router.pairing.call_the_crew()

        if (names := remembered(self._app.storage)) is None:
            self._ask_names(sit)
        else:
            sit(names)


def _points() -> Node:
    once = _("Two scans, then they know each other.")
    risk = _(
        "It holds every secret, so its owner could dig them out. A spare"
        " device with no seat avoids that."
    )
    return points(
        [("scan", _("Phones pair once"), once), ("lock", _("The host’s phone deals"), risk)]
    )
