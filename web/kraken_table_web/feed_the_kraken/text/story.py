"""The public log, in plain sentences."""

from collections.abc import Iterable, Sequence
from typing import Self

from markupsafe import Markup

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Character, Secret, Team
from kraken_table_web.play.session import seat_called_you
from kraken_table_web.text.language import _, listed, named, say

from ..cards import card_name
from ..sight import KrakenSight
from . import words
from .character_words import character
from .second_person import second_person


class Story:
    def __init__(self, names: Sequence[str], you: Seat | None = None) -> None:
        self._names, self.you = names, you

    @classmethod
    def told_to(cls, sight: KrakenSight) -> Self:
        """In the app's own voice, which calls a lone player "you". Bots use the name."""
        return cls(sight.names, seat_called_you(sight))

    def who(self, seat: Seat) -> Markup:
        return named(self._names[seat])

    def all_of(self, seats: Iterable[Seat]) -> Markup:
        return listed(map(self.who, seats))

    def about(self, sentence: str, **parts: Seat | str) -> Markup:
        """Each part is a player's seat, or words."""
        for part, it in parts.items():
            if it == self.you:
                sentence = second_person().get((sentence, part), sentence)
        told = {part: it if isinstance(it, str) else self.who(it) for part, it in parts.items()}
        return say(sentence, **told)

    def tell(self, event: Event) -> str | None:
        tellers = (self._loyalty, self._sailing, self._actions, self._characters, self._talk)
        return next(filter(None, (teller(event) for teller in tellers)), None)

    def _counts(self, guns: Sequence[int | None]) -> Markup:
        each = _("{name} ({count})")
        return listed(say(each, name=self.who(seat), count=n) for seat, n in enumerate(guns) if n)

    def shares(self, seats: Sequence[Seat]) -> Markup:
        """Where a seat comes once for each gun that it gets."""
        return self._counts([seats.count(seat) for seat in range(len(self._names))])

    def posts(self, team: Team) -> Markup:
        posts = ((team.lieutenant, _("{name} lieutenant")), (team.navigator, _("{name} navigator")))
        return listed(self.about(post, name=seat) for seat, post in posts if seat is not None)

    def _loyalty(self, event: Event) -> str | None:
        match event:
            case events.Appointed(team):
                sentence = _("Captain {name} makes {posts}.")
                return self.about(sentence, name=team.captain, posts=self.posts(team))
            case events.VoteSkipped():
                return _("Nobody has a gun to raise, so there is no vote.")
            case events.Voted(total=0):
                return _("Nobody shows a gun.")
            case events.Voted(bids, total, threshold, mutiny):
                sentence = (
                    _("Mutiny, with {total} against the {needed} needed: guns from {who}.")
                    if mutiny
                    else _("No mutiny, with {total} against the {needed} needed: guns from {who}.")
                )
                told = say(sentence, who=self._counts(bids), total=total, needed=threshold)
                doubled = total > sum(filter(None, bids))
                return Markup(" ").join([told, _("Some count double.")]) if doubled else told
            case events.GunsShown(bids) if any(bids):
                return say(_("Fists open: {who}."), who=self._counts(bids))
            case events.Tied(seats):
                return say(_("{who} tie for the captain’s post."), who=self.all_of(seats))
            case events.Struck(by, target):
                return self.about(_("{by} rules out {name}."), by=by, name=target)
            case events.CaptainChanged(old, new) if old == new:
                return self.about(_("Nobody can take over, so {name} stays captain."), name=old)
            case events.CaptainChanged(old, new, "drunk"):
                return self.about(_("{old} is drunk, and {new} is now captain."), old=old, new=new)
            case events.CaptainChanged(old, new):
                return self.about(_("{new} takes over from {old} as captain."), old=old, new=new)
        return None

    def _sailing(self, event: Event) -> str | None:
        match event:
            case events.Reshuffled():
                return _("The discards are shuffled back into the draw pile.")
            case events.Jumped(seat):
                return self.about(_("{name} refuses both cards and jumps overboard."), name=seat)
            case events.NavigatorReplaced(None):
                return _("Nobody is left to navigate, so chance will.")
            case events.NavigatorReplaced(int(seat)):
                return self.about(_("{name} is the emergency navigator."), name=seat)
            case events.Sailed(team, card):
                sentence = _("The ship sails on {card}, which joins {name}’s résumé.")
                return self.about(sentence, card=card_name(card), name=team.captain)
            case events.Resupplied():
                return _("Past the supply line, everybody short of three guns is topped up.")
            case events.WentOffDuty(seats) if seats:
                return say(_("Off duty next round: {who}."), who=self.all_of(seats))
            case events.Won(faction, leader_fed=False):
                return _("Landfall! {victory}.").format(victory=words.side(faction).victory)
            case events.Won():
                return _("That was the Cult Leader. The Cult wins.")
        return None

    def _actions(self, event: Event) -> str | None:
        match event:
            case events.CabinSearched(by, target):
                return self.about(_("{by} searches {name}’s cabin."), by=by, name=target)
            case events.Flogged(by, target, is_not):
                sentence = _("{by} has {name} flogged, who proves not to be {what}.")
                what = words.side(is_not).member
                return self.about(sentence, by=by, name=target, what=what)
            case events.TongueCut(by, target):
                return self.about(_("{by} takes {name}’s tongue."), by=by, name=target)
            case events.Fed(by, target):
                return self.about(_("{by} feeds {name} to the Kraken."), by=by, name=target)
            case events.MermaidShown(by, target):
                return self.about(_("{by} lets {name} see the last discards."), by=by, name=target)
            case events.TelescopeLent(by, target):
                return self.about(_("{by} lends {name} the telescope."), by=by, name=target)
            case events.Looked(seat, discarded=True):
                return self.about(_("{name} discards the top card."), name=seat)
            case events.Looked(seat):
                return self.about(_("{name} leaves the top card where it is."), name=seat)
            case events.NavigatorArmed(seat, 0):
                return self.about(_("{name}’s guns stay as they are."), name=seat)
            case events.NavigatorArmed(seat, guns):
                change = _("{name} gains a gun.") if guns > 0 else _("{name} loses a gun.")
                return self.about(change, name=seat)
            case events.RitualRevealed(ritual):
                return _("The ritual card: {ritual}.").format(ritual=words.ritual(ritual)[0])
            case events.RitualSkipped():
                return _("There is nobody left to convert.")
            case events.GunsFound(guns) if any(guns):
                return say(_("Guns turn up for {who}."), who=self._counts(guns))
            case events.GunsFound():
                return _("No guns turn up.")
            case events.RitualEnded():
                return _("The ritual is over.")
        return None

    def _characters(self, event: Event) -> str | None:
        match event:
            case events.CharacterPlayed(seat, card):
                sentence = _("{name} plays the {card}.")
                return self.about(sentence, name=seat, card=character(card).name)
            case events.Aimed(_, card, targets):
                return self._aimed(card, targets)
            case events.Decided(seat, Character.ARCHIVIST, accepted):
                sentence = (
                    _("{name} draws a new hand.") if accepted else _("{name} keeps their hand.")
                )
                return self.about(sentence, name=seat)
            case events.Decided(seat, _, accepted):
                sentence = _("{name} goes all in.") if accepted else _("{name} declines.")
                return self.about(sentence, name=seat)
            case events.GunsMoved(giver, taker, guns):
                return self._guns_moved(giver, taker, guns)
            case events.TurnedDown(seat, card):
                sentence = _("{name}’s {card} can be used again.")
                return self.about(sentence, name=seat, card=character(card).name)
        return None

    def _aimed(self, card: Character, targets: Sequence[Seat]) -> str | None:
        """The other characters' effects are told by the events that follow."""
        sentence = {
            Character.HERBALIST: _("{first}’s off-duty sign goes to {last}."),
            Character.CONSULTANT: _("{first} will be lieutenant."),
            Character.MINSTREL: _("{first} and {last} sit out this vote."),
            Character.AGITATOR: _("{first} and {last} must each raise a gun."),
            Character.DEBT_COLLECTOR: _("{first} must pay the team."),
            Character.TROUBLEMAKER: _("{first}’s guns count double."),
            Character.PEACEMAKER: _("{first} takes their guns back."),
            Character.INSTIGATOR: _("{first} is dared to go all in."),
            Character.SMUGGLER: _("{first} will draw three cards."),
            Character.ARCHIVIST: _("{first} may draw a new hand."),
        }.get(card)
        return sentence and self.about(sentence, first=targets[0], last=targets[-1])

    def _guns_moved(self, giver: Seat | None, taker: Seat | None, guns: int) -> str:
        if giver is None:
            sentence = _("{taker} gets {guns} from the supply.")
        elif not guns:
            sentence = _("{giver} has no gun to spare.")
        elif taker is None:
            sentence = _("{giver} pays {guns} to the supply.")
        else:
            sentence = _("{giver} hands {guns} to {taker}.")
        parties = {"giver": giver, "taker": taker}
        seats = {part: seat for part, seat in parties.items() if seat is not None}
        return self.about(sentence, guns=words.guns(guns), **seats)

    def _talk(self, event: Event) -> str | None:
        match event:
            case events.Claimed(sighting, claim):
                sentence = {
                    Secret.HAND: _("{name} claims to have held {what}."),
                    Secret.DISCARDS: _("{name} claims that the discards were {what}."),
                    Secret.TOP_CARD: _("{name} claims that the top card was {what}."),
                    Secret.CABIN: _("{name} claims that {other} is {what}."),
                }[sighting.of]
                other, what = sighting.cabin or 0, words.claimed(claim)
                return self.about(sentence, name=sighting.seat, other=other, what=what)
            case events.Accused(by, target):
                return self.about(_("{by} accuses {name} of being no Sailor."), by=by, name=target)
        return None


