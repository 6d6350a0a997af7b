"""What a screen draws with: it names each control, and says what that control does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from htpy import Attribute, Element, Node, button, span
from markupsafe import Markup

from kraken_table_web.text.language import _, plain

from .gestures import Control, Gestures
from .markup import drawn_in_secret, drawn_once, lasting, make_lasting

Attributes: TypeAlias = dict[str, Attribute]
Handler: TypeAlias = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Page:
    scene: str  # a new scene starts afresh: no finger, focus or animation carries over
    look: str  # its CSS classes
    body: Node
    said: str = ""  # public news, for the live region
    private: bool = False  # secrets may be viewed
    banner: Node = None  # a warning above it
    offer: Node = None  # in its place, unless there is something to warn of


@dataclass(frozen=True, slots=True)
class Sheet:
    """A panel that slides over the page. It never holds a secret."""

    title: Node
    body: Node
    actions: Node = None

    def __post_init__(self) -> None:
        make_lasting(self, "title", "body", "actions")


class Screen(ABC):
    def update(self) -> None:  # noqa: B027
        """Catch up with what has changed, before it is drawn."""

    @abstractmethod
    def page(self, ui: "Ui") -> Page:
        """It may be called any number of times, so it starts no timer, save, toast or signal."""

    @abstractmethod
    def back(self) -> None:
        """The system's back gesture."""

    def cover(self) -> None:  # noqa: B027
        """The app has left the front: put every secret away."""


@cache
def art(name: str, look: str = "icon") -> Markup:
    svg = '<svg class="{}" aria-hidden="true"><use href="#art-{}"/></svg>'
    return Markup(svg).format(look, name)


@drawn_once
def _button(label: str, how: str | None = None, /, **attributes: Attribute) -> Node:
    return button(**attributes)[span[label], how and span(".how")[how]]


@drawn_once
def _icon_button(icon: str, label: str, /, **control: Attribute) -> Node:
    return button(".icon-button", control, aria_label=label)[art(icon)]


@drawn_once
def _read_aloud(**control: Attribute) -> Node:
    return button(".unseen", control)[_("Let the screen reader speak my secrets. Wear earphones.")]


class Ui:
    """Lives for one drawing of the screen."""

    def __init__(
        self,
        gestures: Gestures,
        explain: Callable[[str], None],
        faces: Callable[[Sequence[str]], Sequence[str]],
    ) -> None:
        self.faces = faces  # for those who sit together, the name of each one's drawing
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
        """For a solo player, who need not hold to look. A new scene is then drawn afresh."""
        self._viewing = self._drew_for_a_finger = True

    def look_away(self) -> bool:
        """Stop viewing. Returns whether anything that is drawn already depended on a finger."""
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
    ) -> Markup:
        control = self.tap(name, handler, why_not)
        return _button(lasting(label), **control, class_=f"button {look}".strip())

    def main(self, label: Node, handler: Handler, why_not: str | None = None) -> Markup:
        return self.button("main", label, handler, "brass", why_not)

    def icon_button(
        self, name: str, icon: str, label: str, handler: Handler, why_not: str | None = None
    ) -> Markup:
        return _icon_button(icon, label, **self.tap(name, handler, why_not))

    def hold(
        self, name: str, label: Node, handler: Handler, look: str, *, peek: bool = False
    ) -> Markup:
        """A long press; from a keyboard or switch, or with the setting, two taps."""
        gestures = self._gestures
        is_begun = name in (gestures.armed, gestures.let_go) or gestures.is_down(name)
        self._drew_for_a_finger |= self._viewing or is_begun
        if gestures.armed == name:
            how = _("Once more to confirm")
        elif gestures.taps_only:
            how = _("Tap twice")
        else:
            how = (
                _("Keep holding until it fills") if gestures.let_go == name else _("Press and hold")
            )
        states = {"down": gestures.is_down(name), "armed": gestures.armed == name}
        looks = " ".join(filter(None, ["button hold", look, *filter(states.get, states)]))
        held: Attributes = {"data-press": True, "data-hold": True, "id": name, "type": "button"}
        control = self.control(name, Control(hold=handler, peek=peek))
        return _button(lasting(label), how, **control, **held, class_=looks)

    def secret(self, content: Callable[[], Node]) -> Element | None:
        """The only way a secret reaches the page: it is not even drawn unless being viewed."""
        if not self.viewing:
            return None
        hidden = None if self._gestures.aloud else "true"
        return span(".secret", aria_hidden=hidden, data_latched=self._gestures.latched)[
            drawn_in_secret(content)
        ]

    def read_aloud(self) -> Markup:
        return _read_aloud(**self.tap("aloud", self._gestures.read_aloud))


class StillUi(Ui):
    """Draws what a later start will show before Python answers, or anything has been checked."""
