"""What a screen draws with: it names each control, and says what that control does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from htpy import Attribute, Element, Node, button, span
from markupsafe import Markup

from .gestures import Control, Gestures
from .language import _, plain

Attributes: TypeAlias = dict[str, Attribute]
Handler: TypeAlias = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Page:
    scene: str  # a new scene starts afresh: no finger, focus or animation carries over
    look: str  # its CSS classes
    body: Node
    said: str = ""  # public news, for the live region
    in_hand: bool = False  # with one player, rather than on the table
    private: bool = False  # secrets may be viewed
    banner: Node = None  # a warning above it


@dataclass(frozen=True, slots=True)
class Sheet:
    """A panel that slides over the page. It never holds a secret."""

    title: Node
    body: Node
    actions: Node = None


@cache
def art(name: str, look: str = "icon") -> Markup:
    svg = '<svg class="{}" aria-hidden="true"><use href="#art-{}"/></svg>'
    return Markup(svg).format(look, name)


class Ui:
    """Lives for one drawing of the screen."""

    def __init__(self, gestures: Gestures, explain: Callable[[str], None]) -> None:
        self._gestures = gestures
        self._explain = explain
        self.controls: dict[str, Control] = {}
        self._viewing = gestures.viewing
        self._drew_for_a_finger = False
        self.taps_only = gestures.taps_only

    @property
    def viewing(self) -> bool:
        self._drew_for_a_finger |= self._viewing
        return self._viewing

    def view_freely(self) -> None:
        """For a player who is alone, and so need not hold to look."""
        self._viewing = True

    def look_away(self) -> bool:
        """Stop viewing. Returns whether anything that is drawn already depended on it."""
        self._viewing = False
        return self._drew_for_a_finger

    def control(self, name: str, control: Control) -> Attributes:
        self.controls[name] = control
        return {"data-control": name}

    def tap(self, name: str, handler: Handler, why_not: str | None = None) -> Attributes:
        """An unavailable control stays tappable, so that it can say why."""
        if why_not:
            refusal = Control(tap=partial(self._explain, why_not))
            described = {"aria-disabled": "true", "aria-description": plain(why_not)}
            return {"type": "button", **self.control(name, refusal), **described}
        return {"type": "button", **self.control(name, Control(tap=handler))}

    def press(self, name: str, handler: Handler | None, *, peek: bool = False) -> Attributes:
        control = self.control(name, Control(press=handler, peek=peek))
        return {"type": "button", "data-press": True, **control}

    def button(
        self, name: str, label: Node, handler: Handler, look: str = "", why_not: str | None = None
    ) -> Element:
        return button(self.tap(name, handler, why_not), class_=["button", look])[span[label]]

    def main(self, label: Node, handler: Handler, why_not: str | None = None) -> Element:
        return self.button("main", label, handler, "brass", why_not)

    def icon_button(
        self, name: str, icon: str, label: str, handler: Handler, why_not: str | None = None
    ) -> Element:
        return button(".icon-button", self.tap(name, handler, why_not), aria_label=label)[art(icon)]

    def hold(
        self, name: str, label: Node, handler: Handler, look: str, *, peek: bool = False
    ) -> Element:
        """A long press; from a keyboard or switch, or with the setting, two taps."""
        gestures = self._gestures
        self._drew_for_a_finger |= self._viewing
        if gestures.armed == name:
            how = _("Once more to confirm")
        elif gestures.taps_only:
            how = _("Tap twice")
        else:
            how = (
                _("Keep holding until it fills") if gestures.let_go == name else _("Press and hold")
            )
        states = {"down": gestures.is_down(name), "armed": gestures.armed == name}
        return button(
            self.control(name, Control(hold=handler, peek=peek)),
            {"data-press": True, "data-hold": True},
            id=name,
            type="button",
            class_=["button hold", look, states],
        )[span[label], span(".how")[how]]

    def secret(self, content: Callable[[], Node]) -> Element | None:
        """The only way a secret reaches the page: it is not even drawn unless being viewed."""
        if not self.viewing:
            return None
        return span(".secret", aria_hidden=None if self._gestures.aloud else "true")[content()]

    def read_aloud(self) -> Element:
        label = _("Let the screen reader speak my secrets. Wear earphones.")
        return button(".unseen", self.tap("aloud", self._gestures.read_aloud))[label]
