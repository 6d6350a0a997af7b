"""Who sits in a seat: a name is corrected, or a newcomer starts fresh. The table is told."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from htpy import Node, div, p, span
from htpy import input as input_
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.table.local.journal import Handed, Renamed
from kraken_table.table.local.phone import Sight
from kraken_table_web.setup.face_sheet import open_faces
from kraken_table_web.text import names
from kraken_table_web.text.language import _, named, pgettext, say
from kraken_table_web.ui.drawing import Handler, Sheet, Ui
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import NAME_FIELD, caution, name_button, option, problem_line, row

from .notices import banner, no_room
from .session import GameSession


def _too_old() -> str:
    return _("A phone at this table has an older app, so names can change only between games.")


def choose_seat(
    session: GameSession[Any], title: str, seats: Sequence[Seat], then: Callable[[Seat], None]
) -> None:
    """Nobody is asked to choose from one."""
    crew = session.phone.sight().names

    def which(ui: Ui) -> Sheet:
        buttons = (name_button(ui, f"whose-{it}", crew[it], partial(then, it)) for it in seats)
        return Sheet(title, div(".picks.two")[buttons])

    if len(seats) > 1:
        session.app.open(which)
    else:
        then(*seats)


def _has_had_a_player(sight: Sight[Any], seat: Seat) -> bool:
    """Before whoever is taking it now. If not, it was dealt to a bot."""
    entries = (notice.entry for notice in sight.notices)
    changes = [it for it in entries if isinstance(it, Handed | Renamed) and it.seat == seat]
    return changes != [Handed(seat, "")] if changes else seat not in sight.bots


class PlayerForm:
    """For a sheet: is it the seat's own player or a newcomer, and under what name?"""

    def __init__(
        self, session: GameSession[Any], seat: Seat, *, offered: str = "", correcting: bool = False
    ) -> None:
        """`offered` is a likely name for a newcomer."""
        self._session, self._phone, self._seat = session, session.phone, seat
        self._correcting = correcting
        self._has_player = correcting or _has_had_a_player(self._phone.sight(), seat)
        self.newcomer = bool(offered) or not self._has_player
        self._typed = {True: offered, False: self.former}  # by whether it is for a newcomer
        session.app.focusing = self._has_field and not offered

    @property
    def former(self) -> str:
        return self._phone.sight().names[self._seat]

    @property
    def name(self) -> str:
        if not self._has_field:
            return self.former
        typed = self._typed[self.newcomer]
        if not self.newcomer:
            return names.tidy(typed)
        return names.seated(self._beside(typed))[self._seat]

    @property
    def notices(self) -> int:
        """How many settle() makes."""
        return (self.name != self.former) + self._resets_a_pin

    def body(self, ui: Ui) -> Node:
        if self._correcting:
            same = span[_("Correct the name")], _("The same person plays on.")
        else:
            plays_on = say(_("{name} plays on"), name=named(self.former))
            same = span[plays_on], _("Everything stays as it was.")
        new = _("Somebody new"), _("Starts fresh, under their own name.")
        as_before, afresh = (partial(self._choose, newcomer=it) for it in (False, True))
        reset = say(_("The table is told that {name}’s PIN was reset."), name=named(self.former))
        return [
            self._has_player
            and div(".rows", role="radiogroup", aria_label=_("Who plays this seat?"))[
                option(ui, "same-player", "crew", same, as_before, on=not self.newcomer),
                option(ui, "newcomer", "plus", new, afresh, on=self.newcomer),
            ],
            self._has_field and self._field(ui),
            caution(_too_old() if self.newcomer and not self._phone.can_rename else None),
            caution(Markup(span[reset]) if self._resets_a_pin else None),
        ]

    def button(self, ui: Ui, confirm: Handler, *, besides: int = 0) -> Node:
        """`besides` counts the notices that `confirm` makes beside those of settle()."""
        label = say(_("I am {name}"), name=named(self.name)) if self.name else _("Done")
        if self.newcomer and not self._has_field:
            label = _("Start fresh")
        why_not = self._problem() if self.name else _("Type a name first.")
        if not self._phone.can_announce(self._seat, self.notices + besides):
            why_not = no_room()
        if why_not:
            return ui.button("sure", label, confirm, "brass", why_not)
        return ui.hold("sure", label, confirm, "brass")

    def settle(self) -> None:
        """For a seat that a person plays on this phone, or is taking from its bot."""
        session, seat, name, former = self._session, self._seat, self.name, self.former
        if self._resets_a_pin:
            self._phone.reset_pin(seat)
        if name != former:
            self._phone.rename(seat, name, newcomer=self.newcomer)
        if name != former and not self.newcomer:
            session.app.faces.carry_over(former, name)
        if self.newcomer:
            session.saved.pins[seat] = ""
            marks = session.saved.suspicions[seat]
            marks[:] = [""] * len(marks)  # an open notebook holds this very list
        session.player_settled(seat, former, name, newcomer=self.newcomer)

    @property
    def _has_field(self) -> bool:
        return self._phone.can_rename and (self.newcomer or self._correcting)

    @property
    def _resets_a_pin(self) -> bool:
        return self.newcomer and bool(self._session.saved.pins[self._seat])

    def _beside(self, name: str) -> list[str]:
        """Every seat's name, with this one in ours. A newcomer cannot have its last player's."""
        table, seat = self._phone.sight().names, self._seat
        return [*table[:seat], name, *table[seat + 1 :], *[self.former] * self.newcomer]

    def _problem(self) -> str | None:
        return names.problems(self._beside(self.name))[self._seat] if self._has_field else None

    def _choose(self, *, newcomer: bool) -> None:
        self.newcomer, self._session.app.focusing = newcomer, True

    def _field(self, ui: Ui) -> Node:
        def keep(text: str) -> str:
            self._typed[self.newcomer] = text
            return text

        problem = self._problem()
        return div(".name-field")[
            input_(
                ui.control("name", Control(typed=keep)),
                {"data-focus": self._session.app.focusing},
                NAME_FIELD,
                id=f"name-{self.newcomer:d}",  # the page leaves a focused field's text alone
                type="text",
                value=self._typed[self.newcomer],
                placeholder=_("Your name"),
                aria_label=_("Your name"),
                aria_invalid="true" if problem else None,
                maxlength=str(names.MAX_PASTE),
                enterkeyhint="done",
            ),
            problem_line(problem),
        ]


