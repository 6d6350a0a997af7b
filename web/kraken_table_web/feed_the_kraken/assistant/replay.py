"""The game again, as far as the assistant knew it, with the keeper's secrets face up."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, div, li, section, ul

from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.table.phone import Glimpse
from kraken_table_web.language import _, say
from kraken_table_web.ui import Ui, art

from .. import replay
from ..chart import chart
from ..crew_strip import Choice, crew_strip
from ..notebook import in_words
from .prompts import NO_POSTS
from .scribe import AssistantSight
from .story import AssistantStory


def frames(glimpses: Sequence[Glimpse[AssistantView]]) -> list[replay.Frame]:
    """From the moment when the sides were known, if they ever were."""
    dealt = [glimpse for glimpse in glimpses if any(view.me for view in glimpse.by_seat)]
    return [*replay.frames(dealt or glimpses)]


def draw(sight: AssistantSight, ui: Ui, frame: replay.Frame) -> Node:
    view, story = frame.view, AssistantStory(sight.names)
    lines = [story.tell(event) for event in view.log[frame.since :]] if frame.since else []
    lines += [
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
