"""Finished games: when they count, for whom, and what a start reads of them."""

import json
import time
from functools import cache
from random import Random

import pytest

from kraken_table.core.codec import dump
from kraken_table_web.ports.device import StoreError
from tests.web.feed_the_kraken.assistant.crew import keeper
from tests.web.feed_the_kraken.crew import briefed, cast_off, screens, step
from tests.web.feed_the_kraken.test_a_phone_each import Table
from tests.web.handset import Handset, Memory
from tests.web.logbook.games import finished, table_of

from .test_game_files import given_file


class Counting(Memory):
    def __init__(self, texts):
        super().__init__(texts)
        self.games_read, self.written = [], []

    async def read(self, keys):
        if self.error:
            raise self.error
        self.games_read += [key for key in keys if key.startswith("game/")]
        return await super().read(keys)

    async def write(self, key, text):
        self.written.append(key)
        await super().write(key, text)


@cache
def stages():
    """One game's text: with its last card face down, at the landfall, and with its seats turned."""
    phone, found = briefed(), {}
    key = f"game/{phone.app.screen.saved.id}"
    for _ in screens(phone, Random(0)):
        if phone.app.screen.phone.sight().outcome:
            found.setdefault("unseen", phone.store.texts[key])
    found["landfall"] = phone.wait(0).store.texts[key]
    found["turned"] = phone.tap("all").store.texts[key]
    return found


def as_released(text):
    game = json.loads(text) | {"version": 1}
    del game["dismissed"]
    if game.pop("veiled"):
        game["winners"] = None
    return json.dumps(game, separators=(",", ":"))


def holding(**games):
    return Handset(Counting({f"game/{name}": text for name, text in games.items()}))


def again(phone):
    return Handset(Counting(phone.store.texts))


@pytest.mark.parametrize("stored", [str, as_released])
def test_a_won_game_counts_before_its_seats_are_turned_and_the_list_names_no_winner(stored):
    phone = again(holding(a=stored(stages()["landfall"]), b=stored(stages()["turned"])))
    assert not phone.available("resume-")
    assert sorted(phone.tap("history").available("resume-")) == ["resume-a", "resume-b"]
    assert phone.text.count("Won by") == phone.text.count("Open it to see who won") == 1
    assert "Make your last guesses" in phone.tap("resume-a").text
    assert again(phone.tap("all", "menu", "leave")).tap("history").text.count("Won by") == 2


@pytest.mark.parametrize(("minutes", "played"), [(9, []), (11, [1] * 5)])
def test_the_standings_hold_a_win_back_only_while_its_players_may_be_guessing(minutes, played):
    game = finished(0)
    game.veiled, game.saved_at = True, int(time.time()) - 60 * minutes
    phone = holding(a=dump(game)).tap("history", "all-time")
    assert [games for _won, games in table_of(phone).values()] == played


@pytest.mark.parametrize("stored", [str, as_released])
def test_nothing_tells_that_a_game_has_ended_while_its_last_card_is_face_down(stored):
    phone = holding(a=stored(stages()["unseen"]))
    assert phone.available("resume-") == ["resume-a"]
    assert not phone.tap("history").available("resume-")
    assert "not over" in phone.tap("close").from_home("more-a", "export").text


def test_a_released_file_of_a_won_game_goes_to_the_history():
    phone = given_file(as_released(stages()["landfall"]))
    assert phone.tap("menu", "leave", "history").available("resume-")


def test_a_game_beside_the_real_board_counts_before_its_seats_are_turned():
    phone, _cards = keeper()
    phone.tap("main", "sailor").long_press("main")
    assert "Make your last guesses" in phone.text
    phone = again(phone.tap("menu", "leave"))
    assert not phone.available("resume-")
    assert "Open it to see who won" in phone.tap("history").text


def test_a_linked_game_counts_on_every_phone_however_far_it_has_read():
    table = Table()
    table.play_until(lambda: table.board.app.screen.phone.sight().outcome)
    table.air.wait(2)
    assert {phone.look for phone in table.phones} != {"ending"}
    for phone in table.phones:
        assert "Open it to see who won" in phone.restarted().tap("history").text


def test_first_game_defaults_last_until_a_game_has_been_finished():
    def options(phone):
        return cast_off(8, phone=phone).app.screen.saved.table.terms.options

    abandoned = again(cast_off(8).tap("menu", "leave"))
    abandoned.app.storage.crew.names = []
    first, later = options(abandoned), options(again(holding(a=stages()["landfall"])))
    assert (first["journey"], first["characters"]) == ("quick", False)
    assert (later["journey"], later["characters"]) == ("long", True)


def test_a_start_reads_no_finished_game_and_replays_an_old_one_only_once():
    phone = holding(**{name: as_released(text) for name, text in stages().items()})
    assert len(phone.store.games_read) == 3
    phone = again(phone)
    assert (phone.store.games_read, phone.store.written) == (["game/unseen"], [])
    assert phone.tap("history").store.games_read == ["game/unseen"]
    assert again(phone.tap("resume-turned")).scene == "unmasked"


