"""A chapter acted out on the board, and told beneath it line by line."""

from collections.abc import Iterator, Mapping, Sequence

from htpy import Node, li, ol, section, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.game import View
from kraken_table.table.local.phone import Sight
from kraken_table_web.text.language import _, prose
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.widgets import heading

from .board import Marks
from .chapters import Chapter
from .fleet import fleet
from .sea import Explain, sea
from .text.story import tell, whose_turn

# By event: its icon, and the stage of the animation at which its line appears.
_STAGES = {
    events.LaidOut: ("wind-gust", "roll"),
    events.Drifted: ("replay", "move"),
    events.Hit: ("wind-splash", "hit"),
    events.Spawned: ("wind-tentacle", "spawn"),
    events.NotSpawned: ("wind-peril", "spawn"),
    events.Sailed: ("sail", "roll"),
    events.Gathered: ("supply", "roll"),
    events.Traded: ("wind-coin", "roll"),
    events.Banked: ("wind-chest", "roll"),
    events.TurnEnded: ("off-duty", "roll"),
    events.LastCall: ("bell", "roll"),
    events.Ended: ("trophy", "spawn"),
}


def report(
    ui: Ui,
    chapter: Chapter,
    sight: Sight[View],
    explain: Explain,
    you: Seat | None = None,
    *,
    over: Node = None,
    turns: Mapping[Seat, Sequence[events.Event]] | None = None,
) -> Node:
    names, now, opening = sight.names, chapter.after, chapter.events[0]
    lines = [*staged(chapter.events, now.die, names, you)]
    if isinstance(opening, events.TurnBegan):
        title: str = whose_turn(opening.seat, names, you)
        lines = lines or [li[_("The ship stays where it is.")]]
    elif isinstance(opening, events.Rolled):
        title = _("The Kraken stirs")
    else:
        title = _("The sea is charted")
        goal = _(
            "Gather goods, and sell each to an island that has it in its heart. Most gold wins."
        )
        lines.append(li(data_stage="move")[art("wind-coin"), span[goal]])
    states = {"wind-with-hits": bool(chapter.all(events.Hit))}
    return [
        sea(ui, now, names, Marks(news=chapter.events), explain=explain, over=over),
        fleet(ui, now, sight, chapter.all(events.Hit), turns),
        section(class_=["prompt wind-report", states], id=f"wind-report-{chapter.until}")[
            heading(title), ol(tabindex="0")[lines]
        ],
    ]


def told(chapter: Chapter, names: Sequence[str], you: Seat | None) -> str:
    return prose(*(tell(event, names, you) for event in chapter.events))


def staged(
    news: Sequence[events.Event], die: int | None, names: Sequence[str], you: Seat | None = None
) -> Iterator[Node]:
    """A line for each event, which appears as the board acts it out."""
    for event in news:
        if sentence := tell(event, names, you):
            icon, stage = _STAGES.get(type(event), (f"wind-die-{die}", "roll"))
            yield li(data_stage=stage)[art(icon), span[sentence]]
