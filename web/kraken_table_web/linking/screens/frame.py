"""What every screen on the way to the table has: the rules, a way out, and bad news."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, li, p, span, ul

from kraken_table.table.messages.lobby import Presence
from kraken_table.table.wire.mesh import Health
from kraken_table_web.app import App, Screen
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, row, row_text, title_bar

from ..net.setbacks import SetbackKind, explain
from ..table.state import TableState


@dataclass(frozen=True, slots=True)
class Frame:
    app: App
    game_entries: GameEntries
    leave: Handler
    label: str = ""

    def around(self, ui: Ui, title: Node, back: Handler, body: Node, *buttons: Node) -> Node:
        way_out = self.label or _("Play on one phone")
        return [
            title_bar(ui, title, back, partial(self.app.open, self._rules)),
            body,
            not self.app.is_big_screen
            and ui.button("one-phone", way_out, self.leave, "link way-out"),
            any(buttons) and actions(*buttons),
        ]

    def _rules(self, ui: Ui) -> Sheet:
        rows = (
            row(ui, f"rules-{name}", "help", game_entry.title, partial(game_entry.rules, self.app))
            for name, game_entry in self.game_entries.items()
            if not game_entry.assistant
        )
        return Sheet(_("Rules"), div(".rows")[rows])


@dataclass(eq=False)
class TurnedBack(Screen):
    """This phone is not, or no longer, at the table."""

    frame: Frame
    cause: SetbackKind
    again: Handler
    host: Handler

    def back(self) -> None:
        self.frame.leave()

    def page(self, ui: Ui) -> Page:
        body = div(".centre")[bad_news(self.cause, "grave")]
        again = ui.main(_("Join a table"), self.again)
        is_over = self.cause is SetbackKind.TABLE_CLOSED
        host = is_over and ui.button("host", _("Host a table"), self.host)
        around = self.frame.around(ui, _("A phone each"), self.back, body, host, again)
        return Page("turned-back", "pairing", around)


def bad_news(cause: SetbackKind, look: str = "") -> Node:
    name, remedy = explain(cause)
    return div({"data-cause": cause.name.lower()}, class_=["setback", look], role="alert")[
        art("warning"), p[span(".setback-name")[name], " ", span[remedy]]
    ]


def choice(
    ui: Ui,
    name: str,
    icon: str,
    text: tuple[Node, Node],
    handler: Handler,
    why_not: str | None = None,
) -> Node:
    """A way forward, with a line that says when it is the right one."""
    return button(".row.option", ui.tap(name, handler, why_not))[
        art(icon), row_text(span[text[0]], why_not or text[1])
    ]


def points(each: Sequence[tuple[str, str, Node]]) -> Node:
    """Each is an icon, a title and a line."""
    return ul(".points")[
        (
            li[art(icon), p[span(".row-title")[title], span(".fine")[text]]]
            for icon, title, text in each
        )
    ]


def waiting(text: str, *more: Node) -> Node:
    return div(".centre")[art("link", "icon waiting"), p(role="status")[text], more]


def health_mark(state: TableState, phone: Presence) -> Node:
    if phone.id == state.me:
        look, icon, word = "here", "phones", pgettext("link to a phone", "This one")
    elif phone.left:
        # Translators: It has left the table.
        look, icon, word = "here", "back", pgettext("link to a phone", "Left")
    elif phone.health is Health.LOST:
        look, icon, word = "lost", "link-lost", pgettext("link to a phone", "Lost")
    elif phone.health is Health.SLOW:
        look, icon, word = "weak", "warning", pgettext("link to a phone", "Weak")
    elif (state.is_dealer or phone.is_dealer) and phone.id not in state.direct:
        look, icon, word = "weak", "relay", pgettext("link to a phone", "Relayed")
    elif state.room and (state.is_dealer or phone.is_dealer):
        look, icon, word = "good", "link", pgettext("link to a phone", "Direct")
    else:
        look, icon, word = "good", "link", pgettext("link to a phone", "Linked")
    return span(class_=["health", look])[art(icon), word]
