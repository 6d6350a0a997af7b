"""Sheets on which the table says which card was turned, or what else has happened."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from htpy import Node, button, div, h3, p, span

from kraken_table.feed_the_kraken.actions import Aim, Jump, Look
from kraken_table.feed_the_kraken.assistant.entries import End, Sail
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.pieces import Card, Character, Faction, MapAction, Post, Ritual
from kraken_table.feed_the_kraken.setup import RITUALS, deck
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Handler, Sheet, Ui
from kraken_table_web.ui.widgets import row

from .. import cards
from ..public.chart import destination
from ..public.chart.words import map_action
from ..text import words
from ..text.character_words import emblem
from .controller import AssistantController, Errand


def _tile(ui: Ui, name: str, face: Node, caption: str | None, handler: Handler) -> Node:
    return button(".card-pick", ui.tap(name, handler))[face, caption and span(".fine")[caption]]


def card(controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view

    def tile(which: Card) -> Node:
        leads = destination(view.journey, view.ship, which.color)
        name = f"card-{which.color}-{which.action}"
        return _tile(ui, name, cards.face(which), leads, controller.entering(Sail(which)))

    unnamed = None in (view.lieutenant, view.navigator)
    lead = unnamed and p(".lead")[_("A post is empty, so its off-duty sign will go to nobody.")]
    tiles = div(".card-picks.deck-cards")[map(tile, dict.fromkeys(deck(view.journey)))]
    return Sheet(_("Which card was played?"), [lead, tiles])


def ritual(controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view
    left = Counter(RITUALS) - Counter(view.rituals)

    def tile(which: Ritual) -> Node:
        unknown = _unknown_posts(controller) if which is Ritual.CULT_SEARCH else []
        face = cards.placard(words.picture(which), _("Ritual"), words.ritual(which)[0], "yellow")
        count = left[which]
        # Translators: Ritual cards of one kind.
        caption = ngettext("{count} face down", "{count} face down", count).format(count=count)
        return _tile(ui, which, face, caption, partial(controller.begin, Errand(which, unknown)))

    return Sheet(_("Which ritual card?"), div(".card-picks")[map(tile, Ritual)])


def _unknown_posts(controller: AssistantController) -> list[Post]:
    view = controller.view
    if not view.tracker:
        return [*Post]
    known = view.stage is Stage.RITUAL and None not in (view.lieutenant, view.navigator)
    return [] if known else [Post.LIEUTENANT, Post.NAVIGATOR]


def errands(controller: AssistantController) -> Iterator[tuple[str, str, Handler]]:
    """What the keeper can be called on for: a picture, a name, and the way to begin."""
    for action in (MapAction.CABIN_SEARCH, MapAction.FLOGGING, MapAction.FEED_THE_KRAKEN):
        errand = Errand(action, [] if controller.view.tracker else [Post.CAPTAIN])
        yield words.picture(action), map_action(action), partial(controller.begin, errand)
    yield "uprising", _("Cult ritual"), partial(controller.open, ritual)


def other(controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view

    def entry(name: str, icon: str, label: str, what: Jump | Look | Aim) -> Node:
        return row(ui, name, icon, span[label], controller.entering(what))

    def character(which: Character, label: str, *officer: int) -> Node:
        name = "-".join((which, *map(str, officer)))
        label = controller.about(label, *officer) if officer else label
        return entry(name, emblem(which), label, Aim(which, officer))

    in_round, officers = view.stage is Stage.ROUND, {view.captain, view.lieutenant} - {None}
    no_navigator = partial(controller.app.toast, _("Tap the navigator in the crew first."))
    jump = no_navigator if view.navigator is None else controller.entering(Jump())
    seen = _("The Look-Out shuffled, and left the top card")
    plain = [
        in_round and row(ui, "jump", "overboard", _("The navigator jumped"), jump),
        entry("discard", "trash", _("The top card was discarded"), Look(discard=True)),
        not view.draw_pile and entry("left", "eye", seen, Look(discard=False)),
        row(ui, "landed", "trophy", _("The game is over"), partial(controller.open, landfall)),
    ]
    drew = {
        Character.SMUGGLER: _("Smuggler: {name} draws three"),
        Character.ARCHIVIST: _("Archivist: {name} draws again"),
    }
    played = [
        character(Character.CHIEF_COOK, _("Chief Cook: the captaincy passes")),
        character(Character.BOSUN, _("Bosun: the two posts swap")),
        [character(it, drew[it], seat) for it in drew for seat in officers if seat is not None],
    ]
    rest = _("For the Herbalist, correct the signs. The other characters need no entry.")
    calls = [row(ui, icon, icon, name, begin) for icon, name, begin in errands(controller)]
    return Sheet(
        _("What happened?"),
        [
            div(".rows")[plain],
            in_round and [h3[_("Characters")], div(".rows")[played], p(".fine.footnote")[rest]],
            view.keeper and [h3[_("Out of turn")], div(".rows")[calls]],
        ],
    )


def end_button(controller: AssistantController, ui: Ui, faction: Faction) -> Node:
    """With a keeper there is no taking it back: every side is shown."""
    end = controller.entering(End(faction))
    if controller.view.keeper:
        return ui.hold("main", _("End, and reveal the sides"), end, "brass")
    return ui.main(_("End the game"), end)


def landfall(controller: AssistantController, ui: Ui) -> Sheet:
    def side(faction: Faction) -> Node:
        sure = partial(controller.open, partial(_sure, faction))
        return row(ui, faction, faction, words.side(faction).victory, sure)

    return Sheet(_("Where has the ship landed?"), div(".rows")[map(side, Faction)])


def _sure(faction: Faction, controller: AssistantController, ui: Ui) -> Sheet:
    warning = _("This ends the game for everybody.")
    return Sheet(words.side(faction).victory, p[warning], end_button(controller, ui, faction))
