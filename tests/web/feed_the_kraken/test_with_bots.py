"""Friends and bots round one phone."""

import re
from random import Random
from unittest.mock import patch

import pytest

from kraken_table.feed_the_kraken import events
from tests.web.handset import Handset

from .crew import briefed, step, view


def three_friends(*choices, seed=1):
    phone = Handset().from_home("play-feed-the-kraken").type("name-0", "Ana,Ben,Chloe")
    phone.tap("add-bot", "add-bot", "level-3")
    with patch("secrets.randbits", return_value=seed):
        return phone.tap("main", *choices, "main", "main")


def screens(phone, random):
    for _ in range(2000):
        if phone.wait(0).look == "ending":
            return
        yield phone
        if phone.available("hurry"):
            phone.tap("hurry")
        else:
            step(phone, random)
    raise AssertionError(f"stuck at: {phone.text}")


def sail_to(phone, scene):
    return next(now for now in screens(phone, Random(1)) if re.match(scene, now.scene))


@pytest.mark.parametrize("choices", [(), ("secret-bids", "characters")])
def test_three_friends_finish_a_game_and_the_phone_never_goes_to_a_bot(choices):
    phone, covers, speeches = three_friends(*choices, seed=2), set(), 0
    assert phone.app.screen.phone.sight().bots == {3: "easy", 4: "hard"}
    for _ in screens(phone, Random(2)):
        covers |= set(re.findall(r"I am (\w+)", phone.text if phone.look == "cover" else ""))
        speeches += "speech" in phone.scene
        assert not phone.shows_a_secret
    assert covers == {"Ana", "Ben", "Chloe"}
    assert speeches
    assert len(phone.tap("all", "main").app.screen.phone.sight().bots) == 2


def test_the_bots_fists_open_only_once_the_peoples_are_in():
    phone = sail_to(three_friends(), "deck-vote").wait(1).wait(60)
    sight = phone.app.screen.phone.sight()
    assert not sight.bots.keys() & sight.waiting_on
    assert 'class="shown"' not in phone.html
    assert "Captain: tap" not in phone.text, "the captain may be a bot"
    assert "seat-3" not in phone.available("seat-")
    voted = next(event for event in view(phone.tap("main")).log if isinstance(event, events.Voted))
    assert [seat for seat, bid in enumerate(voted.bids) if bid is None] == [sight.view.captain]
    assert phone.scene.startswith("report")


def test_a_bot_captain_waits_for_the_table_and_gives_a_reason():
    phone = next(it for seed in range(40) if view(it := three_friends(seed=seed)).captain == 3)
    sail_to(phone, "deck-appoint").wait(1).wait(60)
    assert len(view(phone).log) == 1
    said = r"Rowbot Oars out! \w+ is lieutenant, and \w+ navigates! Let us"
    assert re.search(said, phone.tap("main").text)


def test_a_seat_goes_to_a_bot_and_comes_back_behind_its_cover():
    phone = briefed(5)
    captain = view(phone).captain
    name = phone.app.screen.phone.sight().names[captain]
    assert "An easy bot never lies" in phone.tap("menu", "to-bot", f"whose-{captain}").text
    phone.tap("level-hard")
    assert f"A bot now plays for {name}." in phone.text
    assert f"notebook-{captain}" not in phone.tap("notebooks").available()
    phone = phone.tap("close", "main", "main").restarted()
    assert view(phone).step == "vote"

    phone.tap("menu", "from-bot").long_press("sure")
    assert (phone.look, phone.shows_a_secret) == ("cover", False)
    phone.long_press("pad").tap("main")
    told = f"A person has taken {name}’s seat over from its bot."
    assert told in phone.text
    assert f"{told} {name}’s notebook was opened." in phone.tap("log").text.partition("Ship’s")[2]


def test_the_last_person_awake_still_holds_to_look_and_needs_a_seats_pin():
    phone = briefed(5)
    phone.app.screen.saved.pins[0] = "1234"
    for seat in range(4):
        phone.tap("menu", "to-bot", f"whose-{seat}", "level-easy")
    phone = phone.restarted().tap("notebooks")
    assert phone.look == "cover", "whoever gave up the last seat may still hold the phone"
    assert not phone.long_press("pad").shows_a_secret
    assert phone.dwell().tap("main", "notebooks").look == "private"
    phone.tap("main", "menu", "to-bot", "level-easy", "menu", "from-bot", "whose-0")
    assert "Enter your PIN" in phone.long_press("sure").long_press("pad").text


def test_bots_are_remembered_in_their_seats_and_never_as_people():
    phone = Handset().from_home("play-feed-the-kraken").type("name-0", "Ana,Rowbot")
    phone.tap("add-bot", "up-2", "level-1")
    again = phone.restarted().from_home("play-feed-the-kraken", "main", "main")
    sight = again.app.screen.phone.sight()
    assert (sight.names[:3], sight.bots) == (("Ana", "Tugbot", "Rowbot"), {1: "easy"})
    assert "Tugbot" not in again.app.storage.crew.names


def test_a_crew_of_bots_alone_is_refused():
    phone = Handset().from_home("play-feed-the-kraken", *["add-bot"] * 5, "remove-0")
    assert "Bots need somebody to play with" in phone.text
    assert not phone.available("main")
