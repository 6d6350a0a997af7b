"""Off-duty signs."""

from .board import Board
from .events import WentOffDuty


def pass_signs(board: Board) -> None:
    """Signs belong to posts: that of an empty post, or of a player just fed, goes unused."""
    team = board.team
    posts = (team.navigator, team.lieutenant, team.captain)[: board.crew_card.off_duty_signs]
    resting = tuple(seat for seat, mate in enumerate(board.seats) if mate.aboard and seat in posts)
    for seat, mate in enumerate(board.seats):
        if mate.off_duty != (seat in resting):
            board.mark(seat, off_duty=seat in resting)
    board.log.append(WentOffDuty(resting))
