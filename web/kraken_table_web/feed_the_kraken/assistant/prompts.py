"""What the assistant asks for at each stage, and in each errand."""

from dataclasses import replace
from functools import partial

from htpy import Node

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant.entries import End, GoOn, HoldRitual, Mutiny, Name
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.captaincy import appointable
from kraken_table.feed_the_kraken.map_actions import CHOICES
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Faction, MapAction, Post, Ritual, Team
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Ui, art

from ..public.crew_strip import Choice
from ..public.layout import Prompt
from ..public.prompts import picking
from ..public.prompts.question import Question
from ..text import words
from . import corrections, sheets
from .controller import AssistantController, Errand

NO_POSTS = Team(-1, None, None)


def prompt(controller: AssistantController, ui: Ui) -> Prompt:
    if errand := controller.errand:
        asked = _errand(controller, ui, errand)
        cancel = ui.button("cancel", _("Cancel"), partial(controller.begin, None), "narrow")
        return replace(asked, button=[cancel, asked.button])
    return {
        Stage.ON_CALL: _on_call,
        Stage.FIRST_CAPTAIN: _first_captain,
        Stage.ROUND: _round,
        Stage.MAP_ACTION: _map_action,
        Stage.WHO_WAS_FED: _who_was_fed,
        Stage.RITUAL: _ritual,
        Stage.LANDFALL: _landfall,
    }[controller.view.stage](controller, ui)


def _gone(controller: AssistantController, seat: Seat) -> str | None:
    if controller.view.seats[seat].aboard:
        return None
    return controller.about(_("{name} is no longer aboard."), seat)


def _no_officer(controller: AssistantController, seat: Seat) -> str | None:
    if seat == controller.view.captain:
        return _("The captain cannot take a second post.")
    return _gone(controller, seat)


def _tap_first(ui: Ui) -> Node:
    return ui.main(_("Tap a player"), lambda: None, _("Tap a player first."))


def _skip(controller: AssistantController, ui: Ui) -> Node:
    return ui.button(
        "skip", pgettext("leave a step out", "Skip"), controller.entering(GoOn()), "narrow"
    )


def _on_call(controller: AssistantController, ui: Ui) -> Prompt:
    return Prompt(
        _("Play on the real board"),
        _("Call on me when the game needs a secret. Tap a player who jumps."),
        ui.button("main", _("The ship has landed"), partial(controller.open, sheets.landfall)),
        Choice(partial(corrections.open_seat, controller), team=NO_POSTS),
    )


def _first_captain(controller: AssistantController, ui: Ui) -> Prompt:
    return Prompt(
        _("Who is the first captain?"),
        _("Tap whoever drew the Captain card."),
        _tap_first(ui),
        Choice(lambda seat: controller.enter(Name(Post.CAPTAIN, seat)), team=NO_POSTS),
    )


def _round(controller: AssistantController, ui: Ui) -> Prompt:
    view = controller.view
    posts = {Post.LIEUTENANT: view.lieutenant, Post.NAVIGATOR: view.navigator}
    marks = (it for it in view.log[::-1] if isinstance(it, events.RoundBegan | events.Jumped))
    emergency = isinstance(next(marks), events.Jumped)
    empty = next((post for post, seat in posts.items() if seat is None), None)
    named = tuple(seat for seat in posts.values() if seat is not None)

    def choose(seat: Seat) -> None:
        held = next((post for post in posts if posts[post] == seat), None)
        controller.enter(Name(held, None) if held else Name(empty or Post.NAVIGATOR, seat))

    title = controller.about(_("Captain {name} appoints"), view.captain)
    resting = [seat for seat in named if seat not in appointable(view.seats, view.captain)]
    if resting and not emergency:
        text = controller.about(
            _("{name} is off duty, unless the real board says not."), resting[0]
        )
    elif empty is Post.LIEUTENANT:
        text = _("Tap the lieutenant.")
    elif empty:
        text = _("Tap the emergency navigator.") if emergency else _("Now tap the navigator.")
    elif emergency:
        title, text = _("Draw fresh cards"), _("There is no vote on an emergency navigator.")
    else:
        title = _("Vote, then navigate")
        text = words.mutiny_takes(view.vote.threshold)
    mutiny = partial(controller.begin, Errand(None))
    played = partial(controller.open, sheets.card)
    buttons = [
        ui.button("mutiny", [art("fist"), pgettext("button", "Mutiny")], mutiny, "tile"),
        ui.button("main", _("Card played"), played, "" if empty else "brass"),
    ]
    choice = Choice(choose, partial(_no_officer, controller), named, signs_count=not emergency)
    return Prompt(title, text, buttons, choice)


