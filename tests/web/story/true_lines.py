"""All that could truly be said of a voyage, from the moves and views that a witness noted.

It shares no code with the story, which works from the final log and notebooks.
"""

from collections import Counter

from kraken_table.feed_the_kraken import actions, events, notes
from kraken_table.feed_the_kraken.maps import spaces

from .witness import deserved

_MEMBER = {"sailor": "a Sailor", "pirate": "a Pirate", "cult": "in the Cult"}
_WANTS = {"sailor": "blue", "pirate": "red", "cult": "yellow"}
_BLOWS = events.Accused, events.Flogged, events.TongueCut, events.Fed


def _colors(colors):
    colors = sorted(colors, key=["red", "yellow", "blue"].index)
    return ", ".join(f"{n} {it}" for it, n in Counter(colors).items()) if colors[1:] else colors[0]


def _held(move):
    return [card.color for card in move.view.me.hand]


def _after(game, move, kind):
    later = game.moves[next(at for at, it in enumerate(game.moves) if it is move) :]
    return [event for it in later for event in it.events if isinstance(event, kind)]


def lies(game):
    """The move, what was claimed, and the truth."""
    seen = {}
    for move in game.moves:
        if isinstance(move.action, actions.Keep | actions.Jump):
            seen[move.seat, "hand"] = _colors(_held(move))
        for noted in move.view.me.notes:
            match noted.note:
                case notes.SawDiscards(cards):
                    seen[move.seat, "discards"] = _colors([card.color for card in cards])
                case notes.SawTopCard(card):
                    seen[move.seat, "top_card"] = card.color
        for event in move.events:
            match event:
                case events.CabinSearched(by, target):
                    seen[by, "cabin"] = _MEMBER[move.side(target)]
                case events.Claimed(sighting, claim):
                    said = _MEMBER[claim.faction] if claim.faction else _colors(claim.colors)
                    opening = {
                        "hand": "to have held",
                        "discards": "that the discards were",
                        "top_card": "that the top card was",
                        "cabin": f"that {game.names[sighting.cabin or 0]} is",
                    }[claim.of]
                    if said != seen[move.seat, claim.of]:
                        yield move, f"{opening} {said}", seen[move.seat, claim.of]


def _told_lies(game):
    for move, claim, truth in lies(game):
        liar = move.seat
        text = f"{game.names[liar]} claims {claim}. In truth: {truth}."
        unpunished = all(it.target != liar for it in _after(game, move, _BLOWS))
        teams = [it.team for it in _after(game, move, events.Appointed)]
        worked = f"{text} The liar gets away with it, and"
        if unpunished and liar in game.sight.outcome.winners:
            yield move, "The lie that worked", f"{worked} wins."
        elif unpunished and any(liar in (it.lieutenant, it.navigator) for it in teams):
            yield move, "The lie that worked", f"{worked} is given a post."
        else:
            yield move, "A barefaced lie", text


def _leader(game):
    return next(view.me.seat for view in game.views if view.me.chip == "cult_leader")


def _conversions(game):
    afterwards = [*(move.views for move in game.moves[1:]), game.views]
    for move, views in zip(game.moves, afterwards, strict=True):
        for seat, name in enumerate(game.names):
            if views[seat].me.faction != move.side(seat):
                text = f"Unknown to the rest, {game.names[_leader(game)]} wins {name} over"
                yield move, "The conversion", f"{text} to the Cult."


def _mutinies(game):
    winners, bids = game.sight.outcome.faction, ()
    for move, event in game.each(events.Voted | events.CaptainChanged):
        if isinstance(event, events.Voted):
            bids = event.bids
        elif event.cause == "mutiny" and event.old != event.new:
            guns, new, old = sum(it or 0 for it in bids), event.new, event.old
            text = f"With {guns} gun{'s' * (guns > 1)} raised, {game.names[new]} takes the hat"
            text += f" from {game.names[old]}."
            sailed = _after(game, move, events.Sailed)[0]
            steers = sailed.team.captain == new and sailed.card.color == _WANTS[winners]
            if steers and move.side(new) == winners != move.side(old):
                text += f" The next card is {sailed.card.color}."
                yield move, "The mutiny that turned it", text
            else:
                yield move, "Mutiny", text


def _cards(game):
    for move in game.moves:
        name, side = game.names[move.seat], move.side(move.seat)
        match move.action:
            case actions.Jump():
                hand = ", ".join(f"{n} {it}" for it, n in Counter(_held(move)).items())
                yield move, "Overboard", f"{name} is handed {hand}, and would rather jump."
            case actions.Keep(card) if card.color == _WANTS[side] != "blue" in _held(move):
                text = f"{name} quietly throws away a blue card, and keeps {card.color}."
                yield move, "Sabotage", text
    move, first = game.each(events.Sailed)[0]
    text = f"Under Captain {game.names[first.team.captain]}, the first card of the voyage is"
    yield move, "Casting off", f"{text} {first.card.color}."


