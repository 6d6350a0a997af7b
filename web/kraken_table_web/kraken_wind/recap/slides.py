"""Which few moments tell a game, over the chart of its gold. The assistant's record serves too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.assistant.actions import Entry
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import Booked
from kraken_table.kraken_wind.game import View
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.recap.story import Part, Script, Slide
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, listed, named, ngettext, pgettext, say

from ..pieces import ship_art
from ..text.story import Teller
from .awards import awards, honour
from .gold import fortunes, gold_chart, takings

_A_HAUL = 3  # more than any one sale


@dataclass(frozen=True, slots=True)
class _Highlight:
    round: int  # how many rolls there had been
    title: str
    text: str
    seats: Sequence[Seat]
    sound: Sound


def script(sight: Sight[View | Chart], tell: Teller) -> Script:
    game = _Game(sight, tell)

    def slide(place: int) -> Slide:
        highlights = game.highlights()
        shown, since = highlights[place], highlights[place - 1].round if place else 0
        parts = [Part(seat, f"wind-seat-{seat}", ship_art(seat)) for seat in shown.seats]
        picture = gold_chart(game.gold, game.numbers, sight.names, since, shown.round)
        number = game.numbers[shown.round]
        return Slide(number, shown.title, shown.text, parts, picture, sound=shown.sound)

    slides = [partial(slide, place) for place in range(len(game.highlights()))]
    return Script(slides, awards(sight.view), honour)


class _Game:
    def __init__(self, sight: Sight[View | Chart], tell: Teller) -> None:
        self._names, self._tell = sight.names, tell
        self.gold = fortunes(sight.view.log, len(sight.names))
        self._last = len(self.gold) - 1
        # What the table called each round: an assistant's count may have been put right.
        self.numbers = [0, *(it.round for it in sight.view.log if isinstance(it, events.Rolled))]
        self._sales: list[tuple[int, events.Event, Seat, int]] = []  # with the round and the gold
        self._hits: list[tuple[int, events.Event, Seat, int]] = []  # with all that was lost
        number = 0
        for event in sight.view.log:
            number += isinstance(event, events.Rolled)
            seat, gold = takings(event) or (0, 0)
            match event:
                case events.Traded() | Booked(entry=Entry.PORT_SALE | Entry.LOVED_SALE):
                    self._sales.append((number, event, seat, gold))
                case events.Hit(cargo=cargo):
                    self._hits.append((number, event, seat, len(cargo) - gold))
                case Booked(entry=Entry.HIT):
                    self._hits.append((number, event, seat, -gold))

    def highlights(self) -> list[_Highlight]:
        found = [*self._takings(), *self._lead()]
        found += [self._start(), self._halfway()][len(found) :]  # so that there are three
        return [*sorted(found, key=lambda it: it.round), self._finish()]

    def _leaders(self, number: int) -> list[Seat]:
        return [seat for seat, it in enumerate(self.gold[number]) if it == max(self.gold[number])]

    def _say(self, text: str, seats: Sequence[Seat], gold: int, **more: object) -> str:
        who = listed(named(self._names[seat]) for seat in seats)
        return say(text, name=who, count=gold, **more)

    def _takings(self) -> Iterator[_Highlight]:
        if self._hits:
            number, hit, seat, lost = max(self._hits, key=lambda it: it[-1])
            if lost:
                text = self._tell(hit, self._names)
                yield _Highlight(number, _("The cruellest blow"), text, [seat], "hit")
        if self._sales:
            number, sale, seat, _gold = self._sales[0]
            yield _Highlight(
                number, _("The first sale"), self._tell(sale, self._names), [seat], "sale"
            )
            earned = Counter(
                (then, by) for then, _sale, by, gold in self._sales for _coin in range(gold)
            )
            (number, seat), gold = earned.most_common(1)[0]
            if gold >= _A_HAUL:
                text = ngettext(
                    "{name} takes {count} gold in a single round.",
                    "{name} takes {count} gold in a single round.",
                    gold,
                )
                text = self._say(text, [seat], gold)
                yield _Highlight(number, _("The best haul"), text, [seat], "sale")

    def _lead(self) -> Iterator[_Highlight]:
        """The round from which the winner ended every round ahead."""
        winners, number = self._leaders(self._last), self._last
        while number and self._leaders(number - 1) == winners:
            number -= 1
        if len(winners) == 1 and number:
            behind = max(max(then) - then[winners[0]] for then in self.gold[:number])
            title, text = _("The lead that held"), _("{name} goes ahead for good.")
            if behind >= _A_HAUL:
                title = _("The comeback")
                text = ngettext(
                    "Once {count} gold behind, {name} goes ahead for good.",
                    "Once {count} gold behind, {name} goes ahead for good.",
                    behind,
                )
            yield _Highlight(number, title, self._say(text, winners, behind), winners, "sail")

    def _start(self) -> _Highlight:
        ships = len(self._names)
        text = ngettext(
            "{count} ship leaves port with an empty hold.",
            "{count} ships leave port with empty holds.",
            ships,
        ).format(count=ships)
        return _Highlight(0, pgettext("story title", "Casting off"), text, (), "sail")

    def _halfway(self) -> _Highlight:
        number = self._last // 2
        leaders = self._leaders(number)
        most = max(self.gold[number])
        text = ngettext("{name} leads with {count} gold.", "{name} leads with {count} gold.", most)
        if leaders[1:]:
            # Translators: {name} is two names or more.
            text = ngettext(
                "{name} are level, with {count} gold.", "{name} are level, with {count} gold.", most
            )
        text = self._say(text, leaders, most)
        return _Highlight(number, _("Halfway"), text, leaders[:3], "roll")

    def _finish(self) -> _Highlight:
        winners, (*_rest, second, most) = self._leaders(self._last), sorted(self.gold[-1])
        # Translators: {margin} is a number.
        text = ngettext(
            "{name} wins with {count} gold, {margin} ahead of the next ship.",
            "{name} wins with {count} gold, {margin} ahead of the next ship.",
            most,
        )
        if winners[1:]:
            # Translators: {name} is two names or more.
            text = ngettext(
                "{name} share the win, with {count} gold each.",
                "{name} share the win, with {count} gold each.",
                most,
            )
        text = self._say(text, winners, most, margin=most - second)
        return _Highlight(self._last, _("The reckoning"), text, winners[:3], "bank")
