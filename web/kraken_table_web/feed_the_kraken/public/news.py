"""What just happened, shown to the whole table before play goes on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from htpy import div, span

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Character, Color, Faction
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.show import Moment
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, as_sentence, prose

from .. import cards
from ..bots.speech import spoken
from ..sight import KrakenSight
from ..staging import vote
from ..staging.props import Players
from ..text import words
from ..text.character_words import character
from ..text.story import Story
from ..text.teller import Line
from .layout import Prompt

_TALK = events.Claimed, events.Accused


@dataclass(frozen=True, slots=True)
class News:
    """A headline event and the lesser ones round it. It has a spotlight, a report or both."""

    headline: Event
    happened: Sequence[Event]
    at: int  # the headline's place in the log
    until: int  # where the news ends


def _is_headline(view: View, at: int) -> bool:
    log = view.log
    match log[at]:
        case events.Voted():
            return not vote.is_calm_on_show(view) or events.Voted in map(type, log[at + 1 :])
        case events.CaptainChanged():
            # A search has had its spotlight by the time that the card's action follows.
            deeds = (it for it in log[at - 1 :: -1] if not isinstance(it, _TALK))
            return isinstance(next(deeds), events.Struck | events.CabinSearched)
        case events.NavigatorReplaced(seat):
            return seat is None
        case events.Decided(character=card):
            return card is not Character.ARCHIVIST  # which falls between two hand-overs
    return isinstance(
        log[at],
        events.VoteSkipped
        | events.Sailed
        | events.Jumped
        | events.CabinSearched
        | events.Flogged
        | events.TongueCut
        | events.Fed
        | events.Looked
        | events.RitualRevealed
        | events.RitualSkipped
        | events.RitualEnded
        | events.CharacterPlayed
        | events.Aimed,
    )


def unseen(sight: KrakenSight, seen: int) -> News | None:
    log = sight.view.log

    def is_news(at: int) -> bool:
        if _is_headline(sight.view, at):
            return True
        # What is said of a vote goes with the guns, wherever they are shown.
        return not isinstance(log[at], events.GunsShown | events.Voted) and bool(spoken(sight, at))

    found = [*islice(filter(is_news, range(seen, len(log))), 2)]
    if not found:
        return None
    until = found[1] if len(found) > 1 else len(log)
    return News(log[found[0]], log[seen:until], found[0], until)


def _fed_the_leader(sight: KrakenSight, fed: events.Fed) -> bool:
    """A phone that is behind with the news may have seen the game end in another way."""
    return tuple(sight.view.log[-2:]) == (fed, events.Won(Faction.CULT, leader_fed=True))


def _title(sight: KrakenSight, event: Event) -> str | None:
    story = Story.told_to(sight)
    match event:
        case events.Sailed(card=card):
            return {
                Color.RED: _("The ship steers west"),
                Color.YELLOW: _("The ship steers north"),
                Color.BLUE: _("The ship steers east"),
            }[card.color]
        case (
            events.CharacterPlayed(character=which)
            | events.Aimed(character=which)
            | events.Decided(character=which)
        ):
            # Translators: A heading. {card} is a character’s name, and may stand alone.
            return _("The {card}").format(card=character(which).name)
        case events.Voted(mutiny=mutiny):
            return _("Mutiny!") if mutiny else _("No mutiny")
        case events.VoteSkipped():
            return _("No vote")
        case events.CaptainChanged(new=new):
            return story.about(Line(_("{name} is captain"), name=_("You are captain")), name=new)
        case events.NavigatorReplaced():
            return _("An empty post")
        case events.Fed():
            return (
                _("The Kraken is pleased")
                if _fed_the_leader(sight, event)
                else _("Not the Cult Leader")
            )
        case events.Looked():
            return _("The top card")
        case events.RitualSkipped() | events.RitualEnded():
            return _("The chanting fades")
        case events.Flogged() | events.TongueCut():
            return _("Back on deck")
    return None


def report(sight: KrakenSight, players: Players, news: News, *, hidden_bids: bool) -> Prompt | None:
    """The news on deck, unless its spotlight has said it all."""
    event = news.headline
    title = _title(sight, event)
    story = Story.told_to(sight)
    sentences = [_briefly(story, told) for told in news.happened]
    speech = next(iter(spoken(sight, news.at)), None)
    if title is None and speech:
        speaks = story.about(_("{name} speaks"), name=speech.seat)
        return Prompt(speaks, "", None, speech=speech, is_a_speech=True, shows_title=False)
    if title is None or not any(sentences):
        return None
    text = prose(*sentences, _first_time(sight, news))
    told, name = Prompt(title, text, None, speech=speech), f"report-{news.at}"
    match event:
        case events.Voted() | events.CaptainChanged(cause="mutiny"):
            log = sight.view.log
            guns = vote.settled(log[: news.at + 1], log[news.at : news.until], hidden=hidden_bids)
            told = replace(told, shows_title=isinstance(event, events.CaptainChanged))
            return replace(told, guns=guns, moment=guns.moment(name))
        case events.Sailed(card=card):
            sailing = Moment(name, 1.8, ((0, "sail"),))
            return replace(told, card=cards.face(card), sailing=True, moment=sailing)
        case events.Fed(target=target):
            sound: Sound = "cult" if _fed_the_leader(sight, event) else "spared"
            verdict = div(".fed", aria_hidden="true")[
                players.figure(target), span(".outcome")[title]
            ]
            return replace(
                told,
                feeding=True,
                shows_title=False,
                over=verdict,
                moment=Moment(name, 3.2, ((0, sound),)),
            )
    return told


def _briefly(story: Story, event: Event) -> str | None:
    """Less than the log says: the crew's badges and the spotlights tell the rest."""
    match event:
        case events.Voted(bids, total, needed, mutiny):
            # Translators: The guns that were shown.
            fate = _("They are spent.") if mutiny else _("They are kept.")
            count = as_sentence(words.count_of(bids, total, needed))
            return prose(count, fate) if total else count
        case events.Sailed(team, card):
            sentence = Line(_("{card} joins {name}’s résumé."), name=_("{card} joins your résumé."))
            return story.about(sentence, card=cards.card_name(card), name=team.captain)
        case (
            events.Appointed()
            | events.GunsShown()
            | events.CharacterPlayed()
            | events.Flogged()
            | events.TongueCut()
            | events.Claimed()
            | events.Accused()
        ):
            return None
    return story.tell(event)


def _first_time(sight: KrakenSight, news: News) -> str | None:
    earlier = {type(event) for event in sight.view.log[: news.until - len(news.happened)]}
    rules: dict[type[Event], str] = {
        events.Sailed: _("A résumé shows for good what a captain has sailed with."),
        events.WentOffDuty: _("Whoever is off duty cannot be appointed."),
        events.Fed: _("Whoever is overboard stays silent, but still wins with their side."),
    }
    fresh = {type(event) for event in news.happened} - earlier
    told = [rule for kind, rule in rules.items() if kind in fresh]
    return prose(*told) if not sight.outcome else None
