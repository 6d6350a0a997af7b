"""Feed the Kraken as the referee sees it."""

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action, Outcome, Padding, Rules, Script, Seat, Terms

from .actions import Deed
from .as_text import as_text
from .board import Board
from .claims import with_talk
from .pieces import Journey
from .rounds import Victory, play_rounds
from .setup import PLAYERS, character_pool, settle_options
from .steps import Step
from .views import View, me, view
from .voyage import Voyage


class FeedTheKraken:
    def __init__(self, terms: Terms, chance: Chance) -> None:
        journey, pool = Journey(terms.options["journey"]), character_pool(terms.options)
        captain = chance.below("captain", terms.players)
        self.voyage = Voyage(Board(terms.players, journey, captain, pool), chance, terms.rules)

    @property
    def disclosures(self) -> int:
        return self.voyage.disclosures

    @property
    def moment(self) -> int:
        return len(self.voyage.board.log)

    def script(self) -> Script[Outcome]:
        return with_talk(self.voyage.board, play_rounds(self.voyage))

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> View:
        assert answer is None or isinstance(answer, Deed)
        notebooks, piles = self.voyage.notebooks, self.voyage.piles
        return view(
            self.voyage.board,
            Step(step or Step.OVER),
            (len(piles.draw_pile), len(piles.discards)),
            own=None if seat is None else me(notebooks[seat], answer),
            unmasked=() if step else tuple(map(me, notebooks)),
            unseen=() if step else self.voyage.unseen,
        )


RULES: Rules[View] = Rules(
    "feed-the-kraken",
    2,
    Deed,
    settle_options,
    FeedTheKraken,
    View,
    Victory,
    own_field="me",
    seats=PLAYERS,
    padding=Padding(
        actions=384,
        news=256,
        notebook=4352,
        at_step={Step.VOTE: 256, Step.APPOINT: 1280, Step.GUNS_STASH: 1792, Step.AIM: 2560},
        unasked={Step.VOTE: 128},
        move=288,
    ),
    as_text=as_text,
)
