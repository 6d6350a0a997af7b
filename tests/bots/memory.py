"""Whether a point is true of the log, which is reread for each one."""

from collections import defaultdict
from itertools import product

from kraken_table.bots.feed_the_kraken.words.topics import Topic
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.captaincy import appointable

T = Topic


def topics(names):
    return {T(name) for name in names.split()}


HANDS = topics("held as_captain as_lieutenant as_navigator")
SAYS_NOTHING_OF_THE_GAME = topics("aside asked_again my_turn hunch sure_of_nobody")


def could_all_be_true(sailed, hands):
    """Whether some pair of cards, passed on, fits these claims and the card that sailed."""
    team, colors = sailed.team, ("red", "yellow", "blue")
    return any(
        sailed.card.color in pair
        and pair[0] in hands.get(team.captain, colors)
        and pair[1] in hands.get(team.lieutenant, colors)
        and sorted(pair) == sorted(hands.get(team.navigator, pair))
        for pair in product(colors, repeat=2)
    )


class Memory:
    def __init__(self, names):
        self.names, self.log = names, ()
        self.stances = defaultdict(list)  # (by, of): +1 or -1 for each thing said or done
        self.withdrawn = set()  # (by, of): a claim of a cabin

    def all(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def voyages(self, seat):
        """Each card that it sailed, with the hands claimed for it."""
        found = []
        for event in self.log:
            if isinstance(event, saw.Sailed):
                found.append((event, {}))
            elif isinstance(event, saw.Claimed) and event.claim.of == "hand":
                found[-1][1][event.sighting.seat] = event.claim.colors
        return [voyage for voyage in found if seat in voyage[0].team.members]

    def report(self, by, of):
        claims = [
            it for it in self.all(saw.Claimed) if (it.sighting.seat, it.sighting.cabin) == (by, of)
        ]
        return claims[-1].claim.faction if claims and (by, of) not in self.withdrawn else None

    def lashed(self, seat, side):
        return any((it.target, it.is_not) == (seat, side) for it in self.all(saw.Flogged))

    def at_odds(self, one, other):
        """Their two claims cannot both be true, though either could be."""
        return any(
            {one, other} <= hands.keys()
            and not could_all_be_true(sailed, {seat: hands[seat] for seat in (one, other)})
            for sailed, hands in self.voyages(one)
        )

    def stance(self, by, of):
        return (self.stances[by, of] or [0])[-1]

    def take(self, by, of, stance):
        if self.stance(by, of) == -stance:
            self.withdrawn.add((by, of))
        self.stances[by, of].append(stance)

    def holds(self, me, point, event, before_it):
        topic, seat, other, claim, number = point
        if topic in SAYS_NOTHING_OF_THE_GAME:
            return True
        if topic in (T.ACCUSE, T.APPOINT, T.LIEUTENANT, T.NAVIGATOR) or claim:
            return self._tells_the_move(me, point, event)
        voyages, mine = self.voyages(seat), self.voyages(me)
        colors = [sailed.card.color for sailed, _hands in voyages]
        lost = [
            (s.team, hands[me]) for s, hands in voyages if me in hands and s.card.color != "blue"
        ]
        searched = saw.CabinSearched(me, seat) in self.log
        honest = not self.lashed(me, "sailor")
        rounds = [at for at, it in enumerate(self.log) if isinstance(it, saw.RoundBegan)]
        aims = [it for it in self.log[rounds[-1] :] if isinstance(it, saw.Aimed)]
        match topic:
            case T.RULE_OUT | T.MERMAID | T.TELESCOPE:
                kinds = {T.RULE_OUT: saw.Struck, T.MERMAID: saw.MermaidShown}
                return event == kinds.get(topic, saw.TelescopeLent)(me, seat)
            case T.TRUST | T.DISTRUST:
                return seat != me
            case T.LASH_NO_SAILOR | T.LASH_NO_PIRATE:
                return self.lashed(seat, topic.rpartition("_")[2])
            case T.I_FOUND_FOE:
                return searched and self.report(me, seat) in ("pirate", "cult")
            case T.I_FOUND_SAILOR:
                return searched and self.report(me, seat) == "sailor"
            case T.LIED_OF_ME | T.CALL_LIE:
                return honest and self.report(seat, me) in ("pirate", "cult")
            case T.THANK:
                return honest and self.report(seat, me) == "sailor"
            case T.NAMED:
                return not searched and self.report(other, seat) in ("pirate", "cult")
            case T.VOUCHED:
                never_doubted = -1 not in self.stances[me, seat]
                return not searched and never_doubted and self.report(other, seat) == "sailor"
            case T.CONTRADICTS_ME:
                return self.at_odds(me, seat)
            case T.CONTRADICTED:
                return any(seat in it[1] and not could_all_be_true(*it) for it in voyages)
            case T.FITS | T.MISFIT:
                fits = could_all_be_true(*mine[-1])
                return {me, seat} <= mine[-1][1].keys() and fits == (topic is T.FITS)
            case T.PASSED_NO_BLUE:
                return any(team.navigator == me and "blue" not in hand for team, hand in lost)
            case T.RED_TWICE | T.BLUE_TWICE:
                return colors.count(topic.partition("_")[0]) >= 2
            case T.WENT_RED | T.WENT_YELLOW:
                return colors[-1] == topic.partition("_")[2] and voyages[-1] not in mine
            case T.WENT_BLUE | T.ANOTHER_CHANCE:
                return (colors[-1] == "blue") == (topic is T.WENT_BLUE)
            case T.UNTESTED:
                return not colors
            case T.ACCUSED_ME | T.DENY:
                return honest and saw.Accused(seat, me) in self.log
            case T.ACCUSED:
                return saw.Accused(other, seat) in self.log and self.stance(other, seat) < 0
            case T.STASH:
                return any(it.guns[seat] and not it.guns[me] for it in self.all(saw.GunsFound))
            case T.RELENT | T.TURN:
                return self.stance(me, seat) == (-1 if topic is T.RELENT else 1)
            case T.RECANT:
                told = {(it.sighting.seat, it.sighting.cabin) for it in self.all(saw.Claimed)}
                return (me, seat) in told
            case T.NO_CHOICE:
                rest = set(appointable(before_it, me)) - set(event.team.members)
                return all(self.stance(me, it) < 0 for it in (seat, *rest))
            case T.CONSULTED:
                return any((it.character, it.targets) == ("consultant", (seat,)) for it in aims)
            case T.GOADED:
                return any(it.character == "agitator" and me in it.targets for it in aims)
            case T.TEST_THE_WATER:
                return event.bids[me] == 1
            case T.SAME_OFFICERS:
                return self._rose_against(me, set(event.team.members[1:]))
            case T.SUSPECT_NOBODY:
                gone = {it.target for it in self.all(saw.Fed)} | {
                    it.seat for it in self.all(saw.Jumped)
                }
                return all(self.stance(me, it) >= 0 for it in {*range(len(self.names))} - gone)
            case T.NO_CARDS_YET:
                return not mine
            case T.SIGNATURE:
                return (seat, number) == (me, len(rounds))
        return topic in (T.WHEN, T.NO_COMMENT) and event is None  # see recalls()

    def _tells_the_move(self, me, point, event):
        topic, seat, other, claim, _number = point
        if topic is T.ACCUSE:
            return event == saw.Accused(me, seat)
        if claim is None:
            posts = (other, seat) if topic is T.NAVIGATOR else (seat, other)
            return (event.team.captain, event.team.lieutenant, event.team.navigator) == (me, *posts)
        mine = [
            it for it in self.all(saw.Claimed) if (it.sighting.seat, it.claim.of) == (me, claim.of)
        ]
        told = event or mine[-1]
        if topic.startswith("as_") and getattr(self.all(saw.Sailed)[-1].team, topic[3:]) != me:
            return False
        kind = "hand" if topic in HANDS else topic
        stands = event or seat is None or self.report(me, seat)
        return stands and (told.claim, told.sighting.cabin, claim.of) == (claim, seat, kind)

    def _rose_against(self, me, officers):
        for event in self.log:
            if isinstance(event, saw.Appointed):
                team = set(event.team.members[1:])
            elif (
                isinstance(event, saw.Voted)
                and event.mutiny
                and event.bids[me]
                and team == officers
            ):
                return True
        return False
