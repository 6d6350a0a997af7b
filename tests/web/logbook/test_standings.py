"""Standings, trips, people and the history's filters, against the games themselves."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from kraken_table.table.local.game_runner import GameRunner
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.logbook import words
from kraken_table_web.ports.device import StoreError
from kraken_table_web.ui.drawing import art
from tests.web.handset import Handset, Memory
from tests.web.home.test_history import Counting

from .games import (
    CREW,
    DAY,
    HOUR,
    counted,
    finished,
    ledger,
    logbook,
    name_a_trip,
    opened,
    person,
    store_of,
    table_of,
)

FIXTURES = Path(__file__).parents[2] / "fixtures"
VOYAGE = GAME_ENTRIES["feed-the-kraken"]
ANNIE = "Annie", *CREW[1:]


def week():
    """Tonight's two, two from earlier in the week, and one from last month."""
    agos = 0, HOUR, DAY, 2 * DAY, 30 * DAY
    return [finished(seed, ago=ago) for seed, ago in enumerate(agos)]


def factions(saved):
    referee = GameRunner(VOYAGE.screen.rules, saved.table).referee
    return [referee.view(seat).me.faction.value for seat in range(len(saved.table.names))]


def test_tonight_a_trip_and_all_time_each_count_their_own_games():
    games = week()
    phone = logbook(*games)
    assert table_of(phone) == counted(*games)
    ranks = [(-won, played) for won, played in table_of(phone).values()]
    assert ranks == sorted(ranks)
    assert re.search(f"Champions? {next(iter(table_of(phone)))}", phone.text)
    assert table_of(phone.tap("tonight")) == counted(*games[:2])
    assert table_of(name_a_trip(phone)) == counted(*games[:4])
    phone = opened(phone.restarted(), "trip")
    assert "Baltic week" in phone.text
    assert table_of(phone.tap("change-trip", "first-earlier", "main")) == counted(*games)
    phone.tap("change-trip")
    while phone.available("last-earlier"):
        phone.tap("last-earlier")
    assert table_of(phone.tap("main")) == counted(games[4])
    phone.tap("change-trip", "delete").long_press("sure")
    assert "Name a trip" in phone.text
    assert table_of(phone.tap("all-time")) == counted(*games)


def test_a_new_trip_ends_the_one_before():
    games = week()
    phone = name_a_trip(logbook(*games), "Spring").tap("change-trip", "first-earlier", "main")
    phone.tap("trips", "new-trip").type("name", "Autumn").tap("main")
    autumn, spring = phone.app.storage.book.margins.trips
    assert (autumn.name, autumn.last, spring.last) == ("Autumn", None, autumn.first - 1)
    earlier = [it for it in games if it.saved_at < autumn.first]
    assert table_of(phone.tap("trips", "trip-1")) == counted(*earlier)


def test_sides_guesses_awards_and_pairs_are_those_of_the_games():
    games = week()
    phone, sides, tallies = logbook(*games), [*map(factions, games)], [*map(VOYAGE.tally, games)]
    won_by = Counter(VOYAGE.side_name(it.won_by) for it in tallies)
    assert sorted(ledger(phone, "Wins by side")) == sorted(f"{n} {it}" for it, n in won_by.items())
    pairs = Counter(pair for it in games for pair in combinations(sorted(it.winners), 2))
    for line in ledger(phone, "Wins together"):
        one, other, count = line.split()
        assert pairs[tuple(sorted(map(CREW.index, (one, other))))] == int(count)
    assert ledger(phone, "Wins together")[0].endswith(f" {max(pairs.values())}")
    for seat, name in enumerate(CREW):
        person(phone, name)
        played = Counter(it[seat] for it in sides)
        won = Counter(
            it[seat] for it, game in zip(sides, games, strict=True) if seat in game.winners
        )
        assert {*ledger(phone, "Wins by side")} == {
            f"{VOYAGE.side_name(side)} {won[side]} of {count}" for side, count in played.items()
        }
        awards = Counter(kind for it in tallies for kind, holder in it.awards if holder == seat)
        assert {*ledger(phone, "Awards")} == {
            f"{VOYAGE.award_name(kind)} × {count}" for kind, count in awards.items()
        }
        right, tries = map(sum, zip(*(it.guessed[seat] for it in tallies), strict=True))
        assert f"{right} of {tries} Guessed right" in phone.text
        phone.tap("close")


def test_bots_and_games_against_them_alone_are_kept_apart():
    mixed = finished(0, ("Ana", "Ben", "Chloe", "Rowbot", "Botswain"), bots=(3, 4))
    solo = finished(1, ("Ana", "Rowbot", "B", "C", "D"), bots=(1, 2, 3, 4))
    phone = logbook(mixed, solo)
    assert table_of(phone) == counted(mixed)
    assert "1 game and 1 solo" in phone.text
    assert f"Rowbot {int(3 in mixed.winners)} of 1" in ledger(phone, "The bots’ wins")
    assert ledger(phone, "Wins alone against bots") == [f"Ana {int(0 in solo.winners)} of 1"]


