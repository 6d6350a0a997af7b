"""The decisions that are made in the open, by tapping players on the public screen."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Appoint, Bid, Pick, Reveal
from kraken_table.feed_the_kraken.appointing import appointable
from kraken_table.feed_the_kraken.navigation import CARDS_PER_NAVIGATION
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.language import _
from kraken_table_web.ui import Ui

from . import cards, words
from .crew_strip import Choice
from .deck import Prompt
from .sight import KrakenSight, Play
from .story import Story


class Prompts:
    """`sight` is the spectator's, with the legal actions of the seat whose move it is."""

    def __init__(self, ui: Ui, sight: KrakenSight, draft: list[Seat]) -> None:
        self._ui = ui
        self._sight = sight
        self._view = sight.view
        self._story = Story(sight.names)
        self._draft = draft

    def _has_happened(self, kind: type[events.Event]) -> bool:
        return any(isinstance(event, kind) for event in self._view.log)

    def _why_not(self, seat: Seat, otherwise: str) -> Markup:
        if not self._view.seats[seat].aboard:
            otherwise = _("{name} is no longer aboard.")
        return self._story.about(otherwise, name=seat)

    def appoint(self, play: Play) -> Prompt:
        view, draft = self._view, self._draft
        free = appointable(view.seats, view.captain)
        alone = len(free) == 1
        if alone:  # each tap moves the one player to the other post
            team = Appoint(*((None, *free) if len(draft) % 2 == 0 else (*free, None)))
            team = team if draft else Appoint(None, None)
        else:
            team = Appoint(*[*draft, None, None][:2])

        def choose(seat: Seat) -> None:
            if seat in draft and not alone:
                del draft[draft.index(seat) :]
            else:
                draft[len(draft) if alone else 1 :] = [seat]

        def why_not(seat: Seat) -> str | None:
            if seat == view.captain:
                return _("The captain cannot take a second post.")
            return (
                None if seat in free else self._why_not(seat, _("{name} is off duty this round."))
            )

        missing = None
        if alone:
            text = _("Tap your last shipmate to switch their post. Chance plays the other.")
            missing = None if draft else _("Give your shipmate a post first.")
        elif not draft:
            text = missing = _("Tap a lieutenant.")
        elif len(draft) == 1:
            text = missing = _("Now tap a navigator.")
        else:
            text = _("Talk it over. Tap either one to choose again.")
        if missing and not self._has_happened(events.Appointed):
            rule = _(
                "You and your lieutenant each pass on one card; the navigator picks between them."
            )
            text = f"{text} {rule}"
        elif not alone and any(view.seats[seat].off_duty for seat in free):
            text = f"{text} {_('Too few are on duty, so the signs do not count.')}"
        proposal = Team(view.captain, team.lieutenant, team.navigator)
        return Prompt(
            self._story.about(_("Captain {name} appoints"), name=view.captain),
            text,
            self._ui.main(_("Call the vote"), partial(play, team), missing),
            Choice(choose, why_not, tuple(draft), team=proposal),
        )

    def fists(self, enter: Callable[[Mapping[Seat, Action]], None]) -> Prompt:
        """A real show of fists. The draft holds a seat once for each gun that it shows."""
        view, draft = self._view, self._draft
        shown = Counter(draft)

        def choose(seat: Seat) -> None:
            if shown[seat] < view.seats[seat].guns:
                draft.append(seat)
            else:
                draft[:] = [other for other in draft if other != seat]

        def why_not(seat: Seat) -> str | None:
            if seat == view.captain:
                return _("The captain has no vote.")
            return None if view.seats[seat].guns else self._why_not(seat, _("{name} has no guns."))

        if draft:
            text = _("Each tap adds a gun; one past their last goes back to none.")
        elif self._has_happened(events.Voted):
            text = _("Fists out, and open on three. Tap a player once for each gun they show.")
        else:
            text = _(
                "Distrust this team? On three, all but the captain show a finger for each gun they"
                " raise: {count} in all is a mutiny. Tap a player for each gun."
            ).format(count=view.guns_to_mutiny)
        if not draft:
            label = _("No guns shown")
        elif len(draft) < view.guns_to_mutiny:
            label = _("Confirm {guns}: no mutiny")
        else:
            label = _("Confirm {guns}: mutiny!")
        bids = {seat: Bid(shown[seat]) for seat in self._sight.waiting_on}
        return Prompt(
            self._story.about(_("{name} calls the vote"), name=view.captain),
            text,
            self._ui.main(label.format(guns=words.guns(len(draft))), partial(enter, bids)),
            Choice(choose, why_not, tuple(shown), shown),
        )

    def uprising(self, play: Play) -> Prompt:
        return Prompt(
            _("The Cult stirs"),
            self._story.about(
                _("A yellow card calls up a ritual. {name} turns a card to see which."),
                name=self._view.captain,
            ),
            self._ui.main(_("Turn the ritual card"), partial(play, Reveal())),
            card=cards.back(),
        )

    def pick(self, play: Play) -> Prompt:
        """Any step in which one player names another."""
        view, draft, ui = self._view, self._draft, self._ui
        picks = {act.target: act for act in self._sight.legal if isinstance(act, Pick)}
        title, rule, verb, excluded = _pick_words(view.step)

        def choose(seat: Seat) -> None:
            draft[:] = [] if seat in draft else [seat]

        def why_not(seat: Seat) -> str | None:
            return None if seat in picks else self._why_not(seat, excluded)

        if not draft:
            button = ui.main(_("Tap a player"), draft.clear, _("Tap a player first."))
        else:
            label, confirm = self._story.about(verb, name=draft[0]), partial(play, picks[draft[0]])
            fatal = view.step is Step.FEED_THE_KRAKEN
            button = ui.hold("main", label, confirm, "danger") if fatal else ui.main(label, confirm)
        if view.step is Step.TELESCOPE and 0 < view.draw_pile < CARDS_PER_NAVIGATION:
            rule = _("They see the next card and may discard it, but a shuffle is coming anyway.")
        return Prompt(
            self._story.about(title, name=self._sight.waiting_on[0]),
            rule,
            button,
            Choice(choose, why_not, tuple(draft)),
        )


