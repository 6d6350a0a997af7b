"""What a game's poster says, when there may be one, and the sheet that shares it."""

import re
from dataclasses import replace

import pytest

from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.kraken_wind import events
from kraken_table_web.feed_the_kraken.public.chart.geometry import centre
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.play.poster.voyage import open_voyage_poster
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.ports.printer import Figure
from tests.web.feed_the_kraken.assistant.crew import keeper, sail, tracker
from tests.web.feed_the_kraken.crew import briefed, view
from tests.web.kraken_wind.test_assistant import under_way
from tests.web.logbook.games import finished

from .voyages import AWKWARD, NAMES, everybody, opened, poster_of

VOYAGE = finished(1, NAMES[:5])


@pytest.fixture
def phone():
    return opened(replace(VOYAGE))


def names(group):
    return [it.name for it in group.figures]


def assert_has_the_tallied_awards(poster, saved):
    entry = GAME_ENTRIES[saved.table.terms.game]
    tallied = [(entry.award_name(kind), NAMES[seat]) for kind, seat in entry.tally(saved).awards]
    assert tallied
    assert [(it.title, who.name) for it in poster.awards for who in it.holders] == tallied


@pytest.mark.parametrize("seed", range(6))
def test_a_voyage_has_its_winners_every_side_the_wake_and_the_awards(seed):
    saved = finished(seed, NAMES)
    phone = opened(saved)
    poster, record = poster_of(phone), view(phone)
    assert sorted(names(poster.winners)) == [NAMES[seat] for seat in sorted(saved.winners)]
    assert len(poster.winners.figures) + len(poster.others.figures) == len(NAMES)
    for me, face in zip(record.unmasked, phone.app.faces.of(NAMES), strict=True):
        figure = everybody(poster)[NAMES[me.seat]]
        assert (figure.face, figure.tint) == (face, f"chart-{me.faction}")
        assert ("Converted" in figure.note) == (me.faction is not me.chip.faction)
    assert " ".join(str(centre(record.journey, it)) for it in record.wake) in poster.chart
    assert poster.title in phone.text
    assert poster.facts == ["Feed the Kraken", f"{record.round} rounds"]
    assert poster.dates == (saved.saved_at, saved.saved_at)
    assert_has_the_tallied_awards(poster, saved)


def test_a_port_whose_whole_side_was_converted_is_won_by_nobody():
    saved = finished(22, NAMES[:5])
    assert saved.winners == ()
    phone = opened(saved)
    assert poster_of(phone).title == "Nobody wins"
    assert "Nobody wins The ship is in port, but the Cult had converted all" in phone.text
    assert not re.search("The (Pirates|Sailors) win", phone.text)


def test_kraken_wind_has_the_ships_by_their_gold_and_a_wake_for_each():
    saved = finished(3, NAMES[:3], game="kraken-wind")
    phone = opened(saved)
    poster, record = poster_of(phone), view(phone)
    assert sorted(names(poster.winners)) == [NAMES[seat] for seat in sorted(saved.winners)]
    gold = [record.ships[NAMES.index(name)].fortune for name in everybody(poster)]
    assert gold == sorted(gold, reverse=True)
    assert [it.note for it in everybody(poster).values()] == [f"{it} gold" for it in gold]
    sailed = [it for it in record.log if isinstance(it, events.Sailed)]
    for seat in range(3):
        wake = re.search(f'poster-wake wind-seat-{seat}[^"]*" d="([^"]*)', poster.chart)[1]
        assert wake.count("M") == len({(it.start, it.end) for it in sailed if it.seat == seat})
    assert_has_the_tallied_awards(poster, saved)


def test_a_tracker_has_the_wake_and_the_winners_that_were_entered_but_no_sides():
    phone = sail(tracker(), 1, 2, "blue-drunk").tap("other", "landed", "sailor").long_press("main")
    assert not phone.available("poster")
    poster = poster_of(phone.tap("winner-1", "winner-3", "main"))
    assert (poster.title, names(poster.winners)) == ("The Sailors win", ["Ben", "Dev"])
    assert "chart-wake" in poster.chart
    assert not any(it.note or it.tint for it in everybody(poster).values())


