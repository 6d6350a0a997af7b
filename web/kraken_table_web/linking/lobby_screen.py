"""The lobby: who is at the table, in what order, how well linked, and what they will play."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, button, div, h2, li, ol, p, span, ul

from kraken_table.table.protocol.lobby import MAX_PHONES, Lobby, Presence
from kraken_table.table.protocol.messages import Place
from kraken_table.table.wire.mesh import Health
from kraken_table_web.app import Screen
from kraken_table_web.language import _, ngettext
from kraken_table_web.ui import Page, Sheet, Ui, art

from . import lobby_bots, remedies, roster
from .frame import caution, waiting
from .own_names import OwnNames

if TYPE_CHECKING:
    from .gathering import Gathering


class LobbyScreen(Screen):
    def __init__(self, gathering: "Gathering") -> None:
        self._gathering = gathering
        self._app, self._member = gathering.app, gathering.member
        self._chosen: str | None = None
        self._clockwise: list[Place] = []

    def back(self) -> None:
        self._gathering.ask_to_leave()

    def page(self, ui: Ui) -> Page:
        lobby, gathering = self._gathering.lobby, self._gathering
        banner = remedies.banner(gathering, ui)
        around = partial(gathering.frame.around, ui, _("The table"), self.back)
        if lobby.dealing:
            body = waiting(_("Every phone is helping to shuffle…"))
            stop = self._member.is_dealer and ui.button(
                "stop", _("Call it off"), gathering.to_lobby
            )
            return Page("dealing", "lobby", around(body, stop), banner=banner)
        count = len(lobby.seats)
        players = ngettext("{count} player", "{count} players", count).format(count=count)
        seatless = [phone for phone in lobby.phones if not roster.names_on(lobby, phone.id)]
        roomy = count + 2 * len(seatless) <= (1 if self._member.is_dealer else 3)
        body = [
            gathering.notice and self._notice(ui, gathering.notice),
            div(".scroll")[
                div(".berths-head")[
                    h2[players],
                    self._member.is_dealer
                    and count > 2
                    and ui.button("order", _("Set the clockwise order"), self._open_order, "link"),
                ],
                ol(".berths", id="seats")[self._seats(ui, lobby)],
                self._member.is_dealer and not lobby.playing and lobby_bots.add(ui, gathering),
                bool(seatless)
                and [
                    div(".berths-head")[h2[_("Showing the board")]],
                    ul(".berths")[(self._spectator(ui, lobby, phone) for phone in seatless)],
                ],
                caution(roster.frailty(gathering)),
                p(".purpose")[self._hint(lobby)],
                roomy and art("lanterns", "lanterns"),
            ],
            div(".lobby-foot")[
                self._games(ui, lobby) if self._member.is_dealer else self._status(),
            ],
        ]
        return Page(
            "lobby", "lobby", around(body, *self._buttons(ui, lobby)), said=players, banner=banner
        )

    def parting(self, ui: Ui) -> Sheet:
        if self._member.is_dealer and self._gathering.lobby.alone:
            title, told = _("Close the table?"), _("This phone deals, so it ends for everybody.")
        elif self._member.is_dealer:
            title, told = _("Leave the table?"), _("The others can agree on a new host, and go on.")
        elif self._gathering.playing and roster.names_on(self._gathering.lobby, self._member.id):
            title, told = _("Leave the table?"), _("The others can move your seat, and go on.")
        else:
            title, told = _("Leave the table?"), _("Coming back takes two scans.")
        buttons = [
            ui.button("stay", _("Stay"), self._app.close),
            ui.button("leave", _("Leave"), self._gathering.leave, "danger"),
        ]
        return Sheet(title, p[told], buttons)

    def _hint(self, lobby: Lobby) -> str:
        if len(lobby.phones) == 1:
            return _("Add each phone with two scans. Once it is in, it can add others too.")
        if roster.names_on(lobby, self._member.id):
            return _("Any phone here can add another. Tap your name to change it.")
        return _("Any phone here can add another. To play on this one, tap its row.")

    def _notice(self, ui: Ui, notice: str) -> Node:
        def put_away() -> None:
            self._gathering.notice = None

        return div(".setback.lobby-notice", role="alert")[
            art("warning"), p[notice], ui.icon_button("noted", "close", _("Close"), put_away)
        ]

    # Seats and phones

    def _seats(self, ui: Ui, lobby: Lobby) -> Iterator[Node]:
        phones = {phone.id: phone for phone in lobby.phones}
        namesakes = roster.namesakes(lobby)
        for seat, place in enumerate(lobby.seats):
            up = self._member.is_dealer and ui.icon_button(
                f"up-{seat}",
                "up",
                _("Move {name} up").format(name=place.name),
                partial(self._move_up, seat),
                None if seat else _("Already first."),
            )
            if place.bot:
                yield lobby_bots.berth(ui, self._gathering, seat, up)
            else:
                phone = phones[place.phone]
                text = self._person(lobby, phone, place, namesake=namesakes[seat])
                yield self._berth(ui, f"seat-{seat}", phone, seat + 1, text, up)

    def _person(self, lobby: Lobby, phone: Presence, place: Place, *, namesake: bool) -> Node:
        under = roster.phone_label(lobby, phone)
        if len(roster.names_on(lobby, phone.id)) > 1:
            under = _("{phone}, shared").format(phone=under)
        return [
            span(".berth-name.one-line", dir="auto")[place.name],
            span(".fine.clash")[_("Same name: add an initial")]
            if namesake
            else span(".fine.one-line")[under],
        ]

    def _spectator(self, ui: Ui, lobby: Lobby, phone: Presence) -> Node:
        text = span(".berth-name")[roster.phone_label(lobby, phone)]
        return self._berth(ui, f"phone-{lobby.phones.index(phone)}", phone, art("eye"), text, None)

    def _berth(self, ui: Ui, name: str, phone: Presence, mark: Node, text: Node, up: Node) -> Node:
        more = partial(self._app.open, partial(self._about, phone.id))
        return li(class_={"mine": phone.id == self._member.id})[
            button(".berth", ui.tap(name, more))[
                span(".berth-mark")[mark],
                span(".row-text")[text],
                roster.health_mark(self._member, phone),
            ],
            up,
        ]

    def _about(self, phone_id: str, ui: Ui) -> Sheet:
        lobby, member = self._gathering.lobby, self._member
        phone = next((each for each in lobby.phones if each.id == phone_id), None)
        if phone is None:
            return Sheet(_("Gone"), p[_("That phone has left the table.")])
        names = roster.people(lobby, phone.id)
        body = [
            p[roster.health_mark(member, phone)],
            p[names or _("It has no seat, and shows the public board.")],
            phone.is_dealer and p(".fine")[_("It deals, and holds every secret of the game.")],
            phone.health is Health.LOST
            and p(".fine")[
                _("Wake it and bring the app to the front. If that fails, pair it again.")
            ],
        ]
        action: Node = None
        if phone.id == member.id:
            action = ui.main(_("Change who plays here"), self._rename)
        elif member.is_dealer:
            dismiss = partial(self._gathering.dismiss, phone.id)
            action = ui.button("dismiss", _("Remove from the table"), dismiss, "danger")
        return Sheet(roster.phone_label(lobby, phone), body, action)

    def _rename(self) -> None:
        self._app.go(OwnNames(self._app, self._gathering.frame, self._gathering.take_seats))

    # The order

    def _move_up(self, seat: int) -> None:
        order = [*range(len(self._gathering.lobby.seats))]
        order.insert(seat - 1, order.pop(seat))
        self._arrange(order)

    def _arrange(self, order: list[int]) -> None:
        self._gathering.motions.propose(partial(self._member.arrange, order))

    def _open_order(self) -> None:
        self._clockwise = []
        self._app.open(self._order)

    def _order(self, ui: Ui) -> Sheet:
        seats = self._gathering.lobby.seats
        self._clockwise = tapped = [place for place in self._clockwise if place in seats]

        def pick(place: Place) -> None:
            if place in tapped:
                del tapped[tapped.index(place) :]
            else:
                tapped.append(place)
            if len(tapped) == len(seats):
                self._arrange([*map(seats.index, tapped)])

        picks = (
            button(
                ".row.option",
                ui.tap(f"next-{seat}", partial(pick, place)),
                aria_pressed=str(place in tapped).lower(),
            )[
                span(".tick")[tapped.index(place) + 1 if place in tapped else None],
                span(".one-line", dir="auto")[place.name],
            ]
            for seat, place in enumerate(seats)
        )
        told = _("Start with anybody, and go on to the player on their left.")
        return Sheet(
            _("Tap everybody clockwise"), [p(".lead")[told], div(".picks.two.clockwise")[picks]]
        )

    # Playing

    def _game(self, lobby: Lobby) -> str:
        boxes = self._gathering.boxes
        suitable = (name for name, box in boxes.items() if not roster.fit(lobby, name, box))
        return self._chosen or next(suitable, next(iter(boxes)))

    def _games(self, ui: Ui, lobby: Lobby) -> Node:
        def choose(name: str) -> None:
            self._chosen = name

        chosen = self._game(lobby)
        return div(".game-picks", role="radiogroup", aria_label=_("The game"))[
            (
                button(
                    ".row.option",
                    ui.tap(f"game-{name}", partial(choose, name)),
                    role="radio",
                    aria_checked=str(name == chosen).lower(),
                )[
                    span(".row-text")[
                        span(".row-title")[box.title],
                        span(".fine")[
                            _("Real board")
                            if box.assistant
                            else roster.fit(lobby, name, box) or _("In the app")
                        ],
                    ],
                    span(".tick")[name == chosen and art("check")],
                ]
                for name, box in self._gathering.boxes.items()
            )
        ]

    def _status(self) -> Node:
        if self._gathering.playing:
            return p[_("A game is under way.")]
        return p[_("The host starts the game.")]

    def _buttons(self, ui: Ui, lobby: Lobby) -> list[Node]:
        gathering, member = self._gathering, self._member
        if gathering.playing:
            return [ui.main(_("Back to the game"), gathering.to_game)]
        full = _("The table takes {count} phones at most.").format(count=MAX_PHONES)
        game = self._game(lobby)
        why_not = gathering.why_not(game)
        too_few = len(lobby.seats) < gathering.boxes[game].seats[0]
        add_first = member.is_dealer and (too_few or len(lobby.phones) == 1)
        invite = ui.button(
            "invite",
            [art("plus"), _("Add a phone")],
            gathering.doorway.invite,
            "brass" if add_first else "",
            full if len(lobby.phones) >= MAX_PHONES else None,
        )
        host = partial(gathering.boxes[game].host, gathering)
        play = ui.button("main", _("Play"), host, "" if add_first else "brass", why_not)
        return [invite, member.is_dealer and play]
