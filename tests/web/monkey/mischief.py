"""The monkey at its wildest: any control, any gesture, and any mishap."""

from collections import Counter
from functools import partial

from .controls import controls
from .openings import NAMES
from .tables import agree, go_on_without, pair, sit_down

_TEXTS = (
    *NAMES[:4],
    *("", " ", ",".join(NAMES[:5]), "Ana\nana", "x" * 300, "\u200e", "😀 שלום", "{name}", "KT1"),
    *("mutiny", "gold"),
)
_WAYS_OUT = {"leave", "dismiss", "one-phone", "delete", "forget-table", "spread", "phones", "alone"}


class Mischief:
    def __init__(self, room):
        self._room, self._random = room, room.random
        self._used = Counter()  # by family

    def burst(self):
        """One pair of hands for the most part, so that it gets deep into the menus."""
        room, random = self._room, self._random
        if any(phone.client for phone in room.awake) and random.random() < 0.4:
            self._mishap()
        phone = None
        for _move in range(random.randint(1, 30)):
            if phone not in room.awake or random.random() < 0.15:
                phone = random.choice(room.awake)
            moves = {
                self._touch: 70,
                self._pause: 8,
                self._room.back: 6,
                self._touch_again: 4,
                self._leave_a_finger: 3,
                self._press_a_key: 3,
                self._background: 3,
                self._scan: 30 if phone.lens.running else 0,
                self._room.reopen: 0.4 if phone.client else 1.5,
            }
            random.choices([*moves], [*moves.values()])[0](phone)

    # Gestures

    def _any_control(self, phone):
        """The less a family has been used the likelier it is, however many members it has."""
        found = controls(phone.html)
        members = Counter(it.family for it in found)
        weights = [
            (1 if it.enabled else 0.2)
            * (0.1 if it.family in _WAYS_OUT else 3 if it.name in ("main", "menu", "hurry") else 1)
            / (members[it.family] * (1 + self._used[it.family]) ** 0.5)
            for it in found
        ]
        if not found:
            return None
        [control] = self._random.choices(found, weights)
        self._used[control.family] += 1
        return control

    def _touch(self, phone):
        if control := self._any_control(phone):
            text = self._random.choice(_TEXTS) if control.gesture == "type" else ""
            self._room.use(phone, control, text, deliver=self._random.random() < 0.8)

    def _touch_again(self, phone):
        """Eight times is also how a PIN gets set."""
        if control := self._any_control(phone):
            self._room.follow(phone, *[control.name] * self._random.choice((2, 2, 3, 8)))

    def _leave_a_finger(self, phone):
        if control := self._any_control(phone):
            down = partial(phone.do, phone.app.press, 2, control.name)
            self._room.step(phone, f"a second finger on {control.name}", down)
            self._random.choice((self._touch, self._pause, self._background))(phone)
            self._room.step(phone, "it lifts", partial(phone.do, phone.app.release, 2))

    def _press_a_key(self, phone):
        if control := self._any_control(phone):
            self._room.step(phone, f"Enter on {control.name}", partial(phone.key, control.name))

    def _pause(self, _phone):
        self._room.pause(self._random.choice((0.5, 0.5, 1, 4)))

    def _background(self, phone):
        self._room.step(phone, "to the background", partial(phone.do, phone.app.left_the_front))

    def _scan(self, phone):
        self._room.scan(phone, self._random.choice(self._room.awake))

    # Mishaps at a linked table

    def _mishap(self):
        room, random = self._room, self._random
        linked = [phone for phone in room.awake if phone.client]
        dealers = [phone for phone in linked if phone.client.member.is_dealer]
        victim = random.choice(dealers if dealers and random.random() < 0.5 else linked)
        others = [phone for phone in linked if phone is not victim]
        mishaps = {self._restart: 4, self._change_seat: 3, self._finish_alone: 0.3}
        if others:
            mishaps |= {self._lose: 6, self._wall: 1, self._latecomer: len(room.present) < 6}
        random.choices([*mishaps], [*mishaps.values()])[0](victim, others)

    def _restart(self, victim, _others):
        self._room.reopen(victim)

    def _lose(self, victim, others):
        """It locks or goes out of range, and the others may go on without it."""
        room, random = self._room, self._random
        if random.random() < 0.6:
            room.lock(victim)
        else:
            room.step(victim, "out of range", partial(room.cut, victim))
        if random.random() < 0.7:
            room.pause(7)
            go_on_without(room, others)

    def _wall(self, victim, others):
        room, other = self._room, self._random.choice(others)
        room.step(victim, f"no way to phone {other.number}", partial(room.cut, victim))
        room.walls.add(frozenset((victim, other)))
        victim.in_range = True

    def _change_seat(self, phone, others):
        way = self._random.choice((["to-bot"], ["from-bot"], ["phones", "move"]))
        self._room.follow(phone, "close", "menu", *way)
        for prefix in ("whose-", "level-", "sure", "move-", "to-"):
            self._room.pick(phone, prefix)
        agree(self._room, others)

    def _finish_alone(self, phone, _others):
        self._room.follow(phone, "close", "menu", "phones", "alone", "sure")

    def _latecomer(self, phone, others):
        room = self._room
        room.follow(phone, "close", "menu", "phones", "invite")
        late = sit_down(room, "join", [f"Late {len(room.present)}"])
        pair(room, phone, late)
        room.pause(1)
        room.pick(late, "claim-")
        room.follow(late, "main")
        agree(room, [phone, *others])
