"""Friends who play on a Handset, by its screen alone."""

import re
from unittest.mock import patch

from tests.web.handset import Handset

NAMES = ["Ana", "Ben", "Chloe", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]


def cast_off(players=5, *choices, seed=1, phone=None):
    phone = phone or Handset()
    phone.from_home("play-feed-the-kraken").type("name-0", ",".join(NAMES[:players]))
    if players >= 8 and "eyes-shut" not in choices:
        choices = ("lap", *choices)
    with patch("secrets.randbits", return_value=seed):
        return phone.tap("main", *choices, "main")


def briefed(players=5, *choices, seed=1):
    phone = cast_off(players, *choices, seed=seed).tap("main")
    for _ in range(players):
        phone.long_press("pad").dwell().tap("main")
    return phone


def view(phone, seat=None):
    return phone.app.screen.phone.sight(seat).view


def shows_news(phone):
    return bool(re.match("report|spotlight-(?!waiting)", phone.scene))


def private_turn(phone, random):
    phone.long_press("pad").dwell()
    if phone.available("jump") and random.random() < 0.15:
        return phone.long_press("jump")
    while phone.look == "private":
        while not phone.available("main"):
            phone.tap(random.choice(phone.available("card-") or phone.available("pick-")))
        phone.tap("main")
    return phone


def step(phone, random):
    """Take the main action of whatever screen is up."""
    if phone.look == "cover":
        return private_turn(phone, random)
    if "No guns shown" in phone.text and phone.available("seat-") and random.random() < 0.4:
        phone.tap(*random.choices(phone.available("seat-"), k=random.randint(1, 6)))
    while not phone.available("main"):
        phone.tap(random.choice(phone.available("seat-")))
    if phone.available("decline") and random.random() < 0.5:
        return phone.tap("decline")
    is_hold = re.search('data-control="main"[^>]*data-hold', phone.html)
    return phone.long_press("main") if is_hold else phone.tap("main")


def try_character(phone, seat):
    phone.tap("character", f"notebook-{seat}").keep_finger_on("pad")
    playable = "You can play it now." in phone.text
    phone.lift().long_press("play")
    assert (phone.look != "private") == playable
    return phone if playable else phone.tap("main")


def talk(phone, random):
    phone.tap("claim")
    if not phone.available("claim-"):
        phone.tap(random.choice(phone.available("speaker-")))
    return phone.tap(random.choice(phone.available("claim-") or phone.available("accuse-")))


def screens(phone, random, restless=0.0):
    """Play to the ending, stopping at each screen. A restless crew claims and plays characters."""
    while phone.look != "ending":
        yield phone
        if phone.available("character") and random.random() < restless:
            try_character(phone, random.randrange(len(view(phone).seats)))
        elif phone.available("claim") and random.random() < restless / 3:
            talk(phone, random)
        else:
            step(phone, random)


def play_out(phone, random, restless=0.0):
    for _ in screens(phone, random, restless):
        pass
    return phone


def play_to(phone, random, scene):
    next(now for now in screens(phone, random) if re.match(scene, now.scene))
    return phone