def what_it_was(names: Sequence[str], seat: Seat, action: Action) -> str | None:
    """A name for each move that an undo can take back."""
    story = Story(names)
    match action:
        case do.Appoint(lieutenant, navigator):
            posts = story.posts(Team(seat, lieutenant, navigator))
            return say(_("the team ({posts})"), posts=posts)
        case do.Pick(target) if phrase := _picks().get(type(action)):
            return story.about(phrase, name=target)
        case do.Aim(card) | do.Decide(card):
            return _("the choice for {character}").format(character=character(card).name)
        case do.Claim():
            return story.about(_("{name}’s claim"), name=seat)
        case do.Accuse():
            return story.about(_("{name}’s accusation"), name=seat)
    return {
        do.CallVote: _("calling the vote"),
        do.Bid: _("the show of fists"),
        do.SettleVote: _("settling the vote"),
        do.Deal: _("dealing the cards, which nobody has seen"),
    }.get(type(action))


def _picks() -> dict[type[do.Pick], str]:
    """Searches, floggings and feedings can be taken back only where the app keeps no secret."""
    return {
        do.Strike: _("ruling {name} out of the tie"),
        do.NameNavigator: _("naming {name} emergency navigator"),
        do.Search: _("searching {name}’s cabin"),
        do.Flog: _("flogging {name}"),
        do.CutTongue: _("cutting out {name}’s tongue"),
        do.Feed: _("feeding {name} to the Kraken"),
        do.ShowMermaid: _("showing {name} the Mermaid"),
        do.LendTelescope: _("lending {name} the Telescope"),
    }
