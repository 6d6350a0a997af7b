"""One person on a deck chair, who plays by the screen alone."""

from itertools import count
from unittest.mock import patch

from kraken_table_web.feed_the_kraken.screen import begin_solo
from kraken_table_web.feed_the_kraken.solo.wishes import Wishes
from tests.web.handset import Handset

from .crew import shows_news, step


def seeded(seed):
    """Deals come from the seed and those after it."""
    return patch("secrets.randbits", side_effect=count(seed * 1000))


def dealt(seed=1, **wishes):
    phone = Handset()
    Wishes(**{"coached": False, "level": "easy", "players": 5, **wishes}).keep(phone.app)
    with seeded(seed):
        return phone.do(begin_solo, phone.app).do(phone.app.refresh)


def is_passing(phone):
    """Whether this screen moves on by itself."""
    return phone.scene in ("watching", "skipping") or shows_news(phone)


def act(phone, random):
    """Answer whatever is asked, or hurry whatever is not."""
    phone.wait(0)
    if phone.available("got-it"):
        return phone.tap("got-it")
    if phone.available("hurry"):
        return phone.tap("hurry")
    if phone.available("truth") and random.random() < 0.6:
        return phone.tap("truth")
    if phone.available("bluff") and random.random() < 0.7:
        return phone.tap("bluff").tap(random.choice(phone.available("claim-")))
    if phone.available("play") and random.random() < 0.5:
        return phone.tap("play")
    if phone.available("bid-"):
        return phone.tap(random.choice(phone.available("bid-")), "main")
    if phone.look != "private":
        return step(phone, random)
    while not phone.available("main"):
        phone.tap(random.choice(phone.available("card-") or phone.available("pick-")))
    return phone.tap("main")


def follow(phone):
    """Take the hint that is open."""
    held = 'data-control="follow" data-press' in phone.html
    return phone.long_press("follow") if held else phone.tap("follow")


def screens(phone, random):
    for _ in range(2000):
        if phone.wait(0).look == "ending":
            return
        assert "<h1" in phone.html, "a new scene gives the focus to its heading"
        yield phone
        act(phone, random)
    raise AssertionError(f"stuck at: {phone.text}")
