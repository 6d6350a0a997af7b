"""Putting a rigged game to a bot."""

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.pieces import Color, Faction, Secret

GAME = "feed-the-kraken"


def choices(level, rig, seat):
    """All that a bot of that level might do there, of what is due."""
    bot, view = kt.bot(GAME, level=level, seed=0), rig.view(seat)
    return {bot.choose(view, rig.ask.due[seat]) for _ in range(20)}


def volunteered(rig, seat, level="hard"):
    return kt.bot(GAME, level, seed=0).volunteer(rig.view(seat), rig.legal_actions(seat))


def hand(*colors):
    return do.Claim(Secret.HAND, tuple(sorted(map(Color, colors), key=list(Color).index)))


def cabin(faction):
    return do.Claim(Secret.CABIN, faction=Faction(faction))


def say(rig, talk):
    for seat, action in talk.items():
        rig.apply(seat, action)
    return rig
