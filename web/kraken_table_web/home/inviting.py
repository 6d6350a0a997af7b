"""Getting the app onto friends' phones: its own address, as a code and as a message."""

from collections.abc import Awaitable
from ipaddress import ip_address
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from htpy import Node, div, img, li, ol, p, span

from kraken_table_web.app import App, Screen
from kraken_table_web.ports.sharing import Sent
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, title_bar

Reach: TypeAlias = Literal["this-device", "insecure", "this-network", "anywhere"]


def reach_of(address: str) -> Reach:
    parts = urlsplit(address)
    host = (parts.hostname or "").rstrip(".")
    try:
        number = ip_address(host)
        is_own, is_near = number.is_loopback or number.is_unspecified, not number.is_global
    except ValueError:
        ending = host.rpartition(".")[2]
        is_own, is_near = ending == "localhost", ending in (host, "local", "lan", "internal")
    if is_own:
        return "this-device"
    if parts.scheme != "https":
        return "insecure"
    return "this-network" if is_near else "anywhere"


def _snag(reach: Reach) -> tuple[str, str] | None:
    remedy = _("Put the app on an https host, open it there, and invite the crew from there.")
    match reach:
        case "this-device":
            return _("Friends cannot open this address: it works only on this device."), remedy
        case "insecure":
            return _("Friends can play from this address, but cannot install the app."), remedy
        case "this-network":
            return _("This address works only on this network."), _(
                "Friends must join it first, and their phones must trust its certificate."
            )
        case "anywhere":
            return None


def _steps() -> list[str]:
    return [
        _("Open the link in Safari or Chrome while you are online."),
        _("Add it to your home screen."),
        _("Open it from its new icon, and wait for “Ready for sea”."),
    ]


class Invitation(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._sharing = app, app.device.sharing
        self._address = self._sharing.address()
        self._reach = reach_of(self._address)
        self._code: str | None = None  # until it is drawn
        app.spawn(self._draw_code())

    def back(self) -> None:
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        snag, can_install = _snag(self._reach), self._reach in ("this-network", "anywhere")
        warning = (
            snag
            and div(".setback", role="alert")[
                art("warning"), p[span(".setback-name")[snag[0]], " ", span[snag[1]]]
            ]
        )
        lead = _("Before you sail, everybody does this:")
        steps = can_install and [p(".lead")[lead], ol(".steps")[(li[it] for it in _steps())]]
        address = p(".own-address", id="address", translate="no", dir="ltr")[self._address]
        look = "brass" if can_install else ""
        body = [
            title_bar(ui, _("Invite the crew"), self.back),
            div(".scroll", tabindex="0")[warning, self._picture(), address, steps and div[steps]],
            actions(ui.button("share", [art("share"), _("Send the invitation")], self._send, look)),
        ]
        return Page("invitation", "invitation", body)

    def _picture(self) -> Node:
        if self._code == "":
            return p(".purpose")[_("The code cannot be drawn until the app is ready for sea.")]
        code = self._code and img(".qr", id="qr", src=self._code, alt=_("The code to scan"))
        return div(".porthole")[code]

    async def _draw_code(self) -> None:
        self._code = await self._sharing.draw(self._address)
        self._app.refresh()

    def _message(self) -> str:
        lines = [_("Come aboard Kraken Table, our games for the trip!"), self._address, ""]
        if self._reach == "insecure":
            lines.append(_("Open the link while you are on the same network as I am."))
        else:
            lines.append(_("Before you sail, everybody does this:"))
            numbered = pgettext("line of a list", "{number}. {step}")
            lines += (numbered.format(number=at, step=it) for at, it in enumerate(_steps(), 1))
        return "\n".join(lines)

    def _send(self) -> None:
        self._app.spawn(self._report(self._sharing.send(self._message())))

    async def _report(self, sending: Awaitable[Sent]) -> None:
        app, sent = self._app, await sending
        if sent == "copied":
            app.toast(_("Copied. Paste it into your group chat."))
        elif sent == "refused" and app.screen is self:
            app.open(self._as_text)
        app.refresh()

    def _as_text(self, _ui: Ui) -> Sheet:
        message = p(".code-text.invitation-text", id="message")[self._message()]
        return Sheet(
            _("Invite the crew"), [p(".lead")[_("Select it and copy it yourself.")], message]
        )
