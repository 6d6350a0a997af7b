"""What bots say, in clear cases. At seven, 0 to 3 are Sailors, and 4 and 5 are Pirates."""

from dataclasses import replace

import pytest

from kraken_table.bots.feed_the_kraken.words.answers import Interview, Opinion
from kraken_table.bots.tempers import NAMES
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Secret
from kraken_table.table.local.journal import Handed, Notice, Renamed
from kraken_table.table.local.phone import Sight
from kraken_table_web.feed_the_kraken.bots.speech import conversation, in_words, spoken, voice_of
from kraken_table_web.text.language import plain
from tests.feed_the_kraken.rig import BEFORE_FLOGGING, BEFORE_SEARCH, DISARMED, Rig, holding

from .asking import cabin, hand, say
from .test_talk import dropped_blue

CREW = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus")


def sight(rig, people=(), names=CREW):
    """Bots that stand in for people, and so speak plainly."""
    view = rig.public
    bots = {seat: "hard" for seat in range(len(view.seats)) if seat not in people}
    return Sight(view, (), names[: len(view.seats)], (), (), False, None, bots)


def said(rig, kind=saw.Event, **table):
    """With the latest event of that kind."""
    at = max(at for at, event in enumerate(rig.public.log) if isinstance(event, kind))
    return " / ".join(plain(speech.text) for speech in spoken(sight(rig, **table), at))


def answers(rig, seat, question, times=1, **table):
    seen, interview = sight(rig, **table), Interview()
    asking = seen.view, conversation(seen), seat, voice_of(seen.names[seat]), question
    given = [interview.ask(*asking) for _ in range(times)]
    return [plain(in_words(it.utterance, seen.names).text) for it in given if it.is_new]


def searched(target, found):
    """By Ana, who is still captain. Ben and Cy are off duty."""
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(target)).everybody()
    return say(rig, {0: cabin(found)})


def test_an_appointment_is_put_down_to_the_best_that_can_be_said():
    assert said(Rig().appoint((1, 2))) == (
        "I make Ben lieutenant and Cy navigator. Let us see how Cy steers."
    )
    once = Rig(6).sail(DISARMED, (1, 2)).appoint((1, 3))
    assert said(once).endswith("Last time, Ben’s team steered blue.")
    assert said(once.sail(DISARMED).appoint((1, 2))).endswith("Ben keeps steering blue.")


def test_its_own_search_is_its_own_and_hearsay_is_put_down_to_the_witness():
    rig = searched(4, "sailor").appoint((4, 5))
    assert said(rig).endswith("I saw for myself that Ed is a Sailor.")
    rig.vote({3: 3}).appoint((4, 6))
    assert said(rig).endswith("Ana says that Ed’s cabin was clean.")


def test_no_other_word_on_a_cabin_is_set_against_its_own_search():
    rig = searched(6, "cult").appoint((4, 5)).vote({3: 3})
    rig.sail(DISARMED, (4, 5), BEFORE_SEARCH).act(do.Search(6)).everybody()
    say(rig, {3: cabin("sailor")})
    rig.appoint((1, 2)).vote({0: 3}).appoint((1, 6))
    assert said(rig).endswith("Forget what I said of Gus’s cabin.")
    assert "clean" not in " ".join(answers(rig, 0, Opinion.TRUST, 4))


def test_whoever_it_has_accused_is_no_witness():
    rig = say(searched(4, "sailor"), {3: do.Accuse(0)})
    assert "Ana" not in said(rig.appoint((5, 6)).vote({3: 3}).appoint((4, 6)))


def test_going_against_its_own_words_is_owned_and_so_is_having_no_choice():
    rig = say(Rig().sail(DISARMED, (1, 2)), {0: do.Accuse(4)})
    assert said(rig.appoint((4, 5))).endswith("I was too hard on Ed.")
    assert said(say(rig.sail(DISARMED), {0: do.Accuse(4)})).startswith(
        "I was wrong to speak up for Ed."
    )
    few = say(Rig(5).jump((1, 4)).act(do.NameNavigator(2)).sail(DISARMED), {0: do.Accuse(3)})
    assert said(few.appoint((1, 3))).endswith("I still doubt Di, but I have nobody better.")


