"""Phones at one table swap a trip's results."""

from dataclasses import replace

import pytest

from kraken_table_web.linking.table.swap import MOST_GAMES, Offer, Parcel
from kraken_table_web.storage.summary import Summary
from tests.web.linking import traders
from tests.web.linking.air import Air
from tests.web.linking.conftest import _short_wind  # noqa: F401

from .games import CREW, DAY, counted, finished, opened, person, store_of, table_of
from .test_backup import merged, saved_file


def table(*holdings):
    air = Air()
    host, *guests = phones = [air.phone(store_of(*games)) for games in holdings]
    host.enter("host", CREW[:1])
    for guest, name in zip(guests, CREW[1:], strict=False):
        air.pair(host, guest.enter("join", [name]))
    air.wait(2)
    return air, *phones


def offer(air, phone):
    phone.tap("swap").type("name", "Baltic week").tap("main")
    assert "Swap results?" in phone.text
    phone.tap("main")
    air.wait(1)


def accept(air, *phones):
    for phone in phones:
        assert "A phone here offers those of Baltic week" in phone.text
        assert "Offered by" in phone.tap("swap").text
        phone.tap("main")
    air.wait(4)


def results(phone):
    return phone.app.storage.book.results()


def test_all_who_agree_see_the_same_standings_and_the_others_give_and_get_nothing():
    shared, own, other, unasked = (finished(seed, ago=-seed) for seed in range(4))
    before = finished(4, ago=30 * DAY)
    solo = finished(5, ("Ben", "A", "B", "C", "D"), bots=(1, 2, 3, 4))
    later = replace(shared, id="theirs", saved_at=shared.saved_at + 5)
    air, ana, ben, chloe, dev = table([shared, own], [later, other, before, solo], [], [unasked])
    offer(air, ana)
    assert (len(results(ana)), ana.text.count("Has not said yes")) == (2, 3)
    accept(air, ben, chloe)
    assert "1 game is new here" in ana.text
    assert (ana.text.count("Has the same standings"), ana.text.count("Has not said yes")) == (2, 1)
    for phone in ana, ben, chloe:
        assert table_of(phone.tap("main")) == counted(shared, own, other)
    assert ana.text == chloe.text
    assert (len(results(ana)), len(results(dev))) == (3, 1)

    chloe = opened(chloe.restarted(), "trip")
    assert table_of(chloe) == counted(shared, own, other)
    chloe.tap("games").tap(chloe.available("resume-")[0])
    assert "Only its result is here" in chloe.text
    chloe.tap("delete").long_press("sure")
    assert len(results(chloe)) == 2
    # Swapped, and then merged from a file as well.
    assert "1 game is new here" in merged(chloe, saved_file(ana)).text
    assert table_of(chloe.tap("close", "trip")) == counted(shared, own, other)
    assert len(chloe.tap("games").available("resume-")) == 3


def test_who_is_who_travels_with_the_results():
    air, ana, ben = table([finished(0)], [finished(1, ("Annie", *CREW[1:]))])
    offer(air, ana)
    accept(air, ben)
    person(ana.tap("main"), "Annie").tap("merge", "same-0", "keep-1")
    air.wait(7)
    assert table_of(ben.tap("main")) == table_of(ana) == counted(finished(0), finished(1))


def test_the_longest_trip_gets_through_and_a_longer_one_is_refused():
    air, ana, ben = table([finished(0)], [])
    ana.tap("swap").wait(0).do(ana.app.back).do(ana.app.back)
    [result], book = results(ana).values(), ana.app.storage.book
    book.adopt(result._replace(deal=f"{at:016}") for at in range(MOST_GAMES - 1))
    offer(air, ana)
    accept(air, ben)
    air.wait(8)
    assert results(ben) == results(ana)
    assert "Has the same standings" in ben.text
    book.adopt([result._replace(deal="one more")])
    assert not ana.tap("stop", "swap").available("main")


def test_a_parcel_that_is_unasked_damaged_or_beside_the_trip_is_dropped():
    air, ana, ben = table([finished(0)], [])
    good = Summary.of(finished(1))

    def send(*whispers):
        for it in whispers:
            ben.client.member.whisper(ana.client.member.id, it)
        air.wait(1)
        return len(results(ana))

    offer(air, ana)
    assert send(Parcel((good,)).as_whisper()) == 1
    agreed = Offer(ana.client.swap.trip).as_whisper()
    bad = good._replace(winners=[9]), good._replace(veiled=True), good._replace(saved_at=5)
    junk = b"results {", b"results \xff", b'swap {"trip":7}', b'results {"results":[[1]]}'
    assert send(agreed, *junk, *(Parcel((it,)).as_whisper() for it in bad)) == 1
    assert send(Parcel((good,)).as_whisper()) == 2


@pytest.mark.usefixtures("_short_wind")
def test_a_yes_ends_with_the_next_deal_and_a_game_played_together_counts_once():
    air, ana, ben = table([finished(0)], [])
    offer(air, ana)
    accept(air, ben)
    ana.tap("main", "close", "game-kraken-wind", "main", "main")
    air.wait(3)
    assert ana.client.swap.trip is ben.client.swap.trip is None
    traders.finish(air, [ana, ben])
    for phone in ana, ben:
        phone.tap("scores", "swap", "main")
        air.wait(2)
    for phone in ana, ben:
        assert "0 games are new here" in phone.text
        assert table_of(phone.tap("main"))["Ana"][1] == 2
    assert "Leave the table first" in ben.tap("games").tap(ben.available("resume-")[0]).text
    assert ben.tap("close").scene == "wind-ending"