def _orders(game):
    for move, it in game.each(
        events.CabinSearched | events.Fed | events.TongueCut | events.Flogged
    ):
        by, name, side = game.names[it.by], game.names[it.target], move.side(it.target)
        if isinstance(it, events.CabinSearched):
            text = f"{by} searches a cabin, and sees that {name} is {_MEMBER[side]}."
            if side != "sailor":
                yield move, "Found out", text
        elif side == "sailor":
            text = {
                events.Fed: f"{by} feeds {name}, a loyal Sailor, to the Kraken.",
                events.TongueCut: f"{by} takes the tongue of {name}, a loyal Sailor.",
                events.Flogged: f"{by} has {name}, a loyal Sailor, flogged.",
            }[type(it)]
            yield move, "Rough justice", text


def highlights(game):
    found = [
        *_told_lies(game),
        *_conversions(game),
        *_mutinies(game),
        *_cards(game),
        *_orders(game),
    ]
    leader = _leader(game)
    count = sum(leader in it.team.members for _move, it in game.each(events.Sailed))
    text = f"{game.names[leader]} leads the Cult, and helps to steer "
    text += f"{count} times." if count > 1 else "once."
    plain = text if count else f"All along, {game.names[leader]} leads the Cult."
    return {(0, "In plain sight", plain), *((it.view.round, *line) for it, *line in found)}


def last_line(game):
    last, names = game.moves[-1], game.names
    if isinstance(last.action, actions.Feed):
        assert last.action.target == _leader(game)
        text = f"{names[last.seat]} feeds {names[last.action.target]} to the Kraken, which is just"
        return last.view.round, "The meal that decided it", f"{text} what the Cult Leader wanted."
    [color] = (it.card.color for it in last.events if isinstance(it, events.Sailed))
    text = f"Captain {names[last.seat]} turns up {color}, and the voyage is over."
    if last.view.navigator is not None:
        choice = next(it for it in game.moves[::-1] if isinstance(it.action, actions.Keep))
        board, name, others = spaces(last.view.journey), names[choice.seat], _held(choice)
        others.remove(color)
        text = f"{name} chooses {color} over {others[0]}, and the voyage is over."
        if board[board[last.view.ship].arrows[others[0]]].victory == game.sight.outcome.faction:
            text = f"{name} is handed two cards, and both end the voyage on the same shore."
    return last.view.round, "The card that decided it", text


def _knows(views, by, about):
    me, them, log = views[by].me, views[about].me, views[by].log
    told = {"pirate"} if about in me.pirates else set()
    if me.leader == about or them.leader == by:
        told.add("cult")
    if getattr(log[-1], "leader_fed", False) and them.chip == "cult_leader":
        told.add("cult")
    for note in (it.note for it in me.notes):
        if isinstance(note, notes.SawChip) and note.seat == about:
            told.add("cult" if note.converted else note.chip.faction)
    is_not = {it.is_not for it in log if isinstance(it, events.Flogged) and it.target == about}
    return them.faction in told or len(is_not) == 2


def guesses(game):
    """Who guessed, about whom, whether they took them for a Sailor, and whether they were right."""
    for move in game.moves:
        if isinstance(move.action, actions.Point) and move.seat != _leader(game):
            about = move.action.target
            if not _knows(move.views, move.seat, about):
                yield move.seat, about, False, move.side(about) != "sailor"
    for guess in game.saved.guesses:
        for about, mark in enumerate(guess.marks):
            if mark and not _knows(game.views, guess.by[0], about):
                yield guess.by[0], about, mark == "sailor", mark == game.views[about].me.faction


def awards(game):
    made = [*guesses(game)]
    tries, right = Counter(it[0] for it in made), Counter(it[0] for it in made if it[3])
    scores = {seat: (right[seat], -tries[seat]) for seat in right}
    best = max(scores.values(), default=(0, 0))
    sailors = [view.me.seat for view in game.views if view.me.faction == "sailor"]
    blamed = [it.target for _move, it in game.each(_BLOWS)] + [it[1] for it in made if not it[2]]
    votes = [it for _move, it in game.each(events.Voted) if it.mutiny]

    def times(count):
        return f"{count} times" if count > 1 else "once"

    return deserved(
        len(game.names),
        (
            "Biggest liar",
            [move.seat for move, *_words in lies(game)],
            lambda n: f"{n} false claims" if n > 1 else "One false claim",
        ),
        (
            "Best detective",
            [seat for seat in scores if scores[seat] == best],
            lambda _n: (
                f"Right in {best[0]} of {-best[1]} guesses"
                if best[1] < -1
                else "One guess, and it was right"
            ),
        ),
        (
            "Most wronged",
            [seat for seat in blamed if seat in sailors],
            lambda n: f"A true Sailor, suspected or punished {times(n)}",
        ),
        (
            "Best disguise",
            [about for _by, about, trusting, is_right in made if trusting and not is_right],
            lambda n: "Passed for a Sailor with " + (f"{n} players" if n > 1 else "one player"),
        ),
        (
            "Chief mutineer",
            [seat for it in votes for seat, bid in enumerate(it.bids) for _gun in range(bid or 0)],
            lambda n: (f"{n} guns" if n > 1 else "One gun") + " raised in mutiny",
        ),
        (
            "Old sea dog",
            [seat for _move, it in game.each(events.Sailed) for seat in it.team.members],
            lambda n: f"Helped to steer {times(n)}",
        ),
    )
