"""How a ceremony looks: its caption while it runs, and the key to its chimes beforehand."""

from collections.abc import Iterable
from functools import partial

from htpy import Node, button, div, header, li, ol, p, span
from markupsafe import Markup

from kraken_table_web.app import App
from kraken_table_web.setup import voices
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import actions, heading

from .ceremony import Ceremony, has_voice
from .cues import Cue, Signal, signal_name

_RING = Markup(
    '<svg viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="18"/>'
    '<circle cx="20" cy="20" r="18" pathLength="{0}" stroke-dasharray="{1} {0}"/></svg>'
)


def stage(
    app: App, ui: Ui, ceremony: Ceremony, title: str, plate: str, task: tuple[str, Node] | None
) -> Page:
    """`task` is a name and what to draw for whoever is awake. It may hold a secret."""
    cue = ceremony.cue
    assert cue is not None, "only a ceremony that is under way has a stage"
    clock = span(".sandglass", role="timer", aria_label=_("Seconds left"))[
        _RING.format(cue.seconds, ceremony.seconds_left), span[ceremony.seconds_left]
    ]
    awake = cue.signal in (Signal.READY, Signal.DAWN)
    if task:
        middle = div(".private-body")[heading(cue.text), task[1]]
    else:
        middle = div(".centre")[
            art(f"plate-{plate}", "plate"),
            span(".eyes")[
                art("eye" if awake else "eye-shut"), _("Eyes open") if awake else _("Eyes shut")
            ],
            heading(cue.text),
        ]
    stop = ui.hold("stop", pgettext("verb", "Stop"), ceremony.stop, "slim")
    pad = button(".button.pad", ui.press("pad", None, peek=True))[
        art("eye"), span[_("Tap to look") if ui.taps_only else _("Hold to look")]
    ]
    return Page(
        f"ceremony-{task[0]}" if task else "ceremony",
        "ceremony",
        # Stop lies far from the pad: a slip would end the ritual with somebody's eyes open.
        [header(".bar")[clock, span(".bar-title")[title], stop], middle, task and actions(pad)],
        said="" if has_voice(app) else cue.text,
        private=bool(task),
    )


def no_voice(app: App) -> Node:
    told = _("This phone has no offline voice for this language, so the narrator uses chimes.")
    if voices.offered(app):
        told = _("The narrator is set to chimes.")
    return p(".silence", id="no-voice")[art("bell"), span[told]]


def cut_short(last: Ceremony | None) -> Node:
    if not (last and last.cut_short):
        return None
    return p(".silence", id="cut-short")[art("warning"), span[_("It was cut short. Begin again.")]]


def chime_key(app: App, ui: Ui, script: Iterable[Cue]) -> Node:
    """Nobody can read a caption with their eyes shut, so the table learns the chimes first."""

    def line(place: int, cue: Cue) -> Node:
        hear = ui.tap(f"chime-{place}", partial(app.voice.chime, cue.signal.value))
        text = [span(".eyebrow")[signal_name(cue.signal)], span[cue.text]]
        return li[button(".row", hear)[art("bell"), span(".row-text")[text]]]

    return [
        p(".lead")[_("Read these out before you begin. Tap a line to hear its chime.")],
        ol(".rows.chimes")[(line(place, cue) for place, cue in enumerate(script))],
    ]
