"""Whole games, in which a listener checks each word that a bot says, or answers when asked.

python -m tests.bots.transcripts 0 3000    # the first seed, and how many
python -m tests.bots.transcripts 7         # one game, to read
"""

import sys
from collections import Counter
from random import Random

import kraken_table as kt
from kraken_table.bots.feed_the_kraken.words.answers import Interview, is_navigating, questions
from kraken_table.bots.levels import named_bot
from kraken_table.bots.tempers import NAMES
from kraken_table.feed_the_kraken.actions import Talk
from kraken_table.feed_the_kraken.pieces import Secret
from kraken_table.table.local.phone import Sight
from kraken_table_web.feed_the_kraken.bots.speech import conversation, voice_of
from kraken_table_web.feed_the_kraken.text.story import Story
from kraken_table_web.text.language import plain

from .asking import GAME
from .listener import Listener

# A blind bot's words must hold as well. Hard ones cost most, so there are fewest.
_LEVELS = {"easy": 5, "blind": 1, "medium": 1, "hard": 1}


class Voyage:
    """A random table. Its people move at random and say anything, and so does a bot's stand-in."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        players = random.randint(5, 11)
        journey = random.choice(["quick", "long"]) if players >= 7 else "quick"
        self.game = kt.new_game(GAME, players, seed, journey=journey, characters=seed % 3 == 0)
        (level,) = random.choices([*_LEVELS], [*_LEVELS.values()])
        people = random.sample(range(players), random.choice([0, 1, 1, 2, 3]))
        self.names = random.sample(NAMES, players)
        self.bots = {seat: level for seat in range(players) if seat not in people}
        for seat, name in zip(people, ("Ana", "Ben", "Chloe"), strict=False):
            self.names[seat] = name
        if seed % 4 == 0:
            self.names[min(self.bots)] = "Dev"  # who has left the seat to a bot
        # In some games the bots talk nonsense too, as no level should but any might.
        self._talkers = range(players) if seed % 5 == 0 else people
        self._players = [
            named_bot(GAME, self.bots.get(seat, "blind"), seed, name)
            for seat, name in enumerate(self.names)
        ]

    def sight(self, seat=None):
        return Sight(self.game.view(seat), (), tuple(self.names), (), (), False, None, self.bots)

    def move(self):
        due, *also_due = self.game.waiting_on()
        others = () if also_due else set(range(len(self.names))) - {due}
        for seat in (*others, due):
            legal = self.game.legal_actions(seat)
            talk = [it for it in legal if isinstance(it, Talk)] if seat in self._talkers else []
            if talk and self.random.random() < 0.25:
                kind = self.random.choice(sorted({it.type for it in talk}))
                return self.game.apply(
                    seat, self.random.choice([it for it in talk if it.type == kind])
                )
            player = self._players[seat]
            act = player.choose if seat == due else player.volunteer
            if legal and (action := act(self.game.view(seat), legal)):
                return self.game.apply(seat, action)
        raise AssertionError("nobody moves")


def listen(seed, show=None):
    """Returns the objections to that game, and counts of what was said."""
    voyage, interview, objections = Voyage(seed), Interview(), []
    listener, story = Listener(voyage.names), Story(voyage.names)

    def judge(utterances, found, lead=""):
        said = [
            f"{lead}{voyage.names[it.seat]}: {listener.text(it.seat, *it.sentences)}"
            for it in utterances
        ]
        objections.extend(f"seed {seed}: {it} in {said}" for it in found)
        for line in said if show else ():
            show(f"    {line}")

    while voyage.game.outcome is None:
        seats = voyage.game.view(None).seats
        voyage.move()
        sight = voyage.sight()
        view, talk = sight.view, conversation(sight)
        if len(view.log) == len(listener.log):
            continue
        for at in range(len(listener.log), len(view.log)):
            if show and (told := story.tell(view.log[at])):
                show(plain(told))
            judge(talk.said[at], listener.hear(view, at, talk.said[at], seats))
        seat = voyage.random.choice([*voyage.bots])
        if (
            voyage.random.random() < 0.15
            and view.seats[seat].may_be_captain
            and not is_navigating(view)
        ):
            what = voyage.random.choice(questions(talk.record, seat))
            answer = interview.ask(view, talk, seat, voice_of(voyage.names[seat]), what).utterance
            recalled = listener.recalls(answer, what) if isinstance(what, Secret) else ()
            judge([answer], [*listener.objections(answer, view), *recalled], f"({what}?) ")
            listener.counts.update(["answers", *(it.point.topic for it in answer.sentences)])
    return objections, listener.counts


def listen_to(seeds):
    objections, counts = [], Counter()
    for seed in seeds:
        found, said = listen(seed)
        objections += found
        counts += said
    return objections, counts


if __name__ == "__main__":
    first, *count = map(int, sys.argv[1:])
    objections, counts = (
        listen_to(range(first, first + count[0])) if count else listen(first, print)
    )
    print(", ".join(f"{what}: {n}" for what, n in counts.most_common()), *objections, sep="\n")
    print(len(objections), "objections")
    sys.exit(bool(objections))
