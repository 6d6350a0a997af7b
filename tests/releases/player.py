"""What a test does with a phone, in plain data, by calls that every release has.

Run as a program, it does so for whichever engine is on its path: see RemoteEngine.
"""

import json
import pickle
import sys
from dataclasses import astuple
from importlib import import_module
from random import Random

from nacl import bindings

import kraken_table
from kraken_table.core.codec import dump
from kraken_table.core.rules import Action
from kraken_table.table.crypto import KeyPair
from kraken_table.table.member import Member
from kraken_table_cli.sodium import Sodium
from kraken_table_cli.verification import describe, verify_file

from .shapes import shapes

_members = {}


def seats(member):
    return [place.name for place in member.lobby.seats] if member.lobby else []


def is_dealer(member):
    return member.is_dealer


def public(member):
    """What every phone must agree on."""
    if member.game:
        sight = member.game.phone.sight()
        shown = [sight.view, sight.names, sight.notices, sight.outcome, member.game.holders]
        return json.loads(dump(shown).replace(',"novelty":1', ""))  # see add_fields()
    return None


def is_over(member):
    return member.game.phone.sight().outcome is not None


def confirmations(member):
    return len(getattr(member.game.audit, "confirmed_by", ()))


def export(member):
    return member.game.export()


def move(member, seed):
    """One at most, at random: mostly what is due, now and then an offer, a peek or an undo."""
    phone, random = member.game.phone, Random(seed)
    if bots := next(filter(None, phone.ponder()), None):
        return phone.play_bot(bots)
    for seat in phone.seats:
        sight, roll = phone.sight(seat), random.random()
        if roll < 0.005:
            return phone.peek(seat)
        if roll < 0.05 and sight.can_undo:
            return phone.undo()
        if sight.legal and (seat in sight.waiting_on or roll < 0.1):
            kind = random.choice(sorted({action.type for action in sight.legal}))
            return phone.play(seat, random.choice([it for it in sight.legal if it.type == kind]))
    return None


def agree(member):
    for motion in member.motions:
        if motion.asks_us:
            member.vote(motion.id, agree=True)


def verify(path):
    return [*describe(verify_file(path))]


# Only for the other process


def engine_file():
    return kraken_table.__file__


def released_shapes():
    updates = import_module("kraken_table.table.protocol.croupier")
    return shapes(updates.Message, updates.Public)


def add_fields():
    """As a later release might, to each message, to each event of a log, and to each patch."""
    codec, updates = map(
        import_module, ("kraken_table.core.codec", "kraken_table.table.game.updates")
    )
    make_writer, diff = codec.make_dict_unstructure_fn, updates.diff

    def novel_writer(kind, converter):
        write = make_writer(kind, converter)
        return write if issubclass(kind, Action) else lambda it: {**write(it), "novelty": 1}

    def novel(patch):
        if not isinstance(patch, dict):
            return patch
        inner = {key: novel(patch[key]) for key in patch.keys() & {"view", "own"}}
        return {**patch, **inner, "novelty": [1]}

    codec.make_dict_unstructure_fn = novel_writer
    updates.diff = lambda old, new: novel(diff(old, new))


def new_member(role, seed):
    """With repeatable keys, so that a test plays the same game each time."""
    crypto = Sodium()
    crypto.random = random = Random(seed).randbytes
    crypto.signing_keys = lambda: KeyPair(*bindings.crypto_sign_seed_keypair(random(32)))
    crypto.box_keys = lambda: KeyPair(*bindings.crypto_box_seed_keypair(random(32)))
    member = getattr(Member, role)(crypto)
    _members[member.id] = member
    return member.id


def call(member, method, *arguments):
    getattr(member, method)(*arguments)


def drain(member):
    """Events only as text, since the other engine's classes may differ."""
    items = [(type(item).__name__, item) for item in member.drain()]
    return [
        (kind, astuple(item) if kind in ("Send", "Store", "Forget") else repr(item))
        for kind, item in items
    ]


if __name__ == "__main__":
    while sys.stdin.buffer.peek(1):
        phone, function, given = pickle.load(sys.stdin.buffer)
        result = globals()[function](*([_members[phone]] if phone else []), *given)
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()