def test_a_second_tab_writes_nothing(monkeypatch):
    game = as_released(stages()["landfall"])  # played in a first tab
    monkeypatch.setattr(Handset, "first_tab", False)
    assert not holding(a=game).store.written


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace('["a"]', "[1]")]
)
def test_a_damaged_index_is_made_again(damage):
    store = holding(a=stages()["turned"]).store
    whole, store.texts["history"] = store.texts["history"], damage(store.texts["history"])
    phone = Handset(store)
    assert "Cannot be opened" not in phone.text
    assert store.texts["history"] == whole


def test_a_game_that_has_gone_from_the_store_leaves_a_result_that_can_be_deleted():
    phone = again(holding(a=stages()["turned"], b=stages()["turned"]))
    phone.tap("history", "more-a", "delete").long_press("sure")
    assert "game/a" not in phone.store.texts
    del phone.store.texts["game/b"]
    phone = again(phone).tap("history")
    assert "Only its result is here" in phone.tap(*phone.available("resume-")).text
    assert not again(phone.tap("delete").long_press("sure")).tap("history").available("resume-")


@pytest.mark.parametrize("control", ["resume-a", "more-a"])
def test_a_finished_game_that_is_damaged_later_is_listed_with_its_cause_and_kept(control):
    phone = again(holding(a=stages()["turned"]))
    phone.store.texts["game/a"] = damaged = stages()["turned"][:300]
    for now in phone.tap("history", control, "close"), again(phone):
        assert "Cannot be opened The cause: it is cut short" in now.text
        assert now.store.texts["game/a"] == damaged


def test_a_store_that_will_not_read_a_finished_game_loses_nothing():
    phone = again(holding(a=stages()["turned"])).tap("history")
    phone.store.error = StoreError(full=False)
    assert "would not read it" in phone.tap("resume-a").text
    phone.store.error = None
    assert phone.tap("resume-a").scene == "unmasked"


def test_a_long_history_is_shown_a_page_at_a_time_newest_first():
    game = json.loads(stages()["landfall"])  # which spares it 65 tallies
    games = {f"{at:08}": json.dumps(game | {"saved_at": at}) for at in range(65)}
    phone, listed = holding(**games).tap("history"), []
    assert not phone.available("newer")
    while listed.extend(phone.available("resume-")) or phone.available("older"):
        phone.tap("older")
    assert listed == [f"resume-{at:08}" for at in reversed(range(65))]
    assert "61 to 65 of 65" in phone.text
    assert "31 to 60 of 65" in phone.tap("newer").text


def test_the_file_of_a_game_in_the_history_makes_no_second_copy():
    phone = given_file(stages()["turned"], again(holding(a=stages()["turned"])))
    assert [*phone.app.storage.history] == ["a"]


def changed_crew():
    """In a second game. Ana has left, Zoe has Ben's seat, Chloe is Chloë, and Dev is back."""
    phone = briefed()
    phone.store.texts["game/first"] = dump(finished(99, ago=60))
    phone = phone.restarted()
    saved = phone.app.screen.saved
    for seat in 0, 1, 3:
        phone.tap("menu", "to-bot", f"whose-{seat}", "level-easy")
    phone.tap("menu", "from-bot", "whose-1", "newcomer").type("name", "Zoe").long_press("sure")
    phone.tap("back", "menu", "rename", "whose-2").type("name", "Chloë").long_press("sure")
    phone.tap("menu", "from-bot", "whose-3").long_press("sure")
    assert "Ana’s bot, Zoe, Chloë, Dev and Eli" in phone.tap("back", "menu", "leave").text
    return phone.tap(f"resume-{saved.id}")


def played_with_bots(phone):
    random = Random(0)
    while phone.wait(0).look != "ending":
        phone.tap("hurry") if phone.available("hurry") else step(phone, random)
    return phone.tap("all")


def test_scores_go_to_whoever_has_the_seat_at_the_end_and_a_rematch_seats_them():
    phone = played_with_bots(changed_crew())
    played = {name: games for name, (_won, games) in table_of(phone.tap("scores")).items()}
    phone.tap("close")
    assert played == {"Ana": 1, "Ben": 1, "Zoe": 1, "Chloë": 2, "Dev": 2, "Eli": 2}
    phone.app.screen.saved.pins[:] = "1111", "2222", "", "4444", ""
    saved = phone.tap("main").restarted().app.screen.saved
    assert saved.table.names == ("Rowbot", "Zoe", "Chloë", "Dev", "Eli")
    assert saved.table.bots == ("easy", "", "", "", "")
    assert saved.pins == ["", "2222", "", "4444", ""]
