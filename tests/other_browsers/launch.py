"""Firefox and WebKitGTK, started where nothing but loopback exists."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver

from .tabs import PATIENCE_SECONDS, Tab

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
_FIREFOX_ON_LOOPBACK = {
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
    "permissions.default.camera": 1,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "network.manage-offline-status": False,
}


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(
        f"{names[0]} is not on PATH: see docs/develop/testing.md.", pytrace=False
    )


def _environment(home, **more):
    """With a home of its own, and no proxy or desktop bus to reach out through."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    return {**kept, "HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:", **more}


@contextmanager
def _driving(network, start):
    driver = network.run(start)
    try:
        network.run(lambda: driver.set_script_timeout(PATIENCE_SECONDS))
        yield Tab(driver, network)
    finally:
        network.run(driver.quit)


def firefox(network, home):
    """A second one in the same `home` finds what the first has stored."""
    (profile := home / "profile").mkdir(exist_ok=True)
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    for argument in ("-headless", "-profile", str(profile), "-width=500", "-height=800"):
        options.add_argument(argument)
    for name, value in (_QUIET_FIREFOX | _FIREFOX_ON_LOOPBACK).items():
        options.set_preference(name, value)
    environment = _environment(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")  # or it keeps its server
    driver = _program("geckodriver")
    return _driving(
        network,
        lambda: webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment)),
    )


@contextmanager
def webkit(network, home):
    """Under automation it keeps nothing once it has closed."""
    driver, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
        screen = network.run(lambda: subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.enter_context(screen)
        stack.callback(screen.terminate)
        environment = _environment(home, DISPLAY=f":{screen.stdout.readline().strip()}")

        def start():
            service = webdriver.WebKitGTKService(driver, env=environment)
            browser = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
            browser.set_window_size(500, 800)
            return browser

        yield stack.enter_context(_driving(network, start))
