"""One person's record, and the ways to say who they are: another name, or the same as another."""

from functools import partial

from htpy import Node, div, p, span

from kraken_table_web.app import App
from kraken_table_web.storage.margins import trail
from kraken_table_web.storage.standings import People, Player, Standings
from kraken_table_web.text import names
from kraken_table_web.text.bots import is_bot_name
from kraken_table_web.text.language import _, named, say
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import pick_button, portrait, row

from . import words
from .board import faces_of, person_label
from .parts import ledger, name_field, side_mark

_MOST_MATES = 5


class Person:
    def __init__(self, app: App, standings: Standings, player: Player) -> None:
        self._app, self._book = app, app.storage.book
        self._standings, self._player = standings, player
        self._typed = player.name

    def record(self, ui: Ui) -> Sheet:
        player, game_of = self._player, self._standings.game_of
        faces = faces_of(ui, self._standings)
        figures = [(_("Won"), words.share(player.won, player.played))]
        if player.guesses:
            figures.append((_("Guessed right"), words.share(player.right, player.guesses)))
        sides = (
            ([side_mark(it), words.side(game_of[it], it)], words.share(player.won_as[it], played))
            for it, played in player.played_as.most_common()
        )
        awards = (
            (words.award(game_of[kind], kind), f"× {count}")
            for kind, count in player.awards.most_common()
        )
        mates = [
            (other if one is player else one, count)
            for one, other, count in self._standings.pairs
            if player in (one, other)
        ]
        together = ((person_label(faces[it], it.name), str(n)) for it, n in mates[:_MOST_MATES])
        body = [
            div(".record")[
                portrait(faces[player]),
                (p[span(".figure")[figure], span(".fine")[what]] for what, figure in figures),
            ],
            ledger(_("Wins by side"), sides),
            ledger(_("Awards"), awards),
            ledger(_("Wins together"), together),
            div(".rows.other-names")[self._other_names(ui)],
        ]
        buttons = [
            ui.button("rename", _("Rename"), self._ask_for_a_name),
            # Translators: A button: count this player and another as one person.
            ui.button("merge", _("Same as…"), self._ask_who),
        ]
        return Sheet(named(player.name), body, buttons)

    def _other_names(self, ui: Ui) -> Node:
        aliases, own = self._book.margins.by_spelling, names.likeness(self._player.name)
        others = (
            alias.spelt
            for spelling, alias in aliases.items()
            if spelling != own == names.likeness(trail(aliases, alias.spelt)[-1].means)
        )
        label = _("Also plays as {name}. Count apart again")
        return [
            row(
                ui,
                f"part-{at}",
                "undo",
                span[say(label, name=named(it))],
                partial(self._call, it, it),
            )
            for at, it in enumerate(others)
        ]

    def _call(self, spelt: str, means: str) -> None:
        self._book.margins.call(spelt, means)
        self._book.keep_margins()
        self._app.close()

    def _everybody(self) -> tuple[list[Player], set[Player]]:
        """Of all time and the latest first, and those who have shared a game with this person."""
        people, met = People(self._book), set()
        me = people[self._player.name]
        for game in reversed([*self._book.results().values()]):
            crew = [people[it] for seat, it in enumerate(game.names) if seat not in game.bots]
            if me in crew:
                met.update(crew)
        return [it for it in dict.fromkeys(people.values()) if it is not me], met

    def _ask_for_a_name(self) -> None:
        taken = {
            names.likeness(name): it.name
            for it in self._everybody()[0]
            for name in (it.name, *it.spellings)
        }
        self._app.focusing = True
        self._app.open(partial(self._renaming, taken))

    def _renaming(self, taken: dict[str, str], ui: Ui) -> Sheet:
        former, name = self._player.name, names.tidy(self._typed)
        [problem] = names.problems([name])
        if names.likeness(name) in taken or is_bot_name(name):
            problem = _("The logbook has that name already. For one person, choose “Same as…”.")

        def rename() -> None:
            [face] = self._app.faces.numbers([former]).values() or [None]
            if face is not None:
                self._app.faces.choose(name, face)
            self._call(former, name)

        keep = partial(setattr, self, "_typed")
        body = [
            name_field(self._app, ui, _("New name"), self._typed, keep, problem),
            p(".fine")[_("Games under either name count for this person.")],
        ]
        why_not = problem if name else _("Type a name first.")
        title = say(_("Rename {name}"), name=named(former))
        return Sheet(title, body, ui.main(_("Rename"), rename, why_not))

    def _ask_who(self) -> None:
        everybody, met = self._everybody()
        self._app.open(partial(self._merging, [it.name for it in everybody if it not in met]))

    def _merging(self, others: list[str], ui: Ui) -> Sheet:
        def pick(at: int, name: str, face: str) -> Node:
            ask = partial(self._app.open, partial(self._which_name, name))
            return pick_button(ui.tap(f"same-{at}", ask))[person_label(face, name)]

        picks = (pick(at, *it) for at, it in enumerate(zip(others, ui.faces(others), strict=True)))
        lead = _("Their games are added up. Nobody is listed who has been in the same game.")
        if not others:
            lead = _("Everybody else has been in the same game, and so is somebody else.")
        title = say(_("Who else is {name}?"), name=named(self._player.name))
        return Sheet(title, [p(".lead")[lead], div(".picks.two.namesakes")[picks]])

    def _which_name(self, other: str, ui: Ui) -> Sheet:
        both = self._player.name, other
        picks = (
            pick_button(ui.tap(f"keep-{at}", partial(self._call, both[1 - at], both[at])))[
                person_label(face, both[at])
            ]
            for at, face in enumerate(ui.faces(both))
        )
        lead = p(".lead")[_("Both count as one from now on. You can part them again.")]
        return Sheet(_("Which name stays?"), [lead, div(".picks.two.namesakes")[picks]])
