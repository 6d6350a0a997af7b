"""A cue is one line of a ceremony, and the chime that stands for it where there is no voice."""

from dataclasses import dataclass
from enum import Enum

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.text.language import _, say


class Signal(Enum):
    """Its notes, in hertz. Each is told apart by count or direction, never by pitch alone."""

    READY = (392,)
    SHUT = (659, 392)
    ONE = (1047,)
    TWO = (1047, 1047)
    THREE = (1047, 1047, 1047)
    DAWN = (523, 659, 784, 1047, 1319)


@dataclass(frozen=True, slots=True)
class Cue:
    signal: Signal
    seconds: int  # until the next cue, however long the line takes to say
    text: str


def signal_name(signal: Signal) -> str:
    return {
        Signal.READY: _("One low note"),
        Signal.SHUT: _("Two falling notes"),
        Signal.ONE: _("One high note"),
        Signal.TWO: _("Two high notes"),
        Signal.THREE: _("Three high notes"),
        Signal.DAWN: _("A rising peal"),
    }[signal]


def nightfall() -> Cue:
    # Translators: The narrator’s lines are spoken in a fixed time: keep each about as short as the
    # English.
    return Cue(Signal.SHUT, 7, _("Eyes shut, all of you. Drum softly with a free hand."))


def leader_sleeps() -> Cue:
    return Cue(Signal.SHUT, 6, _("Cult Leader, sit as before, and shut your eyes."))


def dawn() -> Cue:
    return Cue(Signal.DAWN, 4, _("Wake up, all of you."))


def convert_wakes() -> Cue:
    line = _("If you felt a touch, wake up. You serve the Cult now, and there is your Leader.")
    return Cue(Signal.THREE, 15, line)


def both_sleep() -> Cue:
    return Cue(Signal.SHUT, 6, _("Both of you, sit as before, and shut your eyes."))


def fists_out() -> Cue:
    line = _("A conversion. If you were never searched or flogged, hold out a fist in easy reach.")
    return Cue(Signal.READY, 10, line)


# Only a game on the phone has the rest: there, the Cult Leader works on the screen.
def phone_down() -> Cue:
    return Cue(Signal.READY, 7, _("The ritual begins. Leave the phone where all can reach it."))


def choose(ritual: Ritual) -> Cue:
    if ritual is Ritual.CONVERSION:
        return Cue(Signal.ONE, 14, _("Cult Leader, wake up, and press the name of your convert."))
    return Cue(Signal.ONE, 14, _("Cult Leader, wake up, and press a name for each of three guns."))


def last_call() -> Cue:
    return Cue(Signal.ONE, 8, _("Cult Leader, last call: make your choice, or check it."))


def encore() -> Cue:
    return Cue(Signal.ONE, 12, _("The Kraken asks again. Cult Leader, look at the phone."))


def recall() -> Cue:
    return Cue(Signal.ONE, 10, _("Cult Leader, wake up. The phone can show you whom you chose."))


def touch() -> Cue:
    return Cue(Signal.TWO, 8, _("Cult Leader, touch the fist of the one you chose."))


def study() -> Cue:
    return Cue(Signal.ONE, 20, _("Cult Leader, wake up, and read the team’s chips on the phone."))


def wake(name: str) -> Cue:
    return Cue(Signal.TWO, 9, say(_("{name}, wake up, and read your note."), name=name))


def sleep(name: str) -> Cue:
    return Cue(Signal.SHUT, 4, say(_("{name}, eyes shut."), name=name))
