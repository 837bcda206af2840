"""A real server in its own process, and a real Chromium to play on it."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import Server

SHORT_ROAD = Path(__file__).parent / "pack"
# The shell is Chromium without its toolbars, which cost more than most of these pages.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FRUGAL = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
# A page's own lots, such as a shuffled deployment, must be the same in every run.
SEEDED_RANDOM = "{ let n = 12345; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647 }"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("home"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Serves by link alone, and has a short campaign installed."""
    home = tmp_path_factory.mktemp("home")
    shutil.copytree(SHORT_ROAD, home / "mods" / "short-road")
    running = Server(home, "--host", "127.0.0.1")
    yield running
    running.stop()


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("SKIRMISH_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no Chromium on PATH or in SKIRMISH_CHROMIUM"
        )
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=QUIET + FRUGAL)
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser, server):
    """Opens pages with Playwright's context options. Any console error fails the test.

    Chromium logs a refused request as an error; a test that expects one clears `page.errors`.
    """
    pages = []

    def opened(**options):
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        page = browser.new_context(base_url=server.url, **usual | options).new_page()
        page.add_init_script(SEEDED_RANDOM)
        page.errors = []
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(error.stack or str(error)))
        pages.append(page)
        return page

    yield opened
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()
