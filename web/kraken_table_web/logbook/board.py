"""Standings, drawn: the champion, the table, and who is good at what."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from htpy import Node, button, div, h2, li, p, section, span, table, tbody, td, th, thead, tr, ul

from kraken_table_web.storage.standings import Player, Standings
from kraken_table_web.text.language import _, listed, named, ngettext, pgettext
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import portrait

from . import words
from .parts import ledger, side_mark

_FIRST_PEOPLE = 20
_FEW = 3

Faces = Mapping[Player, str]


def faces_of(ui: Ui, standings: Standings) -> Faces:
    players = [*standings.people, *standings.bots, *standings.alone]
    return dict(zip(players, ui.faces([it.name for it in players]), strict=True))


def board(
    ui: Ui, standings: Standings, choose: Callable[[Player], None], show_all: Handler | None
) -> Node:
    """With `show_all`, a long table is cut short."""
    faces, people = faces_of(ui, standings), standings.people
    shown = people[:_FIRST_PEOPLE] if show_all else people

    def person(player: Player) -> Node:
        return person_label(faces[player], player.name)

    def apart(title: str, players: Sequence[Player]) -> Node:
        return ledger(title, ((person(it), words.share(it.won, it.played)) for it in players))

    # As if everybody had made two more guesses, both wrong: one lucky guess tops no list.
    guessers = sorted(
        (it for it in people if it.right), key=lambda it: -it.right / (it.guesses + 2)
    )
    guesses = ((person(it), words.share(it.right, it.guesses)) for it in guessers[:_FEW])
    pairs = (
        ([person(one), person(other)], str(count)) for one, other, count in standings.pairs[:_FEW]
    )
    return [
        _champions(standings.champions, faces),
        bool(people) and _table(ui, shown, faces, choose),
        show_all
        and len(shown) < len(people)
        and ui.button("everybody", _("Show everybody"), show_all, "wide"),
        _sides(standings),
        ledger(_("Guessed right"), guesses),
        _awards(standings, faces),
        ledger(_("Wins together"), pairs),
        apart(_("The bots’ wins"), standings.bots[:_FIRST_PEOPLE]),
        apart(_("Wins alone against bots"), standings.alone[:_FIRST_PEOPLE]),
    ]


@drawn_once
def person_label(face: str, name: str) -> Node:
    return span(".person")[portrait(face), named(name)]


def _champions(champions: Sequence[Player], faces: Faces) -> Node:
    if not champions:
        return None
    won, played = champions[0].won, champions[0].played
    record = ngettext("Won {won} of {count} game", "Won {won} of {count} games", played)
    return section(class_=["champion", {"shared": len(champions) > 1}])[
        div(".laureates")[(portrait(faces[it]) for it in champions[:5])],
        div[
            # Translators: A player of any gender.
            p(".eyebrow")[art("trophy"), ngettext("Champion", "Champions", len(champions))],
            h2[listed(named(it.name) for it in champions)],
            p[record.format(won=won, count=played)],
        ],
    ]


def _table(
    ui: Ui, people: Sequence[Player], faces: Faces, choose: Callable[[Player], None]
) -> Node:
    places: dict[tuple[int, int], int] = {}

    def line(at: int, player: Player) -> Node:
        place = places.setdefault(player.rank, at + 1)
        return tr[
            th(scope="row")[
                button(ui.tap(f"person-{at}", partial(choose, player)))[
                    span(".place")[place], person_label(faces[player], player.name), art("forward")
                ]
            ],
            td[player.won],
            td[player.played],
        ]

    columns = (
        th(scope="col")[title]
        for title in (
            pgettext("table column", "Player"),
            pgettext("table column", "Won"),
            pgettext("table column", "Played"),
        )
    )
    return table(".scores")[thead[tr[columns]], tbody[(line(*it) for it in enumerate(people))]]


def _sides(standings: Standings) -> Node:
    sides = standings.sides.most_common()
    tiles = (
        li(data_side=side)[
            side_mark(side), span(".figure")[won], span[words.side(standings.game_of[side], side)]
        ]
        for side, won in sides
    )
    return bool(sides) and [h2(".ledger-title")[_("Wins by side")], ul(".side-tiles")[tiles]]


def _awards(standings: Standings, faces: Faces) -> Node:
    def line(kind: str) -> tuple[Node, Node]:
        most = max(it.awards[kind] for it in standings.people)
        holders = [it for it in standings.people if it.awards[kind] == most]
        name = span(".award-name")[words.award(standings.game_of[kind], kind)]
        return [name, [person_label(faces[it], it.name) for it in holders[:_FEW]]], f"× {most}"

    kinds = sorted({kind for it in standings.people for kind in it.awards})
    return ledger(_("Awards"), map(line, kinds))
