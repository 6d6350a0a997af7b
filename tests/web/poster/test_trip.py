"""A trip's poster, against the games themselves."""

import re
from collections import Counter
from dataclasses import replace

from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.summary import Summary
from kraken_table_web.storage.tally import Tally
from tests.web.logbook.games import CREW, DAY, HOUR, counted, finished, logbook, name_a_trip

from .voyages import AWKWARD, everybody, poster_of

VOYAGE = GAME_ENTRIES["feed-the-kraken"]


def wakes(poster):
    return Counter(re.findall(r'"chart-(\w+)" transform[^>]*><path class="chart-voy', poster.chart))


def hear(phone, *results):
    phone.do(phone.app.storage.book.adopt, results).do(phone.app.refresh)


def test_it_has_the_champions_the_table_the_sides_the_awards_and_every_wake():
    games = [finished(seed, ago=seed * HOUR) for seed in range(5)]
    alone, before = finished(5, bots=(1, 2, 3, 4)), finished(6, ago=40 * DAY)
    phone = name_a_trip(logbook(*games, alone, before), "Baltic / 🦑 week")
    poster, table, tallies = poster_of(phone), counted(*games), [*map(VOYAGE.tally, games)]

    assert (poster.title, poster.facts) == ("Baltic / 🦑 week", ["5 games"])
    assert poster.dates == (games[-1].saved_at, games[0].saved_at)
    notes = {name: f"Won {won} of {played} games" for name, (won, played) in table.items()}
    assert {name: it.note for name, it in everybody(poster).items()} == notes
    best = {name for name in table if table[name] == max(table.values())}
    assert {it.name for it in poster.winners.figures} == best
    sides = Counter(it.won_by for it in tallies)
    assert {it.badge: it.count for it in poster.scores} == sides == wakes(poster)
    assert poster.legend == "The wakes of 5 games"

    held = Counter((VOYAGE.award_name(kind), CREW[by]) for it in tallies for kind, by in it.awards)
    awards = [it for it in poster.awards if it.title != "Wins together"]
    assert awards
    for award in awards:
        most = max(held[award.title, name] for name in CREW)
        holders = {name for name in CREW if held[award.title, name] == most}
        assert {it.name for it in award.holders} == holders
        assert award.reason == (f"In {most} games" if most > 1 else "In one game")
    assert phone.tap("share-poster").device.printer.shared == ["trip-baltic-week.png"]


def test_a_game_whose_seats_are_face_down_gives_it_only_its_winners():
    over, veiled = finished(0), replace(finished(1, ago=60), veiled=True)
    phone = name_a_trip(logbook(over, veiled))
    poster = poster_of(phone)
    assert (poster.facts, wakes(poster).total()) == (["2 games"], 1)
    assert sum(it.count for it in poster.scores) == 1


def test_a_result_from_another_phone_counts_and_has_no_wake():
    phone = name_a_trip(logbook(finished(0, ago=HOUR)))
    hear(phone, Summary.of(finished(1)).with_tally(Tally("mermaids")))
    poster = poster_of(phone)
    assert (poster.facts, poster.legend) == (["2 games"], "The chart of one game")
    assert [it.count for it in poster.scores] == [1]


def test_a_record_that_is_damaged_costs_only_its_wake():
    phone = name_a_trip(logbook(finished(0), finished(1)))
    phone.app.storage.games.clear()
    phone.store.texts["game/g1"] = "{"
    poster = poster_of(phone)
    assert (poster.facts, wakes(poster).total()) == (["2 games"], 1)


def test_a_trip_of_kraken_wind_has_its_sea():
    poster = poster_of(name_a_trip(logbook(finished(3, CREW[:3], game="kraken-wind"))))
    assert "poster-wake" in poster.chart
    assert not poster.scores


def test_a_crowd_is_cut_at_sixteen_and_says_so():
    games = finished(0, AWKWARD), finished(0, [f"Guest {it}" for it in range(11)])
    phone = name_a_trip(logbook(replace(games[0], saved_at=games[0].saved_at - HOUR)))
    hear(phone, Summary.of(games[1])._replace(deal="another"))
    poster = poster_of(phone)
    assert (len(everybody(poster)), poster.others.more) == (16, "and 6 more")


def test_a_trip_that_nobody_has_played_in_has_no_poster():
    phone = name_a_trip(logbook(finished(0, bots=(1, 2, 3, 4))))
    assert "Baltic week" in phone.text
    assert not phone.available("poster")
