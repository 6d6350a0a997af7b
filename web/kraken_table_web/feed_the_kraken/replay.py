"""The voyage again, with every secret face up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from htpy import Node, div, li, section, span, ul

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events, notes
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.pieces import Card, Faction
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table.table.local.phone import Glimpse
from kraken_table_web.app import App
from kraken_table_web.play.replay import Replay
from kraken_table_web.text.language import _, pgettext, say
from kraken_table_web.ui.drawing import Ui, art

from .bots.hindsight import mind, thinking
from .cards import card_name, pip
from .learn.reference import open_rules
from .private.laps import chip_seen
from .public.chart import chart
from .public.crew_strip import Choice, crew_strip
from .sight import KrakenSight
from .text import words
from .text.story import Story

_FRAME_SECONDS = 4


@dataclass(frozen=True, slots=True)
class Frame:
    view: View
    everybody: tuple[Me, ...]  # as they were then
    since: int  # where its events start in the log
    secrets: tuple[tuple[Seat | None, notes.Note], ...]
    bots: Mapping[Seat, str]
    by_seat: tuple[View, ...]
    before: tuple[View, ...]  # likewise, before this move

    @property
    def opens_a_round(self) -> bool:
        return any(isinstance(event, events.Appointed) for event in self.view.log[self.since :])

    @property
    def round(self) -> int:
        return sum(isinstance(it, events.RoundBegan) for it in self.view.log[: self.since]) or 1


def show(app: App, frames: Sequence[Frame], draw: Callable[[Ui, Frame], Node]) -> None:
    rounds = [at for at, frame in enumerate(frames) if frame.opens_a_round]
    rules = partial(open_rules, app)
    app.go(Replay(app, frames, draw, "deck", rules, attrgetter("round"), rounds, _FRAME_SECONDS))


def frames(glimpses: Sequence[Glimpse[View]], *, decoys_by_hand: bool = True) -> Iterator[Frame]:
    """One for each move that added to the log or to somebody's notes."""
    before = glimpses[0].by_seat
    unseen = list(glimpses[-1].view.unseen)
    since, told = 0, [1] * len(glimpses[0].by_seat)
    for glimpse in glimpses:
        view, everybody = glimpse.view, tuple(seat.me for seat in glimpse.by_seat if seat.me)
        secrets: list[tuple[Seat | None, notes.Note]] = [
            (me.seat, noted.note) for me in everybody for noted in me.notes[told[me.seat] :]
        ]
        secrets = [
            (seat, note)
            for seat, note in secrets
            if not isinstance(note, notes.Suspected)
            or (decoys_by_hand and seat not in glimpse.bots)
        ]
        if view.step in (Step.NAVIGATOR_CHOOSES, Step.REVEAL):
            while unseen and unseen[0].moment <= len(view.log):
                secrets.append((None, unseen.pop(0).note))
        secrets.sort(key=lambda secret: _precedence(secret[1]))
        if secrets or len(view.log) > since:
            yield Frame(
                view, everybody, since, tuple(secrets), glimpse.bots, glimpse.by_seat, before
            )
        before = glimpse.by_seat
        since, told = len(view.log), [len(me.notes) for me in everybody]


def _precedence(note: notes.Note) -> str:
    """Hands in the order of their posts, and decoys after what really happened."""
    if isinstance(note, notes.Chose):
        return note.post
    return "z" if isinstance(note, notes.Suspected) else "y"


