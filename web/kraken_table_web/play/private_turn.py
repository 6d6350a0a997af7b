"""One player's time alone with the shared phone: a named cover, perhaps a PIN, then their screen.

A turn is never saved, so a restart always comes back to the cover.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from htpy import Attribute, Node, button, div, p, span

from kraken_table.core.chance import SeededChance
from kraken_table.core.rules import Seat
from kraken_table.table.local.phone import Sight
from kraken_table_web.text.language import _, named, say
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.keypad import Keypad
from kraken_table_web.ui.markup import drawn_once, lasting
from kraken_table_web.ui.widgets import actions, bar_title, heading, top_bar

from .notices import no_room, pin_was_reset
from .session import GameSession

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
    aside: Node = None  # a button for a solo player, who has no pad to hold


@drawn_once
def _seal(face: str, name: str, purpose: str, aside: str, was_reset: bool) -> Node:
    return div(".centre")[
        art(face, "seal portrait"),
        # Translators: A small line above a player’s name.
        heading([span(".eyebrow")[_("Pass the phone to")], " ", name]),
        p(".purpose")[purpose],
        aside,
        was_reset and p(".silence")[art("warning"), _("This seat’s PIN has been reset.")],
    ]


@drawn_once
def _pad(label: str, **control: Attribute) -> Node:
    """It keeps the cover's id: the press that opens the cover goes on to show the secret."""
    return button(".button.pad", control, id="pad")[art("eye"), span[label]]