def test_a_game_counts_once_and_even_while_its_seats_are_face_down():
    game, copy, veiled = finished(0), finished(0), finished(1, ago=60)
    copy.id, veiled.veiled = "copy", True
    phone = logbook(game, copy, veiled)
    assert table_of(phone) == counted(game, veiled)
    assert "1 game counts in full once" in phone.text


def test_a_game_stored_by_the_release_counts_with_its_side():
    store = json.loads((FIXTURES / "phone-store-1.json").read_bytes())
    del store["settings"]
    phone = opened(Handset(Memory(store)))
    assert table_of(phone) == {name: (int(name == "Eli"), 1) for name in CREW}
    assert "Won by Pirates: Eli" in phone.tap("games").text


def test_history_rows_name_the_winning_side_and_can_be_filtered():
    games = [*week(), finished(7, ("Zoe", "Ana"), game="kraken-wind")]
    phone = logbook(*games, tab="games")
    sides = {f"resume-{it.id}": VOYAGE.tally(it).won_by for it in games[:-1]}
    for name, side in sides.items():
        row = phone.html.partition(f'"{name}"')[2].partition("</button>")[0]
        assert f"Won by {words.side('feed-the-kraken', side)}:" in row
    for at, side in enumerate(sorted({*sides.values()})):
        listed = phone.tap("filter", f"side-{at}", "main").available("resume-")
        assert {*listed} == {name for name in sides if sides[name] == side}
    assert phone.tap("filter", "clear", "game-1", "main").available("resume-") == ["resume-g7"]
    assert str(art("trophy")) in phone.html  # a game with no sides
    assert phone.tap("filter", "clear", "player-5", "main").available("resume-") == ["resume-g7"]
    assert not phone.tap("filter", "game-0", "main").available("resume-")
    assert len(phone.tap("filter", "clear", "main").available("resume-")) == 6


def test_two_spellings_are_merged_and_parted_again():
    phone = logbook(finished(0), finished(1, ANNIE))
    apart = table_of(phone)
    person(phone, "Annie").tap("merge")
    assert phone.available("same-") == ["same-0"]  # the others have sat beside her
    phone = opened(phone.tap("same-0", "keep-1").restarted())
    assert table_of(phone) == counted(finished(0), finished(1))
    assert "Annie" not in phone.tap("games").text
    assert table_of(person(phone.tap("all-time"), "Ana").tap("part-0")) == apart


def test_a_person_is_renamed_and_later_games_under_either_name_follow():
    phone = person(logbook(finished(0)), "Ana").tap("rename")
    assert not phone.type("name", " ben ").available("main")
    assert "has that name already" in phone.text
    phone.type("name", "<b>Annie</b>").tap("main")
    assert "&lt;b&gt;Annie&lt;/b&gt;" in table_of(phone)
    person(phone, "&lt;b&gt;Annie&lt;/b&gt;").tap("rename").type("name", "Annie").tap("main")
    phone.store.texts |= store_of(finished(1), finished(2, ANNIE)).texts
    expected = counted(*(finished(seed, ANNIE) for seed in range(3)))
    assert table_of(opened(phone.restarted())) == expected


def test_neither_a_start_nor_the_standings_read_a_game_that_has_been_tallied():
    games = week()
    phone = Handset(Counting(logbook(*games).store.texts))
    assert table_of(opened(phone)) == counted(*games)
    assert (phone.store.games_read, phone.store.written) == ([], [])


@pytest.mark.parametrize("damage", [lambda it: it[:90], lambda it: it.replace("Ana", "Ada")])
def test_a_damaged_page_is_made_again_from_its_games(damage):
    store = logbook(*week()).store
    whole = dict(store.texts)
    store.texts |= {key: damage(text) for key, text in whole.items() if key.startswith("logbook/")}
    phone = opened(Handset(store))
    assert table_of(phone) == counted(*week())
    assert "Cannot be opened" not in phone.tap("close").text


def test_a_store_that_will_not_be_read_says_so():
    phone = Handset(Counting(logbook(finished(0)).store.texts))
    phone.store.error = StoreError(full=False)
    assert "would not read the logbook" in phone.tap("history").text
    phone.store.error = None
    assert table_of(opened(phone)) == counted(finished(0))


def test_an_empty_logbook_says_what_each_page_is_for():
    phone = logbook(tab="tonight")
    assert "No game has ended yet" in phone.text
    assert "Finished games are kept here" in phone.tap("games").text
    assert phone.do(phone.app.back).scene == "home"


def test_a_long_table_is_cut_short_until_everybody_is_asked_for():
    phone = logbook(*(finished(at, [f"{name} {at}" for name in CREW]) for at in range(5)))
    assert len(table_of(phone)) == 20
    assert len(table_of(phone.tap("everybody"))) == 25


def test_a_stored_logbook_of_version_1_opens():
    phone = Handset(Memory(json.loads((FIXTURES / "logbook-1.json").read_bytes())))
    opened(phone, "trip")
    assert not phone.app.storage.unreadable
    assert "Baltic week" in phone.text
    assert {name: played for name, (_won, played) in table_of(phone).items()} == dict.fromkeys(
        ANNIE, 2
    )
