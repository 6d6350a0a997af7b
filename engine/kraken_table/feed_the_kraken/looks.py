"""Secret looks at the piles."""

from kraken_table.core.rules import Script, Seat, ask

from .actions import Look, Read
from .events import Looked
from .notes import SawDiscards, SawTopCard
from .pieces import Secret, Sighting
from .steps import Step
from .voyage import Voyage


def look_at_discards(voyage: Voyage, seat: Seat) -> Script[None]:
    cards = tuple(sorted(voyage.piles.discards[-3:]))
    voyage.tell(seat, SawDiscards(cards))
    voyage.board.sight(Sighting(seat, Secret.DISCARDS, len(cards)))
    yield from ask(Step.MERMAID_CARDS, seat, (Read(),), secret=True)


def look_at_top_card(voyage: Voyage, seat: Seat) -> Script[None]:
    piles = voyage.piles
    voyage.tell(seat, SawTopCard(piles.top_card()))
    voyage.board.sight(Sighting(seat, Secret.TOP_CARD, 1))
    choices = (Look(discard=False), Look(discard=True))
    look = yield from ask(Step.TELESCOPE_CARD, seat, choices, secret=True)
    if look.discard:
        piles.discard_top_card()
    voyage.board.log.append(Looked(seat, look.discard))
