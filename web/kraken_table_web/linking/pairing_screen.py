"""Pairing, a step at a time: show a code, scan a code."""

from dataclasses import dataclass
from functools import cache, partial

from htpy import Node, div, h2, img, li, ol, p, span, textarea, video

from kraken_table_web.app import App, Screen
from kraken_table_web.gestures import Control
from kraken_table_web.language import _
from kraken_table_web.ui import Handler, Page, Sheet, Ui, art

from .codes import MAX_PASTE
from .frame import Frame, bad_news, waiting
from .pairing import Inviting, Pairing, Step
from .ports import Courier
from .switchboard import in_background


@dataclass(frozen=True, slots=True)
class Words:
    title: str
    first: str  # what the other phone must do before the first scan


class PairingScreen(Screen):
    def __init__(
        self,
        app: App,
        frame: Frame,
        courier: Courier,
        pairing: Pairing,
        words: Words,
        give_up: Handler,
    ) -> None:
        self._app = app
        self._frame = frame
        self._courier = courier
        self._draw = cache(courier.draw)
        self._words = words
        self._give_up = give_up
        self._pasted = ""
        self._inviting = pairing if isinstance(pairing, Inviting) else None
        self.pairing = pairing

    def back(self) -> None:
        step = self.pairing.step
        if self._inviting and step is Step.SCAN:
            self._inviting.show_again()
        elif not self._inviting and step is Step.SHOW:
            self.pairing.begin()
        else:
            self._give_up()

    def page(self, ui: Ui) -> Page:
        step = self.pairing.step
        body, *buttons = {
            Step.PREPARE: self._prepare,
            Step.SHOW: self._show,
            Step.SCAN: self._scan,
            Step.LINK: lambda _ui: [waiting(_("Linking the phones…"))],
            Step.STUCK: self._stuck,
        }[step](ui)
        title = self._words.title
        scene = f"{'invite' if self._inviting else 'join'}-{step.name.lower()}"
        return Page(scene, "pairing", self._frame.around(ui, title, self.back, body, *buttons))

    def _prepare(self, ui: Ui) -> list[Node]:
        if not self._inviting:
            return [waiting(_("Making your answer…"))]
        why = p(".fine")[_("If the browser asks, allow the camera. It is only for reading codes.")]
        without = partial(self._inviting.begin, with_camera=False)
        return [
            waiting(_("Making an invitation…"), why),
            ui.button("no-camera", _("Go on without the camera"), without),
        ]

    def _show(self, ui: Ui) -> list[Node]:
        code = img(".qr", id="qr", src=self._draw(self.pairing.code), alt=_("The code to scan"))
        as_text = partial(self._app.open, self._as_text)
        copy = ui.button("as-text", [art("copy"), _("As text")], as_text, "tile")
        if self._inviting:
            return [
                self._step(1, _("Let the other phone scan this"), self._words.first, code),
                copy,
                ui.main(_("Next: scan its answer"), self.pairing.scan),
            ]
        told = _("Its owner taps “Next” and scans this. There is no hurry.")
        return [
            self._step(2, _("Now show this to that phone"), told, code),
            copy,
            ui.button("again", _("Start again"), self.pairing.begin),
        ]

    def _scan(self, ui: Ui) -> list[Node]:
        pairing = self.pairing
        if pairing.camera_trouble:
            retry = ui.button(
                "camera", [art("camera"), _("Try the camera")], pairing.scan, "narrow"
            )
            view = div(".viewfinder.dark")[bad_news(pairing.cause or pairing.camera_trouble), retry]
        else:
            view = div(".viewfinder")[
                video(id="viewfinder", muted=True, playsinline=True, aria_hidden="true"),
                bad_news(pairing.cause) if pairing.cause else span(".sights"),
            ]
        if self._inviting:
            told = _("The other phone shows a code of its own, once it has read yours.")
            body = self._step(2, _("Now scan its answer"), told, view)
        else:
            body = self._step(1, _("Scan an invitation"), self._words.first, view)
        pick = partial(self._courier.pick_picture, pairing.take)
        return [
            body,
            ui.button("paste", [art("copy"), _("Paste it")], self._open_paste),
            ui.button("picture", [art("picture"), _("A picture")], pick),
        ]

    def _stuck(self, ui: Ui) -> list[Node]:
        assert self.pairing.cause
        return [
            div(".centre")[bad_news(self.pairing.cause, "grave")],
            ui.main(_("Try again"), self.pairing.begin),
        ]

    def _step(self, number: int, title: str, told: str, picture: Node) -> Node:
        names = [_("Show"), _("Scan")] if self._inviting else [_("Scan"), _("Show")]
        steps = (
            li(aria_current="step" if place == number else None)[
                span[art("check") if place < number else place], name
            ]
            for place, name in enumerate(names, 1)
        )
        return div(".pairing-step")[
            ol(".two-steps")[steps], h2[title], p(".purpose")[told], div(".porthole")[picture]
        ]

    def _as_text(self, ui: Ui) -> Sheet:
        async def copy() -> None:
            done = await self._courier.copy(code)
            self._app.toast(_("Copied.") if done else _("Select the code and copy it yourself."))
            self._app.refresh()

        code = self.pairing.code
        body = [
            p(".lead")[_("Send it to the other phone, and tap “Paste it” there.")],
            p(".code-text", id="code", translate="no")[code],
        ]
        return Sheet(_("The code as text"), body, ui.main(_("Copy"), lambda: in_background(copy())))

    def _open_paste(self) -> None:
        self._pasted = ""
        self._app.open(self._paste)

    def _paste(self, ui: Ui) -> Sheet:
        def typed(text: str) -> str:
            self._pasted = text[:MAX_PASTE]
            return self._pasted

        def use() -> None:
            self._app.close()
            self.pairing.take(self._pasted)

        field = textarea(
            ".code-text",
            ui.control("code", Control(typed=typed)),
            {"data-focus": not self._pasted},
            rows="5",
            placeholder="KT…",
            aria_label=_("The other phone’s code"),
            autocapitalize="characters",
            autocomplete="off",
            spellcheck="false",
        )
        body = [
            p(".lead")[_("On the other phone, tap “As text” under its code.")],
            field[self._pasted],
        ]
        empty = None if self._pasted.strip() else _("Paste the code first.")
        return Sheet(_("Paste the code"), body, ui.main(_("Use this code"), use, empty))
