"""A real server in its own process, and a real Chromium to play on it."""

import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


class Server:
    def __init__(self, home):
        self.home = home
        self.start(0)

    def start(self, port):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "skirmish", "serve", "--no-browser", "--port", str(port)],
            env=os.environ | {"SKIRMISH_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.url, self.port = re.search(
            r"(http://\S+:(\d+))", self.process.stdout.readline()
        ).groups()

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.stop()
        self.start(self.port)

    def api(self, path, body=None):
        method = "GET" if body is None else "POST"
        response = httpx.request(
            method, f"{self.url}/api/{path}", json=body, timeout=60, trust_env=False
        )
        assert response.is_success, response.text
        return response.json()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("home"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("SKIRMISH_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no Chromium on PATH or in SKIRMISH_CHROMIUM"
        )
    with sync_playwright() as playwright:
        yield (launched := playwright.chromium.launch(executable_path=path, args=QUIET))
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