@dataclass(eq=False)
class Turn:
    _session: GameSession[Any]
    seat: Seat
    scene: str
    _hide: Handler  # covers a shared phone, and opens the menu on one's own
    _rules: Handler
    peek: bool

    def __post_init__(self) -> None:
        session = self._session
        self._keypad: Keypad | None = None
        self._looked = self._dwelt = False
        self._order = str(session.app.chance.below("order", 2**32))
        self.is_open = False
        self.draft: list[int] = []  # what the player has chosen but not confirmed
        # One's own phone needs no cover, but after a change of seats it may be in other hands.
        in_doubt = session.saved.reseated and not session.is_solo
        if not (session.passed_round or in_doubt or self._pin):
            self._open()

    @property
    def is_solo(self) -> bool:
        return self._session.is_solo

    def choose(self, choice: int, most: int = 1) -> None:
        """With the most already chosen, a further choice starts afresh."""
        if len(self.draft) == most > 1:
            self._session.app.toast(_("All were placed, so you are starting again."))
        self.draft = [*self.draft, choice] if len(self.draft) < most else [choice]

    def refuse(self, why: str) -> None:
        self.draft = []
        self._session.app.toast(why)

    def scattered(self, items: Sequence[T]) -> list[T]:
        """In an order of this turn's own, so that a finger's place says nothing."""
        return SeededChance(self._order).shuffled("places", items)

    def update(self) -> None:
        if self.is_open and not self._keypad:
            self._looked |= self.is_solo or self._session.app.viewing

    def page(
        self, ui: Ui, cover: Callable[[], Cover], private: Callable[[Sight[Any]], Private]
    ) -> Page:
        """`private` is given the seat's own sight, and only once the cover is passed."""
        if self._keypad:
            return Page(self.scene, "keypad-screen", self._keypad.draw(ui, self._name, self._rules))
        if not self.is_open:
            said = say(_("Pass the phone to {name}."), name=self._name)
            return Page(self.scene, "cover", self._cover(ui, cover()), said)
        if self._session.is_solo:
            ui.view_freely()
        look = "private bare" if self._session.is_solo else "private"
        body = self._private(ui, private(self._session.phone.sight(self.seat)))
        return Page(self.scene, look, body, private=True)

    def _cover(self, ui: Ui, cover: Cover) -> Node:
        label = say(_("I am {name}"), name=self._name)
        face = ui.faces(self._session.phone.sight().names)[self.seat]
        told = lasting(cover.purpose), lasting(cover.aside)
        return [
            cover.bar,
            _seal(face, self._name, *told, self._pin_was_reset()),
            actions(cover.undo, ui.hold("pad", label, self._claim, "brass", peek=True)),
        ]

    def _private(self, ui: Ui, private: Private) -> Node:
        why_not, solo = private.why_not, self._session.is_solo
        if private.must_look and not self._looked:
            why_not = _("Look first.")
        elif private.must_look and not (why_not or self._dwelt or solo):
            why_not = _("One moment: everybody keeps the phone for at least three seconds.")
        if ui.taps_only:
            look = _("Tap to hide") if ui.viewing else _("Tap to look")
        else:
            look = _("Hold to look")
        shared = self._session.passed_round
        pin = _("Change my PIN") if self._pin else _("Set a PIN")
        pad = _pad(look, **ui.press("pad", None, peek=True))
        return [
            top_bar(
                ui.icon_button("hide", "eye-shut", _("Cover this screen"), self._hide)
                if shared
                else ui.icon_button("menu", "menu", _("Menu"), self._hide),
                bar_title(not solo and say(_("For {name} only"), name=self._name)),
                (shared or bool(self._pin))
                and ui.icon_button("pin", "lock", pin, self._choose_pin),
                ui.icon_button("rules", "help", _("Rules"), self._rules),
            ),
            div(".private-body")[heading(private.title), ui.read_aloud(), private.body],
            actions(
                private.aside if solo else pad,
                ui.main(private.label, private.confirm, why_not),
            ),
        ]

    @property
    def _name(self) -> str:
        return named(self._session.phone.sight().names[self.seat])

    @property
    def _pin(self) -> str:
        return self._session.saved.pins[self.seat]

    def _pin_was_reset(self) -> bool:
        """Its owner is told on every cover, until there is a new one."""
        return not self._pin and pin_was_reset(self._session.phone.sight(), self.seat)

    def _claim(self) -> None:
        if self._pin:
            why_not = None if self._session.phone.can_announce(self.seat) else no_room()
            self._keypad = Keypad.asking(
                self._pin, self._open, self._reset_pin, self._leave_keypad, why_not
            )
        else:
            self._open()

    def _open(self) -> None:
        self._keypad, self.is_open = None, True
        self._session.saved.reseated = False
        self._session.app.after(DWELL_SECONDS, self._dwell_over)
        # With a phone each, a listed look would name whoever holds a window open.
        if (table := self._session.whole_table) and not self.is_solo:
            if self.peek:
                table.peek(self.seat)
            if table.uncover() or self.peek:
                self._session.save()

    def _dwell_over(self) -> None:
        self._dwelt = True

    def _choose_pin(self) -> None:
        self._keypad = Keypad.choosing(self._set_pin, self._leave_keypad, has_one=bool(self._pin))

    def _leave_keypad(self) -> None:
        self._keypad = None

    def _set_pin(self, pin: str) -> None:
        self._keypad = None
        self._session.saved.pins[self.seat] = pin
        self._session.save()
        self._session.app.toast(_("Your PIN is set.") if pin else _("Your PIN is gone."))

    def _reset_pin(self) -> None:
        self._session.phone.reset_pin(self.seat)
        self._set_pin("")


def veil(
    ui: Ui,
    content: Callable[[], Node],
    look: str = "",
    hint: str | None = None,
    picture: str = "seal",
) -> Node:
    """A frame of fixed size, empty until the player holds to look."""
    if ui.taps_only:
        hint = _("Shield the screen, then tap to look.")
    return div(class_=f"veil {look}".strip(), aria_live="polite")[
        ui.secret(content) or _veiled(hint or _("Shield the screen, then hold to look."), picture)
    ]


@drawn_once
def _veiled(hint: str, picture: str) -> Node:
    return span(".veiled")[art(picture, "watermark"), hint]
