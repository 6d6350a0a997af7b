"""Every Handset watches its drawings. These are faults of each kind for it to catch."""

import pytest

from kraken_table_web.kraken_wind.screen import WindScreen
from tests.web.linking.air import Air
from tests.web.linking.traders import begin

EFFECTS = [
    ("store", lambda screen: screen.app.storage.keep_settings()),
    ("timers", lambda screen: screen.app.toast("Ahoy")),
    ("timers", lambda screen: screen.session.signal("ahoy")),
    ("sounds", lambda screen: screen.app.device.ring()),
    ("screen", lambda screen: screen.open_menu()),
    ("messages", lambda screen: screen.session.client.member.signal("ahoy") or screen.save()),
]


@pytest.mark.parametrize(("kind", "effect"), EFFECTS)
def test_an_effect_is_caught(monkeypatch, kind, effect):
    host, _ben = begin(Air(), ["Anna"], ["Ben"])
    draw, before = WindScreen.draw, host.html
    assert host.do(host.app.draw).html == before

    def draw_with_an_effect(screen, ui, scene):
        monkeypatch.setattr(WindScreen, "draw", draw)
        effect(screen)
        return draw(screen, ui, scene)

    monkeypatch.setattr(WindScreen, "draw", draw_with_an_effect)
    with pytest.raises(AssertionError, match=f"changed: .*{kind}"):
        host.do(host.app.draw)
