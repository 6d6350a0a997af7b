"""What is kept from one drawing to the next, and what never is."""

import pytest
from htpy import div, span
from markupsafe import Markup

from kraken_table_web.learn.reference import Entry
from kraken_table_web.learn.teach import Slide
from kraken_table_web.text import language
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.gestures import Gestures
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import actions, heading


@pytest.fixture
def ui():
    return Ui(Gestures(lambda _seconds, _then: None), print, list)


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def part(drawn):
    return drawn_once(lambda text: drawn.append(text) or span[text])


def test_a_part_is_drawn_once_for_each_language(part, drawn):
    assert part("a") == part("a") == "<span>a</span>"
    assert drawn == ["a"]
    language.speak("de")
    part("a")
    assert drawn == ["a", "a"]


def test_a_secret_leaves_nothing_behind_and_uses_nothing_that_was_left(ui, part, drawn):
    ui.view_freely()
    part("public")
    secret = ui.secret(lambda: (part(text) for text in ("public", "pirate")))
    assert "<span>public</span><span>pirate</span>" in str(secret)
    assert drawn == ["public", "public", "pirate"]
    part("pirate")
    part("pirate")
    assert drawn == ["public", "public", "pirate", "pirate"]


def test_text_is_escaped_although_equal_markup_was_drawn_before(ui):
    for draw in (heading, actions, lambda label: ui.main(label, print)):
        assert "<b>" in draw(Markup("<b>"))
        assert "&lt;b&gt;" in draw("<b>")


def test_a_button_that_is_not_drawn_again_answers_with_its_new_handler(ui):
    assert ui.main("On", print) is ui.main("On", repr)
    assert ui.controls["main"].tap is repr


@pytest.mark.parametrize(
    "keep",
    [
        lambda node: Sheet("", node).body,
        lambda node: Slide("", "", node).picture,
        lambda node: Entry("", "", "", figure=node).figure,
    ],
)
def test_what_a_screen_keeps_draws_the_same_again(keep):
    kept = div[keep([(span[letter] for letter in "ab"), map(str, (1, 2))])]
    assert [str(kept), str(kept)] == ["<div><span>a</span><span>b</span>12</div>"] * 2
