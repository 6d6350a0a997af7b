"""The medium level, wherever a level is chosen."""

from dataclasses import replace
from functools import partial

import pytest

from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import OUR_VERSIONS
from tests.web.handset import Handset
from tests.web.linking.air import Air
from tests.web.test_fullest_screens import offered

OLDER = "A phone at this table has an older app, without medium bots."


def levels(phone):
    return set(phone.app.screen.phone.sight().bots.values())


@pytest.mark.parametrize(
    ("game", "sheet", "deal"),
    [("feed-the-kraken", "options", "deal"), ("kraken-wind", "rivals", "main")],
)
def test_solo_remembers_it(game, sheet, deal):
    phone = offered(Handset().from_home(f"solo-{game}", sheet, "level-medium")).tap(deal)
    assert levels(phone) == {"medium"}
    assert levels(phone.restarted()) == {"medium"}


def test_the_crew_list_goes_round_the_three_and_keeps_the_choice():
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben").tap("add-bot")
    for level in ("Easy", "Medium", "Hard", "Easy", "Medium"):
        assert f"Rowbot {level}" in phone.tap("level-2").text
    assert "Rowbot Medium" in offered(phone.restarted().from_home("play-kraken-wind")).text


def test_a_lobby_seats_it_until_an_older_phone_joins(monkeypatch):
    air = Air()
    (host,) = air.table(["Ana"])
    assert "Medium bot" in offered(host.tap("add-medium")).text
    older = partial(Member.guest, versions=replace(OUR_VERSIONS, protocols=(1,)))
    monkeypatch.setattr(Member, "guest", older)
    air.pair(host, air.phone().enter("join", ["Ben"]))
    assert host.available("add-") == ["add-easy", "add-hard"]
    assert OLDER in host.tap("add-medium").text
    assert f"{OLDER} Tap Rowbot to remove it." in host.tap("game-kraken-wind", "main").text


def test_a_game_with_an_older_phone_hands_no_seat_to_it(monkeypatch):
    older = partial(Member.guest, versions=replace(OUR_VERSIONS, protocols=(1,)))
    monkeypatch.setattr(Member, "guest", older)
    air = Air()
    host, _guest = air.table(["Ana"], ["Ben"])
    host.tap("game-kraken-wind", "main", "main")
    air.wait(1)
    assert host.tap("menu", "to-bot").available("level-") == ["level-easy", "level-hard"]
    assert OLDER in host.tap("level-medium").text
