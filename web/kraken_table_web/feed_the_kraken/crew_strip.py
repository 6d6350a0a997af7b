"""The crew, clockwise, with a badge for all that lies in front of each player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from htpy import Element, Node, button, li, ol, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import Crewmate
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table_web.language import _, named
from kraken_table_web.ui import Ui, art

from . import words
from .cards import card_name, pip
from .sight import KrakenSight

_PIPS = 3  # more résumés than this are shown as the last ones and a count


@dataclass(frozen=True, slots=True)
class Choice:
    """What a tap on a player does just now."""

    choose: Callable[[Seat], object]
    why_not: Callable[[Seat], str | None] = lambda _seat: None
    chosen: tuple[Seat, ...] = ()
    guns_shown: Mapping[Seat, int] = field(default_factory=dict)
    team: Team | None = None  # a proposal, shown in place of the appointed team


def posts(team: Team) -> dict[Seat | None, tuple[str, str]]:
    return {
        team.navigator: ("navigator", _("Navigator")),
        team.lieutenant: ("lieutenant", _("Lieutenant")),
        team.captain: ("captain", _("Captain")),
    }


def marks(mate: Crewmate) -> list[tuple[str, str]]:
    """Icons, and what each one means."""
    found = [
        (not mate.aboard, "overboard", _("Overboard")),
        (mate.off_duty, "off-duty", _("Off duty")),
        (not mate.tongue, "off-with-the-tongue", _("No tongue")),
        (mate.searched, "cabin-search", _("Cabin searched")),
        *(
            (True, f"{faction} not", _("Not {what}").format(what=words.side(faction).member))
            for faction in dict.fromkeys(mate.is_not)
        ),
    ]
    return [(icon, meaning) for applies, icon, meaning in found if applies]


def badge(icon: str) -> Element:
    """An icon; "not" after its name strikes it through."""
    return span(class_=f"badge {icon}")[art(icon.split()[0])]


def _in_words(name: str, post: str | None, mate: Crewmate, shown: int | None) -> str:
    resumes = ", ".join(map(card_name, mate.resumes))
    facts = [
        name,
        post,
        words.guns(mate.guns),
        *(meaning for _icon, meaning in marks(mate)),
        resumes and _("Résumés: {cards}").format(cards=resumes),
        None if shown is None else _("Shows {guns}").format(guns=words.guns(shown)),
    ]
    return ". ".join(filter(None, facts))


def crew_strip(ui: Ui, sight: KrakenSight, choice: Choice) -> Element:
    view = sight.view
    held = posts(choice.team or Team(view.captain, view.lieutenant, view.navigator))

    def crewmate(seat: Seat, mate: Crewmate) -> Node:
        icon, post = held.get(seat, (None, None))
        shown = choice.guns_shown.get(seat)
        states = {"chosen": seat in choice.chosen, "gone": not mate.aboard, "rests": mate.off_duty}
        return button(
            ui.tap(f"seat-{seat}", partial(choice.choose, seat), choice.why_not(seat)),
            class_=["mate", icon, states],
            aria_label=_in_words(sight.names[seat], post, mate, shown),
            aria_pressed="true" if seat in choice.chosen else None,
        )[
            icon and span(".post")[art(icon)],
            span(".mate-name")[named(sight.names[seat])],
            span(".mate-facts")[
                mate.aboard and span(".guns")[art("gun"), mate.guns],
                (badge(icon) for icon, _meaning in marks(mate)),
                span(".pips")[
                    len(mate.resumes) > _PIPS and span(".more")[f"+{len(mate.resumes) - _PIPS}"],
                    map(pip, mate.resumes[-_PIPS:]),
                ],
            ],
            bool(shown) and span(".shown", id=f"shown-{seat}-{shown}")[art("gun"), shown],
        ]

    return ol(".crew", {"data-size": len(view.seats)}, aria_label=_("The crew, clockwise"))[
        (li[crewmate(seat, mate)] for seat, mate in enumerate(view.seats))
    ]
