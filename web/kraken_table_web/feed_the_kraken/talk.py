"""Putting a claim or an accusation on the record. Nothing here knows whether it is true."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from htpy import Node, button, div, h3, p, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Accuse, Claim, Talk
from kraken_table.feed_the_kraken.pieces import Secret, Sighting
from kraken_table_web.language import _, named
from kraken_table_web.ui import Sheet, Ui, art

from . import words
from .cards import pip
from .sheets import facts
from .sight import KrakenSight
from .story import Story


@dataclass(frozen=True, slots=True)
class Floor:
    sight: KrakenSight
    may_say: Sequence[Sequence[Talk]]  # by seat
    speak: Callable[[Seat, Talk], None]
    lone: Seat | None = None  # the seat of a player who is alone, and so the only one to speak

    def everybody(self, ui: Ui, give_floor: Callable[[Seat], None]) -> Sheet:
        if self.lone is not None:
            return replace(self.one(ui, self.lone), title=_("For the record"))
        accusers = [
            self._name_button(ui, f"speaker-{seat}", seat, partial(give_floor, seat))
            for seat, said in enumerate(self.may_say)
            if any(isinstance(talk, Accuse) for talk in said)
        ]
        body = [
            p(".fine")[_("Optional, and true or not. The replay will show who lied.")],
            (self._claims(ui, sighting) for sighting in self.sight.view.sightings),
            bool(accusers) and [h3[_("Who wants to accuse somebody?")], div(".picks")[accusers]],
        ]
        return Sheet(_("For the record"), body)

    def one(self, ui: Ui, seat: Seat) -> Sheet:
        """A player's badges in words, and what they may say."""
        accused = [
            self._name_button(
                ui, f"accuse-{talk.target}", talk.target, partial(self.speak, seat, talk)
            )
            for talk in self.may_say[seat]
            if isinstance(talk, Accuse)
        ]
        title = Story.told_to(self.sight).about(_("{name} says that this is no Sailor:"), name=seat)
        body = [
            facts(self.sight.view, seat),
            (self._claims(ui, seen) for seen in self.sight.view.sightings if seen.seat == seat),
            bool(accused) and [h3[title], div(".picks")[accused]],
        ]
        return Sheet(named(self.sight.names[seat]), body, self._accuse(ui, seat))

    def _accuse(self, ui: Ui, seat: Seat) -> Node:
        if self.lone is None or Accuse(seat) not in self.may_say[self.lone]:
            return None
        label = Story.told_to(self.sight).about(_("Say that {name} is no Sailor"), name=seat)
        return ui.button(f"accuse-{seat}", label, partial(self.speak, self.lone, Accuse(seat)))

    def _name_button(self, ui: Ui, name: str, seat: Seat, handler: Callable[[], None]) -> Node:
        return button(".pick", ui.tap(name, handler))[
            span(".pick-name")[named(self.sight.names[seat])]
        ]

    def _claims(self, ui: Ui, sighting: Sighting) -> Node:
        seat, story = sighting.seat, Story.told_to(self.sight)
        claims = [
            say for say in self.may_say[seat] if isinstance(say, Claim) and say.of is sighting.of
        ]
        question = {
            Secret.HAND: _("{name} claims to have held:"),
            Secret.DISCARDS: _("{name} says that the discards were:"),
            Secret.TOP_CARD: _("{name} says that the top card was:"),
            Secret.CABIN: _("{name} says that {other} is:"),
        }[sighting.of]
        buttons = [
            button(
                ".pick.claim",
                ui.tap(f"claim-{seat}-{claim.of}-{at}", partial(self.speak, seat, claim)),
            )[
                span(".pips")[art(claim.faction) if claim.faction else map(pip, claim.colors)],
                words.claimed(claim),
            ]
            for at, claim in enumerate(claims)
        ]
        title = story.about(question, name=seat, other=sighting.cabin or 0)
        return bool(buttons) and [h3[title], div(".picks")[buttons]]
