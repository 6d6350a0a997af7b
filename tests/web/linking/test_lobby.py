from dataclasses import replace

import pytest

from kraken_table.kraken_wind.actions import EndTurn
from kraken_table_web.app import Screen
from kraken_table_web.home import ways
from kraken_table_web.ui.drawing import Page
from kraken_table_web.ui.widgets import heading
from tests.web.reader import missing_art


class Playing(Screen):
    """Stands in for either game's screen."""

    def __init__(self, session):
        self._session = session
        self.signals = []
        session.listeners.append(lambda _phone, data: self.signals.append(data))

    def page(self, ui):
        return Page("playing", "", heading("A game"), banner=self._session.banner(ui))

    def back(self):
        self._session.leave()


@pytest.fixture(autouse=True)
def _games_start_at_once(monkeypatch):
    game_entries = {
        name: replace(
            game_entry,
            host=lambda table, name=name: table.start(name, {}),
            screen=type("Playing", (Playing,), {"rules": game_entry.screen.rules}),
        )
        for name, game_entry in ways.GAME_ENTRIES.items()
    }
    monkeypatch.setattr(ways, "GAME_ENTRIES", game_entries)


def play(air, host):
    host.tap("main")
    air.wait(1)
    return [phone.client for phone in air.phones]


def finish(air, clients):
    """The ships of Kraken Wind stay in port until the game runs out."""
    phones = [client.member.game.phone for client in clients]
    while clients[0].playing:
        [seat] = phones[0].sight().waiting_on
        phones[seat].play(seat, EndTurn())
        air.phones[seat].do(clients[seat].pump)
        air.wait(0.5)
    air.wait(2)


def test_a_phone_holds_any_number_of_seats_and_a_seatless_one_may_deal(air):
    board, shared, single = air.table([], ["Anna", "<b>Ben</b>"], ["Cleo"])
    assert board.seats == single.seats == ["Anna", "<b>Ben</b>", "Cleo"]
    assert "Host’s phone Showing the board" in shared.text
    assert "<b>" not in single.html
    assert not missing_art(board.html)


def test_only_the_dealer_sets_the_order(air):
    host, ben, _cleo = air.table(["Anna"], ["Ben"], ["Cleo"])
    assert "order" not in ben.available()
    assert not ben.tap("seat-1").available("up-")
    ben.tap("close")
    host.tap("seat-2", "up-2")
    air.settle()
    assert ben.seats == ["Anna", "Cleo", "Ben"]
    host.tap("order", "next-0", "next-0", "next-2", "next-0", "next-1")
    air.settle()
    assert ben.seats == ["Ben", "Anna", "Cleo"]


def test_a_namesake_gets_a_seat_and_is_pointed_out_until_renamed(air):
    host, _second, third = air.table(["Chris"], ["chris"], ["Chris"])
    assert host.seats == ["Chris", "chris 2", "Chris 3"]
    assert (host.text.count("Same name"), host.html.count("clash")) == (1, 2)
    third.tap("seat-2", "main").type("name-0", "Chris P").tap("main")
    air.settle()
    assert host.seats == ["Chris", "chris 2", "Chris P"]
    assert host.html.count("clash") == 1


def test_a_phone_that_joins_again_gets_its_name_back_once_the_old_one_is_removed(air):
    host, ben = air.table(["Anna"], ["Ben"])
    ben.asleep = True
    air.pair(host, air.phone().enter("join", ["Ben"]))
    host.tap("seat-1", "dismiss")
    air.wait(2)
    assert host.seats == ["Anna", "Ben"]


def test_the_lobby_says_why_a_game_cannot_start(air):
    [host] = air.table(["Anna"])
    assert "Feed the Kraken Needs 4 more" in host.text
    assert "takes 5 to 11 players, and the table has 1." in host.tap("main").text
    air.pair(host, air.phone().enter("join", [*"BCDEFG"]))
    assert "Kraken Wind 1 too many" in host.text
    assert "main" in host.available()
    assert "main" not in host.tap("game-kraken-wind").available()


def test_a_phone_with_too_many_players_is_told(air):
    host, late = air.table([*"ABCDEFGHIJ"], ["Kim", "Lee"])
    assert "not enough free seats" in late.text
    assert len(host.seats) == 10


