"""Small pieces that many screens share."""

from htpy import Element, Node, button, footer, h1, header, span

from .language import _
from .ui import Handler, Ui, art


def heading(text: Node) -> Element:
    """Takes the focus when a screen opens."""
    return h1(tabindex="-1")[text]


def title_bar(ui: Ui, title: Node, back: Handler, rules: Handler | None = None) -> Element:
    return header(".bar")[
        ui.icon_button("back", "back", _("Back"), back),
        heading(title),
        rules and ui.icon_button("rules", "help", _("Rules"), rules),
    ]


def bare_bar(ui: Ui, rules: Handler, back: Handler | None = None) -> Element:
    """For a screen whose heading lies elsewhere."""
    return header(".bar")[
        back and ui.icon_button("back", "back", _("Back"), back),
        span(".bar-title"),
        ui.icon_button("rules", "help", _("Rules"), rules),
    ]


def actions(*buttons: Node) -> Element:
    return footer(".actions")[buttons]


def row(ui: Ui, name: str, icon: str, label: Node, handler: Handler) -> Element:
    return button(".row", ui.tap(name, handler))[art(icon), span(".row-text")[label]]


def option(
    ui: Ui,
    name: str,
    icon: str,
    text: tuple[Node, Node],
    handler: Handler,
    *,
    on: bool,
    role: str = "radio",
    why_not: str | None = None,
) -> Element:
    """A radio button or a switch, with a line that says what it does."""
    state = {"role": role, "aria-checked": str(on).lower()}
    return button(".row.option", ui.tap(name, handler, why_not), state)[
        art(icon),
        span(".row-text")[span(".row-title")[text[0]], span(".fine")[why_not or text[1]]],
        span(".tick")[on and art("check")],
    ]
