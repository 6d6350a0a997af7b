import os
from contextlib import closing

import pytest

from tests.browser.harness import BUILT_SITE, Site
from tests.browser.loopback import Loopback


@pytest.fixture(autouse=True)
def _selenium_stays_home(monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("SE_AVOID_BROWSER_DOWNLOAD", "true")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def network():
    with closing(Loopback()) as network:
        if not network.private:
            pytest.fail(
                "These tests need a network namespace: see docs/develop/testing.md.", pytrace=False
            )
        yield network


@pytest.fixture
def site(network):
    if not (BUILT_SITE / "index.html").exists():
        pytest.fail(f"There is no site in {BUILT_SITE}: run `python build.py`.", pytrace=False)
    site = Site()
    network.run(site.start)
    yield site
    site.stop()
