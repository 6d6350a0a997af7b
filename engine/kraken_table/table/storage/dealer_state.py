"""What a phone has of the dealer's work, whether or not it deals. All of it is stored."""

from dataclasses import dataclass, field, replace
from typing import Self

from kraken_table.core.ids import GameId, PhoneId

from ..messages.recovery import Farewell
from ..messages.signing import Signed
from .pages import KeptTable, unzip_signed
from .sealed_log import SealedLog


@dataclass(slots=True)
class DealerState:
    sealed_log: SealedLog = field(default_factory=SealedLog)
    farewells: dict[PhoneId, Signed[Farewell]] = field(default_factory=dict)
    shut_out: set[PhoneId] = field(default_factory=set)  # phones that we have turned away
    refused: dict[str, int] = field(default_factory=dict)  # by seat, the last counter

    @classmethod
    def restore(cls, kept: KeptTable) -> Self:
        farewells = (unzip_signed(data, Farewell) for data in kept.farewells)
        by_phone = {farewell.message.phone: farewell for farewell in farewells}
        return cls(replace(kept.sealed_log), by_phone, set(kept.shut_out), dict(kept.refused))

    def begin_game(self, game: GameId) -> None:
        self.sealed_log, self.refused = SealedLog(game), {}

    def adopt(self, sealed_log: SealedLog) -> None:
        self.sealed_log = sealed_log

    def note_farewell(self, farewell: Signed[Farewell]) -> None:
        self.farewells[farewell.message.phone] = farewell

    def note_refusal(self, seat: str, counter: int) -> None:
        self.refused[seat] = max(counter, self.refused.get(seat, 0))

    def shut(self, phone: PhoneId) -> None:
        self.shut_out.add(phone)

    def snapshot(self) -> KeptTable:
        return KeptTable(
            sealed_log=replace(self.sealed_log),
            farewells=tuple(farewell.zipped for farewell in self.farewells.values()),
            shut_out=tuple(sorted(self.shut_out)),
            refused=dict(self.refused),
        )
