"""Phones in one room, on fake radios and cameras. Everything else is the real app.

air = Air()
host, ben = air.table(["Anna"], ["Ben"])
"""

import re
from html import unescape
from ipaddress import ip_address
from itertools import count

from kraken_table_cli.sodium import Sodium
from kraken_table_web.linking import sdp
from kraken_table_web.linking.connection import TICK_SECONDS
from kraken_table_web.linking.ports import Tackle
from kraken_table_web.linking.setbacks import Setback
from tests.web.handset import Handset, Memory


class Air:
    def __init__(self):
        self.phones = []
        self.owners = {}  # by link, its radio
        self.peers = {}
        self.dead = set()
        self.numbers = count(1)
        self.walls = set()  # pairs of phones that cannot reach each other
        self.in_flight = []  # (link, what its listener hears, arguments)

    def reaches(self, one, other):
        return one.in_range and other.in_range and frozenset((one, other)) not in self.walls

    def cut(self, *phones):
        """They go out of range for so long that every link of theirs is dead for good."""
        for phone in phones:
            phone.in_range = False
            for link in self.peers.keys() & phone.radio.listeners.keys():
                self.dead |= {link, self.peers[link]}

    def links(self, one, other):
        """How many working links join two phones."""
        ends = (self.peers.get(link) for link in one.radio.listeners.keys() - self.dead)
        return sum(end in other.radio.listeners for end in ends)

    def phone(self, store=None):
        self.phones.append(Phone(self, store))
        return self.phones[-1]

    def kill(self, phone):
        self.cut(phone)
        phone.asleep = True

    def restart(self, phone):
        """The same phone, after its app was killed."""
        self.kill(phone)
        return self.phone(Memory(phone.store.texts))

    def table(self, own, *others):
        host = self.phone().enter("host", own)
        return [host, *(self.pair(host, self.phone().enter("join", names)) for names in others)]

    def pair(self, seated, guest, *way):
        guest.sees(seated.tap(*way or ["invite"]).code)
        seated.tap("main").sees(guest.code)
        self.settle()
        return guest

    def settle(self):
        while self.in_flight:
            link, news, arguments = self.in_flight.pop(0)
            radio = self.owners[link]
            listener = radio.listeners.get(link)
            if listener and not (radio.phone.asleep or link in self.dead):
                radio.phone.do(getattr(listener, news), link, *arguments)

    def wait(self, seconds):
        for _ in range(int(seconds / TICK_SECONDS)):
            for phone in self.phones:
                if not phone.asleep:
                    phone.wait(TICK_SECONDS)
            self.settle()


class Radio:
    """The Network port. A link's number stands in for its UDP port."""

    def __init__(self, air, phone):
        self._air, self.phone = air, phone
        self.listeners = {}
        self.on = True
        self._answers = {}

    def create(self, listener):
        link = next(self._air.numbers)
        self.listeners[link], self._air.owners[link] = listener, self
        return link

    async def offer(self, link):
        addresses = (sdp.Address(ip_address("127.0.0.1"), link),) if self.on else ()
        return sdp.as_offer(sdp.Endpoint("user", f"{link:024}", bytes(32), addresses))

    async def answer(self, link, offer):
        return await self.offer(link)

    async def accept(self, link, answer):
        self._answers[link] = sdp.read(answer).addresses[0].port
        self.knock(link)

    def knock(self, link):
        air, other = self._air, self._answers[link]
        radio = air.owners[other]
        if (
            other in radio.listeners
            and link not in air.peers
            and air.reaches(self.phone, radio.phone)
        ):
            air.peers |= {link: other, other: link}
            air.in_flight += [(link, "opened", ()), (other, "opened", ())]

    def send(self, link, data):
        self._air.in_flight.append((self._air.peers[link], "received", (data,)))

    def close(self, link):
        if self.listeners.pop(link, None) and link in self._air.peers:
            self._air.in_flight.append((self._air.peers[link], "closed", ()))


class Lens:
    """The Camera and Courier ports. A code's picture is its text."""

    def __init__(self):
        self.trouble = None
        self.running = False
        self.seen = self.lost = self.picture = self.clipboard = None

    async def open(self):
        if self.trouble:
            raise Setback(self.trouble)
        self.running = True

    def watch(self, seen, lost):
        self.seen, self.lost = seen, lost

    def close(self):
        self.running = False

    def draw(self, text):
        return text

    def pick_picture(self, read):
        read(self.picture)

    async def copy(self, text):
        self.clipboard = text
        return True


class Phone(Handset):
    def __init__(self, air, store):
        self.radio, self.lens = Radio(air, self), Lens()
        self.obstacle = None
        self.asleep = False
        self.in_range = True
        super().__init__(store, self._fetch)

    async def _fetch(self):
        if self.obstacle:
            raise Setback(self.obstacle)
        return Tackle(self.radio, self.lens, self.lens, self, Sodium())

    def now(self):
        return self._now

    def enter(self, way, names):
        self.tap("phones", way)
        if self.scene == "own-names":
            self.type("name-0", ",".join(names)).tap("main" if names else "nobody")
        return self

    def sees(self, text):
        assert self.lens.running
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
