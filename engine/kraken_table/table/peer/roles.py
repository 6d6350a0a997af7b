"""The roles that a phone can be in, and what each accepts.

One phone at a table, the dealer, runs the game. Every phone, the dealer's too, sends it requests
and draws only what it sends back. A dealer's time is an *epoch*, which is Raft's term, except that
no time-out starts one: people do, by a vote. A phone obeys the newest epoch that it can trace,
vote by vote, to the phone that opened the table (consensus/succession.py).

A phone is in exactly one role. `Peer` holds it, and nothing else changes it:

    JOINING --- a roster lists it ---> GUEST <--- another phone's epoch begins ---+
                                         |                                        |
                                its own epoch begins                              |
                                         v                                        |
                                     CANDIDATE -----------------------------------+
                                         |                                        |
                             it has opened the newest log                         |
                             v                          v                         |
    opens a table ---> DEALER_IN_LOBBY --> DEALING --> PLAYING -------------------+
                             ^                |         |
                             +----------------+---------+  the dealer ends the game

A candidate has won the vote but has no game yet. It asks a majority what they have stored, fetches
the newest log and has them open their shares of its key (consensus/takeover.py). DEALING collects
each phone's share of the seed. PLAYING writes each step to the log, and tells nobody until a
majority has stored it (consensus/replication.py); it lasts through the audit. Any two majorities
overlap, so a candidate finds every step that a screen has shown. A guest is a guest with or
without a game. From any role, a phone that leaves or is turned away is GONE, for good.

The role is not stored. After a reload it follows from what is: a dealer with no roster of its own
epoch is a candidate again, and one whose log is of the roster's game is playing.

Nothing relies on a message arriving. Whenever the dealer or either phone's channel is new, a phone
tells the dealer what it has and repeats whatever is unanswered. So an honest message may come
early, late or twice, and `_ACCEPTS` says what becomes of it: it is read, held until its sender is
known, or dropped because it has been dealt with or will come again. What has no row is refused.
The table asks only who may say what to whom. The reader checks epochs, games and counters.
"""

from collections.abc import Collection
from enum import Enum, Flag, auto

from ..events import Reason, Rejected
from ..messages import recovery as log
from ..messages import types as say
from ..messages.signing import Message


class Role(Flag):
    JOINING = auto()
    GUEST = auto()
    CANDIDATE = auto()
    DEALER_IN_LOBBY = auto()
    DEALING = auto()
    PLAYING = auto()
    GONE = auto()


class Sender(Enum):
    """What a message's sender is to us. Several may hold."""

    ANYBODY = auto()
    LISTED = auto()  # on the last roster that we were sent
    DEALER = auto()  # of our epoch
    ADMITTED = auto()  # by us, though our roster may not have gone out yet
    SHUT_OUT = auto()  # by us


class Route(Enum):
    """What becomes of a message."""

    SUCCESSION = auto()
    FROM_PEER = auto()
    FROM_DEALER = auto()
    TO_DEALER = auto()  # which we are, or are about to be
    HOLD = auto()
    DROP = auto()


_DEALER = Role.DEALER_IN_LOBBY | Role.DEALING | Role.PLAYING
_SEATED = Role.GUEST | Role.CANDIDATE | _DEALER
_PRESENT = Role.JOINING | _SEATED

_TALK = say.Signal, say.Whisper, say.Verdict, say.Evidence, log.Vote, log.Farewell
_GAME = say.Charter, say.Pledges, say.Update, say.Refusal, say.Transcript, log.Appointed
_SEED = say.Pledge, say.SeedShare
_TAKEOVER = log.LogEntries, log.Unsealed
_REQUESTS = say.Join, say.TakeSeats, say.Intent, log.Stored, *_SEED

# In these roles, these messages from this sender go this way. The first row that fits decides.
_ACCEPTS: tuple[tuple[Role, tuple[type[Message], ...], Sender, Route], ...] = (
    (_PRESENT, (log.Succession,), Sender.ANYBODY, Route.SUCCESSION),
    (_SEATED, _TALK, Sender.LISTED, Route.FROM_PEER),
    (_PRESENT, _TALK, Sender.ANYBODY, Route.HOLD),
    (_PRESENT, (say.Roster, say.TurnedAway, log.Fetch), Sender.DEALER, Route.FROM_DEALER),
    (_SEATED, (*_GAME, log.Unseal), Sender.DEALER, Route.FROM_DEALER),
    (Role.GUEST, (log.LogEntries,), Sender.DEALER, Route.FROM_DEALER),
    (Role.CANDIDATE, (log.SyncState, *_TAKEOVER), Sender.ANYBODY, Route.TO_DEALER),
    (Role.CANDIDATE, _REQUESTS, Sender.ANYBODY, Route.DROP),  # repeated once it deals
    (_DEALER, _TAKEOVER, Sender.ANYBODY, Route.DROP),  # late
    (_DEALER, (say.Join,), Sender.ANYBODY, Route.TO_DEALER),
    (_DEALER, (log.SyncState,), Sender.SHUT_OUT, Route.DROP),  # it came with a refused Join
    (_DEALER, (log.SyncState, say.TakeSeats), Sender.ADMITTED, Route.TO_DEALER),
    (Role.DEALING, _SEED, Sender.ADMITTED, Route.TO_DEALER),
    (Role.PLAYING, _SEED, Sender.ADMITTED, Route.DROP),  # it has yet to hear that the game is on
    (Role.PLAYING, (say.Intent, log.Stored), Sender.ADMITTED, Route.TO_DEALER),
    (_DEALER, (log.Stored,), Sender.ADMITTED, Route.DROP),  # of a game that we have ended
    (Role.GONE, (Message,), Sender.ANYBODY, Route.DROP),
)


def route(role: Role, message: Message, sender: Collection[Sender]) -> Route:
    for roles, kinds, needed, way in _ACCEPTS:
        if isinstance(message, kinds) and role in roles and needed in sender:
            return way
    raise Rejected(Reason.UNEXPECTED)
