"""Asking a bot, from the sheet behind its face."""

import re
from random import Random

import pytest

from kraken_table.bots.tempers import NAMES
from kraken_table.feed_the_kraken import actions as do
from kraken_table_web.feed_the_kraken.bots.asking import _why_silent
from tests.bots.test_words import sight
from tests.feed_the_kraken.rig import Rig
from tests.web.test_fullest_screens import offered

from . import loner
from .crew import briefed, view
from .test_linked_with_bots import TableWithBots
from .test_with_bots import sail_to, three_friends


def reply(phone):
    shown = re.search(r'class="reply"[^>]*>(.*?)<div class="picks', phone.html, re.DOTALL)[1]
    return re.sub("<[^>]*>", "", shown)


def opens_a_sheet(phone, seat):
    return re.search(f'data-control="seat-{seat}"[^>]*aria-haspopup', phone.html)


def test_alone_a_bot_repeats_its_claim_in_other_words_and_nothing_is_recorded():
    claimed = r'data-control="seat-(\d+)"(?:(?!</li>).)*Claims to have held ([^<.]*)'
    for phone in loner.screens(loner.dealt(2, level="medium"), Random(1)):
        found = [it for it in re.findall(claimed, phone.html) if it[0] != "0"]
        if found and opens_a_sheet(phone, found[0][0]):
            break
    (seat, held), before = found[0], phone.app.screen.saved.table
    assert re.search(
        r"Medium bot · (Bold|Careful) and (talkative|terse)", phone.tap(f"seat-{seat}").text
    )
    assert "It may lie" in reply(phone)
    given = [reply(offered(phone.tap("ask-hand"))) for _ in range(3)]
    assert len(set(given)) == 3
    assert all(held in answer for answer in given)
    while "nothing new" not in reply(phone):
        assert len(given) == len(set(given)) < 20
        given.append(reply(phone.tap("ask-hand")))
    offered(phone)
    assert phone.app.screen.saved.table == before
    assert "It may lie" in reply(phone.tap("close", f"seat-{seat}"))


def test_a_lone_captain_can_ask_before_appointing():
    for seed in range(20):
        for phone in loner.screens(loner.dealt(seed), Random(1)):
            if phone.scene.startswith("deck-appoint") and phone.available("claim"):
                assert not opens_a_sheet(phone, 1)
                assert reply(offered(phone.tap("claim")).tap("bot-1", "ask-trust")).startswith(
                    NAMES[0]
                )
                return
    raise AssertionError("never captain")


def test_on_one_phone_only_bots_are_asked():
    phone = sail_to(three_friends(seed=2), "report-speech")
    assert not phone.tap("seat-0").available("ask-")
    phone.tap("close", "seat-4")
    assert phone.available("ask-") == ["ask-trust", "ask-suspicion", "ask-hand"]
    assert reply(phone.tap("ask-suspicion")).startswith("Tugbot")


def test_a_bot_that_stands_in_for_a_person_speaks_plainly():
    phone = briefed(5)
    captain = view(phone).captain
    phone.tap("menu", "to-bot", f"whose-{captain}")
    offered(phone).tap("level-medium")
    assert "Medium bot · Standing in for a player" in phone.tap(f"seat-{captain}").text
    assert reply(phone.tap("ask-hand")).endswith("I have not held a card yet.")


def test_linked_phones_get_the_same_answers_and_send_nothing():
    table = TableWithBots()
    table.play_until(
        lambda: all("speech" in it.scene and opens_a_sheet(it, 3) for it in table.phones)
    )
    table.air.settle()
    given = {
        tuple(reply(phone.tap(f"ask-{what}")) for what in ("trust", "suspicion", "hand"))
        for phone in (it.tap("seat-3") for it in table.phones)
    }
    assert len(given) == 1
    assert all(answer.startswith("Rowbot") for answer in given.pop())
    assert not table.air.in_flight


def test_nobody_is_asked_during_a_navigation():
    screens = loner.screens(loner.dealt(2), Random(1))
    phone = next(
        it
        for it in screens
        if it.scene == "watching" and view(it).step.endswith(("choose", "chooses"))
    )
    assert reply(offered(phone.tap("seat-1"))) == "Nobody speaks during a navigation."
    assert not phone.available("ask-")


@pytest.mark.parametrize(
    ("rig", "cause"),
    [
        (lambda: Rig(gone=[3]), "overboard"),
        (lambda: Rig(tongueless=[3]), "tongue"),
        (lambda: Rig().deal(), "navigation"),
        (lambda: Rig().jump((1, 2)), "navigation"),
        (lambda: Rig(cast={}).jump((1, 2)).act(do.NameNavigator(4)), "navigation"),
    ],
)
def test_a_bot_that_cannot_answer_says_why(rig, cause):
    assert cause in _why_silent(sight(rig()), 3)
    assert _why_silent(sight(Rig().jump((1, 2)).act(do.NameNavigator(4)).sail()), 3) is None
