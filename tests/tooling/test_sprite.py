from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from tooling.project import BuildError
from tooling.sprite import sprite


def draw(path, body="", attributes='viewBox="0 0 24 24"'):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>')


def test_a_drawing_becomes_a_symbol_that_keeps_its_paint_but_not_its_size(tmp_path):
    draw(tmp_path / "icons" / "gun.svg", "<path/>", 'viewBox="0 0 9 9" width="9" fill="none"')
    assert '<symbol viewBox="0 0 9 9" fill="none" id="art-gun"><path /></symbol>' in sprite(
        tmp_path
    )


def test_paints_stand_outside_the_hidden_symbols_and_inherit_as_before(tmp_path):
    draw(tmp_path / "sea.svg", '<g><pattern id="waves"/></g>', 'viewBox="0 0 9 9" fill="none"')
    hidden, paints = ElementTree.fromstring(sprite(tmp_path))
    assert hidden.get("display") == "none"
    assert [part.tag for part in hidden.iter()] == ["svg", "symbol", "g"]
    assert (paints.attrib, paints[0].get("id")) == ({"fill": "none"}, "waves")


def test_two_drawings_may_not_share_a_name(tmp_path):
    draw(tmp_path / "icons" / "ship.svg")
    draw(tmp_path / "scenes" / "ship.svg")
    with pytest.raises(BuildError, match="art-ship"):
        sprite(tmp_path)


def test_two_drawings_may_not_share_an_inner_id(tmp_path):
    draw(tmp_path / "a.svg", '<linearGradient id="sea"/>')
    draw(tmp_path / "b.svg", '<linearGradient id="sea"/>')
    with pytest.raises(BuildError, match=r'"sea" is in both .*a\.svg and .*b\.svg'):
        sprite(tmp_path)


@pytest.mark.parametrize(
    ("body", "attributes", "complaint"),
    [
        ("", "", "no viewBox"),
        ("<g>", 'viewBox="0 0 1 1"', "not well-formed"),
    ],
)
def test_a_faulty_drawing_is_named(tmp_path, body, attributes, complaint):
    draw(tmp_path / "a.svg", body, attributes)
    with pytest.raises(BuildError, match=rf"a\.svg .*{complaint}"):
        sprite(tmp_path)


def test_a_flattened_drawing_is_one_image_and_may_not_depend_on_the_page(tmp_path):
    drawing = '<svg data-flatten="" viewBox="-1 -2 3 4"><path fill="#123"/><path/></svg>'
    (tmp_path / "sea.svg").write_text(drawing)
    [[[image]]] = ElementTree.fromstring(sprite(tmp_path))
    assert [image.get(name) for name in ("x", "y", "width", "height")] == ["-1", "-2", "3", "4"]
    assert urlopen(image.get("data-href")).read().decode() == drawing

    (tmp_path / "sea.svg").write_text(drawing.replace("#123", "currentColor"))
    with pytest.raises(BuildError, match="depends on the page"):
        sprite(tmp_path)
