"""What one seat, or a spectator, can work out about everybody's faction."""

from collections.abc import Mapping, Sequence
from copy import copy

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken import notes as told
from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Character, Faction, Post, Ritual, Secret, Team
from kraken_table.feed_the_kraken.setup import GUNS_EACH
from kraken_table.feed_the_kraken.views import Me, View

from . import tells
from .course import (
    FACTIONS,
    HUE,
    LATE,
    SIDE,
    Hand,
    Waters,
    full_deck,
    hand_of,
    hands,
    voyages_left,
    waters_at,
)
from .fitted import NUMBERS, Company
from .silence import Silence
from .testimony import Account, likelihood
from .worlds import (
    CULTIST,
    DEALT,
    LEADER,
    NEVER,
    ROLES,
    Clue,
    Odds,
    Worlds,
    about,
    allowed_roles,
    by_role,
    deals,
)

_POSTS = tuple(Post)
_UNHEARD: tuple[Account, ...] = (Account(),) * 3
_LEADER_FED = saw.Won(Faction.CULT, leader_fed=True)
_TELLS_NOTHING = {saw.RoundBegan, saw.GunsShown, saw.WentOffDuty, saw.CaptainChanged}  # for speed
_ACCUSATIONS = 2  # of each player, beyond which nobody listens


def beliefs(view: View) -> tuple[Mapping[Faction, float], ...]:
    """By seat, the chance of each faction, from nothing but this view."""
    return tuple(
        dict(zip(FACTIONS, (sailor, pirate, cultist + leader), strict=True))
        for sailor, pirate, cultist, leader in mind(view, view.me).odds
    )


_LATEST: dict[Seat | None, "Mind"] = {}  # only to save time: a view gives the same mind without it


def mind(view: View, me: Me | None) -> "Mind":
    """That of the view's own seat, or for None, that of anybody who is watching."""
    seat = me.seat if me else None
    latest = _LATEST.get(seat)
    _LATEST[seat] = found = latest.following(view, me) if latest else Mind(view, me)
    return found