def _map_action(controller: AssistantController, ui: Ui) -> Prompt:
    action = spaces(controller.view.journey)[controller.view.ship].action
    assert action is not None
    asked = _order(controller, ui, action)
    return replace(asked, button=[_skip(controller, ui), asked.button])


def _order(controller: AssistantController, ui: Ui, action: MapAction) -> Prompt:
    """As the digital game would ask its captain."""
    sight, (step, order) = controller.sight, CHOICES[action]
    view = replace(sight.view, step=step)
    picks = tuple(map(order, aboard(view.seats, besides=(view.captain,))))
    asked = replace(sight, view=view, legal=picks, waiting_on=(view.captain,))
    return picking.pick(Question(ui, asked, controller))


def _who_was_fed(controller: AssistantController, ui: Ui) -> Prompt:
    fed = next(event for event in controller.view.log[::-1] if isinstance(event, events.Fed))
    end = controller.entering(End(Faction.CULT, leader_fed=True))
    return Prompt(
        controller.about(_("Was {name} the Leader?"), fed.target),
        _("Only the Cult Leader says so. Anybody else goes without a word."),
        [ui.button("leader", _("Yes"), end), ui.main(_("No"), controller.entering(GoOn()))],
        feeding=True,
    )


def _ritual(controller: AssistantController, ui: Ui) -> Prompt:
    return Prompt(
        _("The Cult stirs"),
        controller.about(_("{name} turns one of the real ritual cards."), controller.view.captain),
        [_skip(controller, ui), ui.main(_("Which card?"), partial(controller.open, sheets.ritual))],
    )


def _landfall(controller: AssistantController, ui: Ui) -> Prompt:
    faction = spaces(controller.view.journey)[controller.view.ship].victory
    assert faction is not None
    return Prompt(
        # Translators: {victory} is “The Sailors win”, with no full stop.
        _("Landfall! {victory}").format(victory=words.side(faction).victory),
        _("If the real ship is somewhere else, correct it and sail on."),
        sheets.end_button(controller, ui, faction),
    )


def _errand(controller: AssistantController, ui: Ui, errand: Errand) -> Prompt:
    view = controller.view
    if errand.unknown:
        return _ask_for_a_post(controller, ui, errand)
    if isinstance(errand.what, Ritual):
        name, rule = words.ritual(errand.what)
        begin = ui.main(_("Begin the ritual"), controller.entering(HoldRitual(errand.what)))
        team = None if view.tracker or errand.what is Ritual.CULT_SEARCH else NO_POSTS
        return Prompt(name, rule, begin, Choice(None, team=team))
    if errand.what:
        asked = _order(controller, ui, errand.what)
        if view.tracker or asked.choice is None:
            return asked
        return replace(asked, choice=replace(asked.choice, team=Team(view.captain, None, None)))
    text = _("Tap whoever showed most guns, or was left standing in a tie.")
    if barred := [seat for seat in aboard(view.seats) if not view.seats[seat].may_be_captain]:
        sentence = _("Tap whoever showed most guns. {name} has no tongue, and cannot take over.")
        text = controller.about(sentence, barred[0])
    gone = partial(_gone, controller)
    choice = Choice(lambda seat: controller.enter(Mutiny(seat)), gone, signs_count=False)
    return Prompt(_("Mutiny! Who takes over?"), text, _tap_first(ui), choice)


def _ask_for_a_post(controller: AssistantController, ui: Ui, errand: Errand) -> Prompt:
    view, post = controller.view, errand.unknown[0]

    def name(seat: Seat | None) -> None:
        if controller.enter(Name(post, seat)):
            del errand.unknown[0]

    if post is Post.CAPTAIN:
        choice = Choice(name, partial(_gone, controller), team=NO_POSTS)
        return Prompt(_("Who is captain?"), _("Tap the captain."), _tap_first(ui), choice)
    second = post is Post.NAVIGATOR
    team = Team(view.captain, view.lieutenant if second else None, None)
    return Prompt(
        _("Who was navigator?") if second else _("Who was lieutenant?"),
        _("Tap whoever held the post in this navigation."),
        ui.button("main", _("Nobody aboard"), partial(name, None)),
        Choice(name, partial(_no_officer, controller), team=team),
    )
