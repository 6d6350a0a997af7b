"""One seat is secretly the stowaway. Everybody points at once, and the crew needs a majority."""

from dataclasses import dataclass

from kraken_table.core.rules import Action, Ask, Outcome, Padding, Rules


class StowawayAction(Action, family=True):
    """Any action of this game."""


class Point(StowawayAction):
    at: int


@dataclass(frozen=True, slots=True)
class View:
    pointed: tuple[int, ...]  # by seat, once all have
    is_stowaway: bool | None  # None for a spectator


class Stowaway:
    def __init__(self, terms, chance):
        self._seats = range(terms.players)
        self._stowaway = chance.pick("stowaway", self._seats)
        self._pointed = ()
        self.disclosures = self.moment = 0

    def script(self):
        due = {seat: tuple(Point(at) for at in self._seats if at != seat) for seat in self._seats}
        answers = yield Ask("point", due, secret=True)
        self._pointed = tuple(answers[seat].at for seat in self._seats)
        self.disclosures = self.moment = 1
        if 2 * self._pointed.count(self._stowaway) > len(self._seats):
            return Outcome(tuple(seat for seat in self._seats if seat != self._stowaway))
        return Outcome((self._stowaway,))

    def view(self, seat, _step, _answer):
        return View(self._pointed, None if seat is None else seat == self._stowaway)


RULES = Rules(
    name="stowaway",
    version=1,
    actions=StowawayAction,
    settle=lambda _players, _options: {},
    begin=Stowaway,
    view=View,
    outcome=Outcome,
    own_field="is_stowaway",
    seats=range(3, 7),
    padding=Padding(actions=256, news=64, notebook=64),
)
