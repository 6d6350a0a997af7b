"""Where the rules rely on sitting together, what players on a call do instead."""

from htpy import Node, p, span

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import art

from .scenes import Answering, Asked, Idle, Plain, Report, Scene, Spotlit
from .sight import KrakenSight
from .text.story import Story

_NAVIGATION = (Step.DRAW, Step.REDRAW, Step.OFFICERS_CHOOSE, Step.NAVIGATOR_CHOOSES, Step.REVEAL)


def reminder(sight: KrakenSight, scene: Scene) -> Node:
    """From public facts alone."""
    told = _told(sight, scene)
    return told and p(".trouble.apart", role="status")[art("claim"), span[told]]


def _told(sight: KrakenSight, scene: Scene) -> str | None:
    about = Story(sight.names).about
    match scene.news.headline if isinstance(scene, Report | Spotlit) and scene.news else scene:
        case Plain.MUSTER:
            return _("Apart, clockwise means next in the crew list.")
        case events.TongueCut(target=seat):
            return about(_("On the call too: no words from {name}, spoken or typed."), name=seat)
        case events.Fed(target=seat) | events.Jumped(seat=seat):
            return about(_("On the call too: {name} stays muted from now on."), name=seat)
        case Idle() | Asked() | Answering() | Spotlit() if sight.view.step in _NAVIGATION:
            return _("On the call too: the team stays muted until the card is turned.")
    return None
