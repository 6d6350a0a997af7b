"""Who may be appointed, and who becomes captain: functions of public facts."""

from collections.abc import Mapping, Sequence
from typing import Literal

from kraken_table.core.rules import Seat

from .board import Board, Crewmate, aboard
from .events import CaptainChanged

POSTS_TO_FILL = 2


def appointable(seats: Sequence[Crewmate], captain: Seat) -> tuple[Seat, ...]:
    """With too few on duty to fill both posts, every off-duty sign is ignored."""
    others = aboard(seats, besides=(captain,))
    on_duty = tuple(seat for seat in others if not seats[seat].off_duty)
    return on_duty if len(on_duty) >= POSTS_TO_FILL else others


def contenders(seats: Sequence[Crewmate], bids: Mapping[Seat, int]) -> tuple[Seat, ...]:
    """Whoever showed the most guns, among those who may be captain."""
    eligible = {seat: guns for seat, guns in bids.items() if seats[seat].may_be_captain}
    most = max(eligible.values(), default=0)
    return tuple(seat for seat, guns in eligible.items() if guns == most)


def drunk_successor(seats: Sequence[Crewmate], captain: Seat) -> Seat:
    """The first player clockwise among those with the fewest résumés."""
    clockwise = ((captain + step) % len(seats) for step in range(1, len(seats)))
    candidates = (seat for seat in clockwise if seats[seat].may_be_captain)
    return min(candidates, key=lambda seat: len(seats[seat].resumes), default=captain)


def hand_over(board: Board, to: Seat, cause: Literal["mutiny", "drunk", "character"]) -> None:
    board.log.append(CaptainChanged(board.captain, to, cause))
    board.captain = to
