"""Walks through every screen. Each yields a screen's name while that screen is up."""

from functools import partial

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser import league_screens as club
from tests.games.dragon_lairs.browser.test_builder import build
from tests.games.dragon_lairs.browser.test_map import an_empty_holding, marches, site, to_camp
from tests.web.screens import Game, button, idle, press, warband


def visit(page, address):
    page.goto(address)
    page.wait_for_load_state("networkidle")


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_load_state("networkidle")


def home(page, server):
    visit(page, "/")
    yield "title"
    Game(server, "battles", scenario="two-lairs", players={"south": "human"})
    for form in ("battle", "campaign", "saves"):
        page.goto("about:blank")
        visit(page, f"/#{form}")
        yield f"{form} form"
        if (options := page.locator("summary", has_text="Options")).count():
            options.click()
            yield f"{form} options"


def rulebooks(page, server):
    for ruleset in server.api("catalogue")["rulesets"]:
        visit(page, f"/rules/{ruleset['id']}")
        yield f"{ruleset['id']} rulebook"


def battle(page, server, scenario, side):
    game = Game(server, "battles", scenario=scenario, players={side: "human"})
    page.goto(game.address)
    idle(page)
    yield f"{scenario} opening"
    press(page, "Computer plays my turn")
    yield f"{scenario} turn"
    press(page, "Menu", "Concede", "Concede")
    expect(page.locator(".result")).to_be_visible()
    yield f"{scenario} result"


def round_the_table(page, server):
    game = Game(server, "battles", scenario="two-lairs", players={"south": "human"})
    page.goto(game.address)
    press(page, "Computer plays my turn")
    page.keyboard.press("n")
    expect(page.locator(".token.selected")).to_be_attached()
    yield "selected figure"
    for name, key in {"keys": "?", "hint": "h"}.items():
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Menu")
    yield "menu"
    press(page, "Share")
    expect(page.get_by_role("dialog", name="Shar")).to_be_visible()
    yield "sharing switched off"
    page.keyboard.press("Escape")
    press(page, "Menu", "Concede")
    yield "concede"
    press(page, "Concede")
    button(page, "replay").click()
    expect(page.get_by_role("dialog", name="Replay").locator(".token").first).to_be_visible()
    yield "replay"


def lesson(page, server):
    page.goto("/")
    page.get_by_text("Learn to play").first.click()
    expect(page.locator(".lesson")).to_be_visible()
    yield "lesson"


def camp(page, server):
    mine = warband("humans", "captain", coins=900, items=["hero-staff"])
    game = Game(server, "campaigns", warbands=[mine, {"player": "ai", "faction": "orcs"}], seed=3)
    page.goto(game.address)
    idle(page)
    yield "auction"
    to_camp(page)
    for name in page.get_by_role("tab").all_inner_texts():
        page.get_by_role("tab", name=name).click()
        yield f"camp {name}"
    for name in ("Referee", "Record"):
        tap(page, name)
        yield f"camp Tabletop {name}"
    tap(page, "Muster the armies")
    expect(page.get_by_label("Winner")).to_be_visible()
    yield "record form"
    page.get_by_label("Winner").select_option("humans")
    tap(page, "Record the battle")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    yield "aftermath"
    press(page, "Continue")
    to_camp(page)
    page.get_by_role("tab", name="Warband").click()
    tap(page, "Ash")
    expect(page.get_by_role("dialog", name="Ash")).to_be_visible()
    yield "figure's page"
    for printed in ("sheets", "chronicle"):
        visit(page, f"/api/games/{game.name}/{printed}")
        yield printed


def country(page, server):
    game = marches(server, "human", "ai")
    page.goto(game.address)
    idle(page)
    yield "map event"
    to_camp(page)
    site(page, an_empty_holding(game, "humans")["id"]).click()
    yield "map site"
    press(page, "Camp")
    yield "map camp"
    page.goto(marches(server, "human", "human").address)
    expect(page.locator(".curtain")).to_be_visible()
    yield "curtain"


def workshops(page, server):
    visit(page, "/builder")
    yield "empty builder"
    build(page)
    yield "builder"
    visit(page, "/bestiary")
    yield "bestiary"
    visit(page, "/editor")
    yield "editor"


