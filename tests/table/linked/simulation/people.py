"""What the players do. Each goes by the screen in front of them, and by nothing else."""

from contextlib import suppress
from operator import methodcaller

from kraken_table import BadOptions
from kraken_table.table.wire.mesh import Health


class People:
    def __init__(self, world, game, options, seats):
        self._world, self._random = world, world.random
        self._game, self._options, self._seats = game, options, seats
        self.contrary = 0.0  # the chance of a no

    def act(self):
        """One of them does the next obvious thing. Returns whether anybody had one."""
        devices = [it for it in self._world.awake if it.member.lobby]
        self._random.shuffle(devices)
        for deed in (self._vote, self._start, self._move_a_bot, self._move):
            for device in devices:
                if deed(device.member):
                    self._world.pump(device)
                    return True
        return False

    def do(self, device, deed):
        """Something that the app may turn down."""
        if device.awake and device.member.lobby:
            with suppress(BadOptions):
                deed(device.member)
            self._world.pump(device)

    def replace_the_dealer(self, *, only_if_lost):
        def offer(member):
            lobby = member.lobby
            gone = any(it.is_dealer and _is_gone(it) for it in lobby.phones)
            if gone or not only_if_lost:
                member.propose_dealer()

        for device in self._random.sample(self._world.awake, min(1, len(self._world.awake))):
            self.do(device, offer)

    def relieve(self, dead, heir=None):
        """Give a dead phone's seats to another, or to bots."""

        def ask(member):
            lobby = member.lobby
            seats = [n for n, it in enumerate(lobby.seats) if it.phone == dead.id and not it.bot]
            if not (lobby.playing and member.game):
                if lobby.dealing and dead.id in member.peer.games.current.charter.keys:
                    member.end_game()
                member.dismiss(dead.id)
            elif seats and not member.motions:
                if heir or self._random.random() < 0.5:
                    member.propose_seats(dict.fromkeys(seats, heir.id if heir else member.id))
                else:
                    member.propose_bot(seats[0], "easy")

        for device in self._world.awake:
            if device.awake and device.member.is_dealer:
                self.do(device, ask)

    def sit_down_again(self):
        """In the lobby, whoever finds that their name has gone with another phone's seats."""
        for device in self._world.awake:
            if (lobby := device.member.lobby) and not (lobby.playing or device.member.game):
                seated = {place.name for place in lobby.seats}
                if missing := [name for name in device.names if name not in seated]:
                    own = [it.name for it in lobby.seats if it.phone == device.id and not it.bot]
                    self.do(device, methodcaller("take_seats", own + missing))

    def _vote(self, member):
        motion = next((motion for motion in member.motions if motion.asks_us), None)
        if motion:
            member.vote(motion.id, agree=self._random.random() >= self.contrary)
        return motion

    def _start(self, member):
        lobby = member.lobby
        if not member.is_dealer or lobby.playing or member.peer.roster.game:
            return False
        # By name, since the last game may have moved somebody's seat to another phone.
        awaited = {name for it in self._world.devices if not it.dead for name in it.names}
        if awaited - {place.name for place in lobby.seats}:
            return False
        try:
            for seat in range(len(lobby.seats), self._seats):
                member.add_bot(f"Bot {self._random.getrandbits(20)} {seat}", "easy")
            member.start(self._game, self._options)
        except BadOptions:  # a phone is lost
            self._world.pump(next(it for it in self._world.devices if it.member is member))
            return False
        return True

    def _move_a_bot(self, member):
        move = member.game and next(filter(None, member.game.phone.ponder()), None)
        if move:
            member.game.phone.play_bot(move)
        return move

    def _move(self, member):
        if member.game is None:
            return False
        phone, chance = member.game.phone, self._random.random()
        due = [seat for seat in phone.sight().waiting_on if seat in phone.seats]
        able = [seat for seat in phone.seats if phone.sight(seat).legal]
        if chance < 0.1 and phone.sight().can_undo:
            phone.undo()
        elif seats := able if chance > 0.85 else due:
            legal = phone.sight(seat := self._random.choice(seats)).legal
            kind = self._random.choice(sorted({action.type for action in legal}))
            phone.play(seat, self._random.choice([it for it in legal if it.type == kind]))
            if 0.1 < chance < 0.2:
                phone.peek(seat)
        else:
            return False
        return True


def _is_gone(presence):
    return presence.left or presence.health is Health.LOST
