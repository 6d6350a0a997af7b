"""Pairing needs no camera and no screen: anything that carries two codes will do."""

from kraken_table_web.linking.joining.scanning import Joining
from kraken_table_web.linking.joining.showing import Inviting
from kraken_table_web.linking.net.links import Links


class Slot:
    """A CodeSource into which the other phone's code is dropped."""

    take = None

    async def start(self, take):
        self.take = take

    def stop(self):
        self.take = None


class Inbox(list):
    def opened(self, link):
        pass

    def received(self, _link, data):
        self.append(data)


def test_two_codes_from_any_source_make_a_link(air):
    def side(kind):
        phone, slot, inbox = air.phone(), Slot(), Inbox()
        links = Links(phone.radio, phone, inbox)
        pairing = kind(links, phone, slot, lambda: None)
        return phone.do(pairing.begin), pairing, slot, links, inbox

    host, inviting, host_slot, links, _ = side(Inviting)
    guest, joining, guest_slot, _, inbox = side(Joining)
    guest.do(guest_slot.take, inviting.code)
    host.do(host_slot.take, joining.code)
    air.settle()
    links.send(inviting.link, b"ahoy")
    air.settle()
    assert inbox == [b"ahoy"]
    host.do(inviting.end)
    guest.do(joining.end)
    assert host_slot.take is guest_slot.take is None
