"""What every screen on the way to the table has: the rules, a way out, and bad news."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from htpy import Node, button, div, p, span

from kraken_table_web.app import App, Screen
from kraken_table_web.language import _
from kraken_table_web.stored import SavedGame
from kraken_table_web.ui import Handler, Page, Sheet, Ui, art
from kraken_table_web.widgets import actions, row, title_bar

from .setbacks import Cause, explain

if TYPE_CHECKING:
    from .gathering import Gathering


class Box(Protocol):
    """What the lobby needs of a game."""

    @property
    def title(self) -> str: ...

    @property
    def seats(self) -> range: ...

    @property
    def assistant(self) -> bool: ...

    @property
    def full_title(self) -> str: ...

    @property
    def resume(self) -> Callable[[App, SavedGame], None]: ...

    @property
    def rules(self) -> Callable[[App], None]: ...

    @property
    def host(self) -> Callable[["Gathering"], None]: ...

    @property
    def join(self) -> Callable[["Gathering"], None]: ...


class Frame:
    def __init__(self, app: App, boxes: Mapping[str, Box], leave: Handler, label: str = "") -> None:
        self._app = app
        self._boxes = boxes
        self._leave = leave
        self._label = label

    def around(self, ui: Ui, title: Node, back: Handler, body: Node, *buttons: Node) -> Node:
        return [
            title_bar(ui, title, back, partial(self._app.open, self._rules)),
            body,
            ui.button(
                "one-phone", self._label or _("Play on one phone"), self._leave, "link way-out"
            ),
            any(buttons) and actions(*buttons),
        ]

    def _rules(self, ui: Ui) -> Sheet:
        rows = (
            row(ui, f"rules-{name}", "help", box.title, partial(box.rules, self._app))
            for name, box in self._boxes.items()
            if not box.assistant
        )
        return Sheet(_("Rules"), div(".rows")[rows])


class TurnedBack(Screen):
    """This phone is not, or no longer, at the table."""

    def __init__(self, app: App, boxes: Mapping[str, Box], cause: Cause, again: Handler) -> None:
        self._app = app
        self._frame = Frame(app, boxes, app.go_home)
        self._cause = cause
        self._again = again

    def back(self) -> None:
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        body = div(".centre")[bad_news(self._cause, "grave")]
        again = ui.main(_("Join a table"), self._again)
        around = self._frame.around(ui, _("A phone each"), self.back, body, again)
        return Page("turned-back", "pairing", around)


def bad_news(cause: Cause, look: str = "") -> Node:
    name, remedy = explain(cause)
    return div({"data-cause": cause.name.lower()}, class_=["setback", look], role="alert")[
        art("warning"), p[span(".setback-name")[name], " ", span[remedy]]
    ]


def caution(text: str | None) -> Node:
    return text and p(".fine.frailty")[art("warning"), text]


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
        art(icon),
        span(".row-text")[span(".row-title")[span[text[0]]], span(".fine")[why_not or text[1]]],
    ]


def waiting(text: str, *more: Node) -> Node:
    return div(".centre")[art("link", "icon waiting"), p(role="status")[text], more]
