"""Opening and entering online rooms on fake ports."""

import re

from tests.web.handset import Memory

NAMES = ["Anna", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]


def agree(phone):
    return phone.tap("main") if phone.scene == "going-online" else phone


def named(phone, name):
    return phone.type("name-0", name).tap("main") if phone.scene == "own-names" else phone


def open_room(air, name="Anna"):
    host = agree(named(air.phone().tap("phones", "online", "open-room"), name))
    air.settle()
    return host


def shown(phone, pattern):
    """On its room's screen."""
    was_there = phone.scene == "room"
    found = re.search(pattern, (phone if was_there else phone.tap("online")).html)[1]
    if not was_there:
        phone.tap("done")
    return found


def link_on(phone):
    return shown(phone, 'src="([^"]*#room=[^"]*)"')


def code_on(phone):
    return shown(phone, 'id="short-code"[^>]*>([^<]*)')


def follow(air, link, name, *, udp=True, store=None):
    guest = air.phone(store and Memory(store.texts), link=link)
    guest.has_udp = udp
    agree(named(guest, name))
    air.settle()
    return guest


def knock(air, code, name):
    guest = named(air.phone().tap("phones", "online", "type-code"), name)
    agree(guest.type("room-code", code).tap("main"))
    air.settle()
    return guest


def picture_on(phone):
    return re.findall("<span>([^<]*)", re.search('id="picture">(.*?)</ol>', phone.html)[1])


def room_of(air, *names, udp=True):
    """All in the lobby, and the first deals."""
    host = open_room(air, names[0]).tap("done")
    link = link_on(host)
    guests = [follow(air, link, name, udp=udp) for name in names[1:]]
    air.wait(4)
    return host, *guests


def relayed_links(phone):
    return sum(link < 0 for link in phone.client.connection.links.open_links)


def play_wind(air, host):
    host.tap("game-kraken-wind", "main", "main")
    air.wait(1)


def is_whole(*phones):
    return all(it.is_linked for phone in phones for it in phone.client.lobby.phones)
