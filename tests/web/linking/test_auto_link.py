"""Links that come back with no scan."""

from itertools import combinations

import pytest


@pytest.fixture
def four(air):
    phones = air.table(["Anna"], ["Ben"], ["Cleo"], ["Dev"])
    air.wait(4)
    return phones


def nobody_is_lost(phones):
    return not any({"Lost", "Weak", "Relayed"} & set(phone.health) for phone in phones)


def test_a_guest_is_linked_to_the_dealer_and_to_its_neighbours(air, four):
    linked = [air.links(*pair) for pair in combinations(four, 2)]
    assert linked == [1, 1, 1, 1, 0, 1]


def test_the_guests_draw_closer_when_the_dealer_is_gone(air, four):
    host, ben, cleo, dev = four
    air.cut(host)
    air.wait(10)
    air.cut(cleo)
    air.wait(10)
    assert ben.health == ["Lost", "This one", "Lost", "Linked"]
    assert air.links(ben, dev) == 1


@pytest.mark.parametrize("away", [slice(1), slice(2, 3), slice(None)])
@pytest.mark.parametrize("locked", [True, False])
def test_a_spare_outlasts_every_link_and_is_renewed(air, four, away, locked):
    for _outage in range(2):
        air.cut(*four[away])
        for phone in four[away]:
            phone.asleep = locked
        air.wait(10)
        assert all(phone.banner for phone in four if not phone.asleep)
        for phone in four:
            phone.asleep, phone.in_range = False, True
        air.wait(12)
        assert nobody_is_lost(four)
        assert all(air.links(four[0], guest) == 1 for guest in four[1:])
    # A link and both ends' spares for each of three phones: nothing dead is left open.
    assert len(four[0].radio.listeners) == 9
