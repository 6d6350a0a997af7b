"""Putting a claim or an accusation on the record. Nothing here knows whether it is true."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, h3, p, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Accuse, Claim, Talk
from kraken_table.feed_the_kraken.pieces import Secret, Sighting
from kraken_table_web.text.language import _, named
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import name_button, pick_button

from ..cards import pip
from ..sight import KrakenSight
from ..text import words
from ..text.story import Story
from ..text.teller import Line
from .sheets import facts


@dataclass(frozen=True, slots=True)
class Floor:
    sight: KrakenSight
    may_say: Sequence[Sequence[Talk]]  # by seat
    speak: Callable[[Seat, Talk], None]
    lone: Seat | None = None  # the seat of a player who is alone, and so the only one to speak

    def everybody(self, ui: Ui, give_floor: Callable[[Seat], None]) -> Sheet:
        names, about = self.sight.names, Story(self.sight.names).about
        # While a prompt has the player pick somebody, this is the only way to a bot's sheet.
        bots = [
            pick_button(ui.tap(f"bot-{it}", partial(give_floor, it)))[
                art("bot"), span[about(_("Ask {name}"), name=it)]
            ]
            for it in self.sight.bots
        ]
        asking = bool(bots) and div(".asking.picks.two")[bots]
        if self.lone is not None:
            return Sheet(_("For the record"), [self.one(ui, self.lone).body, asking])
        accusers = [
            name_button(ui, f"speaker-{seat}", names[seat], partial(give_floor, seat))
            for seat, said in enumerate(self.may_say)
            if any(isinstance(talk, Accuse) for talk in said)
        ]
        body = [
            p(".fine")[_("Optional, and true or not. The replay will show who lied.")],
            (self._claims(ui, sighting) for sighting in self.sight.view.sightings),
            bool(accusers) and [h3[_("Who wants to accuse somebody?")], div(".picks")[accusers]],
            asking,
        ]
        return Sheet(_("For the record"), body)

    def one(self, ui: Ui, seat: Seat, questions: Node = None) -> Sheet:
        """A player's badges in words, and what they may say or, for a bot, be asked."""
        names, speak = self.sight.names, partial(self.speak, seat)
        accused = [
            name_button(ui, f"accuse-{talk.target}", names[talk.target], partial(speak, talk))
            for talk in self.may_say[seat]
            if isinstance(talk, Accuse)
        ]
        title = Story.told_to(self.sight).about(
            Line(
                _("{name} says that this is no Sailor:"), name=_("You say that this is no Sailor:")
            ),
            name=seat,
        )
        body = [
            facts(self.sight.view, seat),
            questions,
            (self._claims(ui, seen) for seen in self.sight.view.sightings if seen.seat == seat),
            bool(accused) and [h3[title], div(".picks")[accused]],
        ]
        return Sheet(named(names[seat]), body, self._accuse(ui, seat))

    def _accuse(self, ui: Ui, seat: Seat) -> Node:
        if self.lone is None or Accuse(seat) not in self.may_say[self.lone]:
            return None
        label = Story.told_to(self.sight).about(_("Say that {name} is no Sailor"), name=seat)
        return ui.button(f"accuse-{seat}", label, partial(self.speak, self.lone, Accuse(seat)))

    def _claims(self, ui: Ui, sighting: Sighting) -> Node:
        seat, story = sighting.seat, Story.told_to(self.sight)
        claims = [
            say for say in self.may_say[seat] if isinstance(say, Claim) and say.of is sighting.of
        ]
        question = {
            Secret.HAND: Line(_("{name} claims to have held:"), name=_("You claim to have held:")),
            Secret.DISCARDS: Line(
                _("{name} says that the discards were:"), name=_("You say that the discards were:")
            ),
            Secret.TOP_CARD: Line(
                _("{name} says that the top card was:"), name=_("You say that the top card was:")
            ),
            Secret.CABIN: Line(
                _("{name} says that {other} is:"), name=_("You say that {other} is:")
            ),
        }[sighting.of]
        buttons = [
            button(
                ".pick.claim",
                ui.tap(f"claim-{seat}-{claim.of}-{at}", partial(self.speak, seat, claim)),
            )[
                span(".pips")[art(claim.faction) if claim.faction else map(pip, claim.colors)],
                words.claim_label(claim),
            ]
            for at, claim in enumerate(claims)
        ]
        title = story.about(question, name=seat, other=sighting.cabin or 0)
        return bool(buttons) and [h3[title], div(".picks")[buttons]]
