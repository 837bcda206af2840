"""A game that is one folder and one call to `register` works everywhere."""

import threading

import pytest
import uvicorn
from playwright.sync_api import expect

from skirmish import registry
from skirmish.web.application import application
from skirmish.web.server import listen
from tests.properties import test_every_ruleset as suite

PACKAGE = "tests.games.tug_of_war.game"


@pytest.fixture(autouse=True)
def registered():
    registry.register(PACKAGE)
    yield
    registry.unregister(PACKAGE)


@pytest.mark.parametrize("name", [it for it in vars(suite) if it.startswith("test_")])
def test_it_passes_the_shared_property_suite(name):
    getattr(suite, name)(ruleset_id="tug-of-war", scenario="village-green")


def test_it_is_listed_played_saved_simulated_and_modded(skirmish, tmp_path):
    assert "village-green" in [it["id"] for it in skirmish.json("list scenarios")]
    begun = skirmish("battle village-green --player mill=human --save tug", typed=["pull", "quit"])
    assert "The Mill draws the rope" in begun.stdout
    assert skirmish.json("resume tug", typed=["heave"] * 99)["winner"] in ("mill", "forge")
    skirmish("mod new --ruleset tug-of-war", mod := tmp_path / "mine")
    simulated = skirmish.json("simulate long-rope -n 6 --jobs 1", "--mod", mod)
    assert sum(simulated["wins"].values()) == 6


def test_it_is_played_in_the_browser(browser):
    with listen(0) as listener:
        server = uvicorn.Server(uvicorn.Config(application(), log_level="warning"))
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        page = browser.new_page(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}")
        try:
            page.goto("/#battle")
            page.get_by_text("Tug of War").click()
            page.get_by_role("button", name="Begin").click()
            page.get_by_role("button", name="Pull").click()
            expect(page.get_by_text("The Mill draws the rope")).to_be_visible()
            page.goto("/rules/tug-of-war")
            expect(page.get_by_role("heading", name="Pulling")).to_be_visible()
        finally:
            page.close()
            server.should_exit = True
            thread.join()
