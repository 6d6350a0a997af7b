"""Every game's updates fit the padding that its rules declare. One that does not is never sent."""

from dataclasses import replace
from random import Random

import pytest

from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Padding
from kraken_table.games import GAMES
from kraken_table.table.game.fair_deal import fingerprint
from kraken_table.table.game.updates import UpdateWriter
from kraken_table.table.messages.encoding import PaddingExceeded, pack, room_for_entries
from kraken_table.table.messages.lobby import MAX_NAME
from kraken_table.table.messages.recovery import (
    Consent,
    LogEntries,
    LogEntry,
    Proposal,
    Reseated,
    Transfer,
)
from kraken_table.table.messages.signing import Signed
from kraken_table.table.messages.types import Charter, Epoch, Intent, Place, Wish
from tests.conformance.games import random_move

from .network import Network
from .simulation import skiff
from .tables import addressed


def charter_of(rules, seats, begun_as=None):
    options = rules.settle(len(seats), {})
    charter = Charter(2, "A", 1, (), seats, rules.name, rules.version, options, begun_as)
    vars(charter)["keys"] = dict.fromkeys("ABC")
    return charter


def fullest_updates(game, seed, moves=300):
    """The most seats, with names that do not compress. Phone A holds one, and B all the rest.

    Now and then the two swap, or the game is spread afresh: either sends all that a seat knows.
    """
    rules, random = GAMES[game], Random(seed)
    letters = [chr(letter) for letter in range(0x20000, 0x2A000)]
    names = ["".join(random.sample(letters, MAX_NAME)) for _ in range(rules.seats[-1])]
    seats = tuple(Place(name, "B" if seat else "A") for seat, name in enumerate(names))
    charter = charter_of(rules, seats)
    writer = UpdateWriter(charter, str(seed))
    referee = writer.runner.referee
    yield from addressed(writer.deal(), charter, writer)
    for number in range(1, moves):
        seat, action = random_move(referee, random)
        if action.type in ("end", "finish") and number < moves - 20:
            continue
        places, tenures = writer.participants.seats, writer.participants.tenures
        at = seat, writer._prompt, number
        steps = [Intent(charter.digest, *at, Wish.PLAY, to_json(action), tenures[seat])]
        if number % 30 == 0:
            other = {"A": "B", "B": "A"}
            swap = [Transfer(at, other[it.phone], "", tenures[at]) for at, it in enumerate(places)]
            steps.append(Reseated(Consent(Proposal("", "A", 0, charter.digest, tuple(swap)), ())))
        if number % 70 == 0:
            record = writer.runner.record()
            spread = charter_of(rules, seats, fingerprint(record))
            again = UpdateWriter(spread, "", record)
            yield from addressed(again.deal(), spread, again)
        for step in steps:
            yield from addressed(writer.take(step), charter, writer)
            if referee.outcome:
                return


@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_updates_fit(game):
    for envelope in fullest_updates(game, seed=0, moves=100):
        assert len(pack(Signed(envelope.message, bytes(64)), envelope.size)) == envelope.size


@pytest.mark.parametrize("sealed_bytes", [72, 328, 552, 9000])
@pytest.mark.parametrize("count", [1, 2, 11])
def test_log_entries_fit_however_they_compress(sealed_bytes, count):
    random = Random(0)
    for start in range(30):
        epoch, *epochs = (Epoch(99, random.randbytes(16).hex()) for _ in range(count + 1))
        entries = tuple(LogEntry(it, random.randbytes(sealed_bytes)) for it in epochs)
        message = LogEntries(epoch, random.randbytes(32), start, entries)
        assert len(Signed(message, bytes(64)).zipped) < room_for_entries(message) - 8


def test_an_update_that_outgrows_its_padding_is_an_error(skiff_game, monkeypatch):
    monkeypatch.setitem(GAMES, skiff.NAME, replace(skiff.RULES, padding=Padding(0, 0, 0)))
    secret = Random(0).randbytes(2000).hex()
    view = skiff.View(None, (), (secret,))
    monkeypatch.setattr(
        skiff.Skiff, "view", lambda _, seat, *_step: view if seat == 1 else skiff.View(None, (), ())
    )
    net = Network.seated([["Ann"], ["Ben"]])
    with pytest.raises(PaddingExceeded, match="skiff"):
        net.start(skiff.NAME)
    net.settle(5)
    assert net.members[1].game is None
    net.host.end_game()
    net.settle()
    assert not net.members[1].lobby.playing


def test_the_seats_that_rules_declare_are_enforced(skiff_game, monkeypatch):
    monkeypatch.setitem(GAMES, skiff.NAME, replace(skiff.RULES, seats=range(3, 5)))
    with pytest.raises(BadOptions, match="skiff takes 3 to 4 players, not 2"):
        Network.seated([["Ann"], ["Ben"]]).start(skiff.NAME)
