"""A turn: what the player can do, why not the rest, and a word of advice."""

from collections.abc import Callable, Iterator
from functools import partial

from htpy import Attribute, Node, button, div, footer, p, section, span
from markupsafe import Markup

from kraken_table.core.rules import Action
from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Trade
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import PORT
from kraken_table.kraken_wind.pieces import HOLD
from kraken_table.kraken_wind.position import ACTIONS, Turn
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import free_step, price
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.session import seat_called_you
from kraken_table_web.text.language import _, ngettext, pgettext, remarks
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import heading

from .board import courses
from .pieces import good_art, ship_art
from .routes import Route
from .text import goods, words
from .text.story import whose_turn

_SHORT_NAME = 7  # letters that fit the heading at its full size, on the narrowest screen


class Controls:
    """Drawn from the sight of the seat whose turn it is."""

    def __init__(
        self,
        ui: Ui,
        sight: Sight[View],
        turn: Turn,
        play: Callable[[Action], None],
        advised: Action | None = None,
    ) -> None:
        self._advised = advised
        self._ui, self._turn, self._play = ui, turn, play
        self._view, self._legal = sight.view, sight.legal
        self._ship = sight.view.ships[turn.seat]
        self._tile = sight.view.tiles[self._ship.at]
        self._trades = [action for action in sight.legal if isinstance(action, Trade)]
        self.courses = courses(sight.view, turn)
        self._wind_serves = any(course.free for course in self.courses.values())
        self.lee = None if self._wind_serves else free_step(sight.view, turn)
        you = seat_called_you(sight)
        self._name = "" if turn.seat == you else sight.names[turn.seat]
        self._title = whose_turn(turn.seat, sight.names, you)

    def prompt(self, instead_of_advice: str | None = None, *, tall: bool = False) -> Node:
        """A tall one also takes the room of the business, so that the chart keeps its size."""
        states = {"wind-watching": tall, "wind-hinting": self._advised is not None}
        long = len(self._name) > _SHORT_NAME
        return section(class_=["prompt wind-prompt", states])[
            _whose_turn(self._turn, self._title, long=long, wind_serves=self._wind_serves),
            p(tabindex="0")[instead_of_advice or self._advice()],
        ]

    def business(self) -> Node:
        return div(".wind-business")[self._gather(), self._trade(), self._bank()]

    def footer(self, undo: Node) -> Node:
        done = self._legal == (EndTurn(),)
        label = [_("End turn"), _small_print(self._cautions())]
        due = self._advised == EndTurn() if self._advised else done or not self._turn.actions
        look = "brass" if due else ""
        end = self._ui.button("main", label, partial(self._play, EndTurn()), look)
        # A new id for each turn: the second half of a double tap must not end the next one too.
        return footer(".actions", id=f"helm-{self._view.round}-{self._turn.seat}")[undo, end]

    def route_footer(self, route: Route, cancel: Handler, sail: Handler) -> Node:
        return footer(".actions", id="helm-route")[
            self._ui.icon_button("unplot", "close", _("Cancel"), cancel),
            self._ui.main([_("Sail there"), _small_print(self.terms(route))], sail),
        ]

    def terms(self, route: Route) -> Iterator[str]:
        yield words.actions(route.actions)
        if faces := danger(self._view.tentacles)[route.end]:
            yield words.risk(faces)

    def _cautions(self) -> Iterator[str]:
        if self._turn.actions:
            left = self._turn.actions
            yield ngettext("{count} action unused", "{count} actions unused", left).format(
                count=left
            )
        elif self._wind_serves:
            yield _("free step unused")
        if faces := danger(self._view.tentacles)[self._ship.at]:
            yield words.risk(faces)

    def _advice(self) -> str:
        tile, way = self._tile, words.bearing(self._view.wind)
        if not self._turn.actions:
            if self._wind_serves:
                text = _("No actions left, but the wind will still carry you {way}.")
                return text.format(way=way)
            return _("That is all for this turn. End it, or take back a move.")
        if self._trades and tile.loves:
            return goods.may_sell(tile.loves)
        if Gather() in self._legal and tile.makes:
            return goods.may_gather(tile.makes, HOLD - len(self._ship.cargo))
        if not self.courses:
            return _("You are boxed in, and cannot sail this turn.")
        if self._ship.cargo:
            return _("Tap where to sail. Islands marked +2 love your cargo; the port pays 1.")
        if self._view.tiles.stock:
            return _("Tap where to sail, and find an island with goods. Pinch to zoom.")
        return _("The islands are bare. Keep clear of the tentacles, or make for port.")

    def _tool(
        self, name: str, action: Action | None, icon: Node, text: tuple[str, str], why: str
    ) -> Node:
        if action and action in self._legal:
            control = self._ui.tap(name, partial(self._play, action))
            control["data-advised"] = action == self._advised
        else:
            why_not = why if self._turn.actions else _("No actions left.")
            control = self._ui.tap(name, lambda: None, why_not)
        return tool(icon, *text, **control)

    def _gather(self) -> Node:
        tile = self._tile
        if tile.makes and tile.stock:
            icon, full = good_art(tile.makes), len(self._ship.cargo) == HOLD
            note = pgettext("under a button", "hold is full") if full else words.counted(tile.makes)
            why = _("Your hold is full: it takes two goods.")
        else:
            icon, note = art("supply"), pgettext("under a button", "on islands")
            why = _("Sail onto an island that still has goods to gather them.")
        # Translators: Load a good onto the ship. A third of the screen’s width.
        return self._tool("gather", Gather(), icon, (pgettext("verb", "Gather"), note), why)

    def _trade(self) -> Iterator[Node]:
        for trade in self._trades:
            text = pgettext("verb", "Sell"), words.gold(price(self._tile, trade.good))
            icon = good_art(trade.good), Markup(span(".unseen")[words.counted(trade.good)])
            yield self._tool(f"trade-{trade.good}", trade, icon, text, "")
        if not self._trades:
            cargo = self._ship.cargo
            why = _("Nobody here wants your cargo. Try a tile marked +2 or +1.")
            text = (
                pgettext("verb", "Sell"),
                pgettext("under a button", "to a buyer")
                if cargo
                else pgettext("under a button", "no cargo"),
            )
            why = why if cargo else _("You have nothing to sell. Gather goods on an island first.")
            yield self._tool("trade", None, art("wind-coin"), text, why)

    def _bank(self) -> Node:
        ship = self._ship
        if ship.at == PORT:
            note, why = words.gold(ship.gold), _("You have no gold aboard to bank.")
        else:
            note, why = (
                pgettext("under a button", "in port"),
                _("Bank in port, to keep your gold safe from the Kraken."),
            )
        return self._tool(
            "bank", Bank(), art("wind-chest", "wind-good"), (pgettext("verb", "Bank"), note), why
        )


def _small_print(notes: Iterator[str]) -> Node:
    text = remarks(Markup(span[note]) for note in notes)
    return text and span(".how")[text]


@drawn_once
def _whose_turn(turn: Turn, title: Markup, *, long: bool, wind_serves: bool) -> Node:
    pips = (span(class_=["wind-pip", {"spent": n >= turn.actions}]) for n in range(ACTIONS))
    why_not = _("Step blocked") if turn.free_step else _("Step used")
    return div(class_=["wind-turn", {"wind-long": long}])[
        ship_art(turn.seat),
        heading(title),
        div(".wind-allowances")[
            span(".wind-allowance")[span(".wind-pips")[pips], words.actions(turn.actions)],
            span(class_=["wind-allowance wind-gust", {"spent": not wind_serves}])[
                art("wind-gust"), _("Free step") if wind_serves else why_not
            ],
        ],
    ]


@drawn_once
def tool(icon: Node, label: str, note: str, /, **control: Attribute) -> Node:
    """One of the row of buttons beneath the prompt."""
    return button(".wind-tool", control)[icon, span[label, span(".how")[note]]]