def referee(page, server):
    visit(page, "/referee")
    page.get_by_label("Scenario", exact=True).select_option("two-lairs")
    page.get_by_label("north").select_option("orcs")
    yield "referee's start"
    tap(page, "Start the battle")
    expect(page.get_by_role("button", name="Humans", exact=True).first).to_be_visible()
    yield "referee's question"
    page.get_by_role("button", name="Humans", exact=True).first.click()
    page.get_by_label("Attacker", exact=True).select_option("south-2")
    page.get_by_label("Target", exact=True).select_option("north-2")
    expect(page.get_by_role("region", name="Odds")).to_be_visible()
    yield "referee's attack"
    for name in ("Armies", "Lairs", "Tally"):
        tap(page, name)
        yield f"referee's {name}"


def sharing(page, shared_server):
    page.goto(f"{shared_server.url}/host/{shared_server.key}")
    wish = {"scenario": "two-lairs", "players": {"south": "human"}}
    name = page.request.post(f"{shared_server.url}/api/battles", data=wish).json()["name"]
    page.goto(f"{shared_server.url}/play/{name}")
    press(page, "Menu", "Share")
    expect(button(page, "Share this game")).to_be_visible()
    yield "share dialog"
    button(page, "Share this game").click()
    link = page.get_by_label("Link for").first.input_value()
    yield "links"
    page.goto(link)
    idle(page)
    yield "guest"


def league(page, shared_server):
    club.fill_in(page, shared_server, "Tour", ["Ann", "Bo", "Cy"])
    yield "new league"
    for fold in ("Scenarios", "House rules"):
        page.locator("summary", has_text=fold).first.click()
    yield "league's rules"
    club.tap(page, "Found the league")
    links = {name: club.link_of(page, name) for name in ("Ann", "Bo", "Cy")}
    own = page.url
    yield "league before its first round"
    for name in ("Link for Ann", "Roster of Ann", "Manage Ann", "Add a warband"):
        club.tap(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name
        page.keyboard.press("Escape")
    page.goto(links["Ann"])
    club.tap(page, "Build your warband")
    expect(button(page, "Use this warband")).to_be_enabled()
    yield "league's builder"
    page.goto(own)
    club.open_round(page, 1)
    ((first, second),) = club.pairs(page)
    for name in (first, second):
        page.goto(links[name])
        club.to_camp(page)
        if name == first:
            yield "fixture's camp"
        club.march(page)
    club.told(page, "Fight your battle")
    yield "player's next step"
    club.tap(page, "Enter a table's result")
    page.get_by_label("Winner").select_option(label=second)
    page.get_by_role("checkbox", name=" fell").first.check()
    yield "league's record form"
    club.answer(page, "Enter the result")
    page.goto(links[first])
    club.tap(page, "Check the result")
    expect(button(page, "Dispute")).to_be_visible()
    yield "result to confirm"
    club.tap(page, "Dispute")
    club.answer(page, "Dispute")
    page.goto(own)
    club.tab(page, "Round")
    yield "disputed round"
    club.tap(page, "Hear the dispute", "Accept this result")
    club.told(page, "Round 2 is under way")
    for name, words in LEAGUE_TABS.items():
        expect(club.tab(page, name)).to_contain_text(words)
        yield f"league's {name}"
    page.goto(f"{links[first]}.1")
    expect(page.get_by_role("link", name="Back to the league")).to_be_visible()
    yield "fixture's result"


LEAGUE_TABS = {
    "Standings": "Points",
    "Artifacts": "Where each artifact is",
    "Log": "disputes",
    "Backups": "After round 1",
}
BATTLES = {
    "two-lairs": "south",
    "clash-of-shields": "south",
    "redoubt": "sweden",
    "classic": "south",
    "skittles": "blue",
    "count-out": "blue",
}
TOURS = {
    it.__name__: it
    for it in (home, rulebooks, round_the_table, lesson, camp, country, workshops, referee)
} | {name: partial(battle, scenario=name, side=side) for name, side in BATTLES.items()}
