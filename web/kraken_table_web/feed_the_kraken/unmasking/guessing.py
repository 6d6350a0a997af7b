"""One guess at who was what: a player's own, or that of all who share a phone."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div, li, p, span, ul

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import COURSE, Faction
from kraken_table_web.text.language import _, labelled, named, say
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import actions, portrait, pressed, title_bar

from ..text import words

_SIDES = Faction.PIRATE, Faction.CULT, Faction.SAILOR  # as they lie on the chart


class Guessing:
    def __init__(self, by: Sequence[Seat], seats: int) -> None:
        self.by, self.marks = by, [""] * seats

    def page(self, ui: Ui, names: Sequence[str], done: Handler, back: Handler) -> Page:
        alone, faces = len(self.by) == 1, ui.faces(names)
        title = say(_("{name} guesses"), name=named(names[self.by[0]]))
        if not alone:
            title = say(_("The table guesses"))
        others = (seat for seat in range(len(names)) if not (alone and seat in self.by))
        rows = (self._row(ui, seat, names[seat], faces[seat]) for seat in others)
        lead = _("Which side did each end up on? Leave out any that you like.")
        body = [
            title_bar(ui, title, back),
            div(".scroll")[p(".lead")[lead], ul(".guesses")[rows]],
            actions(ui.main(_("Done") if any(self.marks) else _("No guess"), done)),
        ]
        return Page(f"guessing-{self.by[0]}", "form", body, title)

    def _row(self, ui: Ui, seat: Seat, name: str, face: str) -> Node:
        def side(faction: Faction) -> Node:
            on = self.marks[seat] == faction
            mark = partial(self.marks.__setitem__, seat, "" if on else faction.value)
            return button(
                ui.tap(f"guess-{seat}-{faction}", mark), pressed(on), class_=COURSE[faction]
            )[art(faction), span(".unseen")[labelled(named(name))], words.side(faction).name]

        return li[portrait(face), span(".who")[named(name)], map(side, _SIDES)]