class Mind:
    """Reads the log and a seat's notes in order. It ends up the same however often it paused."""

    def __init__(self, view: View, me: Me | None) -> None:
        self._allowed = allowed_roles(len(view.seats), me)
        self.worlds = deals(self._allowed)
        self.at_appointments: Mapping[int, Worlds] = {}  # by index of the log. A spectator's only
        self._watched = 0
        self._seat = me.seat if me else None
        self._journey = view.journey
        self._log: Sequence[saw.Event] = ()
        self._notes: Sequence[told.Noted] = ()
        self._aboard = frozenset(range(len(view.seats)))
        self._exposed: frozenset[Seat] = frozenset()  # searched or flogged: not to be converted
        self._touched: Seat | None = None  # in the conversion under way, if this seat knows
        self._team = Team(view.captain, None, None)
        self._guns: Sequence[int] = (GUNS_EACH,) * len(view.seats)
        self.stage = "early"
        self._has_converted = False
        self._quarrels: tuple[tuple[Seat, Seat], ...] = ()  # accusations that have counted
        self.silence, self.company = Silence(), Company.TALKING
        self._ship, self._left = START, full_deck(view.journey)
        # The navigation under way, and then the last one, as far as it has been weighed.
        self._seen = _UNHEARD
        self.last: saw.Sailed | None = None
        self.last_at = 0
        self.drawn_from, self.accounts = self.waters, _UNHEARD
        self._discards: Hand | None = None
        self._weighed: Sequence[float] = ()
        self._read(view, me)

    def following(self, view: View, me: Me | None) -> "Mind":
        """The mind for that view, which need not start afresh if the view follows from its own."""
        notes, read = me.notes if me else (), len(self._notes)
        if (
            (view.journey, len(view.seats)) != (self._journey, len(self._allowed))
            or view.log[: len(self._log)] != self._log
            or notes[:read] != self._notes
        ):
            return Mind(view, me)
        if len(notes) == read and len(view.log) == len(self._log):
            return self
        if len(notes) > read and (
            notes[read].moment < len(self._log)
            or allowed_roles(len(view.seats), me) != self._allowed
        ):
            return Mind(view, me)
        later = copy(self)
        later._read(view, me)
        return later

    @property
    def odds(self) -> Sequence[Odds]:
        """By seat, the chance of each role."""
        odds = list(self.worlds.odds)
        if self._touched is not None:  # known already, though the ritual has not ended
            odds[self._touched] = (0.0, 0.0, 1.0, 0.0)
        return odds

    @property
    def waters(self) -> Waters:
        return waters_at(self.company, self._journey, self._ship, self._left)

    def _read(self, view: View, me: Me | None) -> None:
        notes, at = me.notes if me else (), len(self._log)
        # The game ends in the same move as the Leader is fed, so no view has one without the other.
        self._fatal = view.log[-2] if view.log[-1] == _LEADER_FED else None
        for noted in notes[len(self._notes) :]:
            for event in view.log[at : noted.moment]:
                self._watch(event)
            at = noted.moment
            self._note(noted.note)
        for event in view.log[at:]:
            self._watch(event)
        self._log, self._notes = view.log, notes

    def _weigh(self, *clues: Clue) -> None:
        for clue in clues:
            self.worlds = self.worlds.given(clue)

    def _notice(self, *noticed: tells.Tell) -> None:
        others = (tell for tell in noticed if tell.by is None or tell.by != self._seat)
        self._weigh(*(tell.clue(self.company) for tell in others))

    def _only(self, seat: Seat, *roles: int) -> None:
        self._weigh(by_role(seat, [1 if role in roles else NEVER for role in ROLES]))

    def _note(self, note: told.Note) -> None:
        match note:
            case told.Chose(post, hand, kept) if kept:
                colors = hand_of([card.color for card in hand])
                seen = Account(colors, HUE[kept.color], len(hand))
                self._seen = _with(self._seen, _POSTS.index(post), seen)
            case told.SawChip(seat, chip, converted):
                self._only(seat, CULTIST if converted else DEALT[chip])
            case told.SawDiscards(cards) if self._shows_the_navigation(len(cards)):
                self._discards = hand_of([card.color for card in cards])
                self._weigh_navigation()
            case told.Touched(seat):
                self._touched = seat
            case told.Converted():
                self._touched = self._seat

    def _watch(self, event: saw.Event) -> None:
        self._watched += 1
        if type(event) in _TELLS_NOTHING:
            return
        # A change of company leaves what was weighed as it is, for words have been built on it.
        if (silence := self.silence.after(event)) is not self.silence:
            self.silence, self.company = silence, silence.company
        match event:
            case saw.Claimed():
                self._hear(event)
            case saw.Appointed(team):
                self._team = team
                if self._seat is None:
                    self.at_appointments = {**self.at_appointments, self._watched - 1: self.worlds}
                self._notice(*tells.appointment(team, self.stage))
            case saw.Voted():
                armed = [
                    seat for seat, guns in enumerate(self._guns) if guns and seat != self._seat
                ]
                self._notice(*tells.vote(self._team, event, armed, self.stage))
            case saw.Sailed():
                self._sail(event)
            case saw.Aimed(_, Character.SMUGGLER, (officer,)):
                self._seen = _with(self._seen, officer != self._team.captain, Account(size=3))
            case saw.Accused(by, target):
                self._hear_accusation(by, target)
            case saw.CabinSearched(by, target):
                self._exposed |= {target}
                self._notice(tells.pick("searches", by, target))
            case saw.Flogged(by, target, is_not):
                self._exposed |= {target}
                self._notice(tells.pick("flogs", by, target))
                self._only(target, *(role for role in ROLES if min(role, CULTIST) != SIDE[is_not]))
            case saw.TongueCut(by, target):
                self._notice(tells.pick("cuts", by, target))
            case saw.Jumped(seat):
                self._aboard -= {seat}
                self._seen = _UNHEARD
                self._notice(tells.jump(seat))
            case saw.Fed(by, target):
                self._aboard -= {target}
                self._notice(tells.pick("feeds", by, target))
                self._only(target, *([LEADER] if event is self._fatal else ROLES[:LEADER]))
            case saw.GunsFound(guns) if self._seat is None or self._allowed[self._seat] != {LEADER}:
                self._notice(*tells.stash(guns, converted=self._has_converted))
            case saw.RitualEnded(Ritual.CONVERSION):
                self._convert()
        self._guns = tells.guns_after(event, self._guns)

    def _hear_accusation(self, by: Seat, target: Seat) -> None:
        earlier = [other for accuser, other in self._quarrels if accuser == by]
        is_old = target in earlier or (target, by) in self._quarrels
        if by != self._seat and not is_old and len(earlier) < _ACCUSATIONS:
            self._quarrels += ((by, target),)
            self._weigh(tells.accusation(by, target))

    def _sail(self, sailed: saw.Sailed) -> None:
        self.last, self.drawn_from, self.accounts = sailed, self.waters, self._seen
        self._seen, self._discards, self._weighed = _UNHEARD, None, [1.0] * 27
        self.last_at = self._watched - 1
        self._weigh_navigation()
        if voyages_left(self._journey, sailed.to) < LATE:
            self.stage = "late"
        if not spaces(self._journey)[sailed.to].victory:
            gone = HUE[sailed.card.color]
            self._left = tuple(max(0, n - (hue == gone)) for hue, n in enumerate(self._left))
            self._ship = sailed.to

    def _convert(self) -> None:
        touched, self._touched, self._has_converted = self._touched, None, True
        if touched is not None:
            among = [touched]
        else:
            among = sorted(self._aboard - self._exposed - {self._seat})
        self.worlds = self.worlds.converted(among, self._aboard, sure=touched is not None)

    def _hear(self, claimed: saw.Claimed) -> None:
        sighting, claim = claimed.sighting, claimed.claim
        if sighting.seat == self._seat:
            return
        if sighting.cabin is not None and claim.faction:
            self._notice(tells.pick(f"reports {claim.faction}", sighting.seat, sighting.cabin))
        elif self.last is None:
            return
        elif claim.of is Secret.HAND and sighting.seat in self.last.team.members:
            team = self.last.team
            post = (team.captain, team.lieutenant, team.navigator).index(sighting.seat)
            heard = Account(hand_of(claim.colors), size=sighting.cards)
            self.accounts = _with(self.accounts, post, heard)
            self._weigh_navigation()
        elif claim.of is Secret.DISCARDS and self._shows_the_navigation(sighting.cards):
            self._hear_of_discards(self.last, sighting.seat, hand_of(claim.colors))

    def _shows_the_navigation(self, cards: int) -> bool:
        """Whether the top three discards are one from each post."""
        plain = all(account.size == 2 for account in self.accounts)
        return cards == 3 and plain and self.last is not None and len(self.last.team.members) == 3

    def _hear_of_discards(self, last: saw.Sailed, teller: Seat, said: Hand) -> None:
        evidence = self.drawn_from, HUE[last.card.color], self.accounts
        shares = zip(likelihood(*evidence, said), likelihood(*evidence), strict=True)
        made_up = hands(self.drawn_from.left, 3)[said]
        table = [
            true * with_it / without + (1 - true) * made_up
            for with_it, without in shares
            for true in NUMBERS[self.company]["candour"]["discards"]
        ]
        self._weigh(about((*last.team.members, teller), table))

    def _weigh_navigation(self) -> None:
        """Weighs what has come to light about it since the last time."""
        if self.last is None or len(self.last.team.members) < 3:
            return
        now = likelihood(self.drawn_from, HUE[self.last.card.color], self.accounts, self._discards)
        news = [new / old for new, old in zip(now, self._weighed, strict=True)]
        top = max(news)  # so that the weights of a long game do not dwindle to nothing
        self._weigh(about(self.last.team.members, [one / top for one in news]))
        self._weighed = now


def _with(accounts: tuple[Account, ...], post: int, account: Account) -> tuple[Account, ...]:
    return (*accounts[:post], account, *accounts[post + 1 :])
