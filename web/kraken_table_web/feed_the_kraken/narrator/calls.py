"""The cues that only a game on the phone has: there, the Cult Leader works on the screen."""

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.language import _, say

from .cues import Cue, Signal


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
