"""The roles that a phone goes through, and the table of what each accepts."""

from unittest.mock import Mock

import pytest

from kraken_table.table.events import Reason, Rejected, Signalled
from kraken_table.table.messages.recovery import Stored
from kraken_table.table.messages.signing import Message
from kraken_table.table.messages.types import Epoch, Join, Signal
from kraken_table.table.peer.roles import Role, Route, Sender, route

from .network import Network
from .simulation.skiff import Row
from .tables import intent, refusals, rowing, say

pytestmark = pytest.mark.usefixtures("skiff_game")

SENDERS = {
    "stranger": [],
    "shut out": [Sender.SHUT_OUT],
    "guest": [Sender.LISTED, Sender.ADMITTED],
    "dealer": [Sender.LISTED, Sender.DEALER],
}
LETTERS = {
    Route.SUCCESSION: "S",
    Route.FROM_PEER: "P",
    Route.FROM_DEALER: "F",
    Route.TO_DEALER: "T",
    Route.HOLD: "h",
    Route.DROP: "-",
}

# A letter for each role, from JOINING to GONE, and a dot where the message is refused.
PINNED = """
                                                  stranger  shut out  guest     dealer
succession                                        SSSSSS-   SSSSSS-   SSSSSS-   SSSSSS-
signal whisper verdict evidence vote farewell     hhhhhh-   hhhhhh-   hPPPPP-   hPPPPP-
roster turned_away fetch                          ......-   ......-   ......-   FFFFFF-
charter pledges update refusal books              ......-   ......-   ......-   .FFFFF-
appointed unseal                                  ......-   ......-   ......-   .FFFFF-
leaves                                            ..T----   ..T----   ..T----   .FT----
unsealed                                          ..T----   ..T----   ..T----   ..T----
join                                              ..-TTT-   ..-TTT-   ..-TTT-   ..-TTT-
hail                                              ..T...-   ..T----   ..TTTT-   ..T...-
take_seats                                        ..-...-   ..-...-   ..-TTT-   ..-...-
pledge share                                      ..-...-   ..-...-   ..-.T--   ..-...-
intent                                            ..-...-   ..-...-   ..-..T-   ..-...-
stored                                            ..-...-   ..-...-   ..---T-   ..-...-
bot_played boarded reseated                       ......-   ......-   ......-   ......-
"""


def letter(role, kind, sender):
    try:
        return LETTERS[route(role, Mock(kind), [Sender.ANYBODY, *sender])]
    except Rejected:
        return "."


def test_every_message_from_every_sender_in_every_role_goes_the_pinned_way():
    rows = [line.split() for line in PINNED.strip().splitlines()[1:]]
    found = {
        kind.type: ["".join(letter(role, kind, it) for role in Role) for it in SENDERS.values()]
        for kind in Message.__subclasses__()
        if kind.__module__.startswith("kraken_table.")
    }
    assert found == {kind: row[-4:] for row in rows for kind in row[:-4]}


def test_a_phone_goes_through_every_role():
    net = Network.seated([["A"], ["B"]])
    phone = net.join()
    roles = [phone.peer.role]

    def after(deed):
        deed()
        net.deliver()
        roles.append(phone.peer.role)

    def win_a_vote_whose_last_voter_then_sleeps():
        phone.propose_dealer()
        net.deliver()
        net.host.vote(phone.motions[0].id, agree=True)
        net.asleep.update(net.members[:2])

    after(lambda: phone.take_seats(["C"]))
    after(win_a_vote_whose_last_voter_then_sleeps)
    after(lambda: net.asleep.clear() or net.settle(3))
    after(lambda: net.asleep.add(net.host) or phone.start("skiff", {}))
    after(lambda: net.asleep.clear() or net.settle(3))
    after(phone.leave)
    assert roles == [*Role]


def test_a_reload_keeps_the_role():
    net = rowing()
    roles = [net.reload(member).peer.role for member in [*net.members]]
    assert roles == [Role.PLAYING, Role.GUEST, Role.GUEST]


def test_the_role_decides_what_becomes_of_the_same_message():
    net = rowing()
    dealer, guest, other = net.members
    move, late = intent(net, 1, Row(1)), Stored(Epoch(0, dealer.id), b"an old game", 1)
    dealer.end_game()
    for message, to, refused in (
        (late, dealer, []),
        (late, other, [Reason.UNEXPECTED]),
        (move, dealer, [Reason.UNEXPECTED]),
        (Join(dealer.peer.roster.versions), other, [Reason.UNEXPECTED]),
    ):
        say(guest, to, message)
        net.deliver()
        assert refusals(net, to) == refused


def test_a_signal_is_held_until_the_roster_lists_its_sender():
    net = Network.seated([["A"], ["B"]])
    dealer, guest = net.members
    net.asleep.add(dealer)
    newcomer = net.join(guest)
    net.deliver()
    say(newcomer, guest, Signal("early"))
    net.deliver()
    assert net.heard(guest, Signalled) == []
    net.asleep.clear()
    net.until(lambda: newcomer.lobby)
    assert net.heard(guest, Signalled) == [Signalled(newcomer.id, "early")]
