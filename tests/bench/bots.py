"""How long hard bots think, in the page."""

import inspect
import json

from tests.bench.pages import installed
from tests.bench.rows import Row, p95, spread
from tests.bots import decision_times
from tests.browser.harness import open_app, run_in_page

_CASES = {
    "in play, eleven players": "games=3",
    "after a restart, eleven players": "games=1, cold=True",
    "in Kraken Wind, six players": "games=2, players=6, name='kraken-wind'",
}


def measure():
    source = inspect.getsource(decision_times)
    with installed() as profile, profile.restarted() as page:
        open_app(page, profile.site)
        for when, arguments in _CASES.items():
            printed = run_in_page(page, f"{source}\nprint(decision_times({arguments}))")
            times = [seconds * 1000 for seconds in json.loads(printed)]
            yield Row(
                f"A hard bot's decision {when}, {len(times)} decisions",
                f"{spread(times)}, at most {max(times):,.0f} ms",
                "",
                "95% under 50 ms",
                p95(times) < 50,
            )
