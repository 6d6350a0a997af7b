"""The logbook as one file: what it carries, what it leaves out, and files that are refused."""

import base64
import json
import zlib
from functools import cache

import pytest

from kraken_table.core.codec import dump
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage import backup
from kraken_table_web.storage.wifi import Wifi
from tests.web.feed_the_kraken.crew import cast_off
from tests.web.handset import Handset
from tests.web.home.test_game_files import FIXTURES, SIGNED, _link_ports, given_file
from tests.web.linking.air import Air

from .games import CREW, DAY, counted, finished, logbook, name_a_trip, opened, person, table_of


def saved_file(phone):
    return phone.tap("backup", "save-logbook").device.saved_files.pop()[1]


def merged(phone, data):
    data = data.encode() if isinstance(data, str) else data
    return phone.tap("backup", "merge-logbook").do(phone.device.choose_file, data)


def games_in(text):
    return [json.loads(zlib.decompress(base64.b64decode(it))) for it in json.loads(text)["games"]]


@cache
def a_file():
    phone = name_a_trip(logbook(finished(0), finished(1, ago=DAY)))
    person(phone, "Ana").tap("rename").type("name", "Annie").tap("main")
    storage = phone.app.storage
    storage.settings.taps_only, storage.crew.names = True, [*CREW]
    storage.crew.choices["online"] = {"hosts": ["relay.test"]}
    phone.app.faces.choose("Ben", 7)
    return saved_file(phone), phone.tap("close").text


def forged(**changes):
    """With a checksum that fits."""
    data = json.loads(a_file()[0]) | changes
    return json.dumps(data | {"sum": backup._checksum(data)})


def packed(text):
    return base64.b64encode(zlib.compress(text.encode())).decode()


def test_a_new_phone_gets_the_standings_the_replays_the_crew_and_the_settings():
    text, shown = a_file()
    phone = merged(logbook(), text)
    assert "2 games are new here" in phone.text
    phone = opened(phone.restarted(), "trip")
    assert phone.text == shown
    storage = phone.app.storage
    assert (storage.settings.taps_only, storage.crew.names) == (True, [*CREW])
    assert phone.app.faces.numbers(["Ben"]) == {"Ben": 7}
    assert "online" not in storage.crew.choices  # each phone's owner is asked
    assert phone.tap("games").tap(phone.available("resume-")[0]).look == "ending"


def test_merging_only_adds_and_can_be_repeated():
    phone = logbook(finished(1, ago=DAY), finished(2))
    phone.app.storage.crew.names = ["Zoe"]
    assert "1 game is new here" in merged(phone, a_file()[0]).text
    before = dict(phone.store.texts)
    assert "0 games are new here" in merged(phone.tap("close"), a_file()[0]).text
    assert phone.store.texts == before
    assert phone.app.storage.crew.names == ["Zoe"]
    expected = counted(*(finished(seed, ("Annie", *CREW[1:])) for seed in range(3)))
    assert table_of(phone.tap("close")) == expected
    assert len(phone.tap("games").available("resume-")) == 3


