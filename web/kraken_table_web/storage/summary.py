"""What lists and standings need of a game, so that its record can stay in the store."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple, Self
from zlib import crc32

from kraken_table.core.codec import dump
from kraken_table.core.errors import BadRecord
from kraken_table.table.local.journal import Handed, Renamed
from kraken_table.table.messages.lobby import MAX_SEATS

from .formats import SavedGame, check_counts, check_names
from .tally import Tally

_MOST_AWARDS = 4 * MAX_SEATS


class Summary(NamedTuple):
    """A tuple of lists, as JSON has it: thousands are read at a tap, with nothing to convert."""

    deal: str  # a hash of the seed, and so the same for every copy of a game on any phone
    game: str
    saved_at: int
    names: list[str]  # as they are now
    winners: list[int]
    bots: list[int]  # the seats that bots have now
    vacated: list[int]  # those of them that a person has left
    corrected: list[list[str]]  # a name at the deal, and as it is now
    veiled: bool
    branch: bool
    stamp: int  # of what the tally depends on
    tallied: bool
    won_by: str  # these four are the tally
    sides: list[str]
    awards: list[list[str]]  # by seat
    guessed: list[list[int]]

    @classmethod
    def of(cls, saved: SavedGame) -> Self:
        table = saved.table
        deal = f"{table.terms.game} {table.terms.seed}".encode(errors="replace")
        return cls(
            deal=blake2b(deal, digest_size=8).hexdigest(),
            game=table.terms.game,
            saved_at=saved.saved_at,
            names=[*table.names_now],
            winners=[*(saved.winners or ())],
            bots=[*table.bots_now],
            vacated=[*vacated(saved)],
            corrected=_corrected(saved),
            veiled=saved.veiled,
            branch=bool(saved.branch_of),
            stamp=crc32(" ".join(map(dump, saved.guesses)).encode(), len(table.journal)),
            tallied=False,
            won_by="",
            sides=[],
            awards=[],
            guessed=[],
        )

    def with_tally(self, tally: Tally) -> Self:
        seats = range(len(self.names))
        return self._replace(
            tallied=True,
            won_by=str(tally.won_by),
            sides=[*map(str, tally.sides)],
            awards=[[kind for kind, holder in tally.awards if holder == seat] for seat in seats],
            guessed=[[*it] for it in tally.guessed],
        )

    def tallied_as(self, other: "Summary | None") -> "Summary":
        """With the other's tally, if that was worked out from the same game and guesses."""
        if other and other.tallied and (other.deal, other.stamp) == (self.deal, self.stamp):
            return self._replace(
                tallied=True,
                won_by=other.won_by,
                sides=other.sides,
                awards=other.awards,
                guessed=other.guessed,
            )
        return self

    @property
    def is_solo(self) -> bool:
        return len(self.names) - len(self.bots) + len(self.vacated) < 2

    def check(self) -> None:
        """For one that comes from elsewhere. Raises BadRecord."""
        seats = len(self.names)
        words = [self.deal, self.game, *self.sides, *(it for own in self.awards for it in own)]
        check_names([*self.names, *words, *(it for pair in self.corrected for it in pair)])
        check_names([self.won_by] if self.won_by else [])
        check_counts(self.saved_at, self.stamp, *(it for pair in self.guessed for it in pair))
        lists: Sequence[list[int]] = self.winners, self.bots, self.vacated
        if (
            self.veiled
            or not 0 < seats <= MAX_SEATS
            or any(len({*it} & {*range(seats)}) != len(it) for it in lists)
            or not {len(self.sides), len(self.awards), len(self.guessed)} <= {0, seats}
            or not {*map(len, self.corrected), *map(len, self.guessed)} <= {2}
            or any(right > tries for right, tries in self.guessed)
            or len(self.corrected) > seats
            or sum(map(len, self.awards)) > _MOST_AWARDS
        ):
            raise BadRecord("a result does not match its seats")


def as_result(game: Summary) -> Summary:
    """Whether its seats have been turned over matters only on the phone that has the game."""
    return game._replace(veiled=False) if game.veiled else game


def reconciled(one: Summary, other: Summary) -> Summary:
    """Of two copies of a game, the fuller, at the earlier time. Their order makes no difference."""

    def fullness(it: Summary) -> tuple[bool, bool, int, Summary]:
        guesses = sum(tries for _right, tries in it.guessed)
        return not it.branch, it.tallied, guesses, it._replace(saved_at=0)

    return max(one, other, key=fullness)._replace(saved_at=min(one.saved_at, other.saved_at))


def vacated(saved: SavedGame) -> tuple[int, ...]:
    """The seats that a person has left to a bot."""
    handed = {entry.seat for entry in saved.table.journal if isinstance(entry, Handed)}
    return tuple(seat for seat in saved.table.bots_now if seat in handed)


def _corrected(saved: SavedGame) -> list[list[str]]:
    table = saved.table
    replaced = {it.seat for it in table.journal if isinstance(it, Renamed) and it.newcomer}
    replaced |= {seat for seat, level in enumerate(table.bots) if level}
    both = enumerate(zip(table.names, table.names_now, strict=True))
    return [[then, now] for seat, (then, now) in both if then != now and seat not in replaced]
