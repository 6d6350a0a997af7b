"""The game again, as far as the assistant knew it, with the keeper's secrets face up."""

from dataclasses import replace
from functools import partial

from htpy import Node, div, li, section, ul

from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.table.local.phone import AnyPhone
from kraken_table_web.app import App
from kraken_table_web.text.language import _, say
from kraken_table_web.ui.drawing import Ui, art

from .. import replay
from ..private.notebook import in_words
from ..public.chart import chart
from ..public.crew_strip import Choice, crew_strip
from .controller import AssistantSight
from .prompts import NO_POSTS
from .story import AssistantStory


def show(app: App, phone: AnyPhone[AssistantView]) -> None:
    """From the moment when the sides were known, if they ever were."""
    glimpses = phone.replay()
    dealt = [glimpse for glimpse in glimpses if any(view.me for view in glimpse.by_seat)]
    replay.show(app, [*replay.frames(dealt or glimpses)], partial(_draw, phone.sight()))


def _draw(sight: AssistantSight, ui: Ui, frame: replay.Frame) -> Node:
    view, story = frame.view, AssistantStory(sight.names)
    lines = [story.tell(event) for event in view.log[frame.since :]] if frame.since else []
    lines += [
        # Translators: {note} is a sentence, with its full stop.
        say(_("{name}’s notebook: {note}"), name=story.who(seat), note=in_words(story, note))
        for seat, note in frame.secrets
        if seat is not None
    ]
    told = [li[line] for line in lines if line] or li[_("Step through all that was entered.")]
    team = None if sight.view.tracker and view.round else NO_POSTS
    choice = Choice(None, team=team, unmasked=frame.everybody, counts_guns=False)
    return [
        div(".sea")[chart(view.journey, view.wake, sailing=True)]
        if sight.view.tracker
        else div(".sea.errands")[art("plate-cult-leader", "plate")],
        crew_strip(ui, replace(sight, view=view), choice),  # type: ignore[arg-type]
        section(".prompt.retold", tabindex="0", aria_live="polite")[ul[told]],
    ]
