import json
import re
from html import unescape
from pathlib import Path

import pytest

from kraken_table_web.linking.screens.wifi_code import open_wifi_code
from tests.web.handset import Memory

SAMPLE = (Path(__file__).parents[2] / "fixtures" / "wifi-v1.json").read_text(encoding="utf-8")


def fill_in(phone, name, password):
    return phone.type("wifi-name", name).type("wifi-password", password)


def asked(air, store=None):
    return air.phone(store).tap("phones", "wifi-code")


def code_on(phone):
    found = re.search('src="(WIFI:[^"]*)"', phone.html)
    return found and unescape(found[1])


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("Kraken", "tentacle", "WIFI:T:WPA;S:Kraken;P:tentacle;;"),
        ("Kraken", "", "WIFI:T:nopass;S:Kraken;;"),
        (" Deck  Nine ", " Yo  ho HO\t ", "WIFI:T:WPA;S:Deck  Nine;P:Yo  ho HO;;"),
        ('a;b,c:"d"', r"\;P:x;;\n", r"WIFI:T:WPA;S:a\;b\,c\:\"d\";P:\\\;P\:x\;\;\\n;;"),
        ("W" * 32, "W" * 63, f"WIFI:T:WPA;S:{'W' * 32};P:{'W' * 63};;"),
        ("Möwe\ud83d", "tentacle", "WIFI:T:WPA;S:Möwe;P:tentacle;;"),
    ],
)
def test_the_code_holds_what_was_typed_and_outlasts_a_restart(air, name, password, code):
    phone = fill_in(asked(air), name, password).tap("main")
    assert code_on(phone) == code
    assert code_on(asked(air, Memory(phone.store.texts))) == code


@pytest.mark.parametrize(
    ("name", "password", "told"),
    [
        (" ", "tentacle", "Type the network’s name first."),
        ("n" * 33, "", "32 characters at most"),
        ("ö" * 17, "", "32 characters at most"),
        ("Kraken", "1234567", "8 characters at least"),
        ("Kraken", "p" * 64, "63 characters at most"),
    ],
)
def test_what_no_wifi_could_have_is_refused_with_the_limit(air, name, password, told):
    phone = fill_in(asked(air), name, password).tap("main")
    assert told in phone.text
    assert "wifi" not in phone.store.texts


def test_what_was_typed_stays_text(air):
    phone = fill_in(asked(air), '"><b>{x}', "<script>&amp;")
    assert "<b>" not in phone.html
    assert '"><b>{x} Password <script>&amp;' in phone.tap("main").text


def test_it_is_changed_only_when_confirmed_and_can_be_forgotten(air):
    phone = fill_in(asked(air), "Kraken", "tentacle").tap("main")
    phone.tap("wifi-change").type("wifi-name", "Slip").tap("close", "wifi-code")
    assert code_on(phone) == "WIFI:T:WPA;S:Kraken;P:tentacle;;"
    phone.tap("wifi-change").type("wifi-name", "Squid").tap("main")
    assert code_on(phone) == "WIFI:T:WPA;S:Squid;P:tentacle;;"
    phone.tap("wifi-forget").long_press("sure")
    assert "wifi" not in phone.store.texts
    assert "tentacle" not in phone.tap("wifi-code").html


def test_it_is_in_no_other_record_and_reaches_no_other_phone(air):
    host, ben = air.table(["Anna"], ["Ben"])
    host.do(open_wifi_code, host.app, host.lens).do(host.app.refresh)
    fill_in(host, "Kraken", "yo-ho-ho").tap("main", "close", "game-kraken-wind", "main", "main")
    air.wait(3)
    assert ben.scene.startswith("wind")
    assert [key for key, text in host.store.texts.items() if "yo-ho-ho" in text] == ["wifi"]
    assert "yo-ho-ho" not in repr(ben.store.texts)


def test_the_first_version_of_its_format_opens(air):
    phone = asked(air, Memory({"wifi": SAMPLE}))
    assert code_on(phone) == r"WIFI:T:WPA;S:Möwe\; Deck 9;P:Yo ho\:\"HO\"\\;;"


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"name": ""}, {"name": "\ud83d"}, {"password": 5}, {"password": "x"}]
)
def test_a_damaged_record_is_listed_and_the_network_is_asked_for_again(air, damage):
    phone = air.phone(Memory({"wifi": json.dumps(json.loads(SAMPLE) | damage)}))
    assert "Cannot be opened" in phone.text
    fill_in(phone.tap("phones", "wifi-code"), "Kraken", "").tap("main", "close", "back")
    assert "Cannot be opened" not in phone.text
