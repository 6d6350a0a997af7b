"""Games that leave a phone as files, and files that nobody vouches for."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kraken_table_cli.sodium import Sodium
from tests.web.handset import Handset, Memory

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORE = json.loads((FIXTURES / "phone-store-1.json").read_text(encoding="utf-8"))
SIGNED = (FIXTURES / "signed-game-v1.json").read_text(encoding="utf-8")
[UNFINISHED, *_] = (
    text for key, text in STORE.items() if "game/" in key and not json.loads(text)["winners"]
)


async def _link_ports():
    return SimpleNamespace(crypto=Sodium())


def given_file(data, phone=None):
    phone = phone or Handset(None, _link_ports)
    phone.do(phone.app.go_home).do(phone.app.refresh).from_home("import")
    data = data.encode() if isinstance(data, str) else data
    return phone.do(phone.device.choose_file, data)


def exported(phone):
    [game] = phone.app.storage.games
    phone.do(phone.app.go_home).do(phone.app.refresh).from_home(f"more-{game}", "export")
    assert "holds all its secrets" in phone.text
    assert not phone.tap("sure").device.saved_files
    return phone.long_press("sure").device.saved_files.pop()[1]


def edited(text, **changes):
    return json.dumps(json.loads(text) | changes)


def test_an_unfinished_game_moves_to_another_phone_after_a_warning():
    old = given_file(UNFINISHED)
    screen = old.scene, old.text
    new = given_file(exported(old))
    assert (new.scene, new.text) == screen
    assert new.restarted().scene == screen[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [UNFINISHED, SIGNED], ids=["saved", "signed"])
def test_a_file_that_an_editor_saved_again_opens_as_before(text, encoding):
    again = json.dumps(json.loads(text), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    [before] = given_file(text).app.storage.games.values()
    [after] = given_file(again.encode(encoding)).app.storage.games.values()
    assert after.table == before.table
    assert after.verified is before.verified is (True if text is SIGNED else None)


def test_a_file_cannot_call_itself_verified():
    [game] = given_file(edited(UNFINISHED, verified=True, signed=SIGNED)).app.storage.games.values()
    assert (game.verified, game.signed) == (None, "")


def test_a_later_file_carries_a_game_on_and_an_earlier_one_takes_no_move_away():
    table = json.loads(UNFINISHED)["table"]
    earlier = edited(UNFINISHED, table=table | {"journal": table["journal"][:-1]}, seen=0)

    def lengths(*texts):
        phone = None
        for text in texts:
            phone = given_file(text, phone)
        games = phone.app.storage.games.values()
        return [len(game.table.journal) - len(table["journal"]) for game in games]

    assert lengths(earlier, UNFINISHED, UNFINISHED) == [0]
    assert lengths(UNFINISHED, earlier) == [0, -1]


REFUSALS = {
    "would not read": None,
    "not JSON": UNFINISHED[:-40],
    "not text": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "not a game that this app saved": '{"name": "a recipe"}',
    "from a newer Kraken Table": edited(UNFINISHED, version=99),
    "longer than 2,000,000": " " * 2_000_001,
    "far too large": b"x" * 9_000_000,
    "nested more than": "[" * 100_000,
    "winners are not": edited(UNFINISHED, winners=[0]),
    "notebooks do not match": edited(UNFINISHED, pins=[]),
    "out of range": edited(UNFINISHED, saved_at=10**30),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause_and_touches_nothing(cause):
    phone = Handset(Memory(STORE), _link_ports)
    phone.do(phone.app.go_home).do(phone.app.refresh)
    before = dict(phone.store.texts)
    assert cause in given_file(REFUSALS[cause], phone).text
    assert phone.store.texts == before


@pytest.mark.parametrize(
    ("cause", "german"),
    [
        ("not JSON", "unvollständig"),
        ("from a newer Kraken Table", "neueren Version"),
        ("longer than 2,000,000", "zu groß"),
        ("notebooks do not match", "beschädigt"),
    ],
)
def test_the_engines_cause_is_put_in_the_players_language(cause, german):
    phone = Handset().tap("settings", "language-de", "close")
    assert german in given_file(REFUSALS[cause], phone).text.partition(cause)[0]


def _places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(2, len(data))):
            yield from _places(data[key], (*path, key))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from([*_places(json.loads(UNFINISHED))][1:]),
    st.sampled_from([None, -1, 0, 3, 5000, 10**30, True, "", "x", "\ud800", [], [[]], [9], {}]),
)
def test_a_damaged_game_opens_or_is_refused_in_a_file_and_in_the_store(path, value):
    place = data = json.loads(UNFINISHED)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    phone = given_file(json.dumps(data))
    assert bool(phone.app.storage.games) != ("cannot be opened" in phone.text)
    assert phone.html.encode()
    phone = Handset(Memory({"game/a": json.dumps(data)}))
    if phone.available("resume"):
        phone.tap("resume-a")
    assert phone.scene != "home" or "be opened" in phone.text or path == ("winners",)
    assert phone.html.encode()
