"""A page gets only its own style sheets, and looks as it would with every one."""

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from skirmish import registry
from skirmish.web.assets import STATIC, Assets
from tests.web.screens import Game, idle

client = TestClient(Starlette(routes=[Mount("/static", Assets())]))
SHARED = list(STATIC.glob("css/*.css"))
OWN = {game.id: list(game.folder.glob("static/*/*.css")) for game in registry.games()}
EVERY = SHARED + [it for sheets in OWN.values() for it in sheets]

LOOKS = """() => [...document.querySelectorAll("body, #page, #page *")].map((node) => {
  const style = getComputedStyle(node);
  const values = [...style].map((it) => style.getPropertyValue(it));
  return [node.tagName, node.getAttribute("class"), ...values].join();
})"""
USE_EVERY_SHEET = """() => new Promise((resolve) => {
  const own = document.querySelector("link[rel=stylesheet]");
  const every = Object.assign(own.cloneNode(), {href: "/static/css/all.css"});
  every.onload = () => resolve(own.remove());
  own.after(every);
})"""


def sheets_in(address):
    """By name, in the order sent."""
    sent = client.get(f"/static/{address}").content
    assert b"@import" not in sent
    places = {it.name: sent.find(it.read_bytes().rpartition(b'.css";')[2]) for it in EVERY}
    return sorted((it for it in places if places[it] >= 0), key=places.get)


def with_shared(names):
    return sorted([*(it.name for it in SHARED), *names])


@pytest.mark.parametrize("game", OWN)
def test_a_game_gets_the_shared_sheets_and_its_own_in_order_of_name(game):
    own = [it.name for it in OWN[game] if it.parent.name == "css"]
    assert sheets_in(f"games/{game}/css/all.css") == with_shared(own)


def test_other_pages_get_only_theirs():
    assert sheets_in("css/shared.css") == with_shared([])
    assert sheets_in("games/dragon-lairs/referee/all.css") == with_shared(["referee.css"])
    editor = with_shared(["editor.css", "table-events.css", "table-minds.css", "table-play.css"])
    assert sheets_in("games/dragon-lairs/editor/all.css") == editor


def test_the_address_of_release_1_0_still_has_every_sheet():
    assert sheets_in("css/all.css") == sorted(it.name for it in EVERY)


def assert_needs_no_other_sheet(page, address):
    expect(page.locator("link[rel=stylesheet]")).to_have_attribute("href", f"/static/{address}")
    page.wait_for_load_state("networkidle")
    own = page.evaluate(LOOKS)
    page.evaluate(USE_EVERY_SHEET)
    assert [a[:60] for a, b in zip(own, page.evaluate(LOOKS), strict=True) if a != b] == []


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("/", "css/shared.css"),
        ("/editor", "games/dragon-lairs/editor/all.css"),
        ("/referee", "games/dragon-lairs/referee/all.css"),
    ],
)
def test_a_page_needs_no_other_sheet(page, path, address):
    page.goto(path)
    assert_needs_no_other_sheet(page, address)


@pytest.mark.parametrize(
    ("game", "scenario", "side"),
    [
        ("dragon-lairs", "two-lairs", "south"),
        ("shield-wall", "clash-of-shields", "south"),
        ("northern-war", "redoubt", "sweden"),
        ("strategists", "classic", "south"),
    ],
)
def test_a_battle_needs_no_other_games_sheet(page, server, game, scenario, side):
    page.goto(Game(server, "battles", scenario=scenario, players={side: "human"}).address)
    idle(page)
    assert_needs_no_other_sheet(page, f"games/{game}/css/all.css")
