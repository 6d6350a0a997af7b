"""What is worth counting in each game, as data and as a table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Any

from kraken_table import Game
from kraken_table.feed_the_kraken.pieces import Faction

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Ending:
    outcome: Any
    seating: Sequence[int]  # where each player sat in this game
    turn_order: Sequence[int]


@dataclass(frozen=True)
class Tally:
    figures: Mapping[str, Any]  # for --json
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str | None = None


def interval(rate: float, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    pull = _Z**2 / games
    spread = sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    middle = rate + pull / 2
    return max(0, (middle - spread) / (1 + pull)), min(1, (middle + spread) / (1 + pull))


def _row(name: str, wins: int, games: int) -> tuple[str, ...]:
    low, high = interval(wins / games, games)
    return name, f"{wins:,}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}"


_COLUMNS = ("Wins", "Win rate", "95% interval")


def _wins_by_player(ends: Sequence[Ending]) -> list[int]:
    players = range(len(ends[0].seating))
    return [sum(end.seating[player] in end.outcome.winners for end in ends) for player in players]


def _by_faction(ends: Sequence[Ending], levels: Sequence[str]) -> Tally:
    won, games = Counter(end.outcome.faction for end in ends), len(ends)
    wins = {faction.value: won[faction] for faction in Faction}
    figures: dict[str, Any] = {
        "wins": wins,
        "win_rates": {faction: count / games for faction, count in wins.items()},
        "intervals": {faction: interval(count / games, games) for faction, count in wins.items()},
    }
    rows = [_row(faction.title(), count, games) for faction, count in wins.items()]
    if levels:
        by_player = _wins_by_player(ends)
        figures["player_win_rates"] = [count / games for count in by_player]
        figures["player_intervals"] = [interval(count / games, games) for count in by_player]
        rows += [_row(f"{n} {level}", by_player[n], games) for n, level in enumerate(levels)]
    return Tally(figures, ("Side" if levels else "Faction", *_COLUMNS), rows)


def _by_seat(ends: Sequence[Ending], levels: Sequence[str]) -> Tally:
    """A shared win counts for each winner, and is split among them in the shares."""
    outcomes, games = [end.outcome for end in ends], len(ends)
    wins = _wins_by_player(ends)
    places = range(len(wins))
    gold = [fmean(end.outcome.gold[end.seating[player]] for end in ends) for player in places]

    def share(end: Ending, seat: int) -> float:
        return (seat in end.outcome.winners) / len(end.outcome.winners)

    shares = [fmean(share(end, end.seating[player]) for end in ends) for player in places]
    by_turn = [fmean(share(end, end.turn_order[place]) for end in ends) for place in places]
    rounds = median(outcome.rounds for outcome in outcomes)
    best = fmean(max(outcome.gold) for outcome in outcomes)
    tied = fmean(len(outcome.winners) > 1 for outcome in outcomes)
    names = [f"{n} {level}" for n, level in enumerate(levels)] or list(map(str, places))
    return Tally(
        figures={
            "wins": wins,
            "win_rates": [count / games for count in wins],
            "intervals": [interval(count / games, games) for count in wins],
            "win_shares": shares,
            "mean_gold": gold,
            "win_shares_by_turn_order": by_turn,
            "median_rounds": rounds,
            "mean_winning_gold": best,
            "tie_rate": tied,
        },
        columns=("Player" if levels else "Seat", *_COLUMNS, "Ties split", "Mean gold"),
        rows=[
            (*_row(names[n], wins[n], games), f"{shares[n]:.1%}", f"{gold[n]:.1f}") for n in places
        ],
        caption=(
            f"Median {rounds:g} rounds, winner's gold {best:.1f}, {tied:.1%} tied.\n"
            f"Share of wins by turn order: {', '.join(f'{share:.1%}' for share in by_turn)}."
        ),
    )


def _voyage(options: Mapping[str, Any]) -> str:
    return f"{options['journey']} journey" + ("" if options["characters"] else ", no characters")


@dataclass(frozen=True)
class Study:
    players: int  # unless told otherwise
    describe: Callable[[Mapping[str, Any]], str]  # the options, in a few words
    tally: Callable[[Sequence[Ending], Sequence[str]], Tally]  # given any levels by player
    turn_order: Callable[[Game], Sequence[int]] = lambda _game: ()
    has_factions: bool = False


STUDIES: Mapping[str, Study] = {
    "feed-the-kraken": Study(7, _voyage, _by_faction, has_factions=True),
    "kraken-wind": Study(
        4,
        lambda options: "fair start" if options["fair_start"] else "no head starts",
        _by_seat,
        turn_order=lambda game: game.view(None).order,
    ),
}
