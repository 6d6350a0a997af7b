"""What just happened, shown to the whole table before play goes on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from htpy import Node, div, p
from markupsafe import Markup

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import COURSE, Character, Color
from kraken_table_web.language import _
from kraken_table_web.ui import Handler, Ui
from kraken_table_web.widgets import actions, heading

from . import cards, words
from .bots.speech import Speech, spoken
from .character_words import character
from .deck import Prompt
from .sight import KrakenSight
from .story import Story


@dataclass(frozen=True, slots=True)
class Spotlight:
    """One card, large, with neither chart nor crew to give away what follows from it."""

    card: Node
    title: str
    text: str
    label: str
    look: str = "turning"

    def draw(self, ui: Ui, onward: Handler) -> Node:
        return [
            div(".centre")[
                div(class_=["spotlit", self.look])[self.card],
                heading(self.title),
                p(".purpose")[self.text],
            ],
            actions(ui.main(self.label, onward)),
        ]


@dataclass(frozen=True, slots=True)
class News:
    """A headline event and the lesser ones round it. It has a spotlight, a report or both."""

    headline: Event
    happened: Sequence[Event]
    at: int  # the headline's place in the log
    until: int  # where the news ends


def _guns_lay_shown(log: Sequence[Event]) -> bool:
    marks = (event for event in log[::-1] if isinstance(event, events.GunsShown | events.Appointed))
    return isinstance(next(marks), events.GunsShown)


def _is_headline(log: Sequence[Event], at: int, *, secret_bids: bool) -> bool:
    match log[at]:
        case events.Voted(mutiny=mutiny):
            # A failed vote is no news once the table has seen the guns, in fists or on screen.
            return mutiny or (secret_bids and not _guns_lay_shown(log[:at]))
        case events.CaptainChanged():
            return isinstance(log[at - 1], events.Struck)
        case events.NavigatorReplaced(seat):
            return seat is None
        case events.Decided(character=card):
            return card is not Character.ARCHIVIST  # which falls between two hand-overs
    return isinstance(
        log[at],
        events.VoteSkipped
        | events.Sailed
        | events.Jumped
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


def unseen(
    log: Sequence[Event],
    seen: int,
    *,
    secret_bids: bool,
    speech: Callable[[int], Sequence[Speech]] = lambda _at: (),
) -> News | None:
    def is_news(at: int) -> bool:
        if _is_headline(log, at, secret_bids=secret_bids):
            return True
        # What is said of a vote goes with the guns, wherever they are shown.
        return not isinstance(log[at], events.GunsShown | events.Voted) and bool(speech(at))

    found = [*islice(filter(is_news, range(seen, len(log))), 2)]
    if not found:
        return None
    until = found[1] if len(found) > 1 else len(log)
    return News(log[found[0]], log[seen:until], found[0], until)


def face_down(sight: KrakenSight) -> Spotlight:
    story = Story.told_to(sight)
    how = _("Lay the phone where everybody can see it. Once the card is turned, you may all speak.")
    if story.you is not None:
        how = _("The navigator has chosen, and the captain turns it over.")
    return Spotlight(
        cards.back(),
        story.about(_("{name} has the card"), name=sight.view.captain),
        how,
        _("Turn the card"),
        "waiting",
    )


def spotlight(sight: KrakenSight, event: Event) -> Spotlight | None:
    story = Story.told_to(sight)
    match event:
        case events.Sailed(card=card):
            name, rule = words.card_action(card.action)
            title = _("{color}: {direction}").format(
                color=words.color_name(card.color), direction=words.direction(card.color)
            )
            return Spotlight(cards.face(card), title, f"{name}. {rule}", _("Set sail"))
        case events.RitualRevealed(ritual):
            name, rule = words.ritual(ritual)
            how = _("The Leader stays hidden throughout.")
            turned = cards.placard(words.picture(ritual), _("Ritual"), name, "yellow")
            return Spotlight(turned, name, f"{rule} {how}", _("Begin the ritual"))
        case events.Flogged(target=target, is_not=is_not):
            what = words.side(is_not).member
            verdict = _("Not {what}").format(what=what)
            return Spotlight(
                cards.placard("flogging", _("Flogging"), verdict, COURSE[is_not]),
                story.about(_("{name} is not {what}"), name=target, what=what),
                _("The lash never lies. Either of the other two sides is still possible."),
                _("Back to the chart"),
            )
        case events.Jumped(seat):
            return Spotlight(
                cards.placard("overboard", _("Overboard"), _("Denial of command")),
                story.about(_("{name} jumps overboard"), name=seat),
                _("Both cards sink unseen. You still win if your side does.")
                if seat == story.you
                else _(
                    "Both cards sink unseen. They must stay silent, but still win with their side."
                ),
                _("Back to the chart"),
            )
        case events.CharacterPlayed(seat, which):
            played = character(which)
            title = story.about(_("{name} plays the {card}"), name=seat, card=played.name)
            return Spotlight(cards.character_card(which), title, played.effect, _("Continue"))
        case events.Fed(target=target):
            # The same pause whoever it was.
            return Spotlight(
                cards.placard("feed-the-kraken", _("Sacrifice"), _("The Kraken feeds")),
                story.about(_("{name} goes over the side"), name=target),
                _("The water boils. Was this the Cult Leader?"),
                _("Find out"),
                "rising",
            )
    return None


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
            return _("The {card}").format(card=character(which).name)
        case events.Voted(mutiny=mutiny):
            return _("Mutiny!") if mutiny else _("No mutiny")
        case events.VoteSkipped():
            return _("No vote")
        case events.CaptainChanged(new=new):
            return story.about(_("{name} is captain"), name=new)
        case events.NavigatorReplaced():
            return _("An empty post")
        case events.TongueCut(target=target):
            return story.about(_("{name} falls silent"), name=target)
        case events.Fed():
            return _("The Kraken is pleased") if sight.outcome else _("Not the Cult Leader")
        case events.Looked():
            return _("The top card")
        case events.RitualSkipped() | events.RitualEnded():
            return _("The chanting fades")
        case events.Flogged():
            return _("The lash is put away")
    return None


def report(ui: Ui, sight: KrakenSight, news: News, onward: Handler) -> Prompt | None:
    """The news on the chart, unless its spotlight has said it all."""
    event = news.headline
    title = _title(sight, event)
    story = Story.told_to(sight)
    sentences = [_briefly(story, told) for told in news.happened]
    speech = next(iter(spoken(sight, news.at)), None)
    if title is None and speech:
        speaks = story.about(_("{name} speaks"), name=speech.seat)
        button = ui.button("main", _("Continue"), onward, "quiet")
        return Prompt(speaks, "", button, speech=speech, is_a_speech=True)
    if title is None or not any(sentences):
        return None
    return Prompt(
        title,
        Markup(" ").join(filter(None, [*sentences, _first_time(sight, news)])),
        ui.main(_("Continue"), onward),
        guns_shown=event.bids if isinstance(event, events.Voted) else (),
        card=cards.face(event.card) if isinstance(event, events.Sailed) else None,
        sailing=isinstance(event, events.Sailed),
        feeding=isinstance(event, events.Fed),
        speech=speech,
    )


def _briefly(story: Story, event: Event) -> str | None:
    """Less than the log says: the crew's badges and the spotlights tell the rest."""
    match event:
        case events.Voted(total=total, threshold=needed, mutiny=mutiny):
            fate = _("They are spent.") if mutiny else _("They are kept.")
            count = _("{guns} shown, {needed} needed.").format(
                guns=words.guns(total), needed=needed
            )
            return f"{count} {fate}" if total else count
        case events.Sailed(team, card):
            sentence = _("{card} joins {name}’s résumé.")
            return story.about(sentence, card=cards.card_name(card), name=team.captain)
        case (
            events.Appointed()
            | events.GunsShown()
            | events.CharacterPlayed()
            | events.Flogged()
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
    return " ".join(told) if not sight.outcome else None
