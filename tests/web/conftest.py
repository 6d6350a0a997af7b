import secrets
from random import Random

import pytest
from nacl import bindings, utils

from kraken_table_web.text import language
from tests.web import gallery


@pytest.fixture(autouse=True)
def repeatable(request, monkeypatch):
    """A test deals the same, and so hangs the same screens, whichever tests came before it."""
    chance = Random(request.node.name)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: chance.randbytes(size or 32))
    monkeypatch.setattr(utils, "random", chance.randbytes)
    for kind in ("sign", "box"):
        seeded = getattr(bindings, f"crypto_{kind}_seed_keypair")
        monkeypatch.setattr(
            bindings, f"crypto_{kind}_keypair", lambda make=seeded: make(chance.randbytes(32))
        )
    gallery.seen.clear()
    yield chance
    if language.current() != "en":
        language.speak("en")
