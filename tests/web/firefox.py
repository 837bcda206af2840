"""A stock Firefox, driven through Marionette, which is built into it."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

# Marionette's own profile already switches off updates, telemetry and the like.
PREFERENCES = {
    "network.dns.disabled": True,  # The pages need no name, so nothing else can be reached.
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "browser.backup.enabled": False,
    "devtools.jsonview.enabled": False,
    "toolkit.telemetry.enabled": False,
    "browser.dom.window.dump.enabled": True,
    "devtools.console.stdout.content": True,
    "devtools.console.stdout.chrome": False,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
# Firefox's own faults have an address of its own, or the name of one of its parts.
ERROR = re.compile(r"^(?:JavaScript error: (?!resource:|chrome:)|console\.error: (?!\w+:)).*", re.M)
REFUSED = """return performance.getEntriesByType("resource")
  .filter((it) => it.responseStatus >= 400).map((it) => it.name)"""


class Firefox:
    def __init__(self, driver, log):
        self.driver, self.log, self.read = driver, log, 0

    def until(self, condition, message=None):
        passing = (errors.NoSuchElementException, errors.StaleElementException)
        wait = Wait(self.driver, timeout=20, interval=0.1, ignored_exceptions=passing)
        return wait.until(condition, message=message)

    def errors(self):
        """What pages have thrown or logged since the last call, and what this one was refused."""
        refused = self.driver.execute_script(REFUSED)
        text = self.log.read_text(encoding="utf-8", errors="replace")
        new, self.read = text[self.read :], len(text)
        return ERROR.findall(new) + refused

    def shown(self, selector, words=""):
        """Waits for the last such element that is drawn, enabled and has the words."""
        script = """const [selector, words] = arguments;
          return [...document.querySelectorAll(selector)].findLast((it) =>
            it.checkVisibility() && it.getBoundingClientRect().width && !it.disabled &&
            `${it.ariaLabel} ${it.textContent}`.includes(words))"""
        return self.until(
            lambda it: it.execute_script(script, [selector, words]),
            message=f"no {selector} with '{words}'",
        )

    def idle(self):
        self.shown("#page[aria-busy=false]")

    def press(self, *names):
        for name in names:
            self.shown("button, a", name).click()

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def point(self, x, y):
        """A click of the mouse at a place in the window."""
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()


@contextmanager
def launched(folder):
    path = (
        os.environ.get("SKIRMISH_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no Firefox on PATH or in SKIRMISH_FIREFOX"
        )
    log = folder / "firefox.log"
    places = {"gecko_log": str(log), "workspace": str(folder)}
    driver = Marionette(
        bin=path, app="fxdesktop", port=0, headless=True, prefs=PREFERENCES, **places
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=880)
        yield Firefox(driver, log)
    finally:
        driver.cleanup()
        driver.instance = None  # Or its profile is tidied again as Python shuts down.
