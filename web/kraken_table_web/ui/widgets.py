"""Small pieces that many screens share."""

from dataclasses import dataclass
from functools import partial

from htpy import Element, Node, button, div, footer, h1, h2, header, p, section, span

from kraken_table_web.text.language import _, named

from .drawing import Attributes, Handler, Page, Sheet, Ui, art
from .markup import drawn_once, lasting

_HEADING, _BAR, _BAR_TITLE = h1(tabindex="-1"), header(".bar"), span(".bar-title")
_ACTIONS = {repeats: footer(".actions", data_repeats=repeats) for repeats in (False, True)}
# For a field that takes a player's name.
NAME_FIELD = {
    "dir": "auto",
    "translate": "no",
    "autocapitalize": "words",
    "autocomplete": "off",
    "spellcheck": "false",
}


@drawn_once
def _around(tag: Element, *children: str) -> Node:
    return tag[children]


def heading(text: Node) -> Node:
    """Takes the focus when a screen opens."""
    return _around(_HEADING, lasting(text))


def top_bar(*parts: Node) -> Node:
    return _around(_BAR, *map(lasting, parts))


def bar_title(text: Node = None) -> Node:
    return _around(_BAR_TITLE, lasting(text))


def title_bar(ui: Ui, title: Node, back: Handler, rules: Handler | None = None) -> Node:
    return top_bar(
        ui.icon_button("back", "back", _("Back"), back),
        heading(title),
        rules and ui.icon_button("rules", "help", _("Rules"), rules),
    )


def bare_bar(ui: Ui, rules: Handler, back: Handler | None = None) -> Node:
    """For a screen whose heading lies elsewhere."""
    return top_bar(
        back and ui.icon_button("back", "back", _("Back"), back),
        bar_title(),
        ui.icon_button("rules", "help", _("Rules"), rules),
    )


def actions(*buttons: Node, repeats: bool = False) -> Node:
    """With `repeats` they stay the same controls from scene to scene, and take quick taps."""
    return _around(_ACTIONS[repeats], *map(lasting, buttons))


def portrait(face: str) -> Node:
    return art(face, "portrait")


def bot_badge() -> Element:
    return span(".bot-badge", role="img", aria_label=_("Bot"))[art("bot")]


def caution(text: str | None) -> Node:
    return text and p(".fine.frailty")[art("warning"), span[text]]


def problem_line(text: str | None) -> Node:
    return text and p(".problem", role="alert")[art("warning"), text]


def row_text(title: Node, text: Node, look: str = ".fine") -> Element:
    return span(".row-text")[span(".row-title")[title], span(look)[text]]


def row(ui: Ui, name: str, icon: str, label: Node, handler: Handler) -> Element:
    return button(".row", ui.tap(name, handler))[art(icon), span(".row-text")[label]]


def pressed(on: bool) -> Attributes:
    return {"aria-pressed": str(on).lower()}


def pick_button(control: Attributes, on: bool | None = None) -> Element:
    """One of a few answers. With `on`, it shows whether it is the chosen one."""
    return button(".pick", control, {} if on is None else pressed(on))


def name_button(ui: Ui, name: str, player: str, handler: Handler) -> Element:
    return pick_button(ui.tap(name, handler))[span(".pick-name")[named(player)]]


def up_button(ui: Ui, at: int, player: str, handler: Handler, *, first: bool) -> Node:
    label = _("Move {name} up").format(name=player)
    return ui.icon_button(f"up-{at}", "up", label, handler, _("Already first.") if first else None)


def dead_end(scene: str, picture: str, title: str, text: str, ways_on: Node) -> Page:
    told = div(".centre")[art(picture, picture), heading(title), p(".purpose")[text]]
    return Page(scene, "aground", [told, actions(ways_on)])


def deletion(title: str, warning: Node, forget: Handler, close: Handler, ui: Ui) -> Sheet:
    def delete() -> None:
        forget()
        close()

    return Sheet(title, warning, ui.hold("sure", _("Delete"), delete, "danger"))


def prompt_panel(look: str, title: str, text: str) -> Element:
    return section(class_=["prompt", look])[heading(title), p(tabindex="0")[text]]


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
        art(icon), row_text(text[0], why_not or text[1]), span(".tick")[on and art("check")]
    ]


def radio_group(name: str, title: str, radios: Node) -> Node:
    return [h2(id=name)[title], div(".rows", role="radiogroup", aria_labelledby=name)[radios]]


@dataclass(frozen=True, slots=True)
class Field:
    """One attribute of an object, drawn as options that show it and set it."""

    ui: Ui
    of: object
    name: str

    def switch(self, icon: str, title: str, text: str, why_not: str | None = None) -> Element:
        on = getattr(self.of, self.name) and not why_not
        name, flip = self.name.replace("_", "-"), partial(setattr, self.of, self.name, not on)
        told = title, text
        return option(self.ui, name, icon, told, flip, on=on, role="switch", why_not=why_not)

    def radio(
        self, name: str, value: object, icon: str, title: str, text: str, why_not: str | None = None
    ) -> Element:
        choose, on = self._choice(value)
        return option(self.ui, name, icon, (title, text), choose, on=on, why_not=why_not)

    def pick(self, value: object) -> Element:
        choose, on = self._choice(value)
        return pick_button(self.ui.tap(f"{self.name}-{value or 'any'}", choose), on)

    def _choice(self, value: object) -> tuple[Handler, bool]:
        return partial(setattr, self.of, self.name, value), getattr(self.of, self.name) == value
