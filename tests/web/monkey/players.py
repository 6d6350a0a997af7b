"""The monkey on its best behaviour: everybody comes back, and wants the game to go on.

If it then does not, the game has stopped.
"""

from collections import Counter, defaultdict
from functools import partial

from kraken_table.bots.levels import bot
from kraken_table_web.play.private_turn import DWELL_SECONDS
from tests.browser.traders import control_for
from tests.home_screen import way_to

from .controls import controls, has_sheet
from .openings import WIND
from .room import Failure
from .tables import go_on_without, pair

PATIENCE_STEPS = 600
PATIENCE_SECONDS = 300  # longer than any ceremony, and than a hold that is not renewed
# They never move a game on. A control that is not listed here is taken to be worth a try.
_DETOURS = {
    *("undo", "nudge", "claim", "tracker", "character", "hold", "aloud", "correct", "danger"),
    *("replay", "scores", "trust", "tile", "remedy", "rivals", "options", "hint", "stop", "back"),
    *("teach", "clear", "cancel", "invite", "order", "up", "no", "withdraw", "leave"),
    *("poster", "story"),
}
_WEIGHTS = {"main": 12, "aye": 100, "pad": 0.3, "jump": 0.05, "skip": 0.2}


class Players:
    def __init__(self, room):
        self._room, self._random = room, room.random
        self._hurried = False

    def play(self, steps):
        """For about so many steps, and until something has moved. Returns whether it can go on."""
        room = self._room
        party = self._gather()
        self._hurried = self._random.random() < 0.5  # or Hurry would hide a bot that never moves
        end, marks = room.steps.total() + steps, {*map(_mark, party)}
        since, moved, endings = (room.steps.total(), room.seconds), False, len(room.finished)
        regathered = 0
        while not (moved and room.steps.total() >= end) and len(room.finished) == endings:
            if not (
                party := [it for it in party if it.client or it.game_screen or len(party) == 1]
            ):
                return False
            if len(party) == 1 and party[0].scene == "home" and not has_sheet(party[0].html):
                return self._carry_on(party[0])
            self._move(party)
            if fresh := {*map(_mark, party)} - marks:
                marks |= fresh
                since, moved = (room.steps.total(), room.seconds), True
            elif room.steps.total() - since[0] > PATIENCE_STEPS:
                if _strays(party):  # a link that was just cut seemed sound when they gathered
                    party = self._gather()
                    if not _strays(party) and (regathered := regathered + 1) < 3:
                        since = room.steps.total(), room.seconds
                        continue
                if not _is_complete(party):
                    return False
                if room.seconds - since[1] > PATIENCE_SECONDS:
                    raise Failure("no way on", "everybody is present and willing")
                room.pause(5)
        return True

    def _carry_on(self, phone):
        self._room.follow(phone, "saved")
        if saved := [it.name for it in controls(phone.html) if it.family in ("resume", "table")]:
            self._room.follow(phone, saved[0])
        else:
            self._room.follow(phone, "close", "solo")
            self._room.pick(phone, "solo-")
        return True

    # Coming back together

    def _gather(self):
        """The phones of the largest table, or else one phone."""
        room, tables = self._room, defaultdict(list)
        room.walls.clear()
        for phone in room.present:
            room.wake(phone)
            if phone.scene == "home":
                room.follow(phone, "close", *way_to("table-0"))
                if phone.scene == "home":
                    room.follow(phone, "close")
            if phone.client:
                tables[phone.client.member.table].append(phone)
        party = max(tables.values(), key=len, default=[])
        at_a_game = [it for it in room.present if it.game_screen and not it.client]
        if at_a_game and not any(it.client.member.is_dealer for it in party) and len(party) < 3:
            party = at_a_game[:1]
        for _second in range(6):
            if not _strays(party):
                break
            room.pause(1)
        for _phone in party:
            if strays := _strays(party):
                self._let_back_in(party[0], strays[0])
        for _attempt in range(4):
            if not _all_here([it.client for it in party if it.client]):
                go_on_without(room, party)
        party = party or room.present[:1]
        for phone in party:
            if not phone.available("aye"):
                room.follow(phone, "close")
        return party

    def _let_back_in(self, seated, stray):
        def open_pairing(phone, way):
            way()
            phone.app.refresh()

        if seated.client and stray.client:
            ways = seated.app.table.pairing.let_back_in, stray.app.table.pairing.come_back
            for phone, way in zip((seated, stray), ways, strict=True):
                self._room.step(phone, way.__name__, partial(phone.do, open_pairing, phone, way))
            pair(self._room, seated, stray)
            self._room.pause(2)

    # Playing

    def _move(self, party):
        room, random = self._room, self._random
        able = [(phone, options) for phone in party if (options := self._options(phone))]
        if not able or random.random() < 0.1:
            room.pause(0.5)
            return
        phone, options = random.choice(able)
        [control] = random.choices([*options], [*options.values()])
        if control is None:
            room.back(phone)
        else:
            room.use(phone, control, f"Name {random.randrange(99)}" * (control.gesture == "type"))
            if control.name == "pad" and phone.look == "private":
                self._dwell(phone)

    def _dwell(self, phone):
        if phone.client:
            self._room.pause(DWELL_SECONDS)
        else:
            self._room.step(phone, "a long look", phone.dwell)

    def _options(self, phone):
        """Controls by their weight. None stands for Back."""
        screen, found = phone.game_screen, [it for it in controls(phone.html) if it.enabled]
        by_name = {it.name: it for it in found}
        if has_sheet(phone.html):
            return _weighed(it for it in found if it.name not in ("no", "withdraw", "leave"))
        if phone.scene in ("lobby", "dealing"):
            wanted = ("main",) if "main" in by_name else ("add-easy", "game-")
            return _weighed(it for it in found if it.name.startswith(wanted))
        if screen is None:
            if phone.look == "form" and phone.client and "main" in by_name:
                return {by_name["main"]: 1}
            return {None: 30, **_weighed(it for it in found if it.family not in _DETOURS)}
        if phone.look == "keypad-screen":
            return {by_name.get("forgot", by_name["back"]): 1}
        if (order := _next_order(screen, self._random)) in by_name:
            return {by_name[order]: 1}
        if "finish" in by_name and self._random.random() < 0.02:
            return {by_name["finish"]: 1}
        skipped = _DETOURS if self._hurried else {*_DETOURS, "hurry"}
        if not (screen.session.whole_table or _is_due(screen) or "assistant" in phone.scene):
            skipped = {*skipped, "seat"}
        return _weighed(it for it in found if not it.in_bar and it.family not in skipped)


