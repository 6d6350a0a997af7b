"""Somebody at the table who remembers everything, and objects to words that do not fit.

It shares no code with whatever picks the words, but for the grievance that a bid may name.
"""

from collections import Counter, defaultdict

from kraken_table.bots.feed_the_kraken.stance import grievance
from kraken_table.bots.feed_the_kraken.words.topics import Utterance
from kraken_table.feed_the_kraken import events as saw
from kraken_table_web.feed_the_kraken.bots.speech import in_words, voice_of, wordings
from kraken_table_web.text.language import plain

from .memory import HANDS, Memory, T, topics

BLAME = topics(
    "accuse distrust call_lie lash_no_sailor i_found_foe lied_of_me contradicts_me named"
    " contradicted passed_no_blue red_twice accused_me stash went_red went_yellow"
    " accused"
)
PRAISE = topics("trust i_found_sailor vouched lash_no_pirate blue_twice went_blue another_chance")
FRIENDLY = PRAISE | topics("thank fits untested")
# What a move may need said again. Anything else is left out before it is repeated.
NEEDED = HANDS | topics(
    "appoint lieutenant navigator rule_out mermaid telescope discards top_card cabin"
    " relent turn recant no_choice consulted same_officers signature"
)


class Listener(Memory):
    def __init__(self, names):
        super().__init__(names)
        self.speeches, self.sentences, self.used = set(), set(), defaultdict(set)
        self.counts = Counter()

    def hear(self, view, at, said, before_it):
        """`before_it` is the table as it stood before that event."""
        event = view.log[at]
        for utterance in said:
            mover = getattr(getattr(event, "sighting", None), "seat", getattr(event, "by", None))
            own = utterance.seat == mover
            if not own:
                self._note(view, at)
            yield from self.objections(utterance, view, event, before_it)
            yield from self._repeats(utterance, accusing=own and isinstance(event, saw.Accused))
            self._remember(utterance)
        self._note(view, at)

    def _note(self, view, at):
        if len(self.log) > at:
            return
        self.log = view.log[: at + 1]
        match self.log[-1]:
            case saw.Accused(by, of) | saw.TongueCut(by, of):
                self.take(by, of, -1)
            case saw.Claimed(seen, claim) if claim.faction:
                self.take(seen.seat, seen.cabin, 1 if claim.faction == "sailor" else -1)
                self.withdrawn.discard((seen.seat, seen.cabin))

    def _remember(self, utterance):
        for point, _wording in utterance.sentences:
            pair = utterance.seat, point.seat
            if point.topic in BLAME:
                self.take(*pair, -1)
            elif (
                point.topic in PRAISE
                or point.topic is T.RELENT
                or (point.topic is T.RECANT and isinstance(self.log[-1], saw.Appointed))
            ):
                self.take(*pair, 1)

    def text(self, seat, *sentences):
        return plain(in_words(Utterance(seat, sentences), self.names).text)

    def _repeats(self, utterance, *, accusing):
        me, voice = utterance.seat, voice_of(self.names[utterance.seat])
        if (speech := self.text(me, *utterance.sentences)) in self.speeches:
            yield "a speech is heard twice"
        self.speeches.add(speech)
        self.counts["speeches"] += 1
        self.counts["in a voice"] += any(it.wording.voice for it in utterance.sentences)
        for sentence in utterance.sentences:
            (point, wording), text = sentence, self.text(me, sentence)
            self.counts.update([point.topic, "sentences"])
            self.counts["sentences heard before"] += text in self.sentences
            if wording.voice not in ("", voice):
                yield "it speaks in another's voice"
            is_needed = point.topic in NEEDED or (accusing and point.topic in BLAME)
            if text in self.sentences and not is_needed:
                yield f"a remark is repeated: {point.topic}"
            others = (
                sentence._replace(wording=wording._replace(voice=whose, number=number))
                for whose in {voice, ""}
                for number in range(len(wordings(point.topic, whose)))
            )
            unused = (it for it in others if it.wording not in self.used[me])
            if wording in self.used[me] and any(
                self.text(me, it) not in self.sentences for it in unused
            ):
                yield f"a wording comes again before the others are used up: {point.topic}"
            self.sentences.add(text)
            self.used[me].add(wording)

    def objections(self, utterance, view, event=None, before_it=None):
        """With no event, it is the answer to a question."""
        me, points = utterance.seat, [sentence.point for sentence in utterance.sentences]
        gone = [it.target for it in self.all(saw.TongueCut | saw.Fed)]
        if me in gone + [it.seat for it in self.all(saw.Jumped)]:
            yield "it cannot speak"
        for point in points:
            if not self.holds(me, point, event, before_it):
                yield f"untrue: {point.topic}"
            if (
                point.other is not None
                and point.topic is not T.APPOINT
                and not self._witness(me, point.other)
            ):
                yield f"a witness that it has no right to: {point.topic}"
        named = defaultdict(set)
        for point in points:
            named[point.seat].add(point.topic)
        for seat, said in named.items():
            yield from self._about(me, seat, said, points)
        if isinstance(event, saw.Appointed):
            excuses = topics("relent recant no_choice consulted")
            for seat in event.team.members[1:]:
                if self.stance(me, seat) < 0 and not named[seat] & excuses:
                    yield "it appoints somebody that it spoke against, without a word"
        if isinstance(event, saw.GunsShown | saw.Voted):
            moment = max(at for at, it in enumerate(self.log) if isinstance(it, saw.Appointed))
            blamed = {seat for seat, said in named.items() if said & BLAME}
            if not event.bids[me] or blamed - {grievance(view, me, moment)}:
                yield "its guns are put down to somebody against whom it has no grievance"

    def _about(self, me, seat, said, points):
        cabins = [it.claim.faction for it in points if it.topic is T.CABIN and it.seat == seat]
        stance, report = self.stance(me, seat), self.report(me, seat)
        blames = said & BLAME or set(cabins) - {"sailor"}
        if said & FRIENDLY and (blames or stance < 0):
            yield "it praises somebody that it has spoken against"
        if said & FRIENDLY and (
            self.lashed(seat, "sailor") or self.report(seat, me) not in (None, "sailor")
        ):
            yield "it praises somebody who cannot be honest"
        flips = (blames and stance > 0) or (cabins == ["sailor"] and stance < 0)
        if (flips or (report and cabins and cabins != [report])) and not said & (
            {T.RECANT} if report else {T.TURN, T.RELENT}
        ):
            yield "it changes its mind without owning it"

    def _witness(self, me, seat):
        doubted = -1 in self.stances[me, seat] or self.lashed(seat, "sailor")
        return seat != me and not doubted and self.report(seat, me) in (None, "sailor")

    def recalls(self, utterance, of):
        """Objections to an answer about its latest look at that secret."""
        me, claimed, when = utterance.seat, None, None
        for event in self.log:
            match event, of:
                case saw.RoundBegan(number), _:
                    pass
                case saw.Sailed(team), "hand" if me in team.members:
                    claimed, when = None, number
                case (
                    (saw.CabinSearched(by=seat), "cabin")
                    | (saw.MermaidShown(target=seat), "discards")
                    | (saw.Looked(seat), "top_card")
                ) if seat == me:
                    claimed, when = None, number
                case saw.Claimed(seen, claim), _ if (seen.seat, seen.of) == (me, of):
                    claimed = claim
        for point, _wording in utterance.sentences:
            if point.round not in (None, when) or point.claim not in (None, claimed):
                yield "it tells another story than it did"
            if point.topic is T.NO_COMMENT and (claimed or when is None):
                yield "it keeps to itself what it has told, or never saw"
