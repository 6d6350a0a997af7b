"""Ready-made tables, and ways to say what an honest phone would not."""

from dataclasses import replace

from kraken_table.core.codec import to_json
from kraken_table.table.events import Refused
from kraken_table.table.messages.encoding import Envelope, address
from kraken_table.table.messages.types import Intent, Wish

from .network import Network

CREW = (["Ann"], ["Ben", "Cy"], ["Di"], ["Ed"])


def addressed(updates, charter, writer):
    return (address(it, charter, writer.question(it.to)) for it in updates)


def lobby(**conditions):
    """Ann deals. Ed's phone reaches hers only through Di's."""
    return Network.seated(CREW, via=lambda index: 2 if index == 3 else 0, **conditions)


def voyage(step=None, *, characters=False, **conditions):
    net = lobby(**conditions)
    net.start(characters=characters)
    if step:
        net.play_to(step)
    return net


def rowing(*names):
    """A phone each, all linked, at the small game of the simulation."""
    net = Network.seated([[name] for name in names or "ABC"])
    net.link_all()
    net.start("skiff")
    return net


def bidder(net):
    """A seat that is due, on a guest's phone."""
    return next(seat for seat in net.sight(0).waiting_on if seat != 0)


def holder(net, seat):
    return next(member for member in net.members if seat in member.game.phone.seats)


def session(net):
    return net.host.peer.session


def referee(net):
    return session(net).update_writer.runner.referee


def say(member, to, message):
    member.mailbox.post(Envelope((to.id,), message))


def intent(net, seat, action, /, **changes):
    """What the seat's own phone would sign next."""
    phone = net.phone_of(seat)
    game, prompt = bytes.fromhex(net.host.game.id), phone.public.prompt
    honest = Intent(game, seat, prompt, phone.counters[seat] + 1, Wish.PLAY, to_json(action))
    return replace(honest, **changes)


def refusals(net, member):
    return [event.reason for event in net.heard(member, Refused)]


def sights(member):
    game = member.game
    return game and ([game.phone.sight(seat) for seat in (None, *game.phone.seats)], game.audit)


def everything_shown(net):
    return [(member.lobby, sights(member)) for member in net.members]
