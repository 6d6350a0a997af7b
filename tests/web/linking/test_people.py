"""On linked phones, people come and go, and the next game seats those who are there."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from kraken_table.core.codec import to_json
from kraken_table.table.game import allowance
from kraken_table.table.local.journal import Renamed
from kraken_table.table.member import Member
from kraken_table.table.messages import lobby
from kraken_table_web.linking.table.storage import TableStorage
from tests.web.handset import Memory

from .traders import agree, begin, finish, play, seats_of

pytestmark = pytest.mark.usefixtures("_short_wind")

SAMPLE = Path(__file__).parents[2] / "fixtures" / "table-store-2.json"


@pytest.fixture
def three(air):
    return begin(air, ["Anna"], ["Ben"], ["Cleo"])


def sight(phone):
    return phone.app.screen.phone.sight()


def saved(phone):
    return phone.app.screen.saved


def come_late(air, host, name, seat, *voters):
    late = air.pair(host, air.phone().enter("join", [name]), "menu", "phones", "invite")
    air.wait(3)
    late.tap(f"claim-{seat}", "main")
    agree(air, host, *voters)
    return late


def rename(air, phone, name):
    phone.tap("menu", "rename").type("name", name).long_press("sure")
    air.wait(1)


def test_a_latecomer_in_a_bots_seat_keeps_their_name_to_the_scores_and_the_rematch(air):
    host, ben = air.table(["Anna"], ["Ben"])
    host.tap("add-easy", "game-kraken-wind", "main", "main")
    air.wait(3)
    dev = come_late(air, host, "Dev", 2)
    assert "Who plays Rowbot’s seat?" in dev.text
    dev.long_press("sure")
    air.wait(1)
    assert "Dev takes over from Rowbot." in ben.text
    finish(air, [host, ben, dev])
    assert "Dev" in ben.tap("scores").text
    assert "Rowbot" not in ben.text
    assert ben.tap("close", "main").seats == ["Anna", "Ben", "Dev"]
    host.tap("main")
    air.wait(3)
    assert (sight(ben).names, sight(ben).bots) == (("Anna", "Ben", "Dev"), {})


@pytest.mark.parametrize(("who", "pin"), [("newcomer", ""), ("same-player", "1234")])
def test_a_moved_seat_asks_who_plays_it_until_it_is_told(air, three, who, pin):
    host, ben, cleo = three
    saved(cleo).pins[2], saved(cleo).suspicions[2][0] = "1234", "pirate"
    dev = come_late(air, host, "Dev", 2, ben)
    dev = air.reload(dev)
    assert dev.banner == "Who plays Cleo’s seat?"
    dev.tap("who-plays", who).long_press("sure")
    air.wait(6)
    assert (saved(dev).pins[2], any(saved(dev).suspicions[2])) == (pin, bool(pin))
    assert sight(ben).names[2] == ("Cleo" if pin else "Dev")
    assert ben.banner == dev.banner == (None if pin else "Cleo’s PIN was reset.")


def test_a_pin_that_comes_late_from_a_locked_phone_is_not_the_newcomers(air, three):
    host, ben, cleo = three
    saved(cleo).pins[2] = "1234"
    air.kill(cleo)
    air.wait(8)
    dev = come_late(air, host, "Dev", 2, ben).long_press("sure")
    cleo.asleep, cleo.in_range = False, True
    air.wait(8)
    assert (seats_of(cleo), saved(dev).pins[2]) == ((), "")


def test_a_rematch_keeps_pins_with_their_players_and_deals_no_leaver_in(air, three):
    host, ben, cleo = three
    saved(ben).pins[1] = "1234"
    rename(air, ben, "Benno")
    cleo.tap("menu", "leave").long_press("sure")
    air.wait(2)
    host.tap("remedy", "move-2", "to-easy")
    finish(air, [host, ben])
    host.do(host.client.member.arrange, [1, 2, 0]).tap("main")
    air.wait(3)
    assert (sight(ben).names, sight(ben).bots) == (("Benno", "Rowbot", "Anna"), {1: "easy"})
    assert saved(ben).pins == ["1234", "", ""]


def after_a_bot_played_for_ben(air):
    host, ben = begin(air, ["Anna"], ["Ben"])
    saved(ben).pins[1] = "1234"
    ben.tap("menu", "to-bot", "level-easy")
    finish(air, [host, ben])
    return host.tap("menu", "leave"), ben.tap("main")


@pytest.mark.parametrize("way", [("seat-1", "sit-down"), ("phone-1", "main", "main")])
def test_whoever_left_their_seat_to_a_bot_sits_down_again_under_their_own_name(air, way):
    host, ben = after_a_bot_played_for_ben(air)
    assert "To sit down again, tap its face." in ben.text
    ben.tap(*way)
    air.wait(1)
    host.tap("game-kraken-wind", "main", "main")
    air.wait(3)
    assert (sight(ben).names, seats_of(ben), saved(ben).pins[1]) == (("Anna", "Ben"), (1,), "1234")


def test_a_host_that_keeps_the_bots_name_is_explained_and_the_name_comes_back(air):
    reseated = lobby.reseated

    def as_first_released(seats, phone, names):
        bots = [place for place in seats if place.bot]
        return (*reseated([it for it in seats if not it.bot], phone, names), *bots)

    anna, ben = after_a_bot_played_for_ben(air)
    with patch.object(lobby, "reseated", as_first_released):
        ben.tap("seat-1", "sit-down")
        air.wait(2)
        assert "A bot has that name." in ben.text
        assert anna.seats == ["Anna", "Ben 2", "Ben"]
        anna.tap("seat-2", "dismiss")
        air.wait(2)
    assert anna.seats == ["Anna", "Ben"]


def test_the_list_of_moved_seats_keeps_the_names_of_its_time(air, three):
    host, ben, _cleo = three
    ben.tap("menu", "phones", "move", "move-2", "to-1")
    agree(air, host)
    ben.tap("menu", "rename", "whose-2", "newcomer").type("name", "Dev").long_press("sure")
    host.tap("menu", "phones", "move", "move-1", "to-2")
    air.wait(2)
    for phone in (host, ben):
        assert (
            "In this game Cleo’s seat has moved to Ben’s phone."
            " Ben’s seat has moved to a phone of its own."
        ) in phone.tap("menu", "phones").text


def test_of_two_who_take_one_name_at_once_the_second_is_told(air, three):
    host, ben, cleo = three
    for phone in (ben, cleo):
        phone.tap("menu", "rename").type("name", "Kim").long_press("sure")
    air.settle()
    assert sight(host).names == ("Anna", "Kim", "Cleo")
    assert "That name is taken" in cleo.text


def test_a_corrected_name_is_the_one_that_the_phone_remembers(air, three):
    rename(air, ben := three[1], "Benno")
    ben.tap("menu", "leave").long_press("sure")
    assert ben.tap("phones", "host", "done").seats == ["Benno"]


def test_with_an_older_app_at_the_table_the_screen_says_why_names_stay(air):
    older, guest = replace(lobby.OUR_VERSIONS, protocols=(1,)), Member.guest
    with patch.object(Member, "guest", lambda crypto: guest(crypto, older)):
        host, _ben = begin(air, ["Anna"], ["Ben"])
    assert "has an older app" in host.tap("menu", "rename").text
    saved(host).pins[0] = "1234"
    host.tap("close", "menu", "to-bot", "level-easy")
    air.wait(1)
    assert "has an older app" in host.tap("menu", "from-bot", "newcomer").text
    host.long_press("sure")
    air.wait(1)
    assert (saved(host).pins[0], host.banner) == ("", "Anna’s PIN was reset.")


def test_what_the_record_has_no_room_for_is_not_offered_and_says_why(air, three, monkeypatch):
    monkeypatch.setattr(allowance, "MAX_NOTICES", 2)
    rename(air, ben := three[1], "Benno")
    assert "no room" in ben.tap("menu", "to-bot", "level-easy").text
    rename(air, ben.tap("close"), "Benny")
    assert not ben.tap("menu", "rename").type("name", "Ben").available("sure")
    play(air, [three[0], ben.tap("close"), three[2]], 2)


def test_a_table_stored_by_the_second_version_still_asks_who_plays(air):
    phone = air.phone(Memory(json.loads(SAMPLE.read_text())))
    if phone.scene == "home":
        phone.tap("table-0")
    assert phone.client.notes.in_doubt == seats_of(phone) == (2,)


def test_a_second_version_label_gives_its_game_and_its_present_names(air):
    texts = json.loads(SAMPLE.read_text())
    (key,) = (key for key in texts if key.endswith("label"))
    old = json.loads(texts[key])
    old["notes"]["pins"][1] = "1234"
    old["notes"]["table"]["journal"] = [to_json(Renamed(1, "Benno", "Ben", newcomer=False))]
    app = air.phone(Memory({key: json.dumps(old)})).app
    label = TableStorage(app, key.removesuffix("label")).read_label()
    assert (label.game, label.names) == ("kraken-wind", ("Anna", "Benno", "Cleo"))
    assert to_json(label.notes).items() < (old["notes"] | {"guesses": [], "turned": 0}).items()
