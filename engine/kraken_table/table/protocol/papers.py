"""What a phone has of the dealer's work, whether or not it deals. All of it is stored."""

from dataclasses import dataclass, field, replace
from typing import Self

from .recovery.messages import Farewell
from .recovery.store import KeptTable, unzip_signed
from .recovery.vault import Vault
from .signing import Signed


@dataclass(slots=True)
class Papers:
    vault: Vault = field(default_factory=Vault)
    farewells: dict[str, Signed[Farewell]] = field(default_factory=dict)  # by phone
    shut_out: set[str] = field(default_factory=set)  # phones that we have turned away
    refused: dict[str, int] = field(default_factory=dict)  # by seat, the last counter

    @classmethod
    def restore(cls, kept: KeptTable) -> Self:
        farewells = (unzip_signed(data, Farewell) for data in kept.farewells)
        by_phone = {farewell.message.phone: farewell for farewell in farewells}
        return cls(replace(kept.vault), by_phone, set(kept.shut_out), dict(kept.refused))

    def keep(self) -> KeptTable:
        return KeptTable(
            vault=replace(self.vault),
            farewells=tuple(farewell.zipped for farewell in self.farewells.values()),
            shut_out=tuple(sorted(self.shut_out)),
            refused=dict(self.refused),
        )
