"""Typed preferences, kept as plain JSON: with one game, or for the next on this phone."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import Field, fields
from typing import Any, ClassVar, Self

from kraken_table.core.codec import from_json, to_json
from kraken_table.core.errors import BadRecord

from .formats import SavedProgress
from .local import Storage


class Preferences:
    """For a dataclass whose fields all have defaults. A damaged field gives way to its default."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        sound: dict[str, Any] = {}
        for field in fields(cls):
            with suppress(KeyError, BadRecord):
                sound[field.name] = from_json(stored[field.name], field.type)  # type: ignore[arg-type]
        return cls(**sound)

    def stored(self) -> dict[str, Any]:
        return {name: to_json(value) for name, value in vars(self).items() if value is not None}

    def keep_with(self, saved: SavedProgress) -> None:
        saved.preferences = {**saved.preferences, **self.stored()}


class Remembered(Preferences):
    key: ClassVar[str]  # among the crew's choices

    @classmethod
    def recall(cls, storage: Storage) -> Self:
        return cls.read(storage.crew.choices.get(cls.key, {}))

    @classmethod
    def ever_chosen(cls, storage: Storage) -> bool:
        return cls.key in storage.crew.choices

    def remember(self, storage: Storage) -> None:
        if storage.crew.choices.get(self.key) != (stored := self.stored()):
            storage.crew.choices[self.key] = stored
            storage.keep_crew()
