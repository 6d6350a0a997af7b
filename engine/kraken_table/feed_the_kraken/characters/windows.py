"""Windows: the captain's next step waits, and meanwhile anybody may play a character.

A window opens and closes on public facts alone, so it looks the same whoever holds what.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from kraken_table.core.rules import Action, Ask, Script, Seat

from ..actions import PlayCharacter
from ..events import Aimed, CharacterPlayed
from ..pieces import Character, Window
from ..steps import Step
from ..voyage import Voyage
from .cast import CAST
from .effect import aim

Closer = TypeVar("Closer", bound=Action)


def window(
    voyage: Voyage, which: Window, step: Step, closers: Callable[[], tuple[Closer, ...]]
) -> Script[Closer | None]:
    """Returns the captain's action, or None if a character has dismissed the team."""
    board, opens_the_round = voyage.board, which is Window.BEFORE
    while True:
        board.window = which if board.any_face_down else None
        due, playable = {board.captain: closers()}, partial(_playable, voyage)
        answers = yield Ask(step, due, offers=playable, resumable=opens_the_round)
        board.window = None
        ((seat, action),) = answers.items()
        if not isinstance(action, PlayCharacter):
            return action  # type: ignore[no-any-return]
        had_team = not opens_the_round and len(board.team.members) > 1
        yield from _play(voyage, seat, action.character)
        if had_team and len(board.team.members) == 1:
            return None


def pause(voyage: Voyage, which: Window, step: Step, closer: Action) -> Script[bool]:
    """A step that is there only for its window. Returns whether the team still stands."""
    if not voyage.board.any_face_down:
        return True
    return (yield from window(voyage, which, step, lambda: (closer,))) is not None


def after_vote(voyage: Voyage, spent: Mapping[Seat, int]) -> None:
    board = voyage.board
    if not (board.characters and (spent or voyage.after_vote)):
        return
    for seat in board.clockwise():
        mate = board.seats[seat]
        if promised := voyage.after_vote.pop(seat, None):
            promised(spent)
        if mate.face_up and mate.character and (ongoing := CAST[mate.character].ongoing):
            ongoing(board, seat, spent)


def _playable(voyage: Voyage, seat: Seat) -> tuple[Action, ...]:
    board, character = voyage.board, voyage.notebooks[seat].dealt.character
    mate = board.seats[seat]
    if character is None or mate.face_up or not mate.aboard:
        return ()
    card = CAST[character]
    if card.window in (None, board.window) and list(card.aims(board, seat)):
        return (PlayCharacter(character),)
    return ()


def _play(voyage: Voyage, seat: Seat, character: Character) -> Script[None]:
    board, card = voyage.board, CAST[character]
    aims = list(card.aims(board, seat))
    voyage.disclose()
    board.mark(seat, character=character, face_up=True)
    board.log.append(CharacterPlayed(seat, character))
    board.playing = character
    targets = aims[0]
    if targets:
        targets = yield from aim(Step.AIM, seat, character, aims)
        board.log.append(Aimed(seat, character, targets))
    yield from card.effect(voyage, seat, *targets) or ()
    board.playing = None
