"""One evening: a table gathers, a storm of faults breaks at some frame, and the game must end."""

from collections import Counter
from functools import partial
from random import Random

from kraken_table.core.referee import agree_terms
from kraken_table.games import GAMES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table.table.member import Member

from ..network import OpenMember
from . import skiff
from .people import People
from .witness import IT_ENDS, Witness, require, session_of
from .world import World

_PATIENCE = 60  # ticks in which nobody has anything to do
_FAULTS = {  # and how likely each is
    "crash": 6,
    "lock": 1,
    "partition": 2,
    "coup": 3,
    "noise": 1,
    "recover": 4,
    "offer_to_deal": 4,
    "move_a_seat": 3,
    "hand_to_a_bot": 1,
    "newcomer": 1,
    "last_straw": 3,
    "back_to_the_lobby": 0.5,
}


class Schedule:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.witness = Witness()
        self.world = World(random, self.witness)
        self.tally = Counter()
        self.game, self.seats, self.moves = skiff.NAME, random.choice((3, 3, 4)), 12
        if seed % 100 == 0:
            self.game, self.seats, self.moves = "feed-the-kraken", 5, 80
        elif seed % 500 == 1:
            self.game, self.seats, self.moves = "kraken-wind", 3, 150
        self.people = People(self.world, self.game, {}, self.seats)
        # A table survives a death only while a majority lives, so such an evening keeps its voters.
        self.mortal = random.random() < 0.4
        self.deeds = 0

    def run(self):
        """Raises Broken, or returns what happened."""
        self._gather()
        random, world = self.random, self.world
        onset = random.randint(-2, self.moves)
        for _ in range(random.randrange(80) if onset < 0 else 0):
            self._step()
        while self.deeds < onset and not self._has_ended(self.world.devices[:1]):
            self._step()
        self.tally[f"storm in: {self._stage()}"] += 1
        self.people.contrary = 0.1
        for _ in range(random.randint(3, 10)):
            for _ in range(int(random.expovariate(1 / 14))):
                self._step()
            if random.random() < 0.1:
                self._let_time_pass()
            (fault,) = random.choices([*_FAULTS], [*_FAULTS.values()])
            getattr(self, f"_{fault}")()
        for _ in range(random.randrange(20)):
            self._step()
        self.people.contrary = 0.0
        self._recover()
        self._play_to_the_end()
        living = [it.member for it in world.awake if it.member.game]
        dealer = next(member for member in living if member.is_dealer)
        self.witness.finish(living, dealer)
        self.tally.update(
            f"in the transcript: {it.message.type}"
            for it in session_of(dealer).transcript().intents
        )
        self.tally[f"game: {self.game}"] += 1
        return self.tally

    def _gather(self):
        random, world = self.random, self.world
        phones = random.choice((3, 3, 3, 4) if self.mortal else (2, 3, 3, 3, 3, 3, 3, 4, 4, 5))
        names = [[] for _ in range(phones)]
        seated = phones - (random.random() < 0.2)  # or the dealer is a spare device
        for seat in range(self.seats - (random.random() < 0.2 and self.seats > 3)):  # or a bot
            names[-1 - seat % seated].append(f"Player {seat}")
        spread = not self.mortal and random.random() < 0.15
        for own in names:
            first = self._spread() if spread and not world.devices else OpenMember.host
            device = world.add(OpenMember.guest if world.devices else first)
            device.names = [] if spread else own
            self._ask_for_seats(device)
            if others := world.devices[:-1]:
                world.link(device, random.choice(others))
        if spread:
            self._drain_the_air()
            seats = {seat: random.choice(world.devices[1:]).id for seat in range(1, self.seats)}
            self.people.do(world.devices[0], lambda member: member.propose_seats(seats))

    def _spread(self):
        rules, names = GAMES[self.game], tuple(map(str, range(self.seats)))
        terms = agree_terms(rules, self.seats, self.random.getrandbits(64), {})
        dealer = GameRunner(rules, TableRecord(terms, names, ("one phone",) * self.seats, ()))
        for _ in range(self.random.randrange(8)):
            seat = dealer.referee.waiting_on()[0]
            dealer.play({seat: dealer.referee.ask.due[seat][0]})
        self.tally["spread from one phone"] += 1
        return partial(OpenMember.spread, record=dealer.record())

    def _ask_for_seats(self, device):
        if device.names and not device.member.game:
            device.member.take_seats(device.names)
            self.world.pump(device)

    def _step(self):
        """Returns whether anything happened but the passing of time."""
        world = self.world
        if world.flying and self.random.random() > 0.03:
            world.carry_a_frame()
        elif self.people.act():
            self.deeds += 1
        elif not world.flying:
            world.tick()
            return False
        return True

    def _drain_the_air(self):
        while self.world.flying:
            self.world.carry_a_frame()

    def _play_to_the_end(self):
        world, idle, stuck = self.world, 0, 0
        while not self._has_ended(world.awake):
            deeds = self.deeds
            if self._step():
                stuck *= deeds == self.deeds
                require(self.deeds < 100 * self.moves, IT_ENDS, "the moves lead nowhere")
                continue
            idle, stuck = idle + 1, stuck + 1
            require(idle < _PATIENCE, IT_ENDS, "the table is stuck")
            self._drain_the_air()
            if stuck > 1:
                self.people.sit_down_again()
                # People also replace a dealer that only seems to be there, if nothing moves.
                self.people.replace_the_dealer(only_if_lost=stuck < 8)
                for dead in (it for it in world.devices if it.dead and not world.flying):
                    self.people.relieve(dead)

    def _has_ended(self, devices):
        if self.world.flying:
            return False
        games = [it.member.game for it in devices if it.awake and (it.names or it.member.game)]
        if not (games and all(game and game.has_transcript for game in games)):
            return False
        return any(it.member.is_dealer and it.member.game for it in self.world.awake) and (
            len({game.id for game in games}) == 1
        )

    def _stage(self):
        member = self.world.devices[0].member
        if member.game:
            sight = member.game.phone.sight()
            step = sight.view.step if self.game == skiff.NAME else "a real game's"
            return "audit" if sight.outcome else f"{step} step"
        return "deal" if member.lobby.dealing else "lobby"

    def _anybody(self):
        """The dealer, as often as not."""
        awake = self.world.awake
        dealers = [it for it in awake if it.member.is_dealer]
        among = dealers if dealers and self.random.random() < 0.4 else awake
        return self.random.choice(among) if among else None

    # The faults

    def _let_time_pass(self):
        for _ in range(3):
            self.world.tick()
            self._drain_the_air()
        self.people.replace_the_dealer(only_if_lost=True)

    def _crash(self):
        if device := self._anybody():
            if self.random.random() < 0.5:
                device.doomed = True
            else:
                self.world.kill(device)
                if self.random.random() < 0.5:
                    self._revive(device)

    def _revive(self, device):
        self.tally["reloads"] += 1
        self.world.revive(device)
        self._ask_for_seats(device)
        if others := [it for it in self.world.awake if it is not device]:
            self.world.link(device, self.random.choice(others))

    def _lock(self):
        if device := self._anybody():
            device.asleep = True

    def _partition(self):
        self.tally["partitions"] += 1
        cut_off = self._anybody()
        for device in self.world.devices:
            device.side = int(device is cut_off or self.random.random() < 0.15)

    def _coup(self):
        """The dealer is cut off in mid-step and goes on, while the rest agree on another."""
        world = self.world
        world.link_all()
        for _ in range(self.random.randrange(30)):
            self._step()
        for device in world.devices:
            device.side = int(device.awake and device.member.is_dealer)
        self.tally["partitions"] += 1
        for device in [it for it in world.awake if not it.side][:: self.random.choice((1, -1))][:1]:
            self.people.do(device, Member.propose_dealer)
        for _ in range(self.random.randrange(60)):
            self._step()

    def _noise(self):
        self.world.noise = 0.15

    def _recover(self):
        self.world.noise = 0.0
        for device in self.world.devices:
            device.asleep, device.doomed, device.side = False, False, 0
        for device in self.world.devices:
            if not (device.member or device.dead):
                self._revive(device)
        self.world.link_all()

    def _offer_to_deal(self):
        for _ in range(self.random.choice((1, 1, 2))):
            self.people.replace_the_dealer(only_if_lost=False)

    def _move_a_seat(self):
        device, to = self._anybody(), self.random.choice(self.world.devices)
        if device and not self.mortal:
            seats = {self.random.randrange(self.seats): to.id}
            self.people.do(device, lambda member: member.propose_seats(seats))

    def _hand_to_a_bot(self):
        def hand(member):
            phone = member.game and member.game.phone
            if not (phone and phone.held) or self.random.random() < 0.3:
                member.propose_bot(self.random.randrange(self.seats), "easy")
            elif (seat := self.random.choice(phone.held)) in phone.seats:
                phone.hand_to_bot(seat, "easy")
            else:
                phone.take_back(seat)

        if (device := self._anybody()) and not self.mortal:
            self.people.do(device, hand)

    def _back_to_the_lobby(self):
        """For a rematch, or because a dealer that is cut off gives up on the game."""
        if device := self._anybody():
            self.people.do(device, Member.end_game)

    def _newcomer(self):
        if (via := self._anybody()) and via.member.table and len(self.world.devices) < 5:
            device = self.world.add()
            device.names, device.side = [], via.side
            self.world.link(device, via)
            for dead in (it for it in self.world.devices if it.dead):
                self._drain_the_air()
                self.people.relieve(dead, heir=device)

    def _last_straw(self):
        """A phone goes for good, with or without a farewell."""
        device, devices = self._anybody(), self.world.devices
        rosters = [it.member.peer.roster for it in devices if it.member]
        voters = {it.id for it in devices if it.names}
        sure = len(rosters) == len(devices) and all(
            roster and len(roster.voters) > 2 and voters <= {*roster.voters} for roster in rosters
        )
        if device and self.mortal and sure and len(voters) > 2:
            self.tally["deaths"] += 1
            if self.random.random() < 0.3:
                device.doomed = False
                self.people.do(device, Member.leave)
                self._drain_the_air()
            self.world.kill(device)
            device.dead = True
