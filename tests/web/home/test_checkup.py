"""“Check this phone”, on phones with one fault each."""

import re

import pytest

from kraken_table_web.home.checkup.report import browser
from kraken_table_web.home.checkup.screen import begin
from kraken_table_web.home.checkup.survey import LINK_SECONDS
from kraken_table_web.linking.net.setbacks import SetbackKind
from kraken_table_web.ports.device import StoreError
from kraken_table_web.setup.voices import CHIMES
from tests.web.linking.air import Air
from tests.web.ports.fake_probe import ANDROID
from tests.web.reader import missing_art

SOUND = {
    "storage": "persistent",
    "cache": "ready",
    "voice": "voice",
    "screen": "held",
    "camera": "picture",
    "link": "linked",
}


@pytest.fixture
def air():
    return Air()


@pytest.fixture
def phone(air):
    phone = air.phone()
    phone.device_probe = phone.device.device_probe
    return phone.do(begin, phone.app).do(phone.app.refresh)


def assert_let_go(phone):
    assert (phone.device_probe.filming, phone.radio.listeners) == (False, {})


def checked(air, phone, answer="heard"):
    phone.tap("main", answer)
    air.settle()
    phone.wait(LINK_SECONDS)
    assert_let_go(phone)
    assert not missing_art(phone.html)
    return dict(re.findall(r'id="trial-(\w+)" data-code="([^"]*)"', phone.html))


def cache(phone, **state):
    phone.do(phone.device.change_status, **state)


def test_a_sound_phone_passes_each_trial_and_nothing_is_left_behind(air, phone):
    assert phone.voice.heard == []
    stored = dict(phone.store.texts)
    assert checked(air, phone) == SOUND
    assert "Fit to sail" in phone.text
    assert phone.store.texts == stored
    assert len(phone.voice.said) == phone.device.cache_checks == 1
    assert phone.tap("back").scene == "home"


async def forgetful(key, text):
    pass


FAULTS = [
    (lambda p: setattr(p.store, "error", StoreError(full=True)), "storage", "full", "Free some"),
    (lambda p: setattr(p.store, "error", StoreError(full=False)), "storage", "refused", "private"),
    (lambda p: setattr(p.store, "write", forgetful), "storage", "lost", "cannot be saved"),
    (lambda p: cache(p, persistent=False), "storage", "kept", "Installing"),
    (lambda p: cache(p, cache="incomplete", files_verified=7), "cache", "incomplete", "7 of 9"),
    (lambda p: cache(p, cache="unsupported"), "cache", "unsupported", "https"),
    (lambda p: cache(p, system="ios"), "cache", "not-installed", "Add to Home Screen"),
    (lambda p: setattr(p.device_probe, "wake_lock", "refused"), "screen", "refused", "Auto-Lock"),
    (lambda p: setattr(p.device_probe, "wake_lock", "missing"), "screen", "missing", "Auto-Lock"),
    (lambda p: p.voice.languages.clear(), "voice", "chimes", "download a voice"),
    (lambda p: setattr(p.device_probe, "sighted", "refused"), "camera", "refused", "Allow it"),
    (
        lambda p: setattr(p.device_probe, "sighted", "no-picture"),
        "camera",
        "no-picture",
        "Close any",
    ),
    (lambda p: setattr(p, "obstacle", SetbackKind.UNSUPPORTED), "link", "unsupported", "WebRTC"),
    (lambda p: setattr(p.radio, "hosts", []), "link", "no-network", "Wi-Fi"),
    (lambda p: setattr(p, "in_range", False), "link", "isolated", "VPN"),
]


@pytest.mark.parametrize(("spoil", "trial", "code", "advice"), FAULTS)
def test_a_fault_shows_in_its_own_line_with_what_to_do(air, phone, spoil, trial, code, advice):
    spoil(phone)
    assert checked(air, phone) == SOUND | {trial: code}
    assert advice in phone.text
    assert not re.search("Fit to sail(?!, with)", phone.text)


def test_a_sound_that_nobody_heard_fails_and_a_second_check_starts_afresh(air, phone):
    assert checked(air, phone, "unheard")["voice"] == "voice-unheard"
    assert checked(air, phone) == SOUND


def test_chimes_that_the_player_chose_are_no_fault(air, phone):
    phone.app.storage.settings.voices["en"] = CHIMES
    assert checked(air, phone)["voice"] == "chimes-chosen"
    assert "remarks" not in phone.text


def test_leaving_half_way_lets_go_of_the_camera_and_the_link(phone):
    phone.tap("main")
    assert phone.device_probe.filming
    assert len(phone.radio.listeners) == 2
    phone.tap("back")
    assert_let_go(phone)


def test_the_report_has_each_result_and_no_name_or_address(air, phone):
    phone.app.storage.crew.names = ["Annabel"]
    assert not phone.available("report")
    checked(air, phone)
    report = phone.tap("report", "main").device_probe.clipboard
    assert "link: good (linked)\n" in report
    assert "browser: Chrome 131\n" in report
    assert not re.search(r"Anna|\d+\.\d+|\.local|http", report)
    phone.device_probe.may_copy = False
    assert "Select the text" in phone.tap("main").text


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        (f"{ANDROID} EdgA/130.0", "Edge 130"),
        ("Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0", "Firefox 140"),
        ("Mozilla/5.0 (iPhone) Version/18.4 Mobile/15E148 Safari/604.1", "Safari or WebKit 18"),
        ("Annabel's own", "unknown"),
    ],
)
def test_only_the_browsers_family_and_major_version_are_taken(agent, name):
    assert browser(agent) == name
