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
from kraken_table_web.language import _
from kraken_table_web.ui import Handler, Sheet, Ui
from kraken_table_web.widgets import row

from .. import cards, words
from ..character_words import emblem
from ..chart import destination
from ..chart.words import map_action
from ..story import Story
from .scribe import Errand, Scribe


def _tile(ui: Ui, name: str, face: Node, caption: str | None, handler: Handler) -> Node:
    return button(".card-pick", ui.tap(name, handler))[face, caption and span(".fine")[caption]]


def card(scribe: Scribe, ui: Ui) -> Sheet:
    view = scribe.view

    def tile(which: Card) -> Node:
        leads = destination(view.journey, view.ship, which.color)
        name = f"card-{which.color}-{which.action}"
        return _tile(ui, name, cards.face(which), leads, scribe.entering(Sail(which)))

    unnamed = None in (view.lieutenant, view.navigator)
    return Sheet(
        _("Which card was played?"),
        [
            unnamed and p(".lead")[_("A post is empty, so its off-duty sign will go to nobody.")],
            div(".card-picks.deck-cards")[map(tile, dict.fromkeys(deck(view.journey)))],
        ],
    )


def ritual(scribe: Scribe, ui: Ui) -> Sheet:
    view = scribe.view
    left = Counter(RITUALS) - Counter(view.rituals)

    def tile(which: Ritual) -> Node:
        unknown = _unknown_posts(scribe) if which is Ritual.CULT_SEARCH else []
        face = cards.placard(words.picture(which), _("Ritual"), words.ritual(which)[0], "yellow")
        caption = _("{count} face down").format(count=left[which])
        return _tile(ui, which, face, caption, partial(scribe.begin, Errand(which, unknown)))

    return Sheet(_("Which ritual card?"), div(".card-picks")[map(tile, Ritual)])


def _unknown_posts(scribe: Scribe) -> list[Post]:
    view = scribe.view
    if not view.tracker:
        return [*Post]
    known = view.stage is Stage.RITUAL and None not in (view.lieutenant, view.navigator)
    return [] if known else [Post.LIEUTENANT, Post.NAVIGATOR]


def errands(scribe: Scribe) -> Iterator[tuple[str, str, Handler]]:
    """What the keeper can be called on for: a picture, a name, and the way to begin."""
    for action in (MapAction.CABIN_SEARCH, MapAction.FLOGGING, MapAction.FEED_THE_KRAKEN):
        errand = Errand(action, [] if scribe.view.tracker else [Post.CAPTAIN])
        yield words.picture(action), map_action(action), partial(scribe.begin, errand)
    yield "uprising", _("Cult ritual"), partial(scribe.open, ritual)


def other(scribe: Scribe, ui: Ui) -> Sheet:
    view, story = scribe.view, Story(scribe.sight.names)

    def entry(name: str, icon: str, label: str, what: Jump | Look | Aim) -> Node:
        return row(ui, name, icon, span[label], scribe.entering(what))

    def character(which: Character, label: str, *officer: int) -> Node:
        label = story.about(label, name=officer[0]) if officer else label
        return entry(
            "-".join((which, *map(str, officer))), emblem(which), label, Aim(which, officer)
        )

    in_round, officers = view.stage is Stage.ROUND, {view.captain, view.lieutenant} - {None}
    no_navigator = partial(scribe.app.toast, _("Tap the navigator in the crew first."))
    jump = no_navigator if view.navigator is None else scribe.entering(Jump())
    seen = _("The Look-Out shuffled, and left the top card")
    plain = [
        in_round and row(ui, "jump", "overboard", _("The navigator jumped"), jump),
        entry("discard", "trash", _("The top card was discarded"), Look(discard=True)),
        not view.draw_pile and entry("left", "eye", seen, Look(discard=False)),
        row(ui, "landed", "trophy", _("The game is over"), partial(scribe.open, landfall)),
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
    calls = [row(ui, icon, icon, name, begin) for icon, name, begin in errands(scribe)]
    return Sheet(
        _("What happened?"),
        [
            div(".rows")[plain],
            in_round and [h3[_("Characters")], div(".rows")[played], p(".fine.footnote")[rest]],
            view.keeper and [h3[_("Out of turn")], div(".rows")[calls]],
        ],
    )


def end_button(scribe: Scribe, ui: Ui, faction: Faction) -> Node:
    """With a keeper there is no taking it back: every side is shown."""
    end = scribe.entering(End(faction))
    if scribe.view.keeper:
        return ui.hold("main", _("End, and reveal the sides"), end, "brass")
    return ui.main(_("End the game"), end)


def landfall(scribe: Scribe, ui: Ui) -> Sheet:
    def side(faction: Faction) -> Node:
        sure = partial(scribe.open, partial(_sure, faction))
        return row(ui, faction, faction, words.side(faction).victory, sure)

    return Sheet(_("Where has the ship landed?"), div(".rows")[map(side, Faction)])


def _sure(faction: Faction, scribe: Scribe, ui: Ui) -> Sheet:
    warning = _("This ends the game for everybody.")
    return Sheet(words.side(faction).victory, p[warning], end_button(scribe, ui, faction))
