"""Moments that take the whole screen, with neither chart nor crew to give away what follows."""

from dataclasses import dataclass

from htpy import Node, div, p, span

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Faction, Team
from kraken_table_web.play.show import Moment
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, labelled, prose, titled
from kraken_table_web.ui.drawing import Page, art
from kraken_table_web.ui.markup import make_lasting
from kraken_table_web.ui.widgets import actions, heading

from .. import cards
from ..sight import KrakenSight
from ..text import words
from ..text.character_words import character
from ..text.story import Story
from ..text.teller import Line
from .props import Players, flipping, prop, waves

# Seconds until the result shows, and until the end. Its sound and its styles keep the same time.
_TIMING: dict[Sound, tuple[float, float]] = {
    "card": (0.9, 2),
    "search": (1.2, 2.4),
    "flog": (2, 2.8),
    "tongue": (1.1, 2.2),
    "jump": (1.5, 2.8),
    "feed": (2.2, 3.4),
    "cult": (1.6, 3.4),
    "character": (0.5, 1.6),
}


@dataclass(frozen=True, slots=True)
class Spotlight:
    kind: Sound | None  # None for one that stands still
    picture: Node
    title: str
    text: str
    label: str
    tint: str = ""

    def __post_init__(self) -> None:
        make_lasting(self, "picture")

    @property
    def turn(self) -> float:
        return _TIMING[self.kind][0] if self.kind else 0

    def moment(self, name: str) -> Moment | None:
        return self.kind and Moment(name, _TIMING[self.kind][1], ((0, self.kind),))

    def page(self, scene: str, bar: Node, skip: Node, button: Node) -> Page:
        picture = div(".set-pieces", aria_hidden="true")[self.picture]
        body = div(class_=["centre", self.tint], style=f"--turn:{self.turn}s")[
            div(".set", data_kind=self.kind or "still")[picture, skip],
            heading(self.title),
            p(".purpose")[self.text],
        ]
        return Page(scene, "spotlight", [bar, body, button and actions(button)], self.title)


def face_down(sight: KrakenSight, players: Players, *, on_one_phone: bool) -> Spotlight:
    story, view = Story.told_to(sight), sight.view
    how = _("Lay the phone where everybody can see it. Once the card is turned, you may all speak.")
    if story.you is not None or not on_one_phone:
        how = _("The navigator has chosen, and the captain turns it over.")
    picture = [cards.back(), players.team(Team(view.captain, view.lieutenant, view.navigator))]
    title = story.about(
        Line(_("{name} has the card"), name=_("You have the card")), name=view.captain
    )
    return Spotlight(None, picture, title, how, _("Turn the card"))


def spotlight(sight: KrakenSight, players: Players, event: events.Event) -> Spotlight | None:
    story = Story.told_to(sight)
    match event:
        case events.Sailed(team, card, space):
            name, rule = words.card_action(card.action)
            if spaces(sight.view.journey)[space].victory:
                rule = _("The voyage ends here, without the card’s action.")
            title = labelled(words.color_name(card.color), words.direction(card.color))
            picture = [span(".rays"), flipping(cards.face(card)), players.team(team)]
            return Spotlight("card", picture, title, titled(name, rule), _("Set sail"), card.color)
        case events.RitualRevealed(ritual):
            name, rule = words.ritual(ritual)
            how = _("The Leader stays hidden throughout.")
            turned = cards.placard(words.picture(ritual), _("Ritual"), name, "yellow")
            picture = [prop("eye"), _tentacles(), flipping(turned), waves("near")]
            label = _("Begin the ritual")
            return Spotlight("cult", picture, name, prose(rule, how), label, "yellow")
        case events.CabinSearched(by, target):
            cabin = span(".cabin")[players.figure(target), prop("door")]
            return Spotlight(
                "search",
                [cabin, players.figure(by, "searcher", hat=True), prop("lantern")],
                story.about(_("A search of {name}’s cabin"), name=target),
                _("Only the captain sees what it hides, and may say anything."),
                _("Continue"),
            )
        case events.Flogged(target=target, is_not=is_not):
            what = words.side(is_not).member
            return Spotlight(
                "flog",
                [players.figure(target), prop("whip"), _sides(is_not)],
                story.about(
                    # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form
                    # for after “is”.
                    Line(_("{name} is not {what}"), name=_("You are not {what}")),
                    name=target,
                    what=what,
                ),
                _("The lash never lies. Either of the other two sides is still possible."),
                _("Back to the chart"),
            )
        case events.TongueCut(target=target):
            speech = [prop("bubble", "upper"), prop("bubble", "lower"), prop("knife")]
            return Spotlight(
                "tongue",
                [players.figure(target), speech, art("off-with-the-tongue", "prop stamp")],
                story.about(Line(_("{name} falls silent"), name=_("You fall silent")), name=target),
                story.tell(event) or "",
                _("Back to the chart"),
            )
        case events.Jumped(seat):
            return Spotlight(
                "jump",
                [waves("far"), prop("plank"), players.figure(seat), prop("splash"), waves("near")],
                story.about(
                    Line(_("{name} jumps overboard"), name=_("You jump overboard")), name=seat
                ),
                _("Both cards sink unseen. You still win if your side does.")
                if seat == story.you
                else _(
                    "Both cards sink unseen. They must stay silent, but still win with their side."
                ),
                _("Back to the chart"),
            )
        case events.CharacterPlayed(seat, which):
            played = character(which)
            title = story.about(
                Line(_("{name} plays the {card}"), name=_("You play the {card}")),
                name=seat,
                card=played.name,
            )
            picture = [span(".rays"), players.figure(seat), flipping(cards.character_card(which))]
            return Spotlight("character", picture, title, played.effect, _("Continue"))
        case events.Fed(target=target):
            # The same wait whoever it was.
            victim = players.figure(target)
            return Spotlight(
                "feed",
                [prop("eye"), waves("far"), _tentacles(), victim, prop("splash"), waves("near")],
                story.about(
                    Line(_("{name} goes over the side"), name=_("You go over the side")),
                    name=target,
                ),
                _("The water boils. Was this the Cult Leader?"),
                _("Find out"),
                "yellow",
            )
    return None


def _tentacles() -> Node:
    return [span(".rising")[prop("tentacle")]] * 4


def _sides(is_not: Faction) -> Node:
    def side(faction: Faction) -> Node:
        return span(class_=[COURSE[faction], {"ruled-out": faction is is_not}])[
            art(faction), words.side(faction).name
        ]

    return span(".three-sides")[map(side, (Faction.PIRATE, Faction.CULT, Faction.SAILOR))]
