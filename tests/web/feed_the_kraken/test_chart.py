"""The board shows, and says, what the maps hold."""

from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import htpy
import pytest

from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Color, Journey
from kraken_table_web.feed_the_kraken.public.chart import chart, destination
from kraken_table_web.feed_the_kraken.public.chart.geometry import RADIUS, centre, supply_line

WEB = Path(__file__).parents[3] / "web"


def drawn(board: htpy.Element, class_: str) -> list[ElementTree.Element]:
    elements = ElementTree.fromstring(str(board)).iter()
    return [element for element in elements if class_ in element.get("class", "").split()]


@pytest.mark.parametrize("journey", Journey)
def test_every_space_shows_three_separate_arrows_until_the_voyage_ends(journey: Journey) -> None:
    for name, space in spaces(journey).items():
        places = {
            arrow[0].get("transform") for arrow in drawn(chart(journey, [name]), "chart-course")
        }
        assert len(places) == (0 if space.victory else 3), name


@pytest.mark.parametrize("journey", Journey)
def test_the_board_stays_small_and_uses_only_art_that_exists(journey: Journey) -> None:
    art = {f"#art-{file.stem}" for file in (WEB / "art").rglob("*.svg")}
    for board in (
        chart(journey, [START]),
        chart(journey, [START], feeding=True),
        chart(journey, [START], marks={Color.RED: "SAIL"}),
    ):
        elements = list(ElementTree.fromstring(str(board)).iter())
        assert len(elements) < 250
        assert {element.attrib["href"] for element in elements if element.tag == "use"} <= art
        assert not any("style" in element.attrib for element in elements)


@pytest.mark.parametrize("journey", Journey)
def test_the_ship_glides_from_the_space_it_left(journey: Journey) -> None:
    styles = (WEB / "styles" / "chart.css").read_text().replace("px", "")
    for name, space in spaces(journey).items():
        for target in space.arrows.values():
            [ship] = drawn(chart(journey, [name, target], sailing=True), "chart-ship")
            step = ship.attrib["class"].split()[-1]
            start, end = centre(journey, name), centre(journey, target)
            rule = styles.partition(f".{step} {{")[2].partition("}")[0]
            assert f"translate({start.x - end.x}, {start.y - end.y})" in rule


def test_the_supply_line_is_unbroken_and_only_on_the_long_board() -> None:
    corners = supply_line(Journey.LONG)
    assert len(corners) == 10
    assert all(0 < east.x - west.x <= RADIUS for west, east in pairwise(corners))
    assert not drawn(chart(Journey.QUICK, [START]), "chart-supply")


def test_a_private_board_shows_only_the_marked_courses_and_no_scenery() -> None:
    board = chart(Journey.QUICK, [START], marks={Color.RED: "SAIL", Color.BLUE: ""})
    assert len(drawn(board, "chart-course")) == 2
    assert not drawn(board, "chart-yellow")
    assert [tag.text for tag in drawn(board, "chart-tag")] == ["SAIL"]
    assert "#art-chart-sea" not in str(board)


@pytest.mark.parametrize(
    ("journey", "space", "color", "phrase"),
    [
        (Journey.QUICK, START, Color.RED, "Open water"),
        (Journey.QUICK, "0,2", Color.YELLOW, "Cabin search"),
        (Journey.LONG, "0,6", Color.BLUE, "Flogging, past the supply line"),
        (Journey.QUICK, "-1,7", Color.YELLOW, "Pirates win"),
    ],
)
def test_destination(journey: Journey, space: str, color: Color, phrase: str) -> None:
    assert destination(journey, space, color) == phrase


def test_the_label_tells_the_board_in_words() -> None:
    [board] = drawn(chart(Journey.QUICK, ["0,8"]), "chart")
    assert board.attrib["aria-label"] == (
        "Sea chart. The ship is 8 leagues north of the start. "
        "Red course: Pirates win. Yellow course: Cult wins. Blue course: Sailors win."
    )
