"""A hint: what a hard bot would do with this player's view and no more, and why."""

from collections.abc import Sequence
from functools import partial

from htpy import h3, p

from kraken_table.bots.feed_the_kraken.hints import Hint, Why, hint
from kraken_table.bots.levels import bot
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Secret, Team
from kraken_table_web.app import App
from kraken_table_web.text.language import _, ngettext, say
from kraken_table_web.ui.drawing import Handler, Sheet, Ui

from ..bots.minds import odds_table, percent
from ..cards import card_name
from ..sight import KrakenSight, Play, own
from ..text import words
from ..text.character_words import character
from ..text.story import Story

_EVEN = 0.5  # odds below this are no argument for a choice


def _pick(action: do.Pick) -> str:
    sentences: dict[type[do.Pick], str] = {
        do.Strike: _("Rule out {name}."),
        do.NameNavigator: _("Appoint {name}."),
        do.Search: _("Search {name}."),
        do.Flog: _("Flog {name}."),
        do.CutTongue: _("Silence {name}."),
        do.Feed: _("Feed {name} to the Kraken."),
        do.ShowMermaid: _("Show {name} the discards."),
        do.LendTelescope: _("Lend the telescope to {name}."),
        do.Point: _("Convert {name}."),
    }
    return sentences[type(action)]


def _advice(sight: KrakenSight, action: Action) -> str:
    story = Story(sight.names)
    match action:
        case do.Appoint(lieutenant, navigator):
            team = Team(own(sight).seat, lieutenant, navigator)
            return story.about_team(
                team,
                _("Make {lieutenant} lieutenant and {navigator} navigator."),
                _("Make {lieutenant} lieutenant."),
                _("Make {navigator} navigator."),
            )
        case do.Bid(guns):
            sentence = ngettext("Raise {count} gun.", "Raise {count} guns.", guns)
            return sentence.format(count=guns) if guns else _("Raise no gun.")
        case do.Keep(card):
            sails = do.Jump() in sight.legal
            # Translators: {card} is a card’s name, such as “Red Drunk”, and takes no case.
            sentence = _("Sail with {card}.") if sails else _("Give the navigator {card}.")
            return sentence.format(card=card_name(card))
        case do.Jump():
            return _("Refuse both cards, and jump.")
        case do.Look(discard):
            return _("Discard it.") if discard else _("Leave it on top.")
        case do.Stash(seats):
            return say(_("Give guns to {who}."), who=story.shares(seats))
        case do.Pick(target):
            return story.about(_pick(action), name=target)
        case do.PlayCharacter(card):
            # Translators: {card} is a character’s bare name. Make it a title, as in “the card X”,
            # if it would need an article or a case.
            return _("Play the {card}.").format(card=character(card).name)
        case do.Aim(targets=targets):
            return say(_("Choose {who}."), who=story.all_of(targets))
        case do.Decide(accept=accept):
            return _("Take the offer.") if accept else _("Decline.")
        case do.Claim(Secret.CABIN):
            cabins = (seen.cabin for seen in sight.view.sightings if seen.seat == own(sight).seat)
            name = story.who(next(cabin for cabin in cabins if cabin is not None))
            # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form for after
            # “is”.
            return say(_("Say that {name} is {what}."), name=name, what=words.claimed(action))
        case do.Claim():
            # Translators: {what} is cards by colour, such as “1 red, 1 blue”.
            return _("Say: {what}.").format(what=words.claimed(action))
        case do.Accuse(target):
            return story.about(_("Say that {name} is no Sailor."), name=target)
    return _("Carry on.")


def _why(story: Story, given: Hint) -> str:
    if given.why in (Why.LIKELY_FRIEND, Why.LIKELY_FOE) and (given.chance or 0) < _EVEN:
        return _("Nobody is a sure choice, and this one leaves your side the best chance.")
    sentence = {
        Why.CARRY_ON: _("There is nothing to weigh here."),
        Why.WINS: _("If it sails, your side wins."),
        Why.BEST_COURSE: _("That course leaves your side the best chance."),
        Why.GOOD_CARDS: _("What you see suits your side."),
        Why.BAD_CARDS: _("What you see helps the others more than you."),
        # Translators: {chance} is a percentage.
        Why.LIKELY_FRIEND: _("The chance that {name} is on your side is {chance}."),
        Why.LIKELY_FOE: _("The chance that {name} is against you is {chance}."),
        Why.LEAST_KNOWN: _("There is most to learn about {name}."),
        Why.TEAM_WILL_DO: _("This team is about as good for your side as the next would be."),
        Why.SAVE_GUNS: _("A mutiny is not worth your guns yet."),
        Why.TAKE_THE_HELM: _("Whoever raises most is captain, and your side needs the helm."),
        Why.FEED_THE_LEADER: _("If the Cult Leader is fed, the Cult wins at once."),
        Why.NOT_THE_LEADER: _("The chance that {name} is not the Cult Leader is {chance}."),
        Why.GOOD_CONVERT: _("{name} would be of most use to the Cult."),
        Why.DECOY: _("This answer changes nothing."),
        Why.TELL_THE_TRUTH: _("The truth does your side no harm, and it earns trust."),
        Why.KEEP_COVER: _("The truth would give you away."),
        Why.ANSWER_BACK: _("{name}’s story should not go unanswered."),
        Why.MORE_GUNS: _("It shifts guns in your side’s favour."),
        Why.HELP_MUTINY: _("It helps to be rid of this team."),
        Why.STOP_MUTINY: _("It helps this team to stand."),
        Why.BETTER_ODDS: _("It makes your side’s colour likelier to sail."),
    }[given.why]
    return say(sentence, name=story.who(given.seat or 0), chance=percent(given.chance or 0))


def open_hint(
    app: App, sight: KrakenSight, among: Sequence[Action], play: Play, let_pass: Handler | None
) -> None:
    """With `let_pass`, the player may also do none of these."""
    view, story = sight.view, Story(sight.names)
    if let_pass and bot(RULES.name, "hard", 0).volunteer(view, among) is None:
        advice, why = _("Let the moment pass."), _("Your side would gain too little by it now.")
        follow, fatal = let_pass, False
    else:
        given = hint(view, among)
        advice, why = _advice(sight, given.action), _why(story, given)
        follow, fatal = partial(play, given.action), isinstance(given.action, do.Jump | do.Feed)
    body = [
        p(".advice")[advice],
        p(".lead")[why],
        h3[_("The odds, from what you have seen")],
        odds_table(story, view),
    ]

    def take() -> None:
        app.close()
        follow()

    def sheet(ui: Ui) -> Sheet:
        control = ui.hold if fatal else ui.button
        return Sheet(_("A hint"), body, control("follow", _("Do that"), take, "brass"))

    app.open(sheet)
