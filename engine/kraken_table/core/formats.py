"""A stored format is its name, and the way up from each of its older versions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from .codec import from_json, read_json
from .errors import BadRecord, Flaw

T = TypeVar("T")

# Changes plain data, in place, into what the next version of its format would hold.
Upgrade: TypeAlias = Callable[[Any], None]


def only_additions(_data: Any) -> None:
    """The upgrade to a version whose new fields all have fitting defaults."""


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    upgrades: Mapping[int, Upgrade] = field(default_factory=dict)  # by the version that each reads

    @property
    def version(self) -> int:
        """The newest. There is no new version without an upgrade to it."""
        return len(self.upgrades) + 1

    def parse(self, text: str, kind: type[T]) -> T:
        return from_json(self.newest(read_json(text)), kind)

    def newest(self, data: Any) -> Any:
        """Plain data of any version up to the newest, as the newest."""
        self.upgrade(data, self.version_of(data), self.version)
        return {**data, "version": self.version}

    def version_of(self, data: Any) -> int:
        if not isinstance(data, dict) or data.get("format") != self.name:
            raise BadRecord(f"this is not a {self.name} record")
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise BadRecord("the record does not say which version of the format it is in")
        if version > self.version:
            cause = f"the record is in format version {version}, from a newer Kraken Table"
            raise BadRecord(cause, kind=Flaw.TOO_NEW)
        return version

    def upgrade(self, data: Any, old: int, new: int) -> None:
        for upgrade in [self.upgrades[version] for version in range(old, new)]:
            try:
                upgrade(data)
            except (LookupError, TypeError, AttributeError) as error:  # the data is unchecked yet
                raise BadRecord(f"the record does not fit format version {old}") from error
