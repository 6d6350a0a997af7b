"""The crew, clockwise, with a badge for all that lies in front of each player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from htpy import Element, Node, button, div, fragment, li, ol, span
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.board import Crewmate
from kraken_table.feed_the_kraken.pieces import COURSE, Color, Faction, Post, Secret, Team
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.bot_crew import bot_label
from kraken_table_web.language import _, named, worded_once
from kraken_table_web.ui import Attributes, Ui, art

from . import words
from .cards import card_name, pip
from .character_words import character, emblem
from .sight import KrakenSight


@dataclass(frozen=True, slots=True)
class Choice:
    """What a tap on a player does just now, and what is shown on them for it."""

    choose: Callable[[Seat], object] | None
    why_not: Callable[[Seat], str | None] = lambda _seat: None
    chosen: tuple[Seat, ...] = ()
    guns_shown: Mapping[Seat, int] = field(default_factory=dict)
    team: Team | None = None  # a proposal, shown in place of the appointed team
    unmasked: tuple[Me, ...] = ()  # for the replay
    due: tuple[Seat, ...] = ()  # with a phone each: whom the table waits for
    ready: tuple[Seat, ...] = ()  # and who has bid
    counts_guns: bool = True  # not beside the board, where they are real
    speaking: Seat | None = None
    claims: Mapping[Seat, tuple[Color, ...]] = field(default_factory=dict)  # the last team's hands
    known: Mapping[Seat, Faction] = field(default_factory=dict)  # to a player who is alone
    own: Seat | None = None  # that player's seat


def posts(team: Team) -> dict[Seat | None, Post]:
    return {
        team.navigator: Post.NAVIGATOR,
        team.lieutenant: Post.LIEUTENANT,
        team.captain: Post.CAPTAIN,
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
    if mate.character:
        state = _("{card}, used") if mate.face_up else _("{card}, ready again")
        name = state.format(card=character(mate.character).name)
        found.append((True, f"{emblem(mate.character)} emblem", name))
    return [(icon, meaning) for applies, icon, meaning in found if applies]


def badge(icon: str) -> Element:
    """An icon's name, and after it any classes: "not" strikes it through."""
    name, *looks = icon.split()
    return span(class_=["badge", *looks])[art(name)]


def _in_words(
    name: str, post: Post | None, mate: Crewmate, shown: int | None, *, guns: bool
) -> str:
    resumes = ", ".join(map(card_name, mate.resumes))
    facts = [
        name,
        post and words.post(post),
        words.guns(mate.guns) if guns else None,
        *(meaning for _icon, meaning in marks(mate)),
        resumes and _("Résumés: {cards}").format(cards=resumes),
        _("Shows {guns}").format(guns=words.guns(shown)) if shown else None,
    ]
    return ". ".join(filter(None, facts))


@worded_once  # most tiles are the same as at the last move
def _face(
    name: str, post: Post | None, mate: Crewmate, icons: tuple[str, ...], *, guns: bool
) -> Markup:
    return Markup(
        fragment[
            post and span(".post")[art(post), words.post(post)],
            span(".mate-name")[named(name)],
            span(".mate-facts")[
                guns and mate.aboard and span(".guns")[art("gun"), mate.guns],
                map(badge, icons),
                span(".pips")[(pip(card.color) for card in mate.resumes)],
            ],
        ]
    )


def crew_strip(ui: Ui, sight: KrakenSight, choice: Choice) -> Element:
    view = sight.view
    held = posts(choice.team or Team(view.captain, view.lieutenant, view.navigator))

    def crewmate(seat: Seat, mate: Crewmate) -> Node:
        post, shown = held.get(seat), choice.guns_shown.get(seat)
        me = choice.unmasked[seat] if choice.unmasked else None
        icons = [icon for icon, _meaning in marks(mate)]
        label = _in_words(sight.names[seat], post, mate, shown, guns=choice.counts_guns)
        if seat in sight.bots:
            icons[:0] = ["bot bot-mark"] if choice.own is None else []  # or all others are bots
            label = f"{label}. {bot_label(sight.bots[seat])}"
        if seat in choice.ready:
            icons.insert(0, "check ready")
            label = _("{facts}. Has bid").format(facts=label)
        if side := choice.known.get(seat):
            icons.insert(0, f"{side} known {COURSE[side]}")
            label = f"{label}. {words.side(side).name}"
        if claim := choice.claims.get(seat):
            said = words.claimed(Claim(Secret.HAND, claim))
            label = _("{facts}. Claims to have held {what}").format(facts=label, what=said)
        if me:
            icons.insert(0, f"{words.role_icon(me)} side-mark")
            label = f"{label}. {words.chip_name(words.current_chip(me))}"
            if me.character and not mate.character:
                icons.append(f"{emblem(me.character)} emblem")
        states = {"chosen": seat in choice.chosen, "gone": not mate.aboard, "rests": mate.off_duty}
        states |= {"due": seat in choice.due, "speaking": seat == choice.speaking}
        tile, nature = div, Attributes()
        if choice.choose:
            tile = button
            nature = ui.tap(f"seat-{seat}", partial(choice.choose, seat), choice.why_not(seat))
            nature["aria-pressed"] = "true" if seat in choice.chosen else None
        looks = ["mate", post, COURSE[me.faction] if me else None]
        face = _face(sight.names[seat], post, mate, tuple(icons), guns=choice.counts_guns)
        return tile(nature, class_=[*looks, states])[
            span(".unseen")[label],
            span(".face", aria_hidden="true")[
                face,
                seat == choice.own and span(".you")[_("You")],
                claim and span(".claimed")[map(pip, claim)],
                bool(shown)
                and span(".shown", id=f"shown-{seat}-{shown}")[
                    art("gun"), shown, seat in view.vote.doubled and "×2"
                ],
            ],
        ]

    return ol(
        "#crew-strip.crew", {"data-size": len(view.seats)}, aria_label=_("The crew, clockwise")
    )[(li[crewmate(seat, mate)] for seat, mate in enumerate(view.seats))]
