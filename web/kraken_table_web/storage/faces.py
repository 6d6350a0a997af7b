"""Whose face is which. A face goes with a name, and so from game to game and phone to phone."""

import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias
from zlib import crc32

from kraken_table_web.text.bots import bot_number
from kraken_table_web.text.names import likeness

from .local import Storage

FACES = 20
MOST_NAMES = 200  # the latest are kept

# When it was chosen, and the face. The later wish holds, between phones and between players.
Wish: TypeAlias = tuple[int, int]
_GIVEN = 1  # in place of a time, for a face that its player has been seen with and did not choose
_KEY = "faces"  # among the crew's choices


def is_wish(wish: object) -> bool:
    match wish:
        case [int(when), int(face)]:
            return 0 < when < 2**33 and 0 <= face < FACES
    return False


@lru_cache(maxsize=16)
def _shared_out(names: tuple[str, ...], wishes: tuple[Wish | None, ...]) -> dict[str, int]:
    """No two alike, whatever the order of the seats."""
    wanted = {
        name: wish or (0, crc32(likeness(name).encode(errors="replace")) % FACES)
        for name, wish in zip(names, wishes, strict=True)
        if bot_number(name) is None
    }
    faces: dict[str, int] = {}
    for name in sorted(wanted, key=lambda name: (-wanted[name][0], name)):
        if wanted[name][1] not in faces.values():
            faces[name] = wanted[name][1]
    for name in sorted(wanted.keys() - faces.keys()):
        nearby = ((wanted[name][1] + step) % FACES for step in range(FACES))
        faces[name] = next((it for it in nearby if it not in faces.values()), wanted[name][1])
    return faces


def face_art(face: int) -> str:
    return f"face-{face}"


class Faces:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def numbers(self, names: Sequence[str]) -> Mapping[str, int]:
        """Of the people among those who sit together."""
        return _shared_out(tuple(names), tuple(map(self._wish, names)))

    def of(self, names: Sequence[str]) -> list[str]:
        """By seat, the name of its drawing."""
        people = self.numbers(names)
        return [
            face_art(people[name]) if name in people else f"bot-face-{bot_number(name)}"
            for name in names
        ]

    def wishes(self, names: Sequence[str]) -> dict[str, Wish]:
        return {name: wish for name in names if (wish := self._wish(name))}

    def choose(self, name: str, face: int) -> None:
        before, _face = self._wish(name) or (0, 0)
        self.adopt({name: (max(int(time.time()), before + 1), face)})

    def settle(self, names: Sequence[str]) -> None:
        """A game begins: these are their faces from now on."""
        if "crew" in self._storage.unreadable:
            return  # nobody has asked for it to be overwritten
        new = {name: face for name, face in self.numbers(names).items() if not self._wish(name)}
        self.adopt({name: (_GIVEN, face) for name, face in new.items()})

    def carry_over(self, former: str, name: str) -> None:
        if wish := self._wish(former):
            self.choose(name, wish[1])

    def adopt(self, wishes: Mapping[str, Wish]) -> bool:
        """Returns whether any was later than the one that is kept."""
        later = {
            likeness(name): [*wish]
            for name, wish in wishes.items()
            if is_wish(wish) and wish > (self._wish(name) or (0, 0))
        }
        if later:
            others = [it for it in self._kept.items() if it[0] not in later]
            self._storage.crew.choices[_KEY] = dict([*others, *later.items()][-MOST_NAMES:])
            self._storage.keep_crew()
        return bool(later)

    @property
    def _kept(self) -> Mapping[str, Sequence[int]]:
        return self._storage.crew.choices.get(_KEY, {})

    def _wish(self, name: str) -> Wish | None:
        kept = self._kept.get(likeness(name), ())
        return (kept[0], kept[1]) if is_wish(kept) else None
