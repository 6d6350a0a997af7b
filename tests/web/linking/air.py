"""Phones in one room, on fake radios and cameras. Everything else is the real app.

air = Air()
host, ben = air.table(["Anna"], ["Ben"])
"""

import re
from dataclasses import replace
from html import unescape
from ipaddress import ip_address
from itertools import count

from kraken_table_cli.sodium import Sodium
from kraken_table_web.linking.net import sdp
from kraken_table_web.linking.net.setbacks import Setback
from kraken_table_web.linking.table.connection import TICK_SECONDS
from kraken_table_web.ports.links import LATE_SECONDS, LinkPorts
from tests.web.handset import Handset, Memory
from tests.web.linking.relays import Broker, Relays


class Air:
    laptop = False  # the app comes over plain http, from its only relay

    def __init__(self):
        self.phones = []
        self.owners = {}  # by link, its radio
        self.ends = {}  # by link, its own endpoint and what it was told of the other
        self.peers = {}
        self.dead = set()
        self.numbers = count(1)
        self.walls = set()  # pairs of phones that cannot reach each other
        self.in_flight = []  # (link, what its listener hears, arguments)
        self.scans = 0
        self.brokers, self.clients, self.on_relays = [Broker(self), Broker(self)], [], []
        self.link = ""  # that the next phone is opened by

    def reaches(self, one, other):
        able = all(phone.in_range and phone.has_udp for phone in (one, other))
        return able and frozenset((one, other)) not in self.walls

    def cut(self, *phones):
        """They go out of range for so long that every link of theirs is dead for good."""
        for phone in phones:
            phone.in_range = False
            for link in self.peers.keys() & phone.radio.listeners.keys():
                self.dead |= {link, self.peers[link]}

    def close_sockets(self, phone):
        """As iOS does to an app that is not in front, or a change of address to any."""
        for link in phone.radio.listeners:
            self.dead |= {link, self.peers.get(link, link)}

    def links(self, one, other):
        """How many working links join two phones."""
        ends = (self.peers.get(link) for link in one.radio.listeners.keys() - self.dead)
        return sum(end in other.radio.listeners for end in ends)

    def phone(self, store=None, *, refuses=False, link=""):
        """One that `refuses` takes no agreed credentials."""
        self.link = link
        self.phones.append(phone := self.make_phone(store, refuses))
        return phone

    def make_phone(self, store, refuses):
        return Phone(self, store, refuses)

    def kill(self, phone):
        self.cut(phone)
        phone.asleep = True

    def lock(self, *phones):
        """As iPhones."""
        for phone in phones:
            phone.do(phone.app.left_the_front)
            self.kill(phone)
            self.close_sockets(phone)

    def wake(self, *phones):
        for phone in phones:
            phone.asleep, phone.in_range = False, True
            phone.woken += 1

    def restart(self, phone):
        """The same phone, after its app was killed."""
        self.kill(phone)
        self.close_sockets(phone)
        return self.phone(Memory(phone.store.texts), refuses=not phone.radio.takes_credentials)

    def reload(self, phone):
        """It restarts, and calls its way back to the table."""
        back = self.restart(phone)
        self.wait(3)
        return back

    def table(self, own, *others):
        host = self.phone().enter("host", own)
        return [host, *(self.pair(host, self.phone().enter("join", names)) for names in others)]

    def pair(self, seated, guest, *way):
        guest.sees(seated.tap(*way or ["invite"]).code)
        if guest.scene == "join-show":
            seated.sees(guest.code)
        self.settle()
        if "done" in seated.available():
            seated.tap("done")
        return guest

    def settle(self):
        for client in [*self.clients]:
            client.catch_up()
        while self.in_flight or self.on_relays:
            if not self.in_flight:
                self.on_relays.pop(0)()
                continue
            link, news, arguments = self.in_flight.pop(0)
            radio = self.owners[link]
            listener = radio.listeners.get(link)
            if not listener or radio.phone.asleep or link in self.dead:
                continue
            if link in radio.pulses and arguments == (radio.pulses[link].theirs,):
                radio.heard[link] = radio.phone.now()
            else:
                radio.phone.do(getattr(listener, news), link, *arguments)

    def wait(self, seconds):
        for _ in range(int(seconds / TICK_SECONDS)):
            for phone in self.phones:
                if not phone.asleep:
                    phone.wait(TICK_SECONDS)
            self.settle()


