"""Pairing: a code on show with the camera watching beside it, or the camera alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from htpy import Node, div, h2, img, p, span, video

from kraken_table_web.app import Screen
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui, art

from ..joining.camera import CameraCodes
from ..joining.pairing import Pairing, Step
from ..joining.scanning import Joining
from ..joining.showing import Showing, Summoning
from ..net.contact import Contact
from ..net.links import Links
from ..net.setbacks import UNREACHED, explain
from .code_as_text import CodeAsText
from .frame import Frame, bad_news, waiting
from .network_guide import guide_title, open_network_guide
from .wifi_code import open_wifi_code


@dataclass(frozen=True, slots=True)
class Purpose:
    """What a pairing is for."""

    kind: type[Pairing]
    title: str
    first: str  # what the other phone must do before the first scan
    give_up: Handler
    contacts: Callable[[], Sequence[Contact]] = list
    news: Callable[[], Node] = str  # of who has come, or is still awaited
    instead: Sequence[tuple[str, str, Handler]] = ()  # each control's name, label and job
    to_answer: Node = None  # what the other phone must do to scan this one's answer
    room_link: Callable[[str], None] | None = None  # if one of those is scanned instead


class PairingScreen(Screen):
    def __init__(self, frame: Frame, link_ports: LinkPorts, links: Links, purpose: Purpose) -> None:
        self._app = app = frame.app
        self._frame, self._purpose, self._carrier = frame, purpose, link_ports.carrier
        self._draw = lru_cache(1)(self._carrier.draw)
        self._showing = showing = issubclass(purpose.kind, Showing)
        camera, clock = link_ports.camera, link_ports.clock
        self._camera = CameraCodes(camera, clock, app.storage, app.refresh, showing=showing)
        self.pairing = purpose.kind(
            links, clock, self._camera, app.refresh, purpose.contacts, purpose.room_link
        )
        self._text = CodeAsText(app, self._carrier, self.pairing)

    def open(self, reply: tuple[int, str] | None = None) -> None:
        self._app.screen.cover()
        if reply and isinstance(self.pairing, Joining):
            self.pairing.show(*reply)
        else:
            self.pairing.begin()
        self._app.go(self)

    def tick(self) -> None:
        self._camera.tick()
        self.pairing.tick(watching=self._app.screen is self)

    def back(self) -> None:
        if not self._showing and self.pairing.step is Step.SHOW:
            self.pairing.begin()
        else:
            self._purpose.give_up()

    def page(self, ui: Ui) -> Page:
        step = self.pairing.step
        body, *buttons = {
            Step.PREPARE: self._prepare,
            Step.SHOW: self._offer if self._showing else self._answer,
            Step.SCAN: self._scan,
            Step.LINK: lambda _ui: [waiting(_("Linking the phones…"))],
            Step.STUCK: self._stuck,
        }[step](ui)
        title = self._purpose.title
        way = "crew" if isinstance(self.pairing, Summoning) else "invite"
        scene = f"{way if self._showing else 'join'}-{step.name.lower()}"
        return Page(scene, "pairing", self._frame.around(ui, title, self.back, body, *buttons))

    def _prepare(self, ui: Ui) -> list[Node]:
        def without() -> None:
            self._camera.decline()
            self.pairing.begin()

        if not self._showing:
            return [waiting(_("Making your answer…"))]
        why = p(".fine")[_("If the browser asks, allow the camera. It is only for reading codes.")]
        return [
            waiting(_("Making an invitation…"), why),
            ui.button("no-camera", _("Go on without the camera"), without),
        ]

    def _offer(self, ui: Ui) -> list[Node]:
        purpose = self._purpose
        several = len(purpose.contacts()) > 1
        title = _("Everybody scans this, once") if several else _("Let the other phone scan this")
        watching = purpose.news() or _("Then hold its answer up here.")
        return [
            self._code(ui, title, purpose.first, watching),
            self._as_text(ui),
            *self._other_sources(ui, "tile"),
            ui.button("done", _("Done"), purpose.give_up, "brass"),
        ]

    def _answer(self, ui: Ui) -> list[Node]:
        told = self._purpose.to_answer or _("Its camera is watching for it.")
        watching = _("If it shows a new code, scan that.")
        return [
            self._code(ui, _("Now show this to that phone"), told, watching),
            self._as_text(ui),
            ui.button("again", _("Start again"), self.pairing.begin),
        ]

    def _code(self, ui: Ui, title: str, told: Node, watching: Node) -> Node:
        camera, cause = self._camera, self.pairing.cause
        code = img(".qr", id="qr", src=self._draw(self.pairing.code), alt=_("The code to scan"))
        if camera.is_on:
            lookout = [
                div(".viewfinder")[self._video()],
                p(role="status")[watching],
                self._flip(ui),
            ]
        else:
            why = explain(camera.trouble)[0] if camera.trouble else _("The camera is resting.")
            again = ui.icon_button("camera", "camera", _("Try the camera"), self._look)
            lookout = [p(role="status")[why], again]
        return div(".pairing-step")[
            h2[title],
            bad_news(cause) if cause else p(".purpose")[told],
            div(".porthole")[code],
            div(".lookout")[lookout],
            self._instead(ui),
        ]

    def _scan(self, ui: Ui) -> list[Node]:
        camera, cause = self._camera, self.pairing.cause
        if camera.is_on:
            view = div(".viewfinder")[self._video(), span(".sights"), self._flip(ui)]
        else:
            trouble = cause or camera.trouble
            retry = ui.button("camera", [art("camera"), _("Try the camera")], self._look, "narrow")
            why = bad_news(trouble) if trouble else p[_("The camera is resting.")]
            view = div(".viewfinder.dark")[why, retry]
        body = div(".pairing-step")[
            h2[_("Scan the table’s code")],
            bad_news(cause) if cause and camera.is_on else p(".purpose")[self._purpose.first],
            div(".porthole")[view],
            self._instead(ui),
        ]
        return [body, *self._other_sources(ui, "")]

    def _stuck(self, ui: Ui) -> list[Node]:
        cause = self.pairing.cause
        assert cause
        ready = _("If either phone asks for a permission, allow it: this link is still waiting.")
        news = bad_news(self._camera.explain(cause), "grave")
        guide = ui.button(
            "network-guide", guide_title(), partial(open_network_guide, self._app), "link"
        )
        return [
            div(".centre")[news, cause in UNREACHED and p(".fine")[ready], guide],
            ui.main(_("Try again"), self.pairing.begin),
        ]

    def _video(self) -> Node:
        mirrored = {"mirrored": self._camera.front}
        return video(
            id="viewfinder", class_=mirrored, muted=True, playsinline=True, aria_hidden="true"
        )

    def _flip(self, ui: Ui) -> Node:
        def flip() -> None:
            self._camera.flip()
            self._look()

        label = _("Use the rear camera") if self._camera.front else _("Use the front camera")
        return ui.icon_button("flip", "flip", label, flip)

    def _look(self) -> None:
        self._camera.allow()
        self.pairing.look()

    def _instead(self, ui: Ui) -> Node:
        ways = [ui.button(*way, "link") for way in self._purpose.instead]
        names = [name for name, _label, _job in self._purpose.instead]
        if self._showing and self._app.storage.wifi and "scan-code" not in names:
            wifi = partial(open_wifi_code, self._app, self._carrier)
            ways.append(ui.button("wifi-code", _("Wi-Fi code"), wifi, "link"))
        return bool(ways) and div(".instead")[ways]

    def _as_text(self, ui: Ui) -> Node:
        return ui.button("as-text", [art("copy"), _("As text")], self._text.show, "tile")

    def _other_sources(self, ui: Ui, look: str) -> list[Node]:
        pick = partial(self._carrier.pick_picture, self.pairing.take)
        return [
            ui.button("paste", [art("quill"), _("Paste it")], self._text.ask, look),
            ui.button("picture", [art("picture"), _("A picture")], pick, look),
        ]
