"""A game set up by hand, so that a test can say just what matters to its rule."""

from dataclasses import replace

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.maps import START
from kraken_table.feed_the_kraken.pieces import Card, CardAction, Chip, Color
from tests.stacked import Stacked

UPRISING = Card(Color.YELLOW, CardAction.UPRISING)
BLUE_DRUNK = Card(Color.BLUE, CardAction.DRUNK)
DISARMED = Card(Color.BLUE, CardAction.DISARMED)
RED_DRUNK = Card(Color.RED, CardAction.DRUNK)
MERMAID = Card(Color.RED, CardAction.MERMAID)
TELESCOPE = Card(Color.RED, CardAction.TELESCOPE)
ARMED = Card(Color.RED, CardAction.ARMED)

_CHIPS = {"S": Chip.SAILOR, "P": Chip.PIRATE, "L": Chip.CULT_LEADER, "C": Chip.CULTIST}
# By seat: Sailor, Pirate, Leader, Cultist. At seven, 4 and 5 are the Pirates and 6 leads the Cult.
CREWS = {
    5: "SSPPL",
    6: "SSSPPL",
    7: "SSSSPPL",
    8: "SSSSPPLP",
    9: "SSSSPPLPS",
    10: "SSSSPPLPSP",
    11: "SSSSPPLPSPC",
}
# Where DISARMED, the card with the least to it, sails onto each map action of the long journey.
BEFORE_SEARCH, BEFORE_TONGUE, BEFORE_FLOGGING, BEFORE_KRAKEN = "0,2", "-1,5", "-2,6", "0,8"