def _weighed(found):
    found = [*found]
    members = Counter(it.family for it in found)
    return {it: _WEIGHTS.get(it.name, 1) / members[it.family] ** 0.5 for it in found}


def _is_due(screen):
    return not {*screen.phone.sight().waiting_on}.isdisjoint(screen.phone.seats)


def _next_order(screen, random):
    """The control for a sensible move in Kraken Wind, which would otherwise take all night."""
    if screen.rules.name != WIND or not _is_due(screen):
        return None
    sight = screen.phone.sight(screen.phone.sight().waiting_on[0])
    trader = bot(WIND, "easy", random.getrandbits(32))
    return control_for(trader.choose(sight.view, sight.legal))


def _mark(phone):
    """How far its game has come. A mark that has not been seen before is progress."""
    member = phone.client and phone.client.member
    if member:
        return member.game and (member.game.id, _place(member.game.phone))
    if screen := phone.game_screen:
        return screen.saved.id, _place(screen.phone)
    return None


def _place(seats):
    sight = seats.sight()
    return len(sight.view.log), sight.waiting_on


def _strays(party):
    """Those that have no good link to the first."""
    if not (party and party[0].client):
        return []
    linked = {it.id for it in party[0].client.lobby.phones if it.is_linked}
    return [it for it in party[1:] if it.client and it.client.member.id not in linked]


def _is_complete(party):
    """Whether every phone that the game needs is here. Without one it may rightly wait."""
    tables = [phone.client for phone in party if phone.client]
    if not all(table.member.game for table in tables):
        return any(it.scene == "dealing" for it in party) and _all_here(tables)
    return _all_here(tables)


def _all_here(tables):
    here = {table.member.id for table in tables}
    for table in tables:
        lobby = table.lobby
        needed = {lobby.dealer, *(seat.phone for seat in lobby.seats if not seat.bot)}
        if not (needed <= here and lobby.seats):
            return False
    return True
