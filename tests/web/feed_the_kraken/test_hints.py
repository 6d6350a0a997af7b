"""What a lone player is told, by hints and by screens that a table also uses."""

import re
from random import Random

import pytest

from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.feed_the_kraken.bots.minds import percent

from .crew import view
from .loner import act, dealt, follow, screens


def advice(phone):
    return phone.text.partition("A hint")[2].partition("The odds, from")[0].strip()


def hinted(phone):
    """Play by the hints, stopping at each while it is open."""
    random = Random(1)
    while phone.wait(0).look != "ending" and not phone.available("skip"):
        if phone.available("hint"):
            yield phone.tap("hint")
            follow(phone)
        else:
            act(phone, random)


def test_a_leaders_hints_give_no_long_odds_name_the_card_and_the_cabin_and_count_guns():
    phone = dealt(18, side="cult_leader", players=7)
    leader = [(view(now).step, advice(now)) for now in hinted(phone)]
    hints = " ".join(text for _step, text in leader)
    assert "Nobody is a sure choice" in hints
    assert all(int(odds) >= 50 for odds in re.findall(r"(\d+)%", hints))

    verbs = {(step, text.split()[0]) for step, text in leader if step.endswith("choose")}
    assert verbs == {(Step.OFFICERS_CHOOSE, "Give")}
    assert "Sail with" in hints
    searched = re.search(r"Search (\w+)", hints)[1]
    assert f"Say that {searched} is" in hints

    assert any(re.match(r"Give guns to \w+ \([23]\)", text) for _step, text in leader)


def test_an_open_hint_can_be_drawn_again():
    phone = next(hinted(dealt(1)))
    shown = phone.text.partition("A hint")[2]
    phone.do(phone.app.refresh)
    assert phone.text.partition("A hint")[2] == shown


def test_a_hint_to_feed_somebody_takes_a_long_press():
    games = (dealt(seed, side="cult_leader") for seed in range(7, 40))
    phone = next(now for game in games for now in hinted(game) if advice(now).startswith("Feed"))
    assert view(phone.tap("follow")).step is Step.FEED_THE_KRAKEN
    assert view(phone.long_press("follow")).step is not Step.FEED_THE_KRAKEN


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "1%"), (0.5, "50%"), (0.998, "99%"), (1, "100%")]
)
def test_only_certainty_reads_as_certain(chance, shown):
    assert percent(chance) == shown


def test_a_lone_player_is_not_asked_to_speak_up_or_hide_the_screen():
    wanted = {"deck-appointed", "turn-0-search_result"}
    for phone in screens(dealt(1, characters=True), Random(1)):
        assert not re.search("speak up|never show", phone.text)
        wanted.discard(phone.scene.rpartition("-")[0])
        if not wanted:
            break
    assert not wanted
