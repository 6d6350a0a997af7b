"""A language whose catalogue is not on the phone, or is slow to come."""

import asyncio

import pytest

from kraken_table_web.setup import languages
from kraken_table_web.text import language
from tests.web.handset import Handset
from tests.web.ports.fake_device import FakeDevice

ABSENT = "This language is not on your phone: Deutsch."


@pytest.fixture
def slow(monkeypatch):
    """A catalogue comes only after whatever else is due."""
    fetch = FakeDevice.fetch_catalogue

    async def dawdle(device, code):
        for _ in range(20):
            await asyncio.sleep(0)
        return await fetch(device, code)

    monkeypatch.setattr(FakeDevice, "fetch_catalogue", dawdle)


def test_only_the_language_in_use_is_fetched():
    phone = Handset().tap("settings")
    assert phone.device.fetched == []
    assert phone.tap("language-de").restarted().device.fetched == ["de"]


def test_choosing_one_that_cannot_be_fetched_says_so_and_changes_nothing():
    phone = Handset().from_home("solo-kraken-wind", "main", "menu", "settings")
    stored, phone.device.out_of_reach = dict(phone.store.texts), ["de"]
    assert ABSENT in phone.tap("language-de").text
    assert (phone.store.texts, phone.device.language) == (stored, "en-GB")

    phone.device.out_of_reach = []
    assert "Einstellungen" in phone.tap("language-de").text
    assert 'class="problem"' not in phone.html


def test_a_start_without_the_chosen_one_says_so_and_keeps_the_choice(monkeypatch):
    phone = Handset().tap("settings", "language-de")
    with monkeypatch.context() as offline:
        offline.setattr(FakeDevice, "out_of_reach", ["de"])
        phone = phone.restarted()
    assert ABSENT in phone.text
    assert "Seeklar" in phone.restarted().text


@pytest.mark.usefixtures("slow")
def test_a_start_does_not_wait_long_for_one(monkeypatch):
    phone, shown = Handset().tap("settings", "language-de"), []
    language.speak("en")
    monkeypatch.setattr(languages, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Handset, "show", lambda _phone, html: shown.append(html))
    phone.restarted()
    assert "Ready for sea" in shown[0]
    assert "Seeklar" in shown[-1]


@pytest.mark.usefixtures("slow")
def test_a_later_choice_wins_over_one_that_is_still_coming():
    phone = Handset().tap("settings")
    phone.do(lambda: [phone.app.tap(f"language-{it}", by_pointer=False) for it in ("de", "en")])
    assert phone.device.fetched == ["de"]
    assert phone.app.storage.settings.language == language.current() == "en"
