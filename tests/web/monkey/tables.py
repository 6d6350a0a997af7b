"""The taps by which phones form a table, and mend it."""


def sit_down(room, way, names):
    phone = room.arrive()
    room.follow(phone, "phones", way)
    room.follow(phone, "name-0", text=",".join(names))
    room.follow(phone, "main" if names else "nobody")
    return phone


def come_by_link(room, link, names):
    phone = room.arrive(link)
    phone.has_udp = room.random.random() < 0.5
    room.follow(phone, "name-0", text=",".join(names))
    room.follow(phone, "main" if names else "nobody", "main")


def pair(room, seated, guest):
    """The seated phone shows an invitation, and the guest is ready to scan it."""
    room.scan(guest, seated)
    room.scan(seated, guest)
    room.follow(seated, "done")


def agree(room, phones):
    room.pause(1)
    for phone in phones:
        room.follow(phone, "aye" if room.random.random() < 0.9 else "no")


def go_on_without(room, phones):
    """One of them takes over from a host that has gone, or moves a seat whose phone has."""
    helper = room.random.choice(phones)
    room.follow(helper, "close", "remedy", "take-over")
    room.pick(helper, "move-")
    room.pick(helper, "to-")
    agree(room, phones)
