"""Sentences that name a good. Each has its own, as articles, cases and pronouns follow the noun."""

from kraken_table.kraken_wind.pieces import Good
from kraken_table_web.text.language import _, ngettext


def island(good: Good, stock: int) -> str:
    if not stock:
        return {
            Good.BARREL: _("An island, bare of barrels."),
            Good.CRATE: _("An island, bare of crates."),
            Good.BASKET: _("An island, bare of baskets."),
        }[good]
    return {
        Good.BARREL: ngettext(
            "An island with {count} barrel.", "An island with {count} barrels.", stock
        ),
        Good.CRATE: ngettext(
            "An island with {count} crate.", "An island with {count} crates.", stock
        ),
        Good.BASKET: ngettext(
            "An island with {count} basket.", "An island with {count} baskets.", stock
        ),
    }[good].format(count=stock)


def island_loves(good: Good) -> str:
    return {
        Good.BARREL: _("It loves barrels, and pays 2 gold each."),
        Good.CRATE: _("It loves crates, and pays 2 gold each."),
        Good.BASKET: _("It loves baskets, and pays 2 gold each."),
    }[good]


def loves(good: Good) -> str:
    return {
        Good.BARREL: _("Loves barrels"),
        Good.CRATE: _("Loves crates"),
        Good.BASKET: _("Loves baskets"),
    }[good]


def gathers(good: Good, *, you: bool) -> str:
    if you:
        return {
            Good.BARREL: _("You gather 1 barrel."),
            Good.CRATE: _("You gather 1 crate."),
            Good.BASKET: _("You gather 1 basket."),
        }[good]
    return {
        Good.BARREL: _("{name} gathers 1 barrel."),
        Good.CRATE: _("{name} gathers 1 crate."),
        Good.BASKET: _("{name} gathers 1 basket."),
    }[good]


def sells(good: Good, gold: int, *, you: bool) -> str:
    if you:
        return {
            Good.BARREL: ngettext(
                "You sell 1 barrel for {count} gold.", "You sell 1 barrel for {count} gold.", gold
            ),
            Good.CRATE: ngettext(
                "You sell 1 crate for {count} gold.", "You sell 1 crate for {count} gold.", gold
            ),
            Good.BASKET: ngettext(
                "You sell 1 basket for {count} gold.", "You sell 1 basket for {count} gold.", gold
            ),
        }[good]
    return {
        Good.BARREL: ngettext(
            "{name} sells 1 barrel for {count} gold.",
            "{name} sells 1 barrel for {count} gold.",
            gold,
        ),
        Good.CRATE: ngettext(
            "{name} sells 1 crate for {count} gold.", "{name} sells 1 crate for {count} gold.", gold
        ),
        Good.BASKET: ngettext(
            "{name} sells 1 basket for {count} gold.",
            "{name} sells 1 basket for {count} gold.",
            gold,
        ),
    }[good]


def may_gather(good: Good, room: int) -> str:
    if room == 1:
        return {
            Good.BARREL: _("Gather barrels here, for one action. Your hold has room for one more."),
            Good.CRATE: _("Gather crates here, for one action. Your hold has room for one more."),
            Good.BASKET: _("Gather baskets here, for one action. Your hold has room for one more."),
        }[good]
    return {
        Good.BARREL: _(
            "Gather barrels here, for one action each. Your hold has room for two goods."
        ),
        Good.CRATE: _("Gather crates here, for one action each. Your hold has room for two goods."),
        Good.BASKET: _(
            "Gather baskets here, for one action each. Your hold has room for two goods."
        ),
    }[good]


def may_sell(good: Good) -> str:
    return {
        Good.BARREL: _("This island loves barrels! Sell them here for 2 gold each."),
        Good.CRATE: _("This island loves crates! Sell them here for 2 gold each."),
        Good.BASKET: _("This island loves baskets! Sell them here for 2 gold each."),
    }[good]


def sell_in_port(good: Good) -> str:
    return {
        Good.BARREL: _("Sell 1 barrel here. A better price is not worth the voyage."),
        Good.CRATE: _("Sell 1 crate here. A better price is not worth the voyage."),
        Good.BASKET: _("Sell 1 basket here. A better price is not worth the voyage."),
    }[good]


def sell_here(good: Good) -> str:
    return {
        Good.BARREL: _("Sell here: this island loves barrels, and nobody pays more."),
        Good.CRATE: _("Sell here: this island loves crates, and nobody pays more."),
        Good.BASKET: _("Sell here: this island loves baskets, and nobody pays more."),
    }[good]


def sell_at_the_flag(good: Good) -> str:
    return {
        Good.BARREL: _("The flagged island loves your barrels."),
        Good.CRATE: _("The flagged island loves your crates."),
        Good.BASKET: _("The flagged island loves your baskets."),
    }[good]


def gather_at_the_flag(good: Good) -> str:
    return {
        Good.BARREL: _("The flagged island has barrels to gather."),
        Good.CRATE: _("The flagged island has crates to gather."),
        Good.BASKET: _("The flagged island has baskets to gather."),
    }[good]
