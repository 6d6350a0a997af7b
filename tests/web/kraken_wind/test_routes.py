import pytest

from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.events import Sailed
from kraken_table.kraken_wind.hexes import neighbours
from kraken_table.kraken_wind.pieces import Good
from kraken_table.kraken_wind.position import after
from kraken_table.kraken_wind.turns import obey, orders
from kraken_table_web.kraken_wind.routes import routes
from tests.kraken_wind.rig import COAST
from tests.web.linking import traders
from tests.web.linking.air import Air

from .player import at_the_helm, view

STRAITS = """
       .   .   .   Cb
     .   .   T   .   .
   .   .   .   .   .   .
 .   .   0   P   Bc  .   .
   .   .   1   .   .   .
     .   .   .   .   .
       @   .   .   &
"""


def here(phone, seat=0):
    return view(phone).ships[seat].at


def voyages(now):
    """Every position that the engine lets the ship sail to."""
    yield now
    for order in orders(now, now.turn):
        if isinstance(order, Sail):
            yield from voyages(after(now, obey(now, now.turn, order)))


@pytest.mark.parametrize("drawing", [COAST, STRAITS])
def test_every_tile_that_the_rules_let_a_ship_reach_has_its_cheapest_route(drawing):
    start = view(at_the_helm(drawing))
    for now in voyages(start):
        at, left = now.ships[0].at, {}
        for later in voyages(now):
            left[later.ships[0].at] = max(left.get(later.ships[0].at, 0), later.turn.actions)
        costs = {to: now.turn.actions - left[to] for to in left.keys() - {at, *neighbours(at)}}
        assert {to: it.actions for to, it in routes(now, now.turn).items()} == costs


def test_a_destination_shows_its_route_and_a_second_step_sails_it_tile_by_tile():
    phone = at_the_helm(COAST).tap("tile-3,0")
    assert here(phone) == "0,0"
    assert "Sail there 2 actions" in phone.text
    assert "Route plotted: 2 actions. Open sea." in phone.announced[-1]
    assert [here(phone.tap("main")), *(here(phone.wait(0.3)) for _ in range(3))] == [
        *("1,0", "2,0", "3,0", "3,0")
    ]
    assert "wind-plotted" not in phone.html
    assert here(phone.tap("undo").wait(1)) == "2,0"


@pytest.mark.parametrize("way_out", ["unplot", "tile--3,0", "sail-0,1", "back"])
def test_a_route_can_be_dropped(way_out):
    phone = at_the_helm(COAST).tap("tile-3,0")
    phone.do(phone.app.back) if way_out == "back" else phone.tap(way_out)
    assert "End turn" in phone.wait(1).text
    assert here(phone) == ("0,1" if way_out == "sail-0,1" else "0,0")


@pytest.mark.parametrize(
    ("order", "ends_at"), [("undo", "0,0"), ("gather", "1,0"), ("main", "1,0")]
)
def test_another_order_stops_a_ship_that_is_under_way(order, ends_at):
    phone = at_the_helm(COAST).tap("tile-3,0", "main", order)
    assert here(phone.wait(0.3).wait(0.3)) == ends_at


def test_no_route_leads_through_the_port_where_an_idle_ship_would_stay():
    now = view(at_the_helm(STRAITS, stock=0, ships={1: {"cargo": (Good.CRATE,)}}))
    found = routes(now, now.turn).values()
    assert found
    assert not any("0,0" in route.tiles[1:-1] for route in found)


def test_on_a_linked_table_each_step_waits_for_the_dealer():
    air = Air()
    ana, ben = phones = traders.begin(air, ["Ana"], ["Ben"])
    if view(ana).turn.seat == 0:
        traders.play(air, phones, 1)
    route = max(routes(view(ben), view(ben).turn).values(), key=lambda it: len(it.tiles))
    ben.tap(f"tile-{route.end}", "main").wait(0.3).wait(0.3)
    assert here(ben, 1) == "0,0"
    air.wait(4)
    assert tuple(it.end for it in view(ana).log if isinstance(it, Sailed)) == route.tiles[1:]
    assert "wind-plotted" not in ben.html
