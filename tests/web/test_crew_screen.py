import pytest

from kraken_table_web import names

from .handset import Handset

FIVE = ["Ana", "Ben Lee", "Chloe", "Dev", "Eli"]


@pytest.fixture
def phone():
    return Handset().tap("play-feed-the-kraken")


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
    again = phone.restarted().tap("play-feed-the-kraken")
    assert seated(again) == ["Chloe", "Ana", "Ben Lee", "Dev", "Eli"]


def test_a_name_is_never_markup(phone):
    phone.type("name-0", "</textarea><img src=x>{name}")
    assert "<img" not in phone.html
    assert "<img" not in phone.tap("main", "main", "main").html
    assert "I am </textarea><img src=x>{name}" in phone.text