class Rig(Referee):
    """Seat 0 is captain. `marks` such as off_duty=[1] or guns={2: 0} change the crew.

    Characters are off unless `cast` deals some by seat. The other seats then get any others.
    """

    def __init__(
        self,
        crew=7,
        journey="quick",
        *,
        captain=0,
        deck=(),
        cast=None,
        wishes=None,
        rules=RULES.version,
        **marks,
    ):
        chips = [_CHIPS[letter] for letter in CREWS.get(crew, crew)]
        bags = [chip for chip in chips if chip.faction != "cult"]
        stack = {"captain": [captain], "bags": [bags], "chips": [chips], "deck": [deck]}
        stack["characters"] = [[(cast or {}).get(seat) for seat in range(len(chips))]]

        def begin(terms, chance):
            play = RULES.begin(terms, chance)
            self.voyage, self.board, self.piles = play.voyage, play.voyage.board, play.voyage.piles
            assert [book.dealt.chip for book in self.voyage.notebooks] == chips
            assert self.piles.draw_pile[: len(deck)] == list(deck)
            self._mark(**marks)
            return play

        options = {"journey": journey, "characters": cast is not None, "leave_out": []}
        terms = replace(agree_terms(RULES, len(chips), 0, options), rules=rules)
        super().__init__(replace(RULES, begin=begin), terms, Stacked(stack | (wishes or {})))

    def _mark(
        self, gone=(), off_duty=(), tongueless=(), searched=(), used=(), guns=None, resumes=None
    ):
        for seat in used:
            card = self.voyage.notebooks[seat].dealt.character
            self.board.mark(seat, character=card, face_up=True)
        for seat, held in (guns or {}).items():
            self.board.arm(seat, held - self.board.seats[seat].guns)
        for seat, count in (resumes or {}).items():
            self.board.mark(seat, resumes=(RED_DRUNK,) * count)
        for seat in gone:
            self.board.put_overboard(seat)
        for seat in off_duty:
            self.board.mark(seat, off_duty=True)
        for seat in tongueless:
            self.board.mark(seat, tongue=False)
        for seat in searched:
            self.board.mark(seat, searched=True)

    # What the table sees

    @property
    def public(self):
        return self.view(None)

    @property
    def step(self):
        return self.public.step

    @property
    def guns(self):
        return [mate.guns for mate in self.public.seats]

    @property
    def off_duty(self):
        return {seat for seat, mate in enumerate(self.public.seats) if mate.off_duty}

    def events(self, kind):
        return [event for event in self.public.log if isinstance(event, kind)]

    # What a seat sees

    def me(self, seat):
        return self.view(seat).me

    def notes(self, seat, kind):
        return [noted.note for noted in self.me(seat).notes if isinstance(noted.note, kind)]

    def choices(self, seat, kind=do.Deed):
        """Its legal actions of that kind. Talk is left out unless it is asked for."""
        legal = (action for action in self.legal_actions(seat) if isinstance(action, kind))
        return tuple(a for a in legal if issubclass(kind, do.Talk) or not isinstance(a, do.Talk))

    def can_play(self, seat):
        return bool(self.choices(seat, do.PlayCharacter))

    def bids(self, seat):
        return [bid.guns for bid in self.choices(seat, do.Bid)]

    def aims(self, seat):
        return {aim.targets for aim in self.choices(seat, do.Aim)}

    def targets(self, seat):
        return {action.target for action in self.choices(seat)}

    def appointable(self):
        choices = self.choices(self.board.captain, do.Appoint)
        return {seat for team in choices for seat in (team.lieutenant, team.navigator)}

    # Playing

    def act(self, action):
        (seat,) = self.waiting_on()
        self.apply(seat, action)
        return self

    def everybody(self, actions=None):
        """Finish this step. Whoever is not named takes their first choice."""
        actions = actions or {}
        assert actions.keys() <= set(self.waiting_on())
        for seat in self.waiting_on():
            self.apply(seat, actions.get(seat) or self.legal_actions(seat)[0])
        return self

    def until(self, step):
        """Play on, with everybody's first choices."""
        while self.step != step:
            assert self.outcome is None
            self.everybody()
        return self

    def use(self, seat, *targets):
        """Play that seat's character, and aim it if any targets are named."""
        card = self.me(seat).character
        self.apply(seat, do.PlayCharacter(card))
        return self.act(do.Aim(card, targets)) if targets else self

    def appoint(self, team=None):
        return self.act(do.Appoint(*team)) if team else self.everybody()

    def vote(self, bids=None):
        if self.step == "appointed":
            self.act(do.CallVote())
        assert self.step == "vote"
        return self.everybody({seat: do.Bid(guns) for seat, guns in (bids or {}).items()})

    def decide(self, *, accept):
        (seat,) = self.waiting_on()
        return self.act(next(one for one in self.choices(seat, do.Decide) if one.accept == accept))

    def settle(self):
        return self.act(do.SettleVote())

    def deal(self, team=None):
        """Play on until the officers hold their cards."""
        if self.step == "appoint":
            self.appoint(team)
        while self.step in ("appointed", "vote", "guns_shown", "draw"):
            self.everybody()
        return self

    def jump(self, team=None):
        return self.deal(team).everybody().act(do.Jump())

    def sail(self, card=None, team=None, origin=START):
        """Play a navigation through its reveal. A card that is named is the one that sails."""
        self.board.wake += (origin,)
        self.deal(team)
        while self.step != "reveal":
            self.everybody()
        if card not in (None, *self.voyage.logbook):
            pile = next(p for p in (self.piles.discards, self.piles.draw_pile) if card in p)
            pile[pile.index(card)], self.voyage.logbook = self.voyage.logbook[0], [card]
        return self.act(do.Reveal())

    def ritual(self, ritual, team=None, origin=START):
        """Play an Uprising up to the turn of that ritual card."""
        cards = self.voyage.ritual_cards
        cards.insert(0, cards.pop(cards.index(ritual)))
        self.sail(UPRISING, team, origin)
        return self.act(do.Reveal()) if self.step == "uprising" else self

    def convert(self, target):
        self.ritual("conversion").everybody({self.voyage.leader: do.Point(target)})
        return self.everybody()


def holding(*cards, **rest):
    """A game in which seat 3 holds the first of these characters, seat 4 the next, and so on."""
    return Rig(cast=dict(enumerate(cards, start=3)), **rest)
