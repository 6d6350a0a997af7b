import pytest

from kraken_table_web.text import names
from tests.web.handset import Handset
from tests.web.keyboard import type_keys

FIVE = ["Ana", "Ben Lee", "Chloe", "Dev", "Eli"]


@pytest.fixture
def phone():
    return Handset().from_home("play-feed-the-kraken")


def seated(phone):
    return list(phone.tap("main", "main").app.screen.phone.sight().names)


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana,Ben Lee,Chloe,Dev,Eli",
        "\ufeffAna\r\nBen   Lee\r\n\r\n Chloe \r\nDev\r\nEli\r\n",
        "Ana, Ben\u00a0Lee ,Chloe\nDev\tEli,,",
    ],
)
def test_a_pasted_list_gives_the_same_crew_however_it_is_laid_out(phone, pasted):
    assert seated(phone.type("name-0", pasted)) == FIVE


def test_blank_names_get_defaults_that_clash_with_nobody(phone):
    phone.type("name-0", "player 2").type("name-3", "  ")
    assert seated(phone) == ["player 2", "Player 3", "Player 4", "Player 5", "Player 6"]


def test_duplicates_are_pointed_out_whatever_their_case(phone):
    phone.type("name-0", "Ana,ANA ,Chloe")
    assert phone.html.count("aria-invalid") == 2
    assert not phone.available("main")


def test_a_name_past_the_limit_is_refused_and_not_cut(phone):
    phone.type("name-0", "x" * (names.MAX_NAME + 1))
    assert "40 characters at most" in phone.text
    assert "x" * 41 in phone.text
    assert not phone.available("main")


def test_too_many_names_are_all_kept_until_some_are_removed(phone):
    phone.type("name-0", ",".join("ABCDEFGHIJKL"))
    assert not phone.available("main")
    assert seated(phone.tap("remove-1")) == list("ACDEFGHIJKL")


def test_seats_can_be_put_in_order_and_the_crew_survives_a_restart(phone):
    phone.type("name-0", ",".join(FIVE)).tap("up-2", "up-1")
    again = phone.restarted().from_home("play-feed-the-kraken")
    assert seated(again) == ["Chloe", "Ana", "Ben Lee", "Dev", "Eli"]


def test_a_name_is_never_markup(phone):
    phone.type("name-0", "</textarea><img src=x>{name}")
    assert "<img" not in phone.html
    assert "<img" not in phone.tap("main", "main", "main").html
    assert "I am </textarea><img src=x>{name}" in phone.text


def test_enter_on_the_last_row_opens_one_for_the_next_name(phone):
    type_keys(phone, "name-0", "\n".join([*FIVE, "Flo", "Gus"]))
    assert seated(phone) == [*FIVE, "Flo", "Gus"]


def test_a_row_opened_by_enter_is_nobody_while_it_is_blank(phone):
    type_keys(phone, "name-0", "\n".join(FIVE) + "\n\n\n")
    assert phone.html.count("<textarea") == 6
    assert seated(phone.restarted().from_home("play-feed-the-kraken")) == seated(phone) == FIVE


def test_a_name_after_enter_on_a_full_ship_is_not_glued_on(phone):
    type_keys(phone, "name-0", "\n".join("ABCDEFGHIJKL"))
    assert "Remove 1 name." in phone.text


def test_enter_passes_over_a_bot(phone):
    phone.type("name-0", "Ana").tap("add-bot")
    type_keys(phone, "name-0", "\nChloe")
    assert seated(phone)[:3] == ["Ana", "Rowbot", "Chloe"]


def test_a_comma_makes_room_before_the_next_name(phone):
    phone.type("name-0", ",".join(FIVE))
    type_keys(phone, "name-0", ", Flo,")
    assert seated(phone.tap("up-3")) == ["Ana", "Ben Lee", "Flo", *FIVE[2:]]


def test_marks_that_cannot_be_seen_make_no_other_name_and_no_name(phone):
    phone.type("name-0", "Ana,Ana\u200e")
    assert phone.html.count("aria-invalid") == 2
    assert seated(phone.type("name-1", "\u200e\u2060\u200d"))[:2] == ["Ana", "Player 2"]


def test_a_stored_bot_in_an_impossible_row_is_left_out():
    phone = Handset()
    phone.app.storage.crew.choices["bots"] = {"Rowbot": [10**30, "easy"]}
    assert "Rowbot" not in phone.from_home("play-feed-the-kraken").text
