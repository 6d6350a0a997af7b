"""The four ceremonies at a real board. The app learns nothing in them, so it asks nothing."""

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.text.language import _

from . import cues
from .cues import Cue, Signal


def gathering() -> list[Cue]:
    return [
        Cue(Signal.READY, 7, _("The Pirates gather. Be sure of your chip, and put it away.")),
        cues.nightfall(),
        Cue(Signal.ONE, 20, _("Pirates, wake up. Look around, and learn who sails with you.")),
        Cue(Signal.SHUT, 6, _("Pirates, sit as before, and shut your eyes.")),
        cues.dawn(),
    ]


def ritual(which: Ritual) -> list[Cue]:
    scripts = {
        Ritual.CONVERSION: _conversion,
        Ritual.GUNS_STASH: _guns_stash,
        Ritual.CULT_SEARCH: _cult_search,
    }
    return scripts[which]()


def _conversion() -> list[Cue]:
    return [
        cues.fists_out(),
        cues.nightfall(),
        Cue(Signal.ONE, 15, _("Cult Leader, wake up, and make up your mind about the fists.")),
        Cue(Signal.TWO, 7, _("Cult Leader, touch one fist now.")),
        cues.convert_wakes(),
        cues.both_sleep(),
        cues.dawn(),
    ]


def _guns_stash() -> list[Cue]:
    ready = _("The guns stash. Lay three spare guns in the middle, and all hold out an open hand.")
    share = _("Cult Leader, wake up. Share the guns among any hands you like, even your own.")
    return [
        Cue(Signal.READY, 14, ready),
        cues.nightfall(),
        Cue(Signal.ONE, 20, share),
        cues.leader_sleeps(),
        cues.dawn(),
    ]


def _cult_search() -> list[Cue]:
    ready = _("A cult search. Captain, lieutenant and navigator, if still aboard: take your bags.")
    return [
        Cue(Signal.READY, 10, ready),
        cues.nightfall(),
        Cue(Signal.ONE, 9, _("Navigation team, keep your eyes shut, and hold up your chips.")),
        Cue(Signal.TWO, 30, _("Cult Leader, wake up, and study their chips.")),
        cues.leader_sleeps(),
        Cue(Signal.THREE, 9, _("Navigation team, put your chips back in your bags.")),
        cues.dawn(),
    ]
