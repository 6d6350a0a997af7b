"""A hint in words."""

from kraken_table.bots.kraken_wind.hints import Aim, Hint
from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Sail, Trade
from kraken_table.kraken_wind.hexes import PORT, direction_of
from kraken_table.kraken_wind.position import Position, Turn
from kraken_table.kraken_wind.turns import free_step, orders
from kraken_table_web.text.language import _, prose

from . import goods, words


def advice(hint: Hint, now: Position, turn: Turn) -> str:
    at = now.ships[turn.seat].at
    match hint.order:
        case Sail(to):
            order = _("Sail {way}, free.") if to == free_step(now, turn) else _("Sail {way}.")
            return prose(order.format(way=words.bearing(direction_of(at, to))), _errand(hint, now))
        case Gather():
            return _("Gather here, before a rival does. The right island pays 2 gold for it.")
        case Trade(good) if at == PORT:
            return goods.sell_in_port(good)
        case Trade(good):
            return goods.sell_here(good)
        case Bank():
            return _("Bank your gold, so that no tentacle can take it.")
    legal = orders(now, turn)
    if any(isinstance(order, Sail) for order in legal):
        return _("End your turn here. Sailing on would gain too little for the risk.")
    if legal != (EndTurn(),):
        return _("End your turn. You cannot sail, and nothing else is worth doing.")
    return _("End your turn: there is nothing more that you can do.")


def _errand(hint: Hint, now: Position) -> str:
    if hint.goal is None:
        return _("This turn can end where a tentacle is less likely to land.")
    if hint.goal == PORT:
        if hint.aim is Aim.BANK:
            return _("Make for the port, to bank your gold.")
        return _("Make for the port, to sell your cargo there.")
    tile = now.tiles[hint.goal]
    if hint.aim is Aim.SELL and tile.loves:
        return goods.sell_at_the_flag(tile.loves)
    assert tile.makes
    return goods.gather_at_the_flag(tile.makes)
