"""The assistant as the referee sees it: a game in which nobody is waited on for what is public."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import fields

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action, Ask, Outcome, Padding, Rules, Script, Seat, Terms

from ..actions import CutTongue, Deed, Feed, Pick
from ..events import Won
from ..map_actions import carry_out, cut_tongue, feed
from ..navigation import CARDS_PER_NAVIGATION
from ..notebooks import Secrets
from ..pieces import Faction, Journey, Post
from ..rituals import hold_ritual
from ..rounds import Victory, win
from ..setup import PLAYERS, deal_chips
from ..steps import Step
from ..views import View, me, view
from .entries import Crown, End, Entry, Fact, GoOn, HoldRitual, Mark, Name
from .events import Corrected, Mustered
from .keeper import enter_chips, errands
from .options import DEALT, settle_options
from .real_board import RealBoard
from .stages import Stage
from .tracker import Tracker
from .views import AssistantView

_LEADER_FED = End(Faction.CULT, leader_fed=True)
_STAGES = frozenset(Stage)


class Assistant:
    def __init__(self, terms: Terms, chance: Chance) -> None:
        options, self._chance = terms.options, chance
        self._keeper: bool = options["keeper"]
        self.board = RealBoard(terms.players, Journey(options["journey"]), captain=0)
        self.board.log.append(Mustered())
        self.tracker: Tracker | None = None
        if options["tracker"]:
            self.tracker = Tracker(self.board, terms.rules, keeper=self._keeper)
        self.secrets: Secrets | None = None
        if self._keeper and options["chips"] == DEALT:
            self.secrets = Secrets(self.board, chance, deal_chips(terms.players, chance))
        self._winners: set[Seat] = set()

    @property
    def disclosures(self) -> int:
        return self.secrets.disclosures if self.secrets else 0

    @property
    def moment(self) -> int:
        return len(self.board.log)

    def script(self) -> Script[Outcome]:
        if self._keeper and not self.secrets:
            chips = yield from enter_chips(self.board)
            self.secrets = Secrets(self.board, self._chance, chips)
        stages = self.tracker.rounds() if self.tracker else _on_call()
        stage = next(stages)
        while True:
            entry = yield from _from_anybody(stage, self._entries(stage))
            if end := (yield from self._enter(entry)):
                return (yield from self._end(Won(end.faction, end.leader_fed)))
            stage = stages.send(entry)

    def _entries(self, stage: Stage) -> Iterator[Deed]:
        board = self.board
        if stage is Stage.FIRST_CAPTAIN:
            yield from (name for name in board.namings() if name.post is Post.CAPTAIN)
            return
        yield from map(End, Faction)
        yield from board.namings()
        yield from board.markings(tuple(Fact) if self.tracker else (Fact.ABOARD, Fact.SEARCHED))
        if self._keeper:
            yield from errands(board)
        if self.tracker:
            yield from self.tracker.entries(stage)
        if stage is Stage.WHO_WAS_FED:
            yield _LEADER_FED

    def _enter(self, entry: Deed) -> Script[End | None]:
        board = self.board
        match entry:
            case End():
                return entry
            case Name(post, seat):
                if post is Post.CAPTAIN and board.round:
                    board.log.append(Corrected(entry))
                board.name(post, seat)
            case Mark():
                board.put_right(entry)
                board.log.append(Corrected(entry))
            case HoldRitual(ritual) if self.secrets:
                yield from hold_ritual(self.secrets, ritual)
            case Pick() if self.secrets:
                return _LEADER_FED if (yield from carry_out(self.secrets, entry)) else None
            case CutTongue(target):
                cut_tongue(board, target)
            case Feed(target):
                feed(board, target)
            case _ if self.tracker:
                self.tracker.enter(entry)
        return None

    def _end(self, won: Won) -> Script[Victory]:
        if self.secrets:
            return win(self.secrets, won)
        self.board.log.append(won)
        while isinstance(entry := (yield from _from_anybody(Stage.WINNERS, self._crowns())), Crown):
            self._winners ^= {entry.seat}
        return Victory(tuple(sorted(self._winners)), won.faction)

    def _crowns(self) -> Iterator[Deed]:
        yield from (Crown(seat, seat not in self._winners) for seat in range(len(self.board.seats)))
        yield GoOn()

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> AssistantView:
        assert answer is None or isinstance(answer, Deed)
        notebooks = self.secrets.notebooks if self.secrets else ()
        piles = self.tracker.piles if self.tracker else None
        if step is None:
            stage, step = Stage.OVER, Step.OVER
        elif step in _STAGES:
            stage, step = Stage(step), Step.APPOINT
        else:
            stage = Stage.SECRET
        digital = view(
            self.board,
            Step(step),
            (len(piles.draw_pile), len(piles.discards)) if piles else (0, 0),
            own=me(notebooks[seat], answer) if notebooks and seat is not None else None,
            unmasked=tuple(map(me, notebooks)) if stage is Stage.OVER else (),
            unseen=(),
        )
        return AssistantView(
            **{field.name: getattr(digital, field.name) for field in fields(View)},
            keeper=self._keeper,
            tracker=piles is not None,
            stage=stage,
            reshuffle=piles is not None and piles.short_of(CARDS_PER_NAVIGATION),
            winners=tuple(sorted(self._winners)),
        )


def _on_call() -> Generator[Stage, Deed, None]:
    while True:
        yield Stage.ON_CALL


def _from_anybody(stage: Stage, entries: Iterable[Deed]) -> Script[Deed]:
    """Whoever's phone is handy may enter it."""
    offered = tuple(entries)
    resumable = stage in (Stage.ROUND, Stage.ON_CALL)
    (entry,) = (yield Ask(stage, {}, offers=lambda _seat: offered, resumable=resumable)).values()
    return entry  # type: ignore[no-any-return]


RULES: Rules[AssistantView] = Rules(
    "feed-the-kraken-assistant",
    2,
    Entry,
    settle_options,
    Assistant,
    AssistantView,
    Victory,
    own_field="me",
    seats=PLAYERS,
    padding=Padding(actions=2048, news=512, notebook=4096),
)
