"""Friends with the real board on the table, and a Handset beside it."""

import re
from unittest.mock import patch

from tests.web.feed_the_kraken.crew import NAMES
from tests.web.handset import Handset


def cast_off(part, players=5, *choices, seed=1):
    phone = Handset().from_home("play-feed-the-kraken-assistant", part)
    phone.type("name-0", ",".join(NAMES[:players]))
    with patch("secrets.randbits", return_value=seed):
        return phone.tap("main", *choices, "main")


def tracker(players=5, *choices):
    """Ana is captain."""
    return cast_off("tracker", players, *choices).tap("seat-0")


def keeper(players=5, *choices, seed=1):
    """The phone once all have seen their sides, and what each of them read."""
    phone = cast_off("keeper", players, *choices, seed=seed).tap("main")
    return phone, lap(phone)


def lap(phone, pick=lambda seat: ()):
    """Pass the phone on for as long as the same kind of screen comes. Returns what each saw."""
    seen, kind = {}, re.sub(r"-\d+", "", phone.scene)
    while phone.look == "cover" and re.sub(r"-\d+", "", phone.scene) == kind:
        seat = int(phone.scene.split("-")[1])
        seen[seat] = phone.keep_finger_on("pad").text
        phone.lift().dwell().tap(*(f"pick-{choice}" for choice in pick(seat)))
        while not phone.available("main"):
            phone.tap(phone.available("pick-")[0])
        phone.tap("main")
    return seen


def sail(phone, lieutenant, navigator, card):
    return phone.tap(f"seat-{lieutenant}", f"seat-{navigator}", "main", f"card-{card}")


def fiddle(phone, random):
    """Touch anything but the ways out of the game."""
    ways_out = "menu|rules|teach|pin|aloud|narrate|landed|sailor$|pirate$|cult$"
    name = random.choice([it for it in phone.available() if not re.match(ways_out, it)])
    if phone.available("main") and random.random() < 0.3:
        name = "main"
    is_hold = re.search(f'data-control="{name}"[^>]*data-hold', phone.html)
    return (phone.long_press(name) if is_hold else phone.tap(name)).dwell()
