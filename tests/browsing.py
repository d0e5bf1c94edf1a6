"""Run headless browsers and axe. If one is missing, tests skip; in CI they fail."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
lazy from playwright.sync_api import sync_playwright
lazy from selenium import webdriver

TOOLS_DIRECTORY = Path(__file__).parents[1] / ".tools"
AXE_SCRIPT = TOOLS_DIRECTORY / "node_modules/axe-core/axe.min.js"
# geckodriver's default profile already disables most background requests.
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.remote.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _skip_or_fail(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def _find_executable(*names):
    """Return the path of the first of `names` on PATH or in `.tools/NAME/bin`."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path=TOOLS_DIRECTORY / name / "bin"):
            return path
    return _skip_or_fail(f"there is no `{names[0]}` on PATH or under .tools")


@contextmanager
def launch_chromium():
    """Yield a Playwright browser. Its default flags disable background networking and updates."""
    executable = _find_executable("chromium")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=executable)


@contextmanager
def launch_firefox():
    """Yield a Selenium driver. Explicit paths prevent Selenium Manager from running."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _find_executable("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this variable, a release build ignores `services.settings.server`.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(_find_executable("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def _start_virtual_display():
    command = [_find_executable("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


@contextmanager
def launch_webkit():
    """Yield a Selenium driver for WebKitGTK, which has no headless mode."""
    executable = _find_executable("WebKitWebDriver")
    with _start_virtual_display() as display:
        service = webdriver.WebKitGTKService(executable, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class _SilentRequestHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve_directory(directory):
    """Serve `directory` on a free loopback port, and yield its URL."""
    handler = partial(_SilentRequestHandler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def find_serious_violations(page):
    if not AXE_SCRIPT.is_file():
        _skip_or_fail("axe is missing: npm install --prefix .tools axe-core")
    page.evaluate(AXE_SCRIPT.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")[
        "violations"
    ]
    return [
        (
            violation["id"],
            violation["nodes"][0]["html"][:200],
            violation["nodes"][0]["failureSummary"],
        )
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
