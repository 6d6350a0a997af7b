"""A game on one phone: which screen comes next, and who must hold the phone for it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from htpy import Node, div, header, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import Reveal
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App, Screen
from kraken_table_web.language import _, named
from kraken_table_web.preferences import settings
from kraken_table_web.sitting import Sitting, deal
from kraken_table_web.stored import SavedGame
from kraken_table_web.turn import Cover, Private, Turn
from kraken_table_web.ui import Handler, Page, Sheet, Ui
from kraken_table_web.widgets import row

from . import hand_overs, news, reference, sheets
from .crew_strip import Choice
from .deck import Prompt, deck
from .ending import Ending
from .muster import muster
from .notebook import Notebook
from .prompts import Prompts
from .role import briefing
from .sight import KrakenSight
from .story import Story


def embark(app: App, saved: SavedGame) -> None:
    app.go(VoyageScreen(Sitting(app, Dealer(RULES, saved.table), saved)))


class VoyageScreen(Screen):
    def __init__(self, sitting: Sitting[View]) -> None:
        self._sitting = sitting
        self._app, self._saved, self._phone = sitting.app, sitting.saved, sitting.phone
        self._secret_bids = bool(self._saved.customs.get("secret_bids"))
        self._draft: list[Seat] = []  # taps on the public screen, not yet confirmed
        self._turn: Turn | None = None
        self._peek: tuple[Seat, Notebook] | None = None
        self._spotlit = -1  # the last news whose spotlight is over
        self._ending = Ending()

    def cover(self) -> None:
        self._turn = None

    def back(self) -> None:
        if self._turn and self._turn.is_open:
            self.cover()
        elif self._peek:
            self._close_notebook()
        else:
            self._app.open(self._menu)

    def page(self, ui: Ui) -> Page:
        sight, saved = self._phone.sight(), self._saved
        if self._peek:
            return self._notebook(ui, *self._peek)
        if not saved.seen:
            body = muster(ui, len(sight.names), partial(self._see, 1))
            return Page("muster", "muster-screen", [self._bar(ui), body])
        if saved.briefed < len(sight.names):
            return self._briefing(ui, saved.briefed)
        if latest := news.unseen(sight.view.log, saved.seen, secret_bids=self._secret_bids):
            return self._news(ui, sight, latest)
        if sight.outcome:
            body = self._ending.draw(ui, sight, self._rematch, self._app.go_home)
            return Page("ending", "ending", [self._bar(ui), body])
        if hand_over := hand_overs.next_one(sight, secret_bids=self._secret_bids):
            return self._hand_over(ui, hand_over)
        return self._open_step(ui, sight)

    # Public screens

    def _scene(self, kind: str) -> str:
        sight = self._phone.sight()
        return f"{kind}-{sight.view.step}-{len(sight.view.log)}-{self._saved.seen}"

    def _open_step(self, ui: Ui, sight: KrakenSight) -> Page:
        seat = sight.waiting_on[0]
        play = partial(self._play, seat)
        if sight.view.step is Step.REVEAL:
            return self._spotlight(ui, news.face_down(sight), partial(play, Reveal()))
        prompts = Prompts(ui, replace(sight, legal=self._phone.sight(seat).legal), self._draft)
        match sight.view.step:
            case Step.APPOINT:
                prompt = prompts.appoint(play)
            case Step.VOTE:
                prompt = prompts.fists(self._enter_fists)
            case Step.UPRISING:
                prompt = prompts.uprising(play)
            case _:
                prompt = prompts.pick(play)
        return self._deck(ui, sight, prompt, prompt.title)

    def _news(self, ui: Ui, sight: KrakenSight, latest: news.News) -> Page:
        onward = partial(self._see, latest.until)
        spotlight = news.spotlight(sight, latest.headline)
        report = news.report(ui, sight, latest, self._idle(), onward)
        if report and (spotlight is None or self._spotlit == latest.until):
            return self._deck(ui, sight, report, report.text)
        assert spotlight is not None
        to_report = partial(setattr, self, "_spotlit", latest.until)
        return self._spotlight(ui, spotlight, to_report if report else onward)

    def _spotlight(self, ui: Ui, spotlight: news.Spotlight, onward: Handler) -> Page:
        return Page(
            self._scene("spotlight"), "spotlight", spotlight.draw(ui, onward), spotlight.title
        )

    def _deck(self, ui: Ui, sight: KrakenSight, prompt: Prompt, said: str) -> Page:
        body = deck(ui, sight, prompt, self._idle(), self._undo_button(ui))
        return Page(self._scene("deck"), "deck", [self._bar(ui), body], said)

    def _idle(self) -> Choice:
        return Choice(lambda _seat: self._show(sheets.crew))

    def _bar(self, ui: Ui) -> Node:
        view = self._phone.sight().view
        # While news is shown, the next round has already begun underneath it.
        number = sum(event.type == "round_began" for event in view.log[: self._saved.seen])
        title = _("Round {number}").format(number=number)
        dealt = self._saved.briefed == len(view.seats)
        wait = None if dealt else _("Notebooks open once everybody has seen their side.")
        return header(".bar")[
            ui.icon_button("menu", "menu", _("Menu"), partial(self._app.open, self._menu)),
            span(".bar-title")[title if dealt else _("In port")],
            ui.icon_button("log", "log", _("Ship's log"), partial(self._show, sheets.log)),
            ui.icon_button(
                "notebooks", "notebook", _("Notebooks"), partial(self._app.open, self._whose), wait
            ),
        ]

    def _undo_button(self, ui: Ui) -> Node:
        if not self._phone.sight().can_undo:
            return None
        return ui.icon_button("undo", "undo", _("Take back the last move"), self._undo)

    def _show(self, sheet: Callable[[KrakenSight], Sheet]) -> None:
        self._app.open(lambda _ui: sheet(self._phone.sight()))

    def _menu(self, ui: Ui) -> Sheet:
        app = self._app
        rows = [
            row(ui, "chart", "sail", _("The chart"), partial(self._show, sheets.sea)),
            row(ui, "crew", "crew", _("The crew in full"), partial(self._show, sheets.crew)),
            row(ui, "rules", "help", _("Rules"), partial(reference.open_rules, app)),
            row(
                ui, "settings", "settings", _("Settings"), partial(app.open, partial(settings, app))
            ),
            row(ui, "leave", "back", _("Leave for now: the game is kept"), app.go_home),
        ]
        return Sheet(_("Menu"), div(".rows")[rows])

    def _whose(self, ui: Ui) -> Sheet:
        names = self._phone.sight().names
        buttons = [
            ui.button(f"notebook-{seat}", named(names[seat]), partial(self._open_notebook, seat))
            for seat in self._phone.seats
        ]
        hint = _("Check your side and notes as often as you like. The log lists every opening.")
        return Sheet(_("Whose notebook?"), [div(".lead")[hint], div(".picks.two")[buttons]])

    # Private screens

    def _private(
        self,
        ui: Ui,
        seat: Seat,
        scene: str,
        cover: Cover,
        draw: Callable[[KrakenSight, Turn], Private],
    ) -> Page:
        if self._turn is None or self._turn.scene != scene:
            noted = partial(self._note_peek, seat) if self._peek else None
            self._turn = Turn(self._sitting, seat, scene, noted)
        turn = self._turn
        return turn.page(ui, cover, lambda: draw(self._phone.sight(seat), turn), self.cover)

    def _briefing(self, ui: Ui, seat: Seat) -> Page:
        def done() -> None:
            self._saved.briefed += 1
            self._save()

        cover = Cover(self._bar(ui), _("To see your secret side. Let nobody else look."))
        return self._private(
            ui, seat, f"briefing-{seat}", cover, lambda sight, _turn: briefing(ui, sight, done)
        )

    def _hand_over(self, ui: Ui, hand_over: hand_overs.HandOver) -> Page:
        seat = hand_over.seat
        cover = Cover(self._bar(ui), hand_over.purpose, hand_over.aside, self._undo_button(ui))
        draw = partial(hand_over.screen, ui, play=partial(self._play, seat))
        return self._private(ui, seat, self._scene(f"turn-{seat}"), cover, draw)

    def _notebook(self, ui: Ui, seat: Seat, notebook: Notebook) -> Page:
        close = self._close_notebook
        bar = header(".bar")[ui.icon_button("back", "back", _("Back"), close)]
        cover = Cover(bar, _("To read your notebook. The table is told that it was opened."))
        return self._private(
            ui,
            seat,
            f"notebook-{seat}",
            cover,
            lambda sight, _turn: notebook.draw(ui, sight, close),
        )

    def _open_notebook(self, seat: Seat) -> None:
        self._peek = seat, Notebook(self._saved.suspicions[seat], self._save)
        self._app.close()

    def _note_peek(self, seat: Seat) -> None:
        self._phone.peek(seat)
        self._save()

    def _close_notebook(self) -> None:
        if self._turn and self._turn.is_open:
            self._announce()
        self._peek = self._turn = None

    # Changes to the game

    def _play(self, seat: Seat, action: Action) -> None:
        self._saved.seen = len(self._phone.sight().view.log)
        self._phone.play(seat, action)
        for idle in hand_overs.needless(self._phone.sight()):
            self._phone.play(idle, *self._phone.sight(idle).legal)
        if isinstance(action, Reveal):
            self._sitting.ring()
        self._moved()

    def _enter_fists(self, bids: Mapping[Seat, Action]) -> None:
        self._saved.seen = len(self._phone.sight().view.log)
        self._phone.play_openly(bids)
        self._moved()

    def _undo(self) -> None:
        self._phone.undo()
        self._saved.seen = len(self._phone.sight().view.log)
        self._announce()
        self._moved()

    def _moved(self) -> None:
        self._draft, self._turn, self._spotlit = [], None, -1
        self._see(self._saved.seen)

    def _see(self, until: int) -> None:
        log = self._phone.sight().view.log
        if until and not news.unseen(log, until, secret_bids=self._secret_bids):
            until = len(log)
        self._saved.seen = until
        self._save()

    def _announce(self) -> None:
        sight = self._phone.sight()
        self._app.toast(Story(sight.names).notice(sight.notices[-1]))

    def _save(self) -> None:
        self._saved.round = self._phone.sight().view.round
        self._sitting.save()

    def _rematch(self) -> None:
        table = self._saved.table
        saved = deal(RULES, table.names, table.terms.options, self._saved.customs)
        self._app.shelf.keep_game(saved)
        embark(self._app, saved)