class Radio:
    """The Network port. A link's number stands in for its UDP port."""

    def __init__(self, air, phone, fingerprint, refuses):
        self._air, self.phone = air, phone
        self.fingerprint, self.takes_credentials = fingerprint, not refuses
        self.nearby_refused = self.has_asked_stun = False
        self.listeners = {}
        self.hosts = ["127.0.0.1"]
        self.pulses, self.heard = {}, {}  # by link, while it repeats

    def create(self, listener, *, stun=False):
        link = next(self._air.numbers)
        self.has_asked_stun |= stun
        self.listeners[link], self._air.owners[link] = listener, self
        return link

    async def offer(self, link):
        return self._describe(link, None, None)

    async def answer(self, link, offer, credentials=None):
        assert self.takes_credentials or not credentials
        answer = self._describe(link, credentials, _endpoint(offer))
        self.knock(link)
        return answer

    async def accept(self, link, answer):
        self._air.ends[link][1] = _endpoint(answer)
        self.knock(link)

    def _describe(self, link, credentials, other):
        addresses = tuple(sdp.Address(ip_address(host), link) for host in self.hosts)
        own = sdp.Endpoint(*credentials or ("user", f"{link:024}"), self.fingerprint, addresses)
        self._air.ends[link] = [own, other]
        return sdp.as_offer(own)

    def _far_end(self, link):
        """The connection at the address that this one was given, if it is alive and in reach."""
        air, told = self._air, self._air.ends[link][1]
        other = told and told.addresses and told.addresses[0].port
        radio = air.owners.get(other)
        alive = radio and other in radio.listeners and not {link, other} & air.dead
        return alive and air.reaches(self.phone, radio.phone) and other

    def is_answered(self, link):
        return bool(self._far_end(link))

    def knock(self, link):
        air = self._air
        if not (other := link in air.ends and self._far_end(link)):
            return
        (own, told), (its_own, it_was_told) = air.ends[link], air.ends[other]
        agree = it_was_told and all(
            replace(one, addresses=()) == replace(two, addresses=())
            for one, two in ((own, it_was_told), (its_own, told))
        )
        if agree and not {link, other} & air.peers.keys() and not air.owners[other].phone.asleep:
            air.peers |= {link: other, other: link}
            air.in_flight += [(link, "opened", ()), (other, "opened", ())]

    def send(self, link, data):
        self._air.in_flight.append((self._air.peers[link], "received", (data,)))

    def repeat(self, pulses, seconds, alarm):
        phone, until = self.phone, self.phone.now() + seconds
        self.pulses = pulses
        self.heard = {link: phone.now() - pulse.quiet for link, pulse in pulses.items()}

        def beat():
            if self.pulses is pulses:
                for link, pulse in pulses.items():
                    self.send(link, pulse.ours)
                phone.after(1, beat)
                if phone.now() >= min(until, min(self.heard.values()) + LATE_SECONDS):
                    alarm()

        beat()

    def stop_repeating(self):
        self.pulses = {}
        return {link: self.phone.now() - heard for link, heard in self.heard.items()}

    def close(self, link):
        if self.listeners.pop(link, None) and link in self._air.peers:
            self._air.in_flight.append((self._air.peers[link], "closed", ()))


def _endpoint(text):
    """An agreed answer has no address, which a phone's own description must."""
    end = sdp.read(text + "a=candidate:0 1 udp 1 192.0.2.1 1 typ host")
    return replace(end, addresses=tuple(it for it in end.addresses if str(it.host) != "192.0.2.1"))


class Lens:
    """The Camera and CodeCarrier ports. A code's picture is its text."""

    def __init__(self):
        self.trouble = None
        self.running = False
        self.front = self.seen = self.lost = self.blank = self.picture = self.clipboard = None

    async def open(self, *, front):
        if self.trouble:
            raise Setback(self.trouble)
        self.running, self.front = True, front

    def watch(self, seen, lost, blank):
        self.seen, self.lost, self.blank = seen, lost, blank

    def close(self):
        self.running = False

    def draw(self, text):
        return text

    def pick_picture(self, read):
        read(self.picture)

    async def copy(self, text):
        self.clipboard = text
        return True

    def share(self, link):
        return False


class Phone(Handset):
    def __init__(self, air, store, refuses):
        store = store or Memory()
        certificate = store.texts.setdefault("certificate", f"{len(air.phones):064}")
        self.radio, self.lens = Radio(air, self, bytes.fromhex(certificate), refuses), Lens()
        self.woken = 0
        self.obstacle = None
        self.asleep = False
        self.in_range = self.has_udp = True
        self.internet, self.relays, self.link = "up", Relays(air, self), air.link
        super().__init__(store, self._fetch)

    async def _fetch(self):
        if self.obstacle:
            raise Setback(self.obstacle)
        return LinkPorts(
            self.radio,
            self.lens,
            self.lens,
            self,
            Sodium(),
            self.relays,
            not self.radio._air.laptop,
        )

    def effects(self):
        air = self.radio._air
        return super().effects() | {"messages": len(air.in_flight) + len(air.on_relays)}

    def now(self):
        return self._now

    def wakings(self):
        return self.woken

    @property
    def client(self):
        """Its place at a linked table, if it has one."""
        router = self.app.table
        return router.client if router and router.client.at_table else None

    def enter(self, way, names):
        self.tap("phones", way)
        if self.scene == "own-names":
            self.type("name-0", ",".join(names)).tap("main" if names else "nobody")
        return self

    def sees(self, text):
        assert self.lens.running
        self.radio._air.scans += 1
        return self.do(self.lens.seen, text)

    def paste(self, text):
        return self.tap("paste").type("code", text).tap("main")

    @property
    def code(self):
        return re.search('src="(KT[^"]*)"', self.html)[1]

    @property
    def banner(self):
        found = re.search('class="trouble-text">(.*?)</span>', self.html)
        return found and unescape(re.sub("<[^>]*>", "", found[1]))

    @property
    def cause(self):
        found = re.search('data-cause="([^"]*)"', self.html)
        return found and found[1]

    @property
    def seats(self):
        return [*map(unescape, re.findall('berth-name one-line"[^>]*>([^<]*)', self.html))]

    @property
    def health(self):
        return re.findall('class="health[^>]*><svg.*?</svg>([^<]*)', self.html)
