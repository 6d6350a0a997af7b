"""What is worth counting in each game, as data and as a table."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from kraken_table import Game
from kraken_table.feed_the_kraken.pieces import Faction


@dataclass(frozen=True)
class Tally:
    figures: Mapping[str, Any]  # for --json
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str | None = None


def _by_faction(games: Iterable[Game]) -> Tally:
    won = Counter(game.outcome.faction for game in games)
    wins = {faction.value: won[faction] for faction in Faction}
    rates = {faction: count / won.total() for faction, count in wins.items()}
    rows = [(faction.title(), f"{wins[faction]:,}", f"{rates[faction]:.1%}") for faction in wins]
    return Tally({"wins": wins, "win_rates": rates}, ("Faction", "Wins", "Win rate"), rows)


def _by_seat(games: Iterable[Game]) -> Tally:
    """A shared win counts for each winner, and is split among them in the shares."""
    ends = [(game.outcome, game.view(None).order) for game in games]
    outcomes, seats = [outcome for outcome, _ in ends], range(len(ends[0][1]))
    wins = [sum(seat in outcome.winners for outcome in outcomes) for seat in seats]
    rates = [count / len(ends) for count in wins]
    gold = [fmean(outcome.gold[seat] for outcome in outcomes) for seat in seats]
    shares = [
        fmean((order[place] in end.winners) / len(end.winners) for end, order in ends)
        for place in seats
    ]
    rounds = median(outcome.rounds for outcome in outcomes)
    best = fmean(max(outcome.gold) for outcome in outcomes)
    tied = fmean(len(outcome.winners) > 1 for outcome in outcomes)
    return Tally(
        figures={
            "wins": wins,
            "win_rates": rates,
            "mean_gold": gold,
            "win_shares_by_turn_order": shares,
            "median_rounds": rounds,
            "mean_winning_gold": best,
            "tie_rate": tied,
        },
        columns=("Seat", "Wins", "Win rate", "Mean gold"),
        rows=[(f"{s}", f"{wins[s]:,}", f"{rates[s]:.1%}", f"{gold[s]:.1f}") for s in seats],
        caption=(
            f"Median {rounds:g} rounds, winner's gold {best:.1f}, {tied:.1%} tied.\n"
            f"Share of wins by turn order: {', '.join(f'{share:.1%}' for share in shares)}."
        ),
    )


@dataclass(frozen=True)
class Study:
    players: int  # unless told otherwise
    describe: Callable[[Mapping[str, Any]], str]  # the options, in a few words
    tally: Callable[[Iterable[Game]], Tally]


STUDIES: Mapping[str, Study] = {
    "feed-the-kraken": Study(7, lambda options: f"{options['journey']} journey", _by_faction),
    "kraken-wind": Study(
        4, lambda options: "fair start" if options["fair_start"] else "no head starts", _by_seat
    ),
}