def test_an_accusation_gives_its_evidence():
    rig = say(dropped_blue(4), {0: hand("blue", "blue"), 4: hand("red", "red")})
    assert said(say(rig, {0: do.Accuse(4)})).startswith(
        "I know what I held, and Ed’s story is false."
    )
    assert said(say(rig, {3: do.Accuse(1)})).startswith("Last time, Ben’s team steered red.")
    assert said(say(rig, {5: do.Accuse(4)})).startswith("Ed’s story does not add up.")
    named = searched(4, "pirate")
    assert said(say(named, {3: do.Accuse(4)})).startswith("Ana searched Ed’s cabin, and found no")
    assert said(say(named, {0: do.Accuse(4)})).startswith("I know what I found in Ed’s cabin.")
    assert said(say(named, {4: do.Accuse(0)})).startswith("Ana lies about my cabin.")


def lashed():
    """The lash shows that Ed is no Sailor."""
    rig = Rig(7, "long", wishes={"flogging": ["sailor"]})
    return rig.sail(DISARMED, (1, 2), BEFORE_FLOGGING).act(do.Flog(4))


def test_guns_are_put_down_to_a_grievance_or_to_nobody():
    rig = lashed().appoint((4, 5)).vote({3: 2})
    assert said(rig, saw.Voted) == "The lash showed that Ed is no Sailor. I do not trust Ed."
    assert said(Rig().appoint((1, 2)).vote({3: 1, 4: 2}), saw.Voted) == (
        "I would rather have the helm myself. / One gun, to test the water."
    )
    goaded = holding("agitator").appoint((1, 2)).use(3, 4, 5).vote()
    assert said(goaded, saw.GunsShown) == "The Agitator forced my hand."
    assert said(goaded.settle(), saw.Voted) == "The Agitator forced my hand."


def test_whom_the_lash_has_unmasked_does_not_claim_to_be_a_sailor():
    rig = lashed()
    assert said(say(rig, {3: do.Accuse(4)}), people=[3]) == ""
    assert "I am a Sailor" in said(say(rig, {6: do.Accuse(5)}), people=[6])


def test_only_a_bot_that_has_claimed_a_hand_says_that_another_fits_it():
    silent = say(dropped_blue(4), {4: hand("red", "blue")})
    assert said(silent, people=[4]) == ""
    told = say(dropped_blue(4), {0: hand("blue", "blue"), 4: hand("red", "blue")})
    assert said(told, people=[4]) == "That fits what I held, Ed."


@pytest.mark.parametrize("name", ["Ana", *NAMES])
def test_asked_again_it_keeps_to_its_story_in_other_words(name):
    rig, names = say(searched(4, "pirate"), {0: hand("red", "blue")}), (name, *CREW[1:])
    for question, story in {
        Secret.HAND: "1 red, 1 blue",
        Secret.CABIN: "Ed is a Pirate",
        Opinion.SUSPICION: "Ed",
    }.items():
        given = answers(rig, 0, question, 3, names=names)
        assert len(set(given)) == len(given) >= (3 if name in NAMES else 2)
        assert all(story in answer for answer in given)


def test_it_says_whom_it_trusts_and_why_and_admits_what_it_has_not_told():
    rig = searched(4, "sailor")
    assert answers(rig, 0, Opinion.TRUST) == ["I trust Ed. I saw for myself that Ed is a Sailor."]
    assert answers(rig, 1, Secret.HAND) == ["I am keeping that to myself."]
    assert answers(rig, 3, Secret.HAND) == ["I have not held a card yet."]
    assert answers(Rig(), 3, Opinion.TRUST) == ["I am sure of nobody just now."]


def test_what_was_said_stays_said_when_a_seat_changes_hands_and_name():
    rig = Rig().appoint((1, 2))
    bot = sight(rig, names=("Mailbot", *CREW[1:]))
    changes = Notice(2, Handed(0, "")), Notice(2, Renamed(0, "Ana", "Mailbot", newcomer=True))
    later = replace(sight(rig, people=[0]), notices=changes)
    assert "letters of appointment" in spoken(bot, 1)[0].text
    assert spoken(later, 1) == spoken(bot, 1)
    assert spoken(replace(sight(rig), notices=(Notice(2, Handed(0, "hard")),)), 1) == []