def test_the_home_screen_opens_it_too_however_an_editor_has_saved_it():
    text = json.dumps(json.loads(a_file()[0]), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert "2 games are new here" in given_file(text.encode("utf-16")).text


def test_it_holds_no_key_pin_password_or_game_that_is_not_over():
    air, veiled, pinned = Air(), finished(1), finished(2)
    veiled.veiled, pinned.pins[0] = True, "4321"
    host, _guest = air.table(["Ana"], ["Ben"])
    air.wait(3)
    phone = cast_off()
    phone.tap("menu", "leave").store.texts["known-phones"] = host.store.texts["known-phones"]
    phone = phone.restarted()
    for game in veiled, pinned:
        phone.app.storage.keep_game(game)
    phone.app.storage.keep_wifi(Wifi(name="Ship", password="hunter2hunter2"))
    assert "2 games that are not over" in opened(phone).tap("backup").text
    text = saved_file(phone.tap("close"))
    [game], [_one, _other] = games_in(text), json.loads(text)["results"]
    assert (game["table"]["terms"]["seed"], game["pins"]) == (pinned.table.terms.seed, [""] * 5)
    key = json.loads(host.store.texts["known-phones"])["keys"]["secret"]
    assert key not in text
    assert "hunter2" not in text


def test_a_phone_that_cannot_store_a_game_can_still_save_it():
    phone = logbook()
    phone.store.error = StoreError(full=True)
    phone.app.storage.keep_game(finished(0))
    assert len(games_in(saved_file(phone))) == 1


def test_a_full_phone_says_so_and_takes_the_rest_later():
    phone = logbook()
    phone.store.error = StoreError(full=True)
    assert "Only partly merged" in merged(phone, a_file()[0]).text
    phone = merged(opened(phone.restarted()), a_file()[0])
    assert len(phone.tap("close", "games").available("resume-")) == 2


def test_only_an_audit_on_this_phone_keeps_a_game_verified():
    audited = given_file(SIGNED).app.screen.saved
    audited.veiled = False
    claimed = finished(0)
    claimed.verified, claimed.signed = True, audited.signed
    text = forged(results=[], games=[packed(dump(it)) for it in (audited, claimed)])
    texts = merged(opened(Handset(None, _link_ports)), text).store.texts
    kept = [json.loads(it) for key, it in texts.items() if key.startswith("game/")]
    assert {it["table"]["terms"]["seed"]: it["verified"] for it in kept} == {
        audited.table.terms.seed: True,
        claimed.table.terms.seed: False,
    }


def unfinished():
    game = finished(3)
    game.winners = None
    return packed(dump(game))


def a_result(**changes):
    result = backup.Summary._make(json.loads(a_file()[0])["results"][0])
    return forged(results=[result._replace(**changes)])


DAMAGE = {
    "unread": (lambda: None, "would not read it"),
    "empty": (lambda: b"", "not a logbook"),
    "binary": (lambda: b"\x89PNG\xff", "not text"),
    "a game": (lambda: dump(finished(0)), "not a logbook"),
    "cut": (lambda: a_file()[0][:-40], "cut short"),
    "edited": (lambda: a_file()[0].replace("Annie", "Anna"), "changed or damaged since"),
    "newer": (lambda: forged(version=2), "newer version"),
    "nested": (lambda: a_file()[0][:-1] + ',"x":' + "[" * 9999 + "]" * 9999 + "}", "Details"),
    "many": (lambda: forged(results=[0] * (backup.MOST_GAMES + 1)), "far too large"),
    "winner": (lambda: a_result(winners=[5]), "does not match its seats"),
    "sides": (lambda: a_result(sides=["cult"]), "does not match its seats"),
    "date": (lambda: a_result(saved_at=10**20), "damaged"),
    "name": (lambda: a_result(names=["x" * 41] * 5), "is no name"),
    "second game": (lambda: forged(games=[packed(dump(finished(2))), "AAAA"]), "game 2"),
    "unfinished": (lambda: forged(games=[unfinished()]), "it is not over"),
    "bomb": (lambda: forged(games=[packed(" " * 5_000_000)]), "too long"),
    "crew": (lambda: forged(crew={"format": "kraken-table/crew"}), "damaged"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_refused_with_its_cause_and_changes_nothing(kind):
    make, cause = DAMAGE[kind]
    phone = logbook(finished(4))
    before, shown = dict(phone.store.texts), phone.text
    assert "That file cannot be opened" in merged(phone, make()).text
    assert cause in phone.text
    assert (phone.tap("close").text, phone.store.texts) == (shown, before)


def test_a_file_of_version_1_is_merged():
    phone = merged(logbook(), (FIXTURES / "backup-1.json").read_bytes())
    assert "2 games are new here" in phone.text
    assert table_of(phone.tap("close", "trip"))["Annie"][1] == 2
