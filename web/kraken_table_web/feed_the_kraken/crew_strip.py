"""The crew, clockwise, with a badge for all that lies in front of each player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from htpy import Attribute, Element, button, div, li, ol, span
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.board import Crewmate
from kraken_table.feed_the_kraken.pieces import (
    COURSE,
    Character,
    Color,
    Faction,
    Post,
    Secret,
    Team,
)
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.bot_crew import bot_label
from kraken_table_web.language import _, worded_once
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
    signs_count: bool = True  # or else an off-duty player can be chosen like any other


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


class _Fist(NamedTuple):
    seat: Seat
    guns: int
    doubled: bool


class _Role(NamedTuple):
    faction: Faction
    icon: str
    chip: str
    character: Character | None


class _Tile(NamedTuple):
    """All that one player's tile shows."""

    name: str
    mate: Crewmate
    post: Post | None
    bot: str | None  # its level
    is_own: bool | None  # None unless a player is alone with bots
    counts_guns: bool
    shown: _Fist | None
    has_bid: bool
    known: Faction | None
    claim: tuple[Color, ...] | None
    unmasked: _Role | None
    states: tuple[str, ...]
    control: tuple[tuple[str, Attribute], ...]


def _in_words(tile: _Tile) -> str:
    resumes = ", ".join(map(card_name, tile.mate.resumes))
    facts = [
        tile.name,
        tile.post and words.post(tile.post),
        words.guns(tile.mate.guns) if tile.counts_guns else None,
        *(meaning for _icon, meaning in marks(tile.mate)),
        resumes and _("Résumés: {cards}").format(cards=resumes),
        tile.shown and _("Shows {guns}").format(guns=words.guns(tile.shown.guns)),
        tile.bot and bot_label(tile.bot),
    ]
    label = ". ".join(filter(None, facts))
    if tile.has_bid:
        label = _("{facts}. Has bid").format(facts=label)
    if tile.known:
        label = f"{label}. {words.side(tile.known).name}"
    if tile.claim:
        said = words.claimed(Claim(Secret.HAND, tile.claim))
        label = _("{facts}. Claims to have held {what}").format(facts=label, what=said)
    return f"{label}. {tile.unmasked.chip}" if tile.unmasked else label


def _icons(tile: _Tile) -> list[str]:
    role = tile.unmasked
    icons = [
        role and f"{role.icon} side-mark",
        tile.known and f"{tile.known} known {COURSE[tile.known]}",
        "check ready" if tile.has_bid else None,
        "bot bot-mark" if tile.bot and tile.is_own is None else None,  # or all others are bots
        *(icon for icon, _meaning in marks(tile.mate)),
    ]
    if role and role.character and not tile.mate.character:
        icons.append(f"{emblem(role.character)} emblem")
    return [icon for icon in icons if icon]


@worded_once  # most tiles are the same as at the last move
def _drawn(tile: _Tile) -> Markup:
    mate, post, shown = tile.mate, tile.post, tile.shown
    face = span(".face", aria_hidden="true")[
        post and span(".post")[art(post), words.post(post)],
        span(".mate-name")[tile.name],
        span(".mate-facts")[
            tile.counts_guns and mate.aboard and span(".guns")[art("gun"), mate.guns],
            map(badge, _icons(tile)),
            bool(mate.resumes) and span(".pips")[(pip(card.color) for card in mate.resumes)],
        ],
        tile.is_own and span(".you")[_("You")],
        tile.claim and span(".claimed")[map(pip, tile.claim)],
        shown
        and span(".shown", id=f"shown-{shown.seat}-{shown.guns}")[
            art("gun"), shown.guns, shown.doubled and "×2"
        ],
    ]
    looks = ["mate", post, tile.unmasked and COURSE[tile.unmasked.faction], *tile.states]
    frame = (button if tile.control else div)(dict(tile.control), class_=looks)
    return Markup(li[frame[span(".unseen")[_in_words(tile)], face]])


def _role(me: Me) -> _Role:
    chip = words.chip_name(words.current_chip(me))
    return _Role(me.faction, words.role_icon(me), chip, me.character)


def crew_strip(ui: Ui, sight: KrakenSight, choice: Choice) -> Element:
    view = sight.view
    held = posts(choice.team or Team(view.captain, view.lieutenant, view.navigator))

    def tile(seat: Seat, mate: Crewmate) -> _Tile:
        control = Attributes()
        if choice.choose:
            control = ui.tap(f"seat-{seat}", partial(choice.choose, seat), choice.why_not(seat))
            control["aria-pressed"] = "true" if seat in choice.chosen else None
        states = {
            "chosen": seat in choice.chosen,
            "gone": not mate.aboard,
            "rests": mate.off_duty and choice.signs_count,
            "due": seat in choice.due,
            "speaking": seat == choice.speaking,
        }
        guns = choice.guns_shown.get(seat)
        return _Tile(
            name=sight.names[seat],
            mate=mate,
            post=held.get(seat),
            bot=sight.bots.get(seat),
            is_own=None if choice.own is None else seat == choice.own,
            counts_guns=choice.counts_guns,
            shown=_Fist(seat, guns, seat in view.vote.doubled) if guns else None,
            has_bid=seat in choice.ready,
            known=choice.known.get(seat),
            claim=choice.claims.get(seat),
            unmasked=_role(choice.unmasked[seat]) if choice.unmasked else None,
            states=tuple(state for state, holds in states.items() if holds),
            control=tuple(control.items()),
        )

    return ol(
        "#crew-strip.crew", {"data-size": len(view.seats)}, aria_label=_("The crew, clockwise")
    )[[_drawn(tile(seat, mate)) for seat, mate in enumerate(view.seats)]]
