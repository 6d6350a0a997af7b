"""Setting up: the options, the crew card, the deck and the deal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kraken_table.core.chance import Chance
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import with_defaults

from .pieces import Card, CardAction, Character, Chip, Color, Journey, Ritual

GUNS_IN_THE_BOX = 40
GUNS_EACH = 3
LONG_JOURNEY_FROM = 7
RITUALS = (Ritual.CONVERSION,) * 3 + (Ritual.GUNS_STASH, Ritual.CULT_SEARCH)


@dataclass(frozen=True, slots=True)
class CrewCard:
    """The bags to deal from. At five players there is one too many, and it is set aside."""

    sailors: int
    pirates: int
    cultists: int
    guns_to_mutiny: int
    off_duty_signs: int


CREW_CARDS = {
    5: CrewCard(3, 2, 0, guns_to_mutiny=3, off_duty_signs=1),
    6: CrewCard(3, 2, 0, guns_to_mutiny=3, off_duty_signs=1),
    7: CrewCard(4, 2, 0, guns_to_mutiny=3, off_duty_signs=2),
    8: CrewCard(4, 3, 0, guns_to_mutiny=4, off_duty_signs=2),
    9: CrewCard(5, 3, 0, guns_to_mutiny=4, off_duty_signs=3),
    10: CrewCard(5, 4, 0, guns_to_mutiny=5, off_duty_signs=3),
    11: CrewCard(5, 4, 1, guns_to_mutiny=5, off_duty_signs=3),
}
PLAYERS = range(min(CREW_CARDS), max(CREW_CARDS) + 1)

_COPIES = {  # on the quick journey, and on the long one
    Card(Color.YELLOW, CardAction.UPRISING): (5, 6),
    Card(Color.BLUE, CardAction.DRUNK): (3, 4),
    Card(Color.BLUE, CardAction.DISARMED): (2, 2),
    Card(Color.RED, CardAction.DRUNK): (5, 5),
    Card(Color.RED, CardAction.MERMAID): (2, 2),
    Card(Color.RED, CardAction.TELESCOPE): (2, 2),
    Card(Color.RED, CardAction.ARMED): (0, 2),
}


def deck(journey: Journey) -> list[Card]:
    long = journey is Journey.LONG
    return [card for card, copies in _COPIES.items() for _ in range(copies[long])]


def _bags(players: int) -> tuple[list[Chip], list[Chip]]:
    """Those of which one may be set aside, and the Cult's, which are always dealt."""
    crew = CREW_CARDS[players]
    bags = [Chip.SAILOR] * crew.sailors + [Chip.PIRATE] * crew.pirates
    return bags, [Chip.CULT_LEADER] + [Chip.CULTIST] * crew.cultists


def deal_chips(players: int, chance: Chance) -> list[Chip]:
    bags, cult = _bags(players)
    return chance.shuffled("chips", chance.shuffled("bags", bags)[: players - len(cult)] + cult)


def could_be_dealt(chips: Sequence[Chip]) -> bool:
    bags, cult = _bags(len(chips))
    return Counter(cult) <= Counter(chips) <= Counter(bags + cult)


def usually_left_out(players: int) -> tuple[Character, ...]:
    """Three cards that are too strong for a small crew."""
    small = players < LONG_JOURNEY_FROM
    return (Character.MENTOR, Character.MINSTREL, Character.DEBT_COLLECTOR) if small else ()


def character_pool(options: Mapping[str, Any]) -> tuple[Character, ...]:
    """The cards to deal from. The Captain card only picks the first captain, so is not one."""
    out = (Character.CAPTAIN, *options["leave_out"])
    return tuple(card for card in Character if options["characters"] and card not in out)


def usual_journey(players: int) -> Journey:
    return Journey.LONG if players > LONG_JOURNEY_FROM else Journey.QUICK


def settle_options(players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    if players not in CREW_CARDS:
        raise BadOptions(f"Feed the Kraken takes 5 to 11 players, not {players}")
    usual, left_out = usual_journey(players).value, usually_left_out(players)
    options = with_defaults(given, journey=usual, characters=True, leave_out=left_out)
    options["journey"] = journey = str(options["journey"]).strip().lower()
    if journey not in tuple(Journey):
        raise BadOptions(f"journey must be 'quick' or 'long', not {given['journey']!r}")
    if journey == Journey.LONG and players < LONG_JOURNEY_FROM:
        raise BadOptions(f"the long journey takes 7 or more players, not {players}")
    options["leave_out"] = _left_out(options["leave_out"])
    if options["characters"] and (left := len(character_pool(options))) < players:
        raise BadOptions(f"leave_out leaves {left} characters for {players} players")
    return options


def _left_out(given: object) -> list[str]:
    if not isinstance(given, list | tuple | set | frozenset):
        raise BadOptions(f"leave_out must be a list of characters' names, not {given!r}")
    for name in given:
        if _letters(name) not in _CHARACTERS:
            raise BadOptions(f"there is no character {name!r} to leave out")
    names = {_CHARACTERS[_letters(name)] for name in given}
    if Character.CAPTAIN in names:
        raise BadOptions("the captain card cannot be left out: it picks the first captain")
    return sorted(names)


def _letters(name: object) -> str:
    """People write Look-Out, look out and lookout."""
    return "".join(filter(str.isalnum, str(name).lower()))


_CHARACTERS = {_letters(card): card.value for card in Character}
