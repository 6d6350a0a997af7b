"""Who has won what, over some of the logbook's games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from kraken_table_web.text.names import likeness

from .book import Book
from .margins import Trip, trail
from .summary import Summary

NIGHT_SECONDS = 6 * 3600  # a longer gap between two endings starts a new evening


@dataclass(eq=False, slots=True)
class Player:
    name: str
    spellings: set[str] = field(default_factory=set)  # that they have played under
    played: int = 0
    won: int = 0
    right: int = 0  # of their guesses
    guesses: int = 0
    played_as: Counter[str] = field(default_factory=Counter)  # by side
    won_as: Counter[str] = field(default_factory=Counter)
    awards: Counter[str] = field(default_factory=Counter)  # by kind

    @property
    def rank(self) -> tuple[int, int]:
        """The least is the best: the most wins, and then in the fewest games."""
        return -self.won, self.played


@dataclass(frozen=True, slots=True)
class Standings:
    games: Sequence[Summary]  # oldest first, with those that one person played against bots
    people: Sequence[Player]  # the best first
    bots: Sequence[Player]
    alone: Sequence[Player]  # in games against bots alone, which count nowhere else
    sides: Counter[str]  # how many games each has won
    pairs: Sequence[tuple[Player, Player, int]]  # how often two have won together, the most first
    game_of: dict[str, str]  # for a side or an award, a game whose entry can name it

    @property
    def champions(self) -> list[Player]:
        return [it for it in self.people if it.won and it.rank == self.people[0].rank]


class People(dict[str, Player]):
    """By any spelling of a name, its person. The first that is asked for is the one shown."""

    def __init__(self, book: Book) -> None:
        self._aliases = book.margins.by_spelling
        self._found: dict[str, Player] = {}

    def __missing__(self, spelt: str) -> Player:
        name = way[-1].means if (way := trail(self._aliases, spelt)) else spelt
        self[spelt] = player = self._found.setdefault(likeness(name), Player(name))
        player.spellings.add(spelt)
        return player

    def ranked(self) -> list[Player]:
        return sorted(self._found.values(), key=lambda it: (it.rank, likeness(it.name)))


def evenings(games: Iterable[Summary]) -> list[list[Summary]]:
    """Oldest first, as the games must be."""
    found: list[list[Summary]] = []
    for game in games:
        if not found or game.saved_at - found[-1][-1].saved_at > NIGHT_SECONDS:
            found.append([])
        found[-1].append(game)
    return found


def evening_of(games: Iterable[Summary], deal: str) -> list[Summary]:
    """The evening that has that game, or else the latest."""
    nights = evenings(games) or [[]]
    return next((night for night in nights if any(it.deal == deal for it in night)), nights[-1])


def of_trip(book: Book, trip: Trip) -> Standings:
    """The book must have been opened."""
    return standings(book, [it for it in book.results().values() if trip.has(it.saved_at)])


def as_corrected(evening: Sequence[Summary]) -> Iterable[Summary]:
    """Newest first. A name that is corrected in a game takes that evening's games with it."""
    now: dict[str, str] = {}
    for game in reversed(evening):
        names = now and [now.get(likeness(it), it) for it in game.names]
        # Unless the new name is another player's there.
        yield game._replace(names=names) if names and len({*names}) == len(names) else game
        now |= {likeness(then): now.get(likeness(to), to) for then, to in game.corrected}


def standings(book: Book, games: Sequence[Summary]) -> Standings:
    people, bots, alone = People(book), People(book), People(book)
    sides: Counter[str] = Counter()
    pairs: list[tuple[Player, Player]] = []
    game_of: dict[str, str] = {}
    for game in (it for evening in evenings(games)[::-1] for it in as_corrected(evening)):
        if game.is_solo:
            for seat in {*range(len(game.names))} - {*game.bots}:
                alone[game.names[seat]].played += 1
                alone[game.names[seat]].won += seat in game.winners
            continue
        if game.won_by:
            sides[game.won_by] += 1
            game_of[game.won_by] = game.game
        winners = _count(game, people, bots, game_of)
        pairs += combinations(sorted(winners, key=id), 2)
    ranked = people.ranked()
    place = {player: at for at, player in enumerate(ranked)}
    together = sorted(
        (-count, *sorted((place[one], place[other])))
        for (one, other), count in Counter(pairs).items()
        if one is not other
    )
    best = [(ranked[one], ranked[other], -count) for count, one, other in together]
    return Standings(games, ranked, bots.ranked(), alone.ranked(), sides, best, game_of)


def _count(game: Summary, people: People, bots: People, game_of: dict[str, str]) -> list[Player]:
    """Returns the people who won it. A seat that was left to a bot counts for nobody."""
    _deal, name, _at, names, won, bot_seats, vacated, *_more, sides, awards, guessed = game
    winners = []
    for seat, spelt in enumerate(names):
        if seat in bot_seats:
            if seat not in vacated:
                bots[spelt].played += 1
                bots[spelt].won += seat in won
            continue
        player = people[spelt]
        player.played += 1
        if seat in won:
            player.won += 1
            winners.append(player)
        if sides:
            side = sides[seat]
            player.played_as[side] += 1
            player.won_as[side] += seat in won
            game_of[side] = name
        if guessed:
            player.right += guessed[seat][0]
            player.guesses += guessed[seat][1]
        for kind in awards[seat] if awards else ():
            player.awards[kind] += 1
            game_of[kind] = name
    return winners
