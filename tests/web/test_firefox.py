"""The main screens in Firefox. Set SKIRMISH_SCREENSHOTS to a folder to look at them."""

import os
from pathlib import Path

import pytest

from tests.games.dragon_lairs.browser.test_map import an_empty_holding, marches
from tests.games.dragon_lairs.browser.test_table import PIXEL
from tests.web.firefox import launched
from tests.web.screens import Game

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture
def firefox(running):
    yield running
    assert running.errors() == []


def look(firefox, name):
    """A screen fits the window's width, and has caused no error."""
    if folder := os.environ.get("SKIRMISH_SCREENSHOTS"):
        Path(folder, f"{name}.png").write_bytes(
            firefox.driver.screenshot(format="binary", full=False)
        )
    assert firefox.driver.execute_script(
        "return document.documentElement.scrollWidth <= innerWidth"
    )
    assert firefox.errors() == []


def visit(firefox, game):
    firefox.driver.navigate(game.server.url + game.address)
    firefox.idle()


@pytest.mark.parametrize(
    "fault",
    ["console.error('amiss')", "throw Error('amiss')", "Promise.reject(Error('amiss'))"],
)
def test_an_error_in_a_page_is_noticed(firefox, server, fault):
    firefox.driver.navigate(f"{server.url}/rules/shield-wall")
    firefox.driver.execute_script(f"setTimeout(() => {{ {fault} }})", sandbox=None)
    assert "amiss" in firefox.until(lambda _: firefox.errors())[0]


def test_a_battle_is_started_from_the_title_screen(firefox, server):
    firefox.driver.navigate(server.url)
    firefox.shown("a", "Quick battle")
    look(firefox, "title")
    firefox.press("Quick battle")
    firefox.shown("button", "Begin")
    look(firefox, "form")
    firefox.press("Begin")
    firefox.idle()
    assert "/play/" in firefox.driver.get_url()


def test_a_warband_is_deployed_and_a_figure_is_moved_by_the_mouse(firefox, server):
    game = Game(server, "battles", scenario="two-lairs", players={"south": "human"})
    visit(firefox, game)
    firefox.press("Block")
    look(firefox, "deployment")
    firefox.press("Take the field")
    firefox.shown("button", "End turn")
    firefox.idle()

    def figures():
        return game.state("south")["scene"]["figures"]

    ours = {key: it["at"] for key, it in figures().items() if it["side"] == "south"}
    key = max(ours, key=lambda it: ours[it][1])
    x, y = ours[key]
    firefox.point(*firefox.driver.execute_script(f"return ({PIXEL})(arguments[0])", [[x, y]]))
    firefox.shown(".token.selected")
    look(firefox, "selection")
    firefox.point(*firefox.driver.execute_script(f"return ({PIXEL})(arguments[0])", [[x, y + 3]]))
    firefox.until(lambda _: figures()[key]["at"] != [x, y])
    assert figures()[key]["at"] == pytest.approx([x, y + 3], abs=0.3)


def test_the_map_and_the_camp(firefox, server):
    game = marches(server, "human")
    visit(firefox, game)
    while firefox.count(asked := ".way:enabled, .auction button"):
        if firefox.count(".auction button"):
            firefox.press("Pass")
        else:
            firefox.shown(asked).click()
        firefox.idle()
    site = f'[data-focus="site {an_empty_holding(game, "humans")["id"]}"]'
    ring = firefox.shown(f"{site} .ring").rect
    firefox.point(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    firefox.shown(f"{site}[aria-pressed=true]")
    look(firefox, "map")
    firefox.press("Camp")
    firefox.shown("[role=tab]", "Warband")
    look(firefox, "camp")


@pytest.mark.parametrize(
    ("scenario", "side"),
    [("clash-of-shields", "south"), ("redoubt", "sweden"), ("classic", "south")],
)
def test_a_turn_of_each_other_game(firefox, server, scenario, side):
    game = Game(server, "battles", scenario=scenario, players={side: "human"})
    visit(firefox, game)
    before = game.state(side)["number"]
    firefox.press("Computer plays my turn")
    firefox.until(lambda _: game.state(side)["number"] > before)
    firefox.idle()
    firefox.shown("#page svg")
    look(firefox, scenario)


def test_a_league_is_founded(firefox, shared_server):
    firefox.driver.navigate(f"{shared_server.url}/host/{shared_server.key}")
    firefox.press("New league")
    firefox.shown("label", "League's name").click()
    firefox.shown("input:focus").send_keys("Autumn")
    firefox.shown("textarea").send_keys("Ann\nBo\nCy")
    firefox.press("Add these", "Found the league")
    firefox.shown("[role=tab]", "Warbands").click()
    firefox.shown("button", "Link for Ann")
    look(firefox, "league")