def test_a_thirteenth_phone_is_told_that_the_table_is_full(air):
    host, guest, *_ = air.table(*[[]] * 11)
    last = air.phone().enter("join", []).sees(guest.tap("invite").code)
    air.pair(host, air.phone().enter("join", []))
    guest.sees(last.code)
    air.wait(3)
    assert last.cause == "table_full"
    assert "invite" not in host.available()


def test_a_lost_phone_holds_up_the_start_until_it_is_removed(air):
    host, ben, cleo = air.table(["Anna"], ["Ben"], ["Cleo"])
    cleo.asleep = True
    air.wait(10)
    assert host.health == ["This one", "Linked", "Lost"]
    assert all("Link lost to Cleo." in phone.text for phone in (host, ben))
    assert "A link is lost." in host.tap("main").text
    assert "main" in host.tap("seat-2", "dismiss").available()


def test_a_dismissed_phone_is_told_and_can_come_back(air):
    host, ben = air.table(["Anna"], ["Ben"])
    host.tap("seat-1", "dismiss")
    air.settle()
    assert ben.cause == "dismissed"
    assert air.pair(host, ben.tap("main")).seats == ["Anna", "Ben"]


def test_a_guest_that_leaves_frees_its_seat_and_a_host_closes_the_table(air):
    host, ben, cleo = air.table(["Anna"], ["Ben"], ["Cleo"])
    assert ben.tap("one-phone", "leave").scene == "home"
    air.wait(2)
    assert cleo.seats == ["Anna", "Cleo"]
    host.tap("back", "leave")
    air.settle()
    assert cleo.cause == "table_closed"
    assert not any(phone.radio.listeners for phone in air.phones)


def test_a_game_opens_on_every_phone_even_one_that_is_inviting(air):
    host, ben = air.table(["Anna"], ["Ben"])
    ben.tap("invite")
    dealer, _guest = play(air, host)
    assert host.scene == ben.scene == "playing"
    assert not ben.lens.running
    dealer.member.signal("ahoy")
    host.do(dealer.pump)
    air.settle()
    assert ben.app.screen.signals == ["ahoy"]


def test_a_phone_that_just_misses_the_deal_watches_and_has_a_seat_in_the_next_game(air):
    host, ben = air.table(["Anna"], ["Ben"])
    late = air.phone().enter("join", ["Cleo"]).sees(ben.tap("invite").code)
    host.tap("main")
    held, air.in_flight = air.in_flight, []
    ben.sees(late.code)
    air.in_flight += held
    air.wait(3)
    assert late.scene == "playing"
    assert late.tap("close").banner == "This phone has no seat."
    assert not late.tap("remedy", "watch").banner
    host.do(host.app.back)
    air.wait(3)
    assert host.seats == ["Anna", "Ben", "Cleo"]


def test_trouble_names_the_players_whose_link_is_lost(air):
    host, ben, cleo = air.table(["Anna"], ["Ben"], ["Cleo", "Dev"])
    play(air, host)
    assert not ben.banner
    cleo.asleep = True
    air.wait(10)
    assert host.banner == ben.banner == "Link lost to Cleo and Dev."
    host.asleep = True
    air.wait(10)
    assert ben.banner == "This phone is cut off from the table."


def test_ending_a_game_early_brings_everybody_back_and_needs_no_new_pairing(air):
    host, ben = air.table(["Anna"], ["Ben"])
    first = play(air, host)[1].member.game.id
    assert ben.do(ben.app.back).tap("main").scene == "playing"
    host.do(host.app.back)
    air.settle()
    assert host.scene == ben.scene == "lobby"
    assert "The host ended the game before it was over." in ben.text
    assert play(air, host)[1].member.game.id != first


def test_a_deal_that_is_called_off_is_shown(air):
    host, ben = air.table(["Anna"], ["Ben"])
    assert host.tap("main").scene == "dealing"
    host.tap("stop")
    air.wait(1)
    assert "A deal was broken off" in ben.text


@pytest.mark.usefixtures("_short_wind")
def test_an_ending_stays_on_screen_when_the_host_moves_on(air):
    host, ben = air.table(["Anna"], ["Ben"])
    finish(air, play(air, host))
    host.do(host.app.back).tap("back", "leave")
    air.wait(1)
    assert ben.scene == "playing"
    assert ben.do(ben.app.back).cause == "table_closed"
