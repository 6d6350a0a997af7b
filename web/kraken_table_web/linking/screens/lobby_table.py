"""The lobby's table: a face in each seat, clockwise, and chairs that are still empty."""

from collections.abc import Iterator
from functools import partial

from htpy import Node, button, div, h2, li, ol, p, span, ul

from kraken_table.core.ids import PhoneId
from kraken_table.table.messages.lobby import MAX_SEATS, Lobby, Presence
from kraken_table.table.messages.types import Place
from kraken_table.table.wire.mesh import Health
from kraken_table_web.setup.face_sheet import open_faces
from kraken_table_web.text.bots import bot_label
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.ring import seated
from kraken_table_web.ui.widgets import portrait, pressed, problem_line, row

from ..table import roster
from ..table.state import TableState
from . import lobby_bots, words
from .commands import Commands
from .frame import health_mark
from .moving_up import move_up


def head_count(lobby: Lobby) -> str:
    count = len(lobby.seats)
    return ngettext("{count} player", "{count} players", count).format(count=count)


def table(state: TableState, do: Commands, ui: Ui, needed: int) -> Node:
    """It has the `needed` chairs, and one more than are taken."""
    lobby, taken = state.lobby, len(state.lobby.seats)
    chairs = min(max(needed, taken + 1), MAX_SEATS)
    empty = (span(".chair", style=seated(seat, chairs)) for seat in range(taken, chairs))
    set_order = partial(do.open, partial(_order, []))
    may_order = state.is_dealer and taken > 2
    return [
        div(".round-table", data_chairs=chairs)[
            div(".table-top")[
                h2[head_count(lobby)],
                may_order and ui.button("order", _("Set the clockwise order"), set_order, "link"),
            ],
            ol(".berths", id="seats")[_seats(state, do, ui, chairs)],
            empty,
        ],
        any(roster.namesakes(lobby)) and problem_line(_("Same name: add an initial")),
    ]


def _seats(state: TableState, do: Commands, ui: Ui, chairs: int) -> Iterator[Node]:
    lobby = state.lobby
    phones = {phone.id: phone for phone in lobby.phones}
    faces, namesakes = ui.faces(_names(lobby)), roster.namesakes(lobby)
    for seat, place in enumerate(lobby.seats):
        if place.bot:
            sheet = partial(lobby_bots.about, place)
            mark: Node = span(".health.here")[art("bot"), bot_label(place.bot)]
        else:
            sheet = partial(_about, place.phone, place.name)
            mark = [
                _whose_phone(lobby, phones[place.phone]),
                health_mark(state, phones[place.phone]),
            ]
        looks = {"mine": place.phone == state.me and not place.bot, "clash": namesakes[seat]}
        # With an id of its own, a newcomer's face is new to the page, and pops up.
        yield li(class_=looks, style=seated(seat, chairs), id=f"sits-{seat}")[
            button(".berth", ui.tap(f"seat-{seat}", partial(do.open, sheet)))[
                portrait(faces[seat]),
                span(".berth-name.one-line", dir="auto", translate="no")[place.name],
                mark,
            ]
        ]


def _names(lobby: Lobby) -> list[str]:
    return [place.name for place in lobby.seats]


def _whose_phone(lobby: Lobby, phone: Presence) -> Node:
    label = words.phone_label(lobby, phone)
    if len(roster.names_on(lobby, phone.id)) > 1:
        label = _("{phone}, shared").format(phone=label)
    return [span(".unseen")[label], phone.is_dealer and span(".hosts")[art("lock")]]


def onlookers(state: TableState, do: Commands, ui: Ui) -> Node:
    """The devices that have no seat."""
    lobby = state.lobby

    def onlooker(at: int, phone: Presence) -> Node:
        about = ui.tap(f"phone-{at}", partial(do.open, partial(_about, phone.id, None)))
        text = span(".row-text")[
            span(".berth-name")[words.phone_label(lobby, phone)],
            span(".fine")[_("Showing the board")],
        ]
        return li[button(".row", about)[art("screen"), text, health_mark(state, phone)]]

    found = [
        onlooker(*it) for it in enumerate(lobby.phones) if not roster.names_on(lobby, it[1].id)
    ]
    return bool(found) and ul(".rows.onlookers")[found]


def _about(phone_id: PhoneId, name: str | None, state: TableState, do: Commands, ui: Ui) -> Sheet:
    lobby = state.lobby
    phone = next((each for each in lobby.phones if each.id == phone_id), None)
    if phone is None:
        return Sheet(_("Gone"), p[_("That phone has left the table.")])
    names = _names(lobby)
    rows: list[Node] = []
    if name is not None and name in names:
        if phone.id == state.me:
            choose = partial(open_faces, do.app, names, name)
            rows.append(row(ui, "change-face", "solo", _("Change a face"), choose))
        rows.append(move_up(state, do, ui, names.index(name)))
    body = [
        p[health_mark(state, phone)],
        p[words.people(lobby, phone.id) or _("It has no seat, and shows the public board.")],
        phone.is_dealer and p(".fine")[_("It deals, and holds every secret of the game.")],
        phone.health is Health.LOST
        and p(".fine")[_("Wake it and bring the app to the front. If that fails, show it a code.")],
        div(".rows")[rows],
    ]
    action: Node = None
    if phone.id == state.me:
        action = ui.main(_("Change who plays here"), do.change_names)
    elif state.is_dealer:
        dismiss = partial(do.dismiss, phone.id)
        body.append(p(".fine")[_("A phone that is removed is forgotten, and must pair afresh.")])
        if state.room:
            body.append(p(".fine")[_("The room then gets a new link and a new code.")])
        action = ui.button("dismiss", _("Remove from the table"), dismiss, "danger")
    return Sheet(words.phone_label(lobby, phone), body, action)


def _order(before: list[Place], state: TableState, do: Commands, ui: Ui) -> Sheet:
    seats = state.lobby.seats
    tapped = [place for place in before if place in seats]

    def pick(place: Place) -> None:
        before[:] = now = tapped[: tapped.index(place)] if place in tapped else [*tapped, place]
        if len(now) == len(seats):
            do.request(lambda member: member.arrange([*map(seats.index, now)]))

    picks = (
        button(
            ".row.option", ui.tap(f"next-{seat}", partial(pick, place)), pressed(place in tapped)
        )[
            span(".tick")[tapped.index(place) + 1 if place in tapped else None],
            span(".one-line", dir="auto", translate="no")[place.name],
        ]
        for seat, place in enumerate(seats)
    )
    told = _("Start with anybody, and go on to the player on their left.")
    body = [p(".lead")[told], div(".picks.two.clockwise")[picks]]
    return Sheet(_("Tap everybody clockwise"), body)