def test_a_keeper_has_the_sides_but_no_chart():
    phone = keeper()[0].tap("main", "cult").long_press("main").tap("all")
    poster = poster_of(phone)
    crew = phone.app.screen.phone.sight().names
    cult = [crew[me.seat] for me in view(phone).unmasked if me.faction is Faction.CULT]
    assert (names(poster.winners), poster.chart) == (cult, "")
    assert all(it.note for it in everybody(poster).values())


def test_kraken_winds_assistant_has_the_sea_and_the_gold_but_no_ships_on_it():
    phone = under_way().tap("menu", "finish").long_press("sure")
    poster = poster_of(phone)
    assert all(it.note.endswith(" gold") for it in everybody(poster).values())
    assert "wind-whirlpool-2" in poster.chart
    assert "wind-ship" not in poster.chart


def test_a_game_that_describes_no_poster_has_its_winners(phone):
    poster = TableScreen.poster(phone.app.screen, [Figure(name, "face-0") for name in NAMES[:5]])
    assert names(poster.winners) == [NAMES[seat] for seat in sorted(VOYAGE.winners)]
    assert sorted(everybody(poster)) == NAMES[:5]


def assert_no_poster(phone):
    screen = phone.app.screen
    assert not phone.available("poster")
    phone.do(open_voyage_poster, screen.session, "game", screen.poster).do(phone.app.refresh)
    assert "no poster until the game is over" in phone.text
    assert not phone.wait(1).device.printer.drawn


def test_there_is_no_poster_at_sea_nor_until_the_last_seat_is_turned():
    assert_no_poster(briefed())
    phone = opened(replace(VOYAGE, veiled=True, turned=0))
    for _seat in range(5):
        assert_no_poster(phone)
        phone.tap("main").wait(2)
    assert poster_of(phone.wait(7)).winners.figures


def test_the_picture_is_made_first_and_then_shared_or_saved(phone):
    printer = phone.device.printer
    assert "Drawing the poster" in phone.tap("poster").text
    assert phone.available() == ["close"]
    phone.wait(1).tap("share-poster", "save-poster")
    assert printer.shared == printer.saved
    assert re.fullmatch(r"feed-the-kraken-\d{4}-\d\d-\d\d-\d{4}\.png", *printer.saved)
    assert not phone.do(phone.app.back).app.sheet


def test_a_sheet_that_is_closed_at_once_draws_nothing(phone):
    assert not phone.tap("poster", "close").wait(1).device.printer.drawn


def test_with_no_share_sheet_it_can_be_saved(phone):
    phone.device.printer.has_share_sheet = False
    assert phone.tap("poster").wait(1).available() == ["close", "save-poster"]


def test_whatever_the_browser_refuses_is_named_and_can_be_tried_again(phone):
    printer = phone.device.printer
    printer.problem = "Out of memory"
    assert "could not draw the poster. Out of memory" in phone.tap("poster").wait(1).text
    printer.problem = ""
    assert "<poster-preview" in phone.tap("again").wait(1).html
    printer.problem = "NotAllowedError"
    assert "send it from there. NotAllowedError" in phone.tap("share-poster").text
    assert "would not save the poster. NotAllowedError" in phone.tap("save-poster").text
    printer.problem = ""
    assert "NotAllowedError" not in phone.tap("save-poster").text
    assert len(printer.saved) == 1


def test_names_reach_the_printer_and_a_screen_reader_as_text():
    phone = opened(finished(0, AWKWARD))
    assert sorted(everybody(poster_of(phone))) == sorted(AWKWARD)
    assert "&lt;b&gt;Zoë" in re.search("<poster-preview[^>]*>", phone.html)[0]
    assert "<b>" not in phone.html
