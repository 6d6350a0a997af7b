"""Each named bot's own wordings. An aside may follow any move, so it says nothing of the game."""

from kraken_table.bots.feed_the_kraken.words.topics import Topic
from kraken_table_web.text.language import pgettext, worded_once


@worded_once
def voices() -> dict[str, dict[Topic, list[str]]]:
    return {
        "Rowbot": {
            # Translators: Rowbot is a rowing coach. Carry each voice over, not its words.
            Topic.APPOINT: [
                pgettext("Rowbot", "Oars out! {name} is lieutenant, and {other} navigates!")
            ],
            Topic.HELD: [
                pgettext("Rowbot", "I pulled {what}, and I pulled hard!"),
                pgettext("Rowbot", "Listen up, team: I had {what}!"),
            ],
            Topic.ACCUSE: [
                pgettext("Rowbot", "{name} is rowing backwards! That is no Sailor!"),
                pgettext("Rowbot", "Out of my boat, {name}! You are no Sailor!"),
            ],
            Topic.TRUST: [pgettext("Rowbot", "{name} pulls a good oar!")],
            Topic.DISTRUST: [pgettext("Rowbot", "{name} is out of stroke!")],
            Topic.MY_TURN: [pgettext("Rowbot", "Move over! I will call the stroke!")],
            Topic.DENY: [pgettext("Rowbot", "Look at these blisters, {name}! I am a Sailor!")],
            Topic.ASKED_AGAIN: [pgettext("Rowbot", "Less talk, more rowing!")],
            Topic.ASIDE: [
                pgettext("Rowbot", "And heave!"),
                pgettext("Rowbot", "Backs into it, everybody!"),
                pgettext("Rowbot", "Feel the burn!"),
            ],
        },
        "Tugbot": {
            # Translators: Tugbot is laconic, and tired.
            Topic.APPOINT: [
                pgettext("Tugbot", "{name}, lieutenant. {other}, navigator. Slowly, now.")
            ],
            Topic.HELD: [
                pgettext("Tugbot", "Had {what}. Heavy."),
                pgettext("Tugbot", "Hauled {what}."),
            ],
            Topic.ACCUSE: [pgettext("Tugbot", "{name}. No Sailor. Pity.")],
            Topic.TRUST: [pgettext("Tugbot", "{name} will do.")],
            Topic.DISTRUST: [pgettext("Tugbot", "{name} drags.")],
            Topic.MY_TURN: [pgettext("Tugbot", "Fine. I will pull.")],
            Topic.DENY: [pgettext("Tugbot", "Nope, {name}.")],
            Topic.ASKED_AGAIN: [pgettext("Tugbot", "Still.")],
            Topic.ASIDE: [pgettext("Tugbot", "Long day."), pgettext("Tugbot", "Toot.")],
        },
        "Halibot": {
            # Translators: Halibot is gloomy.
            Topic.APPOINT: [
                pgettext(
                    "Halibot",
                    "{name} as lieutenant, {other} as navigator, for all the good it will do.",
                )
            ],
            Topic.HELD: [
                pgettext("Halibot", "I had {what}, not that anybody cares."),
                pgettext("Halibot", "It was {what} for me. It would be."),
            ],
            Topic.ACCUSE: [
                pgettext("Halibot", "{name} is no Sailor. I feared as much."),
                pgettext("Halibot", "{name} is no Sailor, and we shall all drown."),
            ],
            Topic.TRUST: [pgettext("Halibot", "{name} may disappoint me least.")],
            Topic.DISTRUST: [pgettext("Halibot", "{name} gives me a sinking feeling.")],
            Topic.MY_TURN: [pgettext("Halibot", "If we must sink, let me do the steering.")],
            Topic.DENY: [pgettext("Halibot", "Of course, {name}. Blame the poor Sailor.")],
            Topic.ASKED_AGAIN: [pgettext("Halibot", "Asking again will not make it better.")],
            Topic.ASIDE: [
                pgettext("Halibot", "It will all end in brine."),
                pgettext("Halibot", "I miss the sea bed."),
                pgettext("Halibot", "And now it looks like rain."),
            ],
        },
        "Barnabot": {
            # Translators: Barnabot is gruff.
            Topic.APPOINT: [
                pgettext("Barnabot", "Lieutenant {name}. Navigator {other}. No arguing.")
            ],
            Topic.HELD: [pgettext("Barnabot", "Got {what}. So what?")],
            Topic.ACCUSE: [
                pgettext("Barnabot", "{name}, a Sailor? Bilge!"),
                pgettext("Barnabot", "Scrape {name} off. No Sailor."),
            ],
            Topic.TRUST: [pgettext("Barnabot", "I stick with {name}.")],
            Topic.DISTRUST: [pgettext("Barnabot", "{name} stinks.")],
            Topic.MY_TURN: [pgettext("Barnabot", "My helm. Shove off.")],
            Topic.DENY: [pgettext("Barnabot", "Bilge, {name}.")],
            Topic.ASKED_AGAIN: [pgettext("Barnabot", "Wash your ears.")],
            Topic.ASIDE: [pgettext("Barnabot", "Bah."), pgettext("Barnabot", "Now go away.")],
        },
        "Jollybot": {
            # Translators: Jollybot is chirpy.
            Topic.APPOINT: [
                pgettext("Jollybot", "Ooh, {name} for lieutenant and {other} for navigator!")
            ],
            Topic.HELD: [
                pgettext("Jollybot", "Guess what? I had {what}!"),
                pgettext("Jollybot", "I got {what}! Such pretty cards!"),
            ],
            Topic.ACCUSE: [
                pgettext("Jollybot", "Plot twist! {name} is no Sailor!"),
                pgettext("Jollybot", "No hard feelings, {name}, but you are no Sailor!"),
            ],
            Topic.TRUST: [pgettext("Jollybot", "{name} is an absolute treasure!")],
            Topic.DISTRUST: [pgettext("Jollybot", "{name} is up to something! How thrilling!")],
            Topic.MY_TURN: [pgettext("Jollybot", "My turn with the hat, my turn!")],
            Topic.DENY: [pgettext("Jollybot", "Good one, {name}! But I am a Sailor!")],
            Topic.ASKED_AGAIN: [pgettext("Jollybot", "Ask me again, this is fun!")],
            Topic.ASIDE: [
                pgettext("Jollybot", "Best voyage ever!"),
                pgettext("Jollybot", "Who wants a shanty?"),
                pgettext("Jollybot", "Oh look, a dolphin!"),
            ],
        },
        "Lifebot": {
            # Translators: Lifebot is a safety officer.
            Topic.APPOINT: [
                pgettext(
                    "Lifebot",
                    "{name} is lieutenant and {other} is navigator. Life jackets on, please.",
                )
            ],
            Topic.HELD: [
                pgettext("Lifebot", "I held {what}, with both hands, as trained."),
                pgettext("Lifebot", "For the accident book: I had {what}."),
            ],
            Topic.ACCUSE: [
                pgettext("Lifebot", "This is not a drill: {name} is no Sailor."),
                pgettext("Lifebot", "Please stay calm, but {name} is no Sailor."),
            ],
            Topic.TRUST: [pgettext("Lifebot", "{name} meets my safety standards.")],
            Topic.DISTRUST: [pgettext("Lifebot", "I must report {name} as a hazard.")],
            Topic.MY_TURN: [pgettext("Lifebot", "I should take the helm, purely as a precaution.")],
            Topic.DENY: [pgettext("Lifebot", "False alarm, {name}. I am a Sailor.")],
            Topic.ASKED_AGAIN: [pgettext("Lifebot", "It is wise to check twice.")],
            Topic.ASIDE: [
                pgettext("Lifebot", "Mind the wet deck."),
                pgettext("Lifebot", "Your nearest exit is the sea."),
                pgettext("Lifebot", "No running near the Kraken."),
            ],
        },
        "Steambot": {
            # Translators: Steambot is pompous.
            Topic.APPOINT: [
                pgettext(
                    "Steambot", "It pleases me to name {name} lieutenant and {other} navigator."
                )
            ],
            Topic.HELD: [
                pgettext("Steambot", "Let history record that I held {what}."),
                pgettext("Steambot", "I was dealt {what}, and bore it magnificently."),
            ],
            Topic.ACCUSE: [
                pgettext("Steambot", "I hereby pronounce {name} no Sailor."),
                pgettext("Steambot", "A Sailor, {name}? Preposterous!"),
            ],
            Topic.TRUST: [pgettext("Steambot", "{name} enjoys my gracious favour.")],
            Topic.DISTRUST: [pgettext("Steambot", "{name} makes my boiler seethe.")],
            Topic.MY_TURN: [pgettext("Steambot", "This ship deserves greatness. I am available.")],
            Topic.DENY: [
                pgettext("Steambot", "How dare you, {name}! I am the finest Sailor afloat.")
            ],
            Topic.ASKED_AGAIN: [pgettext("Steambot", "An encore? Naturally.")],
            Topic.ASIDE: [
                pgettext("Steambot", "You may applaud."),
                pgettext("Steambot", "This will be in my memoirs."),
                pgettext("Steambot", "Somebody polish my funnel."),
            ],
        },
        "Ferrybot": {
            # Translators: Ferrybot makes the announcements on a ferry.
            Topic.APPOINT: [
                pgettext(
                    "Ferrybot",
                    "On this crossing, your lieutenant is {name} and your navigator is {other}.",
                )
            ],
            Topic.HELD: [
                pgettext("Ferrybot", "Passengers are advised that I held {what}."),
                pgettext("Ferrybot", "This service was carrying {what}."),
            ],
            Topic.ACCUSE: [
                pgettext("Ferrybot", "We regret to announce that {name} is no Sailor."),
                pgettext("Ferrybot", "Would {name}, who is no Sailor, please come to the plank?"),
            ],
            Topic.TRUST: [pgettext("Ferrybot", "{name} has a valid ticket.")],
            Topic.DISTRUST: [pgettext("Ferrybot", "Please do not leave {name} unattended.")],
            Topic.MY_TURN: [pgettext("Ferrybot", "A replacement captain is standing by.")],
            Topic.DENY: [
                pgettext("Ferrybot", "Complaints go to the lower deck, {name}. I am a Sailor.")
            ],
            Topic.ASKED_AGAIN: [pgettext("Ferrybot", "This was a repeat announcement.")],
            Topic.ASIDE: [
                pgettext("Ferrybot", "The buffet is now closed."),
                pgettext("Ferrybot", "We apologise for any tentacles."),
                pgettext("Ferrybot", "Thank you for sailing with us."),
            ],
        },
        "Keelbot": {
            # Translators: Keelbot is an oracle of the deep.
            Topic.APPOINT: [
                pgettext("Keelbot", "The tide brings Lieutenant {name} and Navigator {other}.")
            ],
            Topic.HELD: [pgettext("Keelbot", "The deep gave me {what}.")],
            Topic.ACCUSE: [pgettext("Keelbot", "The water knows: {name} is no Sailor.")],
            Topic.TRUST: [pgettext("Keelbot", "{name} runs true.")],
            Topic.DISTRUST: [pgettext("Keelbot", "{name} is dark water.")],
            Topic.MY_TURN: [pgettext("Keelbot", "Tides turn. Captains too.")],
            Topic.DENY: [pgettext("Keelbot", "Look deeper, {name}.")],
            Topic.ASKED_AGAIN: [pgettext("Keelbot", "An echo.")],
            Topic.ASIDE: [
                pgettext("Keelbot", "So it flows."),
                pgettext("Keelbot", "Something listens."),
                pgettext("Keelbot", "Hush."),
            ],
        },
        "Mailbot": {
            # Translators: Mailbot is postal.
            Topic.APPOINT: [
                pgettext(
                    "Mailbot",
                    "Two letters of appointment: Lieutenant {name} and Navigator {other}.",
                )
            ],
            Topic.HELD: [
                pgettext("Mailbot", "Dear all, I held {what}. Kind regards."),
                pgettext("Mailbot", "Contents of my parcel: {what}."),
            ],
            Topic.ACCUSE: [
                pgettext("Mailbot", "Return to sender: {name} is no Sailor."),
                pgettext("Mailbot", "Dear {name}, you are no Sailor. Yours sincerely."),
            ],
            Topic.TRUST: [pgettext("Mailbot", "{name} is first class.")],
            Topic.DISTRUST: [pgettext("Mailbot", "{name} is a parcel that ticks.")],
            Topic.MY_TURN: [pgettext("Mailbot", "Please forward the helm to me.")],
            Topic.DENY: [pgettext("Mailbot", "Wrong address, {name}. A Sailor lives here.")],
            Topic.ASKED_AGAIN: [pgettext("Mailbot", "See my previous letter.")],
            Topic.ASIDE: [
                pgettext("Mailbot", "Sign here, please."),
                pgettext("Mailbot", "PS: Wish you were here."),
                pgettext("Mailbot", "Postage is due on that."),
            ],
        },
        "Dockbot": {
            # Translators: Dockbot is a foreman on the quay.
            Topic.APPOINT: [
                pgettext("Dockbot", "{name}, lieutenant. {other}, navigator. Get to work.")
            ],
            Topic.HELD: [
                pgettext("Dockbot", "My cargo: {what}."),
                pgettext("Dockbot", "Loaded {what}. Next."),
            ],
            Topic.ACCUSE: [pgettext("Dockbot", "{name}: no Sailor. Unload.")],
            Topic.TRUST: [pgettext("Dockbot", "{name}: cleared.")],
            Topic.DISTRUST: [pgettext("Dockbot", "{name}: contraband.")],
            Topic.MY_TURN: [pgettext("Dockbot", "Shift change.")],
            Topic.DENY: [pgettext("Dockbot", "Rejected, {name}.")],
            Topic.ASKED_AGAIN: [pgettext("Dockbot", "That is overtime.")],
            Topic.ASIDE: [pgettext("Dockbot", "Stamped."), pgettext("Dockbot", "Move along.")],
        },
    }
