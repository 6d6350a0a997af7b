"""What a seat knows: built up from the board and its own notebook, never cut down."""

from dataclasses import dataclass

from kraken_table.core.rules import Seat

from .actions import Deed
from .board import Board, Crewmate
from .events import Event
from .notebooks import Notebook
from .notes import Noted
from .pieces import Card, Character, Chip, Faction, Journey, Post, Ritual, Sighting, Window
from .steps import Step
from .vote import Vote


@dataclass(frozen=True, slots=True)
class Me:
    seat: Seat
    chip: Chip
    faction: Faction
    character: Character | None
    pirates: tuple[Seat, ...]  # as they met at the start, whatever became of them
    leader: Seat | None  # who converted me
    hand: tuple[Card, ...]
    answer: Deed | None  # what I have given at this step, while others are still due
    notes: tuple[Noted, ...]


@dataclass(frozen=True, slots=True)
class View:
    journey: Journey
    round: int
    step: Step
    ship: str
    wake: tuple[str, ...]
    captain: Seat
    lieutenant: Seat | None
    navigator: Seat | None
    seats: tuple[Crewmate, ...]
    vote: Vote
    characters: tuple[Character, ...]  # the pool that was dealt from
    window: Window | None
    playing: Character | None
    extra_card: tuple[Post, ...]
    may_redraw: tuple[Post, ...]
    sightings: tuple[Sighting, ...]  # those that can still be claimed
    tied: tuple[Seat, ...]
    draw_pile: int
    discards: int
    rituals: tuple[Ritual, ...]
    log: tuple[Event, ...]
    me: Me | None
    unmasked: tuple[Me, ...]  # everybody's secrets, once the game is over
    unseen: tuple[Noted, ...]  # likewise the cards of empty posts


def me(notebook: Notebook, answer: Deed | None = None) -> Me:
    return Me(
        seat=notebook.seat,
        chip=notebook.dealt.chip,
        faction=notebook.faction,
        character=notebook.dealt.character,
        pirates=notebook.dealt.pirates,
        leader=notebook.leader,
        hand=notebook.hand,
        answer=answer,
        notes=notebook.notes,
    )


def view(
    board: Board,
    step: Step,
    pile_sizes: tuple[int, int],
    own: Me | None,
    unmasked: tuple[Me, ...],
    unseen: tuple[Noted, ...],
) -> View:
    return View(
        journey=board.journey,
        round=board.round,
        step=step,
        ship=board.wake[-1],
        wake=board.wake,
        captain=board.captain,
        lieutenant=board.team.lieutenant,
        navigator=board.team.navigator,
        seats=tuple(board.seats),
        vote=board.vote,
        characters=board.characters,
        window=board.window,
        playing=board.playing,
        extra_card=board.extra_card,
        may_redraw=board.may_redraw,
        sightings=board.sightings,
        tied=board.tied,
        draw_pile=pile_sizes[0],
        discards=pile_sizes[1],
        rituals=board.rituals,
        log=tuple(board.log),
        me=own,
        unmasked=unmasked,
        unseen=unseen,
    )
