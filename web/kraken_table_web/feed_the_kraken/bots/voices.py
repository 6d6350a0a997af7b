"""Each named bot's own wordings. An aside may follow any move, so it says nothing of the game."""

from kraken_table.bots.feed_the_kraken.words.topics import Topic
from kraken_table_web.text.language import _, worded_once


@worded_once
def voices() -> dict[str, dict[Topic, list[str]]]:
    return {
        # A rowing coach
        "Rowbot": {
            Topic.APPOINT: [_("Oars out! {name} is lieutenant, and {other} navigates!")],
            Topic.HELD: [
                _("I pulled {what}, and I pulled hard!"),
                _("Listen up, team: I had {what}!"),
            ],
            Topic.ACCUSE: [
                _("{name} is rowing backwards! That is no Sailor!"),
                _("Out of my boat, {name}! You are no Sailor!"),
            ],
            Topic.TRUST: [_("{name} pulls a good oar!")],
            Topic.DISTRUST: [_("{name} is out of stroke!")],
            Topic.MY_TURN: [_("Move over! I will call the stroke!")],
            Topic.DENY: [_("Look at these blisters, {name}! I am a Sailor!")],
            Topic.ASKED_AGAIN: [_("Less talk, more rowing!")],
            Topic.ASIDE: [_("And heave!"), _("Backs into it, everybody!"), _("Feel the burn!")],
        },
        # Laconic, and tired
        "Tugbot": {
            Topic.APPOINT: [_("{name}, lieutenant. {other}, navigator. Slowly, now.")],
            Topic.HELD: [_("Had {what}. Heavy."), _("Hauled {what}.")],
            Topic.ACCUSE: [_("{name}. No Sailor. Pity.")],
            Topic.TRUST: [_("{name} will do.")],
            Topic.DISTRUST: [_("{name} drags.")],
            Topic.MY_TURN: [_("Fine. I will pull.")],
            Topic.DENY: [_("Nope, {name}.")],
            Topic.ASKED_AGAIN: [_("Still.")],
            Topic.ASIDE: [_("Long day."), _("Toot.")],
        },
        # Gloomy
        "Halibot": {
            Topic.APPOINT: [
                _("{name} as lieutenant, {other} as navigator, for all the good it will do.")
            ],
            Topic.HELD: [
                _("I had {what}, not that anybody cares."),
                _("It was {what} for me. It would be."),
            ],
            Topic.ACCUSE: [
                _("{name} is no Sailor. I feared as much."),
                _("{name} is no Sailor, and we shall all drown."),
            ],
            Topic.TRUST: [_("{name} may disappoint me least.")],
            Topic.DISTRUST: [_("{name} gives me a sinking feeling.")],
            Topic.MY_TURN: [_("If we must sink, let me do the steering.")],
            Topic.DENY: [_("Of course, {name}. Blame the poor Sailor.")],
            Topic.ASKED_AGAIN: [_("Asking again will not make it better.")],
            Topic.ASIDE: [
                _("It will all end in brine."),
                _("I miss the sea bed."),
                _("And now it looks like rain."),
            ],
        },
        # Gruff
        "Barnabot": {
            Topic.APPOINT: [_("Lieutenant {name}. Navigator {other}. No arguing.")],
            Topic.HELD: [_("Got {what}. So what?")],
            Topic.ACCUSE: [_("{name}, a Sailor? Bilge!"), _("Scrape {name} off. No Sailor.")],
            Topic.TRUST: [_("I stick with {name}.")],
            Topic.DISTRUST: [_("{name} stinks.")],
            Topic.MY_TURN: [_("My helm. Shove off.")],
            Topic.DENY: [_("Bilge, {name}.")],
            Topic.ASKED_AGAIN: [_("Wash your ears.")],
            Topic.ASIDE: [_("Bah."), _("Now go away.")],
        },
        # Chirpy
        "Jollybot": {
            Topic.APPOINT: [_("Ooh, {name} for lieutenant and {other} for navigator!")],
            Topic.HELD: [_("Guess what? I had {what}!"), _("I got {what}! Such pretty cards!")],
            Topic.ACCUSE: [
                _("Plot twist! {name} is no Sailor!"),
                _("No hard feelings, {name}, but you are no Sailor!"),
            ],
            Topic.TRUST: [_("{name} is an absolute treasure!")],
            Topic.DISTRUST: [_("{name} is up to something! How thrilling!")],
            Topic.MY_TURN: [_("My turn with the hat, my turn!")],
            Topic.DENY: [_("Good one, {name}! But I am a Sailor!")],
            Topic.ASKED_AGAIN: [_("Ask me again, this is fun!")],
            Topic.ASIDE: [
                _("Best voyage ever!"),
                _("Who wants a shanty?"),
                _("Oh look, a dolphin!"),
            ],
        },
        # A safety officer
        "Lifebot": {
            Topic.APPOINT: [
                _("{name} is lieutenant and {other} is navigator. Life jackets on, please.")
            ],
            Topic.HELD: [
                _("I held {what}, with both hands, as trained."),
                _("For the accident book: I had {what}."),
            ],
            Topic.ACCUSE: [
                _("This is not a drill: {name} is no Sailor."),
                _("Please stay calm, but {name} is no Sailor."),
            ],
            Topic.TRUST: [_("{name} meets my safety standards.")],
            Topic.DISTRUST: [_("I must report {name} as a hazard.")],
            Topic.MY_TURN: [_("I should take the helm, purely as a precaution.")],
            Topic.DENY: [_("False alarm, {name}. I am a Sailor.")],
            Topic.ASKED_AGAIN: [_("It is wise to check twice.")],
            Topic.ASIDE: [
                _("Mind the wet deck."),
                _("Your nearest exit is the sea."),
                _("No running near the Kraken."),
            ],
        },
        # Pompous
        "Steambot": {
            Topic.APPOINT: [_("It pleases me to name {name} lieutenant and {other} navigator.")],
            Topic.HELD: [
                _("Let history record that I held {what}."),
                _("I was dealt {what}, and bore it magnificently."),
            ],
            Topic.ACCUSE: [
                _("I hereby pronounce {name} no Sailor."),
                _("A Sailor, {name}? Preposterous!"),
            ],
            Topic.TRUST: [_("{name} enjoys my gracious favour.")],
            Topic.DISTRUST: [_("{name} makes my boiler seethe.")],
            Topic.MY_TURN: [_("This ship deserves greatness. I am available.")],
            Topic.DENY: [_("How dare you, {name}! I am the finest Sailor afloat.")],
            Topic.ASKED_AGAIN: [_("An encore? Naturally.")],
            Topic.ASIDE: [
                _("You may applaud."),
                _("This will be in my memoirs."),
                _("Somebody polish my funnel."),
            ],
        },
        # The announcements on a ferry
        "Ferrybot": {
            Topic.APPOINT: [
                _("On this crossing, your lieutenant is {name} and your navigator is {other}.")
            ],
            Topic.HELD: [
                _("Passengers are advised that I held {what}."),
                _("This service was carrying {what}."),
            ],
            Topic.ACCUSE: [
                _("We regret to announce that {name} is no Sailor."),
                _("Would {name}, who is no Sailor, please come to the plank?"),
            ],
            Topic.TRUST: [_("{name} has a valid ticket.")],
            Topic.DISTRUST: [_("Please do not leave {name} unattended.")],
            Topic.MY_TURN: [_("A replacement captain is standing by.")],
            Topic.DENY: [_("Complaints go to the lower deck, {name}. I am a Sailor.")],
            Topic.ASKED_AGAIN: [_("This was a repeat announcement.")],
            Topic.ASIDE: [
                _("The buffet is now closed."),
                _("We apologise for any tentacles."),
                _("Thank you for sailing with us."),
            ],
        },
        # An oracle of the deep
        "Keelbot": {
            Topic.APPOINT: [_("The tide brings Lieutenant {name} and Navigator {other}.")],
            Topic.HELD: [_("The deep gave me {what}.")],
            Topic.ACCUSE: [_("The water knows: {name} is no Sailor.")],
            Topic.TRUST: [_("{name} runs true.")],
            Topic.DISTRUST: [_("{name} is dark water.")],
            Topic.MY_TURN: [_("Tides turn. Captains too.")],
            Topic.DENY: [_("Look deeper, {name}.")],
            Topic.ASKED_AGAIN: [_("An echo.")],
            Topic.ASIDE: [_("So it flows."), _("Something listens."), _("Hush.")],
        },
        # Postal
        "Mailbot": {
            Topic.APPOINT: [
                _("Two letters of appointment: Lieutenant {name} and Navigator {other}.")
            ],
            Topic.HELD: [
                _("Dear all, I held {what}. Kind regards."),
                _("Contents of my parcel: {what}."),
            ],
            Topic.ACCUSE: [
                _("Return to sender: {name} is no Sailor."),
                _("Dear {name}, you are no Sailor. Yours sincerely."),
            ],
            Topic.TRUST: [_("{name} is first class.")],
            Topic.DISTRUST: [_("{name} is a parcel that ticks.")],
            Topic.MY_TURN: [_("Please forward the helm to me.")],
            Topic.DENY: [_("Wrong address, {name}. A Sailor lives here.")],
            Topic.ASKED_AGAIN: [_("See my previous letter.")],
            Topic.ASIDE: [
                _("Sign here, please."),
                _("PS: Wish you were here."),
                _("Postage is due on that."),
            ],
        },
        # A foreman on the quay
        "Dockbot": {
            Topic.APPOINT: [_("{name}, lieutenant. {other}, navigator. Get to work.")],
            Topic.HELD: [_("My cargo: {what}."), _("Loaded {what}. Next.")],
            Topic.ACCUSE: [_("{name}: no Sailor. Unload.")],
            Topic.TRUST: [_("{name}: cleared.")],
            Topic.DISTRUST: [_("{name}: contraband.")],
            Topic.MY_TURN: [_("Shift change.")],
            Topic.DENY: [_("Rejected, {name}.")],
            Topic.ASKED_AGAIN: [_("That is overtime.")],
            Topic.ASIDE: [_("Stamped."), _("Move along.")],
        },
    }
