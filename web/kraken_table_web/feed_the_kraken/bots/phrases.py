"""The plain wordings, which every bot has. Those of one topic must have the same parts."""

from kraken_table.bots.feed_the_kraken.words.topics import Topic
from kraken_table_web.text.language import pgettext, worded_once


@worded_once
def phrases() -> dict[Topic, list[str]]:
    return {
        Topic.APPOINT: [
            pgettext("bot speaking", "I make {name} lieutenant and {other} navigator."),
            pgettext("bot speaking", "My lieutenant is {name}, and my navigator is {other}."),
        ],
        Topic.LIEUTENANT: [pgettext("bot speaking", "I make {name} lieutenant.")],
        Topic.NAVIGATOR: [pgettext("bot speaking", "I make {name} navigator.")],
        Topic.RULE_OUT: [
            pgettext("bot speaking", "I rule out {name}."),
            pgettext("bot speaking", "Not you, {name}."),
        ],
        Topic.MERMAID: [
            pgettext("bot speaking", "{name}, look at the last discards and tell us what you see.")
        ],
        Topic.TELESCOPE: [pgettext("bot speaking", "{name}, take the telescope.")],
        Topic.HELD: [
            # Translators: {what} is cards by colour, such as “1 red, 1 blue”.
            pgettext("bot speaking", "I held {what}."),
            pgettext("bot speaking", "My cards were {what}."),
        ],
        Topic.AS_CAPTAIN: [pgettext("bot speaking", "As captain, I drew {what}.")],
        Topic.AS_LIEUTENANT: [pgettext("bot speaking", "As lieutenant, I drew {what}.")],
        Topic.AS_NAVIGATOR: [pgettext("bot speaking", "As navigator, I was handed {what}.")],
        Topic.DISCARDS: [
            pgettext("bot speaking", "The discards were {what}."),
            pgettext("bot speaking", "The Mermaid showed me {what}."),
        ],
        Topic.TOP_CARD: [pgettext("bot speaking", "The top card was {what}.")],
        Topic.CABIN: [
            # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form for after
            # “is”.
            pgettext("bot speaking", "I have seen the cabin: {name} is {what}."),
            pgettext("bot speaking", "My search showed that {name} is {what}."),
        ],
        Topic.ACCUSE: [
            pgettext("bot speaking", "Mark my words: {name} is no Sailor."),
            pgettext("bot speaking", "Keep {name} from the helm. That is no Sailor."),
        ],
        Topic.LASH_NO_SAILOR: [
            pgettext("bot speaking", "The lash showed that {name} is no Sailor.")
        ],
        Topic.I_FOUND_FOE: [pgettext("bot speaking", "I know what I found in {name}’s cabin.")],
        Topic.LIED_OF_ME: [pgettext("bot speaking", "{name} lies about my cabin.")],
        Topic.CONTRADICTS_ME: [
            pgettext("bot speaking", "I know what I held, and {name}’s story is false.")
        ],
        Topic.NAMED: [
            pgettext("bot speaking", "{other} searched {name}’s cabin, and found no Sailor.")
        ],
        Topic.CONTRADICTED: [pgettext("bot speaking", "{name}’s story does not add up.")],
        Topic.PASSED_NO_BLUE: [pgettext("bot speaking", "{name} passed me no blue.")],
        Topic.RED_TWICE: [pgettext("bot speaking", "Red keeps turning up around {name}.")],
        Topic.ACCUSED_ME: [
            pgettext("bot speaking", "{name} points at me to hide."),
            pgettext("bot speaking", "{name} has slandered me."),
        ],
        Topic.STASH: [pgettext("bot speaking", "Why did the Cult arm {name}?")],
        Topic.WENT_RED: [
            pgettext("bot speaking", "Last time, {name}’s team steered red."),
            pgettext("bot speaking", "{name}’s last trip took us west."),
        ],
        Topic.WENT_YELLOW: [pgettext("bot speaking", "Last time, {name}’s team steered yellow.")],
        Topic.ACCUSED: [pgettext("bot speaking", "{other} has accused {name}, and I agree.")],
        Topic.DISTRUST: [
            pgettext("bot speaking", "I do not trust {name}."),
            pgettext("bot speaking", "I have my doubts about {name}."),
        ],
        Topic.I_FOUND_SAILOR: [
            pgettext("bot speaking", "I saw for myself that {name} is a Sailor.")
        ],
        Topic.VOUCHED: [pgettext("bot speaking", "{other} says that {name}’s cabin was clean.")],
        Topic.LASH_NO_PIRATE: [
            pgettext("bot speaking", "The lash showed that {name} is no Pirate.")
        ],
        Topic.BLUE_TWICE: [pgettext("bot speaking", "{name} keeps steering blue.")],
        Topic.WENT_BLUE: [pgettext("bot speaking", "Last time, {name}’s team steered blue.")],
        Topic.ANOTHER_CHANCE: [pgettext("bot speaking", "{name} deserves another chance.")],
        Topic.TRUST: [pgettext("bot speaking", "I trust {name}.")],
        Topic.RELENT: [
            pgettext("bot speaking", "I was too hard on {name}."),
            pgettext("bot speaking", "I may have misjudged {name}."),
        ],
        Topic.TURN: [
            pgettext("bot speaking", "I was wrong to speak up for {name}."),
            pgettext("bot speaking", "I have changed my mind about {name}."),
        ],
        Topic.RECANT: [pgettext("bot speaking", "Forget what I said of {name}’s cabin.")],
        Topic.NO_CHOICE: [
            pgettext("bot speaking", "I still doubt {name}, but I have nobody better.")
        ],
        Topic.CONSULTED: [pgettext("bot speaking", "The Consultant chose {name}. I did not.")],
        Topic.SAME_OFFICERS: [
            pgettext("bot speaking", "Yes, I rose against this pair. They may do better under me.")
        ],
        Topic.UNTESTED: [
            pgettext("bot speaking", "Let us see how {name} steers."),
            pgettext("bot speaking", "It is time that we tried {name}."),
        ],
        Topic.MY_TURN: [
            pgettext("bot speaking", "I would rather have the helm myself."),
            pgettext("bot speaking", "That hat would suit me."),
        ],
        Topic.TEST_THE_WATER: [
            pgettext("bot speaking", "One gun, to test the water."),
            pgettext("bot speaking", "Call it a warning shot."),
        ],
        Topic.GOADED: [pgettext("bot speaking", "The Agitator forced my hand.")],
        Topic.DENY: [pgettext("bot speaking", "Me? I am a Sailor, {name}. Watch how I steer.")],
        Topic.THANK: [pgettext("bot speaking", "Thank you, {name}. Now they all know.")],
        Topic.CALL_LIE: [pgettext("bot speaking", "That is a lie, {name}!")],
        Topic.FITS: [pgettext("bot speaking", "That fits what I held, {name}.")],
        Topic.MISFIT: [
            pgettext("bot speaking", "That does not fit what I held, {name}. Somebody is lying.")
        ],
        Topic.SURE_OF_NOBODY: [pgettext("bot speaking", "I am sure of nobody just now.")],
        Topic.SUSPECT_NOBODY: [pgettext("bot speaking", "I have no name to give you yet.")],
        Topic.HUNCH: [pgettext("bot speaking", "Call it a hunch.")],
        Topic.WHEN: [pgettext("bot speaking", "That was in round {number}.")],
        Topic.NO_CARDS_YET: [pgettext("bot speaking", "I have not held a card yet.")],
        Topic.NO_COMMENT: [pgettext("bot speaking", "I am keeping that to myself.")],
        Topic.ASKED_AGAIN: [pgettext("bot speaking", "You have asked me that before.")],
        Topic.SIGNATURE: [pgettext("bot speaking", "So says {name}, in round {number}.")],
    }
