"""The crew, clockwise round their table, each wearing what lies in front of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from htpy import Attribute, Element, Node, button, div, li, ol, span
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import Crewmate
from kraken_table.feed_the_kraken.pieces import COURSE, Character, Color, Faction, Post, Team
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.text.bots import bot_label, is_bot_name
from kraken_table_web.text.language import _, named, ngettext, pgettext, series, titled
from kraken_table_web.ui.drawing import Attributes, Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.ring import seated
from kraken_table_web.ui.widgets import portrait

from ..cards import card_name, pip
from ..sight import KrakenSight
from ..staging.props import prop
from ..text import words
from ..text.character_words import character, emblem

# A screen reader gets a sentence in place of the parts that are seen.
_BUST, _FACTS = span(".bust", aria_hidden="true"), span(".mate-facts", aria_hidden="true")
_NAME = span(".mate-name", translate="no", aria_hidden="true")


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
    opens_a_sheet: bool = False
    claims: Mapping[Seat, tuple[Color, ...]] = field(default_factory=dict)  # the last team's hands
    known: Mapping[Seat, Faction] = field(default_factory=dict)  # to a player who is alone
    own: Seat | None = None  # that player's seat
    said: Mapping[Seat, str] = field(default_factory=dict)  # on a big screen: the latest claims
    signs_count: bool = True  # or else an off-duty player can be chosen like any other


def posts(team: Team) -> dict[Seat | None, Post]:
    return {
        team.navigator: Post.NAVIGATOR,
        team.lieutenant: Post.LIEUTENANT,
        team.captain: Post.CAPTAIN,
    }


def _is_not(faction: Faction) -> str:
    return {
        Faction.SAILOR: _("Not a Sailor"),
        Faction.PIRATE: _("Not a Pirate"),
        Faction.CULT: _("Not in the Cult"),
    }[faction]


def marks(mate: Crewmate) -> list[tuple[str, str]]:
    """Icons, and what each one means."""
    found = [
        (not mate.aboard, "overboard", pgettext("a player’s state", "Overboard")),
        (mate.off_duty, "off-duty", pgettext("a player’s state", "Off duty")),
        (not mate.tongue, "off-with-the-tongue", pgettext("a player’s state", "No tongue")),
        (mate.searched, "cabin-search", pgettext("a player’s state", "Cabin searched")),
        *((True, f"{faction} not", _is_not(faction)) for faction in dict.fromkeys(mate.is_not)),
    ]
    if mate.character:
        # Translators: {card} is a character’s name, of any gender.
        state = _("{card}, used") if mate.face_up else _("{card}, ready again")
        name = state.format(card=character(mate.character).name)
        found.append((True, f"{emblem(mate.character)} emblem", name))
    return [(icon, meaning) for applies, icon, meaning in found if applies]


@drawn_once
def badge(icon: str) -> Node:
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
    face: str
    mate: Crewmate
    post: Post | None
    bot: str | None  # its level
    is_own: bool | None  # None unless a player is alone with bots
    counts_guns: bool
    shown: _Fist | None
    has_bid: bool
    known: Faction | None
    claim: tuple[Color, ...] | None
    said: str | None
    unmasked: _Role | None


def _in_words(tile: _Tile) -> str:
    resumes = series(map(card_name, tile.mate.resumes))
    guns = tile.shown.guns if tile.shown else 0
    shows = ngettext("Shows {count} gun", "Shows {count} guns", guns)
    return titled(
        named(tile.name),
        tile.post and words.post(tile.post),
        words.guns(tile.mate.guns) if tile.counts_guns else None,
        *(meaning for _icon, meaning in marks(tile.mate)),
        resumes and _("Résumés: {cards}").format(cards=resumes),
        shows.format(count=guns) if guns else None,
        tile.bot and bot_label(tile.bot),
        _("Has bid") if tile.has_bid else None,
        tile.known and words.side(tile.known).name,
        # Translators: {what} is cards by colour, such as “1 red, 1 blue”.
        _("Claims to have held {what}").format(what=words.hand(tile.claim)) if tile.claim else None,
        tile.unmasked.chip if tile.unmasked else None,
    )


def _icons(tile: _Tile) -> list[str]:
    role = tile.unmasked
    icons = [
        role and f"{role.icon} true-side",
        tile.known and f"{tile.known} known {COURSE[tile.known]}",
        "bot bot-mark" if tile.bot and not is_bot_name(tile.name) else None,  # or its face says so
        *(icon for icon, _meaning in marks(tile.mate) if icon != "off-duty"),
    ]
    if role and role.character and not tile.mate.character:
        icons.append(f"{emblem(role.character)} emblem")
    return [icon for icon in icons if icon]


@drawn_once
def worn_post(post: Post) -> Node:
    return post is Post.CAPTAIN and prop("hat"), span(".post")[art(post), words.post(post)]


@drawn_once
def _guns(count: int) -> Node:
    return span(".guns")[art("gun"), count]


@drawn_once  # most are the same as at the last move, although a tap on them means something else
def _face(tile: _Tile) -> Node:
    mate, post, shown = tile.mate, tile.post, tile.shown
    return [
        span(".unseen")[_in_words(tile)],
        _BUST[
            portrait(tile.face),
            post and worn_post(post),
            tile.counts_guns and mate.aboard and _guns(mate.guns),
            mate.off_duty and badge("off-duty sign"),
            tile.has_bid and prop("fist", "ready"),
            tile.claim and span(".claimed")[map(pip, tile.claim)],
            shown
            and span(".shown", id=f"shown-{shown.seat}-{shown.guns}")[
                art("gun"), shown.guns, shown.doubled and "×2"
            ],
        ],
        _NAME[tile.name],
        _FACTS[
            # Translators: Under the player’s own face: about 4 letters.
            tile.is_own and span(".you")[_("You")],
            map(badge, _icons(tile)),
            bool(mate.resumes) and span(".pips")[(pip(card.color) for card in mate.resumes)],
        ],
        tile.said and span(".mate-said", aria_hidden="true")[tile.said],
    ]


@drawn_once
def _drawn(tile: _Tile, place: str, *states: str, **control: Attribute) -> Node:
    looks = ["mate", tile.post, tile.unmasked and COURSE[tile.unmasked.faction], *states]
    return li(style=place)[
        (button if control else div)(control, class_=" ".join(filter(None, looks)))[_face(tile)]
    ]


def _role(me: Me) -> _Role:
    chip = words.chip_name(words.current_chip(me))
    return _Role(me.faction, words.role_icon(me), chip, me.character)


def crew_strip(ui: Ui, sight: KrakenSight, choice: Choice, **attributes: str) -> Element:
    view, faces = sight.view, ui.faces(sight.names)
    held = posts(choice.team or Team(view.captain, view.lieutenant, view.navigator))

    def tile(seat: Seat, mate: Crewmate) -> Markup:
        control = Attributes()
        if choice.choose:
            control = ui.tap(f"seat-{seat}", partial(choice.choose, seat), choice.why_not(seat))
            control["aria-pressed"] = "true" if seat in choice.chosen else None
            control["aria-haspopup"] = "dialog" if choice.opens_a_sheet else None
        states = {
            "chosen": seat in choice.chosen,
            "gone": not mate.aboard,
            "rests": mate.off_duty and choice.signs_count,
            "due": seat in choice.due,
            "speaking": seat == choice.speaking,
        }
        guns = choice.guns_shown.get(seat)
        shown = _Tile(
            name=sight.names[seat],
            face=faces[seat],
            mate=mate,
            post=held.get(seat),
            bot=sight.bots.get(seat),
            is_own=None if choice.own is None else seat == choice.own,
            counts_guns=choice.counts_guns,
            shown=_Fist(seat, guns, seat in view.vote.doubled) if guns else None,
            has_bid=seat in choice.ready,
            known=choice.known.get(seat),
            claim=choice.claims.get(seat),
            said=choice.said.get(seat),
            unmasked=_role(choice.unmasked[seat]) if choice.unmasked else None,
        )
        return _drawn(shown, seated(seat, len(faces)), *filter(states.get, states), **control)

    strip = {"id": "crew-strip", "data-size": str(len(view.seats))} | attributes
    return ol(".crew", strip, aria_label=_("The crew, clockwise"))[
        Markup().join(tile(seat, mate) for seat, mate in enumerate(view.seats))
    ]