class Renaming:
    """The menu's way to change a name, and the question for a seat that the table moves here."""

    def __init__(
        self, session: GameSession[Any], save: Handler, newcomer_sat: Callable[[Seat], None]
    ) -> None:
        self._app, self._session, self._phone = session.app, session, session.phone
        self._save = save
        self._newcomer_sat = newcomer_sat

    def rows(self, ui: Ui) -> Node:
        if not self._phone.seats or self._phone.sight().outcome:
            return None
        return [
            row(ui, "rename", "quill", _("Change a name"), self._choose),
            row(ui, "change-face", "solo", _("Change a face"), self._choose_a_face),
        ]

    def banner(self, ui: Ui) -> Node:
        if not (doubt := self._session.seat_in_doubt()):
            return None
        text = self._question(doubt[0])
        return banner(
            self._app, ui, "who-plays", "crew", text, pgettext("verb", "Answer"), self.ask
        )

    def ask(self) -> None:
        """About a seat that has come to this phone, if it is not plain who plays it."""
        if doubt := self._session.seat_in_doubt():
            seat, offered = doubt
            form = PlayerForm(self._session, seat, offered=offered)
            self._app.open(partial(self._sheet, self._question(seat), seat, form))

    def _question(self, seat: Seat) -> str:
        return say(_("Who plays {name}’s seat?"), name=named(self._phone.sight().names[seat]))

    def _choose(self) -> None:
        def correct(seat: Seat) -> None:
            form = PlayerForm(self._session, seat, correcting=True)
            self._app.open(partial(self._sheet, _("Change a name"), seat, form))

        if self._phone.can_rename:
            choose_seat(self._session, _("Whose name?"), self._phone.seats, correct)
        else:
            self._app.open(lambda _ui: Sheet(_("Change a name"), p(".lead")[_too_old()]))

    def _choose_a_face(self) -> None:
        names = self._phone.sight().names

        def pick(seat: Seat) -> None:
            open_faces(self._app, names, names[seat])

        choose_seat(self._session, _("Whose face?"), self._phone.seats, pick)

    def _sheet(self, title: str, seat: Seat, form: PlayerForm, ui: Ui) -> Sheet:
        def confirm() -> None:
            self._app.close()
            form.settle()
            if form.newcomer:
                self._newcomer_sat(seat)
            self._save()
            self.ask()

        # The sheet may have stood open while the game went on elsewhere.
        if self._phone.sight().outcome:
            return Sheet(title, p[_("The game is over.")])
        if seat not in self._phone.seats:
            return Sheet(title, p[_("That seat is no longer played on this phone.")])
        return Sheet(title, form.body(ui), form.button(ui, confirm))
