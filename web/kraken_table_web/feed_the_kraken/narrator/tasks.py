"""What whoever is awake sees on the phone. With no finger down, it is the same in every game."""

from collections.abc import Sequence

from htpy import Node, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Deed, Point, Stash
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.notes import Converted, Note, SawChip, Touched
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.feed_the_kraken.rituals import STASH, convertible
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.phone import AnyPhone
from kraken_table_web.play.private_turn import veil
from kraken_table_web.text.language import _, ngettext, say
from kraken_table_web.ui.drawing import Ui

from ..private.laps import chip_seen, hidden_names
from ..sight import KrakenSight, just_told, own
from ..text.story import Story


def leader(phone: AnyPhone[View]) -> KrakenSight | None:
    """None if the Cult Leader is a bot, or has left the ship."""
    present = aboard(phone.sight().view.seats)
    sights = [phone.sight(seat) for seat in phone.seats if seat in present]
    return next((sight for sight in sights if own(sight).chip is Chip.CULT_LEADER), None)


def _told_the_leader(phone: AnyPhone[View]) -> list[Note]:
    sight = leader(phone)
    return just_told(sight) if sight else []


def _words(headline: Node, line: Node) -> Node:
    return [span(".headline")[headline], span(".line")[line]]


def _nothing_to_do() -> Node:
    return _words(_("Nothing to do"), _("Keep still, and wait for the call."))


class Choice:
    """The Cult Leader's convert or guns. It counts as it stands when the time is up."""

    def __init__(self, phone: AnyPhone[View]) -> None:
        sight, self._leader = phone.sight(), leader(phone)
        self._story = Story(sight.names)
        self._guns = sight.view.step is Step.GUNS_STASH
        self._shown = (aboard if self._guns else convertible)(sight.view.seats)
        self._open = self._open_to(self._leader) if self._leader else ()
        self._size = STASH if self._guns else 1
        self._draft: list[Seat] = []
        self._refused = False

    def _open_to(self, sight: KrakenSight) -> Sequence[Seat]:
        if self._guns:
            return self._shown
        notes = [noted.note for noted in own(sight).notes]
        return [s for s in self._shown if Point(s) in sight.legal and Touched(s) not in notes]

    @property
    def missing(self) -> bool:
        return bool(self._open) and len(self._draft) < self._size

    def made(self) -> dict[Seat, Deed]:
        if not (self._leader and self._draft):
            return {}
        deed = Stash(tuple(sorted(self._draft))) if self._guns else Point(*self._draft)
        return {own(self._leader).seat: deed}

    def draw(self, ui: Ui) -> Node:
        story, seats = self._story, self._shown
        names = hidden_names(ui, story, seats, self._draft, self._press, guns=self._guns)
        return [veil(ui, self._standing, hint=_("Your choice shows only while you press.")), names]

    def _press(self, seat: Seat) -> None:
        self._refused = seat not in self._open
        if not self._refused:
            # The oldest gives way, so that a change of mind never leaves the choice unfinished.
            self._draft = [*self._draft, seat][-self._size :]

    def _standing(self) -> Node:
        if not self._open:
            return _nothing_to_do()
        if self._refused:
            return _words(_("Already in the Cult"), _("Press another name."))
        if self.missing and self._guns:
            left = STASH - len(self._draft)
            # Translators: Guns that are still to be given out.
            title = ngettext("{count} to place", "{count} to place", left).format(count=left)
            return _words(title, _("Any split will do."))
        if self.missing:
            return _words(_("Choose your convert"), _("They will join you, and know you."))
        if self._guns:
            shares = self._story.shares(self._draft)
            return _words(_("All placed"), say(_("Guns for {who}."), who=shares))
        chosen = self._story.all_of(self._draft)
        return _words(chosen, _("That is your convert, unless you press another name."))


def convert(phone: AnyPhone[View], ui: Ui) -> Node:
    def content() -> Node:
        for note in _told_the_leader(phone):
            if isinstance(note, Touched):
                return _words(Story(phone.sight().names).who(note.seat), _("That is your convert."))
        return _nothing_to_do()

    return veil(ui, content, hint=_("For the Cult Leader only."))


def findings(phone: AnyPhone[View], ui: Ui) -> Node:
    def content() -> Node:
        story = Story(phone.sight().names)
        lines = [
            span(".finding")[span[story.who(note.seat)], span[chip_seen(note)]]
            for note in _told_the_leader(phone)
            if isinstance(note, SawChip)
        ]
        return span(".line")[lines] if lines else _nothing_to_do()

    return veil(ui, content, hint=_("For the Cult Leader only."))


def note_for(phone: AnyPhone[View], seat: Seat, ui: Ui) -> Node:
    story = Story(phone.sight().names)

    def content() -> Node:
        for note in just_told(phone.sight(seat)):
            if isinstance(note, Converted):
                sentence = _("{name} is the Cult Leader. From now on you win only with the Cult.")
                return _words(_("You have been chosen"), story.about(sentence, name=note.leader))
        return _words(_("You were not chosen"), _("You are on the same side as you were before."))

    return veil(ui, content, hint=story.about(_("For {name} only"), name=seat))
