"""A voyage on a poster: the landfall, the wake, and who was who."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.feed_the_kraken.events import Won
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table_web.ports.printer import Award, Figure, Group, Poster
from kraken_table_web.storage.formats import SavedProgress
from kraken_table_web.text.language import _

from .ending import how_it_ended, verdict
from .public.chart import chart, voyages
from .recap.awards import award_name, awards, citation
from .recap.facts import Facts
from .sight import KrakenSight
from .text import words
from .unmasking.seats import role


def poster(sight: KrakenSight, saved: SavedProgress, crew: Sequence[Figure]) -> Poster:
    """An assistant knows the sides only with its keeper, and the wake only with its tracker."""
    view, winners = sight.view, sight.outcome.winners if sight.outcome else ()
    facts = Facts(sight, saved)
    faction, figures = facts.won.faction, dict(enumerate(crew))
    sea = _is_tracked(view) and chart(view.journey, view.wake, feeding=facts.won.leader_fed)
    if view.unmasked:
        by_side = sorted(view.unmasked, key=lambda me: (me.faction, me.leader is not None))
        figures = {me.seat: _unmasked(crew[me.seat], me) for me in by_side}
    return Poster(
        scene=f"landfall-{faction}",
        title=verdict(sight),
        line=how_it_ended(sight) if view.unmasked else "",
        facts=["Feed the Kraken"],
        winners=Group("", [it for seat, it in figures.items() if seat in winners]),
        others=Group(
            _("The rest of the crew") if winners else _("The crew"),
            [it for seat, it in figures.items() if seat not in winners],
        ),
        chart=str(sea or ""),
        awards=[
            Award(award_name(it.kind), citation(it), [figures[seat] for seat in it.seats])
            for it in awards(facts)
        ],
    )


def wakes(views: Iterator[View]) -> tuple[str, int]:
    """On the board that was sailed most, each in the colour of the side that won."""
    tracked = [*filter(_is_tracked, views)]
    if not tracked:
        return "", 0
    [(journey, count)] = Counter(it.journey for it in tracked).most_common(1)
    sailed = [
        (it.wake, event.faction)
        for it in tracked
        for event in it.log
        if it.journey is journey and isinstance(event, Won)
    ]
    return str(voyages(journey, sailed)), count


def _is_tracked(view: View) -> bool:
    return not isinstance(view, AssistantView) or view.tracker


def _unmasked(figure: Figure, me: Me) -> Figure:
    return replace(figure, note=role(me), tint=f"chart-{me.faction}", badge=words.role_icon(me))
