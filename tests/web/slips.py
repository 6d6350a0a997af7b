"""python -m tests.web.slips FOLDER: first_taps.py, on just the screens where a slip costs most."""

import sys
from random import Random
from unittest.mock import patch

from tests.web import first_taps
from tests.web.feed_the_kraken import crew
from tests.web.feed_the_kraken.assistant.crew import tracker
from tests.web.handset import Handset


def _until(phone, prefix):
    while not phone.available(prefix):
        phone.tap(*phone.available("hurry") or phone.available("unguided") or ["main"])
    return phone


def screens():
    solo = _until(Handset().from_home("solo-kraken-wind"), "hint")
    yield solo.tap(solo.available("sail-")[0])
    yield _until(solo, "hurry")

    assistant = Handset().from_home("play-kraken-wind-assistant").type("name-0", "Ana,Ben")
    yield _until(assistant, "die").tap("main")
    yield assistant.tap("die")

    yield tracker().tap("seat-1", "seat-2")

    table, random = crew.briefed(5, "characters"), Random(1)
    yield next(it for it in crew.screens(table, random) if "Call the vote" in it.text)
    yield table.tap("main")
    yield crew.play_out(table, random).tap(*["main"] * 4)


if __name__ == "__main__":
    with patch("secrets.randbits", return_value=3):
        for screen in screens():
            first_taps.try_each(screen, sys.argv[1])