def draw(app: App, sight: KrakenSight, ui: Ui, frame: Frame) -> Node:
    view, story = frame.view, Story(sight.names)
    happened = view.log[frame.since :]
    lines = [
        *(_event(story, frame, at) for at in range(frame.since, len(view.log))),
        *(_secret(story, seat, note) for seat, note in frame.secrets),
    ]
    if not frame.since:
        lines = [li[_("Every side and character is face up. Step through to see what was hidden.")]]
    if frame.bots and not frame.since:
        lines.append(li[_("Tap a bot at any step for what it believed, and where it lied.")])
    votes = [event for event in happened if isinstance(event, events.Voted | events.GunsShown)]
    shown = {seat: guns for vote in votes for seat, guns in enumerate(vote.bids) if guns}
    touched = tuple(
        note.seat for _by, note in frame.secrets if isinstance(note, notes.SawChip | notes.Touched)
    )
    choice = Choice(
        partial(_open_mind, app, sight, frame) if frame.bots else None,
        chosen=touched,
        guns_shown=shown,
        unmasked=frame.everybody,
    )
    sailing = any(isinstance(event, events.Sailed) for event in happened)
    feeding = any(isinstance(event, events.Fed) for event in happened)
    return [
        div(".sea")[
            chart(view.journey, view.wake, sailing=sailing, feeding=feeding),
            span(".tallies")[span[_("Round {number}").format(number=frame.round)]],
        ],
        crew_strip(ui, replace(sight, view=view, bots=frame.bots), choice),
        section(".prompt.retold", tabindex="0", aria_live="polite")[ul[lines]],
    ]


def _open_mind(app: App, sight: KrakenSight, frame: Frame, seat: Seat) -> None:
    sheet = mind(sight, frame.by_seat[seat], frame.everybody, frame.bots.get(seat, ""))
    app.open(lambda _ui: sheet)


def _verdict(*, good: bool, text: str) -> Node:
    return span(class_=["verdict", "true" if good else "lie"])[
        art("check" if good else "close"), text
    ]


def _event(story: Story, frame: Frame, at: int) -> Node:
    event = frame.view.log[at]
    verdict: Node = None
    match event:
        case events.Claimed(sighting, claim):
            honest = truth(sighting, frame.everybody[sighting.seat].notes, at)
            # Translators: {truth} stands alone: “2 red”, “blue” or “a Pirate”.
            lie = _("A lie: it was {truth}").format(truth=words.claim_label(honest))
            verdict = _verdict(
                good=claim == honest, text=pgettext("a claim", "True") if claim == honest else lie
            )
        case events.Accused(target=target):
            faction = frame.everybody[target].faction
            right = faction is not Faction.SAILOR
            # Translators: Of an accusation. {what} is a side, such as “a Pirate”.
            text = _("Right: {what}") if right else _("Wrong: {what}")
            verdict = _verdict(good=right, text=text.format(what=words.side(faction).label))
    sentence = story.tell(event)
    return sentence and li[sentence, verdict, thinking(story, event, frame.before, frame.bots)]


def _chits(cards: Sequence[Card], kept: Card | None = None) -> Node:
    at_kept = cards.index(kept) if kept else None
    return span(".chits")[
        (
            span(class_=["chit", {"kept": at == at_kept}])[
                pip(card.color), span(".chit-name")[card_name(card)], at == at_kept and art("sail")
            ]
            for at, card in enumerate(cards)
        )
    ]


def _secret(story: Story, seat: Seat | None, note: notes.Note) -> Node:
    who = pgettext("luck", "Chance") if seat is None else story.who(seat)
    match note:
        case notes.Chose(post, hand, kept):
            sentence = _("{name}, {post}, kept one:") if kept else _("{name}, {post}, kept none:")
            told = say(sentence, name=who, post=words.post_in_passing(post))
            return li(".held")[told, _chits(hand, kept)]
        case notes.SawDiscards(cards):
            return li[say(_("{name} saw:"), name=who), _chits(cards)]
        case notes.SawTopCard(card):
            return li[say(_("{name} saw:"), name=who), _chits([card])]
        case notes.SawChip(other):
            sentence = _("{name} found out about {other}: {role}.")
            return li[say(sentence, name=who, other=story.who(other), role=chip_seen(note))]
        case notes.Touched(other):
            return li[say(_("{name} converted {other}."), name=who, other=story.who(other))]
        case notes.Suspected(other):
            return li[say(_("{name} suspected {other}."), name=who, other=story.who(other))]
        case notes.Stashed():
            return li[say(_("They came from {name}, the Cult Leader."), name=who)]
    return None