def _pick_words(step: Step) -> tuple[str, str, str, str]:
    """The title, the rule, the main button, and why a player may be out of the question."""
    not_self = _("The captain must pick somebody else.")
    return {
        Step.TIE: (
            _("{name} breaks the tie"),
            _(
                "Rule out one of the tied. They rule out the next, and the last one left is captain."
            ),
            _("Rule out {name}"),
            _("{name} is not in the tie."),
        ),
        Step.EMERGENCY: (
            _("{name} needs a navigator"),
            _("Anybody will do, even off duty. There is no vote, and fresh cards are drawn."),
            _("Appoint {name}"),
            _("{name} already has a post."),
        ),
        Step.CABIN_SEARCH: (
            _("{name} searches a cabin"),
            _(
                "Only the captain sees their side, and may lie about it. The Cult can never convert them."
            ),
            _("Search {name}"),
            not_self,
        ),
        Step.FLOGGING: (
            _("{name} orders a flogging"),
            _("Everybody learns one side that they are not on. The Cult can never convert them."),
            _("Flog {name}"),
            not_self,
        ),
        Step.OFF_WITH_THE_TONGUE: (
            _("{name} takes a tongue"),
            _("They may only grunt and point from now on, and can never be captain."),
            _("Silence {name}"),
            not_self,
        ),
        Step.FEED_THE_KRAKEN: (
            _("{name} feeds the Kraken"),
            _("Somebody must go overboard. If it is the Cult Leader, the Cult wins at once."),
            _("Feed {name}"),
            not_self,
        ),
        Step.MERMAID: (
            _("{name} picks who looks"),
            _("The Mermaid shows one player the last three discards. They may lie about them."),
            _("Show {name}"),
            not_self,
        ),
        Step.TELESCOPE: (
            _("{name} lends the telescope"),
            _("One player sees the next captain's first card, and leaves it or discards it."),
            _("Lend it to {name}"),
            not_self,
        ),
    }[step]
