"""Stowaway's screen and entry. A game that ships would translate its words."""

from functools import partial

from htpy import p

from kraken_table_web.play.exporting import warn_of_roles
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.play.private_turn import Cover, Private, Turn, veil
from kraken_table_web.play.session import deal
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.setup.crew import CrewScreen
from kraken_table_web.text.language import listed, named
from kraken_table_web.ui.drawing import Page, Sheet
from kraken_table_web.ui.widgets import heading

from .rules import RULES, Point


class StowawayScreen(TableScreen):
    rules = RULES
    has_secrets = True

    def pick(self):
        sight = self.phone.sight()
        if sight.outcome:
            self.session.finish()
            return sight
        due = [seat for seat in self.phone.seats if seat in sight.waiting_on]
        return self.private_turn(due[0], f"point-{due[0]}") if due else sight

    def draw(self, ui, scene):
        bar = self.bar(ui, "Stowaway")
        if isinstance(scene, Turn):
            return scene.page(ui, lambda: Cover(bar, "To point"), partial(self._point, ui, scene))
        if not scene.outcome:
            return Page("waiting", "form", [bar, heading("The others are pointing")])
        winners = listed([named(scene.names[seat]) for seat in scene.outcome.winners])
        body = [bar, heading(["Won by ", winners]), self.session.trust_mark(ui)]
        return Page("ending", "form", [*body, self.parting(ui)])

    def _point(self, ui, turn, sight):
        def secret():
            return p["You are the stowaway" if sight.view.is_stowaway else "You are crew"]

        def confirm():
            self.end_turn()
            self.phone.play(turn.seat, Point(*turn.draft))
            self.save()

        picks = [
            ui.button(f"at-{it.at}", named(sight.names[it.at]), partial(turn.choose, it.at))
            for it in sight.legal
        ]
        why_not = None if turn.draft else "Choose somebody."
        return Private("Who is it?", [veil(ui, secret), picks], "Point", confirm, why_not)

    def round(self):
        return 1

    def log(self, _announce):
        return Sheet("Log", p[str(self.phone.sight().view.pointed)])

    @staticmethod
    def what_it_was(_names, _seat, _action):
        return None  # a secret answer cannot be undone

    def undone(self):
        pass

    def open_rules(self):
        open_rules(self.app)

    def open_replay(self):
        self.app.open(self.log)


def open_rules(app):
    app.open(lambda _ui: Sheet("Stowaway", p["Point at the stowaway. The crew needs a majority."]))


def set_up(app):
    def start(names):
        StowawayScreen.begin(app, deal(RULES, names, {}, {}))

    app.go(CrewScreen(app, RULES.seats, start, partial(open_rules, app)))


ENTRY = GameEntry(
    title="Stowaway",
    blurb=lambda: "Hidden roles for 3 to 6",
    set_up=set_up,
    rules=open_rules,
    host=lambda lobby: lobby.start(RULES.name, {}),
    screen=StowawayScreen,
    file_warning=warn_of_roles,
)
