"""A bot's reason for a bid or an appointment, in its own words."""

from kraken_table.bots.feed_the_kraken.reasons import Ground, Reason
from kraken_table_web.language import _

from ..story import Story


def in_words(story: Story, reason: Reason) -> str:
    sentence = {
        Ground.CALLED_ME_OUT: _("{name} has slandered me."),
        Ground.NO_SAILOR: _("The lash showed that {name} is no Sailor."),
        Ground.NAMED: _("We heard what was in {name}’s cabin."),
        Ground.CONTRADICTED: _("{name}’s story does not add up."),
        Ground.RED_TWICE: _("Red keeps turning up around {name}."),
        Ground.WENT_RED: _("Last time, {name}’s team steered red."),
        Ground.WENT_YELLOW: _("Last time, {name}’s team steered yellow."),
        Ground.ACCUSED: _("There is talk about {name}."),
        Ground.UNTESTED: _("We know nothing about {name}."),
        Ground.VOUCHED_FOR: _("{name}’s cabin was clean."),
        Ground.NO_PIRATE: _("The lash showed that {name} is no Pirate."),
        Ground.BLUE_TWICE: _("{name} keeps steering blue."),
        Ground.WENT_BLUE: _("Last time, {name}’s team steered blue."),
        Ground.FRESH_HANDS: _("Let us see how {name} steers."),
        Ground.SECOND_CHANCE: _("{name} deserves another chance."),
        Ground.MY_TURN: _("I would rather have the helm myself."),
        Ground.ON_THE_TEAM: _("I am content with my post."),
        Ground.KEEPING_GUNS: _("I am saving my guns."),
        Ground.NO_GUNS: _("I have no gun to raise."),
        Ground.GOADED: _("The Agitator forced my hand."),
    }[reason.ground]
    return story.about(sentence, name=reason.seat or 0)
