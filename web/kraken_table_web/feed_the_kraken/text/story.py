"""The public log, in plain sentences."""

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Secret, Team
from kraken_table_web.text.language import _, prose, say

from ..cards import card_name
from . import character_story, words
from .teller import Line, Teller


class Story(Teller):
    def tell(self, event: Event) -> str | None:
        return (
            self._loyalty(event)
            or self._sailing(event)
            or self._actions(event)
            or self._talk(event)
            or character_story.tell(self, event)
        )

    def _appointed(self, team: Team) -> str:
        both = Line(
            _("Captain {name} makes {lieutenant} lieutenant and {navigator} navigator."),
            name=_("You make {lieutenant} lieutenant and {navigator} navigator."),
            lieutenant=_("Captain {name} makes you lieutenant and {navigator} navigator."),
            navigator=_("Captain {name} makes {lieutenant} lieutenant and you navigator."),
        )
        lieutenant = Line(
            _("Captain {name} makes {lieutenant} lieutenant."),
            name=_("You make {lieutenant} lieutenant."),
            lieutenant=_("Captain {name} makes you lieutenant."),
        )
        navigator = Line(
            _("Captain {name} makes {navigator} navigator."),
            name=_("You make {navigator} navigator."),
            navigator=_("Captain {name} makes you navigator."),
        )
        return self.about_team(team, both, lieutenant, navigator)

    def _talk(self, event: Event) -> str | None:
        match event:
            case events.Claimed(sighting, claim):
                line = {
                    Secret.HAND: Line(
                        # Translators: {what} is cards by colour, such as “1 red, 1 blue”.
                        _("{name} claims to have held {what}."),
                        name=_("You claim to have held {what}."),
                    ),
                    Secret.DISCARDS: Line(
                        _("{name} claims that the discards were {what}."),
                        name=_("You claim that the discards were {what}."),
                    ),
                    Secret.TOP_CARD: Line(
                        # Translators: {what} is “red”, “yellow” or “blue”.
                        _("{name} claims that the top card was {what}."),
                        name=_("You claim that the top card was {what}."),
                    ),
                    Secret.CABIN: Line(
                        # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its
                        # form for after “is”.
                        _("{name} claims that {other} is {what}."),
                        name=_("You claim that {other} is {what}."),
                        other=_("{name} claims that you are {what}."),
                    ),
                }[sighting.of]
                other, what = sighting.cabin or 0, words.claimed(claim)
                return self.about(line, name=sighting.seat, other=other, what=what)
            case events.Accused(by, target):
                return self.about(
                    Line(
                        _("{by} accuses {name} of being no Sailor."),
                        by=_("You accuse {name} of being no Sailor."),
                        name=_("{by} accuses you of being no Sailor."),
                    ),
                    by=by,
                    name=target,
                )
        return None

    def _loyalty(self, event: Event) -> str | None:
        match event:
            case events.Appointed(team):
                return self._appointed(team)
            case events.VoteSkipped():
                return _("Nobody has a gun to raise, so there is no vote.")
            case events.Voted(total=0):
                return _("Nobody shows a gun.")
            case events.Voted(bids, total, threshold, mutiny):
                sentence = (
                    # Translators: Both are numbers of guns. {who} is “Ana (2) and Ben (1)”.
                    _("Mutiny, with {total} against the {needed} needed: guns from {who}.")
                    if mutiny
                    else _("No mutiny, with {total} against the {needed} needed: guns from {who}.")
                )
                told = say(sentence, who=self.counts(bids), total=total, needed=threshold)
                doubled = total > sum(filter(None, bids))
                return prose(told, _("Some count double.")) if doubled else told
            case events.GunsShown(bids) if any(bids):
                return say(_("Fists open: {who}."), who=self.counts(bids))
            case events.Tied(seats):
                # Translators: {who} is two names or more.
                return say(_("{who} tie for the captain’s post."), who=self.all_of(seats))
            case events.Struck(by, target):
                return self.about(
                    Line(
                        _("{by} rules out {name}."),
                        by=_("You rule out {name}."),
                        name=_("{by} rules you out."),
                    ),
                    by=by,
                    name=target,
                )
            case events.CaptainChanged(old, new) if old == new:
                return self.about(
                    Line(
                        _("Nobody can take over, so {name} stays captain."),
                        name=_("Nobody can take over, so you stay captain."),
                    ),
                    name=old,
                )
            case events.CaptainChanged(old, new, "drunk"):
                return self.about(
                    Line(
                        _("{old} is drunk, and {new} is now captain."),
                        old=_("You are drunk, and {new} is now captain."),
                        new=_("{old} is drunk, and you are now captain."),
                    ),
                    old=old,
                    new=new,
                )
            case events.CaptainChanged(old, new):
                return self.about(
                    Line(
                        _("{new} takes over from {old} as captain."),
                        new=_("You take over from {old} as captain."),
                        old=_("{new} takes over from you as captain."),
                    ),
                    old=old,
                    new=new,
                )
        return None

    def _sailing(self, event: Event) -> str | None:
        match event:
            case events.Reshuffled():
                return _("The discards are shuffled back into the draw pile.")
            case events.Jumped(seat):
                return self.about(
                    Line(
                        _("{name} refuses both cards and jumps overboard."),
                        name=_("You refuse both cards and jump overboard."),
                    ),
                    name=seat,
                )
            case events.NavigatorReplaced(None):
                return _("Nobody is left to navigate, so chance will.")
            case events.NavigatorReplaced(int(seat)):
                return self.about(
                    Line(
                        _("{name} is the emergency navigator."),
                        name=_("You are the emergency navigator."),
                    ),
                    name=seat,
                )
            case events.Sailed(team, card):
                line = Line(
                    # Translators: {card} is a card’s name, such as “Red Drunk”, and takes no case.
                    _("The ship sails on {card}, which joins {name}’s résumé."),
                    name=_("The ship sails on {card}, which joins your résumé."),
                )
                return self.about(line, card=card_name(card), name=team.captain)
            case events.Resupplied():
                return _("Past the supply line, everybody short of three guns is topped up.")
            case events.WentOffDuty(seats) if seats:
                return say(_("Off duty next round: {who}."), who=self.all_of(seats))
            case events.Won(faction, leader_fed=False):
                # Translators: {victory} is “The Sailors win”, with no full stop.
                return _("Landfall! {victory}.").format(victory=words.side(faction).victory)
            case events.Won():
                return _("That was the Cult Leader. The Cult wins.")
        return None

    def _actions(self, event: Event) -> str | None:
        match event:
            case events.CabinSearched(by, target):
                return self.about(
                    Line(
                        _("{by} searches {name}’s cabin."),
                        by=_("You search {name}’s cabin."),
                        name=_("{by} searches your cabin."),
                    ),
                    by=by,
                    name=target,
                )
            case events.Flogged(by, target, is_not):
                line = Line(
                    # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form
                    # for after “is”.
                    _("{by} has {name} flogged, who proves not to be {what}."),
                    by=_("You have {name} flogged, who proves not to be {what}."),
                    name=_("{by} has you flogged, and you prove not to be {what}."),
                )
                return self.about(line, by=by, name=target, what=words.side(is_not).member)
            case events.TongueCut(by, target):
                return self.about(
                    Line(
                        _("{by} takes {name}’s tongue."),
                        by=_("You take {name}’s tongue."),
                        name=_("{by} takes your tongue."),
                    ),
                    by=by,
                    name=target,
                )
            case events.Fed(by, target):
                return self.about(
                    Line(
                        _("{by} feeds {name} to the Kraken."),
                        by=_("You feed {name} to the Kraken."),
                        name=_("{by} feeds you to the Kraken."),
                    ),
                    by=by,
                    name=target,
                )
            case events.MermaidShown(by, target):
                return self.about(
                    Line(
                        _("{by} lets {name} see the last discards."),
                        by=_("You let {name} see the last discards."),
                        name=_("{by} lets you see the last discards."),
                    ),
                    by=by,
                    name=target,
                )
            case events.TelescopeLent(by, target):
                return self.about(
                    Line(
                        _("{by} lends {name} the telescope."),
                        by=_("You lend {name} the telescope."),
                        name=_("{by} lends you the telescope."),
                    ),
                    by=by,
                    name=target,
                )
            case events.Looked(seat, discarded=True):
                return self.about(
                    Line(_("{name} discards the top card."), name=_("You discard the top card.")),
                    name=seat,
                )
            case events.Looked(seat):
                return self.about(
                    Line(
                        _("{name} leaves the top card where it is."),
                        name=_("You leave the top card where it is."),
                    ),
                    name=seat,
                )
            case events.NavigatorArmed(seat, 0):
                return self.about(
                    Line(
                        _("{name}’s guns stay as they are."), name=_("Your guns stay as they are.")
                    ),
                    name=seat,
                )
            case events.NavigatorArmed(seat, guns):
                gains = Line(_("{name} gains a gun."), name=_("You gain a gun."))
                loses = Line(_("{name} loses a gun."), name=_("You lose a gun."))
                return self.about(gains if guns > 0 else loses, name=seat)
            case events.RitualRevealed(ritual):
                return _("The ritual card: {ritual}.").format(ritual=words.ritual(ritual)[0])
            case events.RitualSkipped():
                return _("There is nobody left to convert.")
            case events.GunsFound(guns) if any(guns):
                return say(_("Guns turn up for {who}."), who=self.counts(guns))
            case events.GunsFound():
                return _("No guns turn up.")
            case events.RitualEnded():
                return _("The ritual is over.")
        return None
