"""Taps, long presses and hold-to-view, with their keyboard and switch equivalents."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

HOLD_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class Control:
    tap: Callable[[], object] | None = None
    hold: Callable[[], object] | None = None  # after a long press
    press: Callable[[], object] | None = None  # at once, so that a second finger works too
    peek: bool = False  # secrets show for as long as it is held
    typed: Callable[[str], str] | None = None  # returns what the field should hold now


@dataclass(eq=False, slots=True)
class _Finger:
    name: str
    control: Control
    spent: bool = False  # its long press has happened


class Gestures:
    def __init__(self, after: Callable[[float, Callable[[], None]], None]) -> None:
        self._after = after
        self.controls: Mapping[str, Control] = {}
        self.taps_only = False
        self._fingers: dict[int, _Finger] = {}
        self.tappable: str | None = None  # under a finger that has yet to lift
        self.armed: str | None = None  # a long press that has had the first of two taps
        self.let_go: str | None = None  # a long press that ended too soon
        self.latched = False
        self.aloud = False

    @property
    def viewing(self) -> bool:
        return self.latched or any(finger.control.peek for finger in self._fingers.values())

    def is_down(self, name: str) -> bool:
        return any(finger.name == name for finger in self._fingers.values())

    def reset(self) -> None:
        """Nothing begun on one screen may finish on the next."""
        self._fingers.clear()
        self.tappable = self.armed = self.let_go = None
        self.unlatch()

    def unlatch(self) -> None:
        self.latched = self.aloud = False

    def read_aloud(self) -> None:
        self.latched = self.aloud = True

    def press(self, pointer: int, name: str) -> bool:
        """Returns whether the screen may have changed."""
        self.tappable = name
        control = self.controls.get(name)
        if control is None or self.taps_only or not (control.hold or control.press or control.peek):
            return False
        self.tappable = self.armed = self.let_go = None
        self._fingers[pointer] = finger = _Finger(name, control)
        if control.press:
            control.press()
        if control.hold:
            self._after(HOLD_SECONDS, lambda: self._held(finger))
        return True

    def release(self, pointer: int) -> bool:
        finger = self._fingers.pop(pointer, None)
        if finger and finger.control.hold and not finger.spent:
            self.let_go = finger.name
        return finger is not None

    def tap(self, name: str, *, by_pointer: bool) -> bool:
        control = self.controls.get(name)
        if control is None or (by_pointer and self.tappable != name):
            return False
        armed, self.armed, self.tappable, self.let_go = self.armed, None, None, None
        if control.hold:
            if armed == name:
                control.hold()
            else:
                self.armed = name
        elif control.press:
            control.press()
            self.latched |= control.peek
        elif control.peek:
            self.latched = not self.latched
        elif control.tap:
            control.tap()
        return True

    def _held(self, finger: _Finger) -> None:
        if finger in self._fingers.values() and finger.control.hold:
            finger.spent = True
            finger.control.hold()
