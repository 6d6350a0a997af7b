"""One player's time alone with the shared phone: a named cover, perhaps a PIN, then their screen.

A turn is never saved, so a restart always comes back to the cover.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from htpy import Node, button, div, header, p, span

from kraken_table.core.rules import Seat
from kraken_table.table.journal import PinReset

from .keypad import Keypad
from .language import _, named, say
from .sitting import Sitting
from .ui import Handler, Page, Ui, art
from .widgets import actions, heading

T = TypeVar("T")

DWELL_SECONDS = 3  # the same for everybody, so that a quick tap gives nothing away


@dataclass(frozen=True, slots=True)
class Cover:
    bar: Node
    purpose: Node
    aside: Node = None
    undo: Node = None


@dataclass(frozen=True, slots=True)
class Private:
    """Every private screen has this one frame, whatever it holds."""

    title: Node
    body: Node
    label: Node
    confirm: Handler
    why_not: str | None = None
    must_look: bool = True
    aside: Node = None  # a button for a player who is alone, and so has no pad to hold


class Turn:
    def __init__(
        self,
        sitting: Sitting[Any],
        seat: Seat,
        scene: str,
        hide: Handler,
        rules: Handler,
        on_open: Handler | None,
    ) -> None:
        self._sitting = sitting
        self._hide = hide  # covers a shared phone, and opens the menu on one's own
        self._rules = rules
        self._on_open = on_open
        self._name = named(sitting.saved.table.names[seat])
        self._keypad: Keypad | None = None
        self._looked = self._dwelt = False
        self._places: list[int] | None = None
        self.seat = seat
        self.scene = scene
        self.is_open = False
        self.draft: list[int] = []  # what the player has chosen but not confirmed
        # One's own phone needs no cover, but after a change of seats it may be in other hands.
        in_doubt = sitting.saved.reseated and not sitting.alone
        if not (sitting.passed_round or in_doubt or self._pin):
            self._open()

    @property
    def alone(self) -> bool:
        return self._sitting.alone

    def choose(self, choice: int, most: int = 1) -> None:
        """With the most already chosen, a further choice starts afresh."""
        if len(self.draft) == most > 1:
            self._sitting.app.toast(_("All were placed, so you are starting again."))
        self.draft = [*self.draft, choice] if len(self.draft) < most else [choice]

    def refuse(self, why: str) -> None:
        self.draft = []
        self._sitting.app.toast(why)

    def scattered(self, items: Sequence[T]) -> list[T]:
        """In an order of this turn's own, so that a finger's place says nothing."""
        if self._places is None:
            self._places = self._sitting.app.chance.shuffled("places", range(len(items)))
        return [items[place] for place in self._places]

    def page(self, ui: Ui, cover: Cover, private: Callable[[], Private]) -> Page:
        if self._keypad:
            return Page(
                self.scene,
                "keypad-screen",
                self._keypad.draw(ui, self._name, self._rules),
                in_hand=True,
            )
        if not self.is_open:
            said = say(_("Pass the phone to {name}."), name=self._name)
            return Page(self.scene, "cover", self._cover(ui, cover), said, in_hand=True)
        if self._sitting.alone:
            ui.view_freely()
        self._looked |= ui.viewing
        look = "private bare" if self._sitting.alone else "private"
        return Page(self.scene, look, self._private(ui, private()), in_hand=True, private=True)

    def _cover(self, ui: Ui, cover: Cover) -> Node:
        label = say(_("I am {name}"), name=self._name)
        return [
            cover.bar,
            div(".centre")[
                art("seal", "seal"),
                heading([span(".eyebrow")[_("Pass the phone to")], " ", self._name]),
                p(".purpose")[cover.purpose],
                cover.aside,
                self._pin_was_reset()
                and p(".silence")[art("warning"), _("This seat’s PIN has been reset.")],
            ],
            actions(cover.undo, ui.hold("pad", label, self._claim, "brass", peek=True)),
        ]

    def _private(self, ui: Ui, private: Private) -> Node:
        why_not, alone = private.why_not, self._sitting.alone
        if private.must_look and not self._looked:
            why_not = _("Look first.")
        elif private.must_look and not (why_not or self._dwelt or alone):
            why_not = _("One moment: everybody keeps the phone for at least three seconds.")
        if ui.taps_only:
            look = _("Tap to hide") if ui.viewing else _("Tap to look")
        else:
            look = _("Hold to look")
        shared = self._sitting.passed_round
        pin = _("Change my PIN") if self._pin else _("Set a PIN")
        # The pad keeps the cover's id: the press that opens the cover goes on to show the secret.
        pad = button(".button.pad", ui.press("pad", None, peek=True), id="pad")
        return [
            header(".bar")[
                ui.icon_button("hide", "eye-shut", _("Cover this screen"), self._hide)
                if shared
                else ui.icon_button("menu", "menu", _("Menu"), self._hide),
                span(".bar-title")[not alone and say(_("For {name} only"), name=self._name)],
                (shared or bool(self._pin))
                and ui.icon_button("pin", "lock", pin, self._choose_pin),
                ui.icon_button("rules", "help", _("Rules"), self._rules),
            ],
            div(".private-body")[heading(private.title), ui.read_aloud(), private.body],
            actions(
                private.aside if alone else pad[art("eye"), span[look]],
                ui.main(private.label, private.confirm, why_not),
            ),
        ]

    @property
    def _pin(self) -> str:
        return self._sitting.saved.pins[self.seat]

    def _pin_was_reset(self) -> bool:
        """Its owner is told on every cover, until there is a new one."""
        notices = self._sitting.phone.sight().notices
        return not self._pin and any(notice.entry == PinReset(self.seat) for notice in notices)

    def _claim(self) -> None:
        if self._pin:
            self._keypad = Keypad.asking(self._pin, self._open, self._reset_pin, self._leave_keypad)
        else:
            self._open()

    def _open(self) -> None:
        self._keypad, self.is_open = None, True
        self._sitting.saved.reseated = False
        self._sitting.app.after(DWELL_SECONDS, self._dwell_over)
        if self._on_open:
            self._on_open()

    def _dwell_over(self) -> None:
        self._dwelt = True

    def _choose_pin(self) -> None:
        self._keypad = Keypad.choosing(self._set_pin, self._leave_keypad, has_one=bool(self._pin))

    def _leave_keypad(self) -> None:
        self._keypad = None

    def _set_pin(self, pin: str) -> None:
        self._keypad = None
        self._sitting.saved.pins[self.seat] = pin
        self._sitting.save()
        self._sitting.app.toast(_("Your PIN is set.") if pin else _("Your PIN is gone."))

    def _reset_pin(self) -> None:
        self._sitting.phone.reset_pin(self.seat)
        self._set_pin("")


def veil(ui: Ui, content: Callable[[], Node], look: str = "", hint: str | None = None) -> Node:
    """A frame of fixed size, empty until the player holds to look."""
    if ui.taps_only:
        hint = _("Shield the screen, then tap to look.")
    veiled = span(".veiled")[
        art("seal", "watermark"), hint or _("Shield the screen, then hold to look.")
    ]
    return div(class_=["veil", look], aria_live="polite")[ui.secret(content) or veiled]
