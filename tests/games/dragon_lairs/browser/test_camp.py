"""The camp in a real browser, by clicks."""

import json
import re

import pytest
from playwright.sync_api import expect

from skirmish import play

MARKUP = "<img src=x onerror=alert(1)>"


def warband(faction, player, units, **keys):
    figures = [{"unit": unit, "name": name} for name, unit in units.items()]
    file = {"format": "skirmish-warband", "version": 1, "ruleset": "dragon-lairs"}
    own = {"name": faction.replace("-", " ").title(), "faction": faction, "figures": figures}
    return {"player": player, "file": file | own | keys}


def press(page, name):
    """Click a button, and wait until the page has drawn all that followed."""
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


def tabletop(page, name):
    panel = tab(page, "Tabletop")
    press(page, name)
    return panel


def figure(page, name):
    return page.get_by_role("region", name="Roster").get_by_role("listitem", name=name, exact=True)


def command(page, name, verb):
    """Give an order from a figure's page."""
    press(page, name)
    page.get_by_role("dialog", name=name).get_by_role("button", name=verb).click()


def left(page):
    return int(page.locator(".march .left").text_content().split()[0])


class Game:
    """A campaign in which the player is rich, and holds an artifact that it cannot use."""

    def __init__(self, page, server):
        units = {"Hilde": "captain", "Wat": "spearman"}
        mine = warband("humans", "human", units, coins=900, items=["hero-staff"])
        theirs = warband("cursed-legion", "ai", {"Malachar": "necromancer"}, coins=500)
        self.server = server
        self.name = server.api("campaigns", {"warbands": [mine, theirs], "seed": 3})["name"]
        page.goto(f"/play/{self.name}")

    def state(self):
        return self.server.api(f"games/{self.name}/seats/humans")


@pytest.fixture
def camp(page, server):
    game = Game(page, server)
    press(page, "Pass")
    return game


@pytest.fixture
def start(server, monkeypatch, tmp_path):
    """Starts a campaign of one pitched battle among the server's games."""
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))

    def started(name, entrants, **battle):
        definition = {
            "name": name,
            "warbands": [it.warband for it in entrants],
            "battles": {"only": {"scenario": "pitched-battle", **battle}},
            "endings": {"last": {"text": "The road is quiet again."}},
        }
        source = tmp_path / f"{name}.yaml"
        source.write_text(json.dumps(definition), encoding="utf-8")
        return play.start_campaign(name, entrants, source=str(source), seed=1)

    return started


def test_e11_bidding_comes_first_and_the_winner_pays(page, server):
    Game(page, server)
    auction = page.get_by_role("region", name="Auction")
    expect(page.get_by_role("button", name="March to battle")).to_be_disabled()
    before = left(page)
    press(page, re.compile(r"^Bid \d+$"))
    expect(auction.get_by_role("list", name="Bids")).to_contain_text("Humans")
    auction.get_by_label("Your bid").fill("700")
    press(page, "Bid this")
    expect(page.locator(".news")).to_contain_text("Sold to Humans for 700 coins")
    assert left(page) == before - 700
    expect(tab(page, "Ledger").get_by_role("row").last).to_contain_text(f"−700{before - 700}")


def test_e2_buying_and_taking_back_keep_the_focus_and_scroll(page, camp):
    before, host = left(page), page.locator(".stalls")
    page.get_by_role("button", name="Buy Mithril Armour").hover()
    scrolled = host.evaluate("it => it.scrollTop")
    assert scrolled > 0
    press(page, "Buy Mithril Armour")
    assert left(page) == before - 100
    expect(page.get_by_role("region", name="Purse")).to_contain_text("Mithril Armour−100")
    expect(page.get_by_role("button", name="Take back Mithril Armour")).to_be_focused()
    expect(host).to_have_js_property("scrollTop", scrolled)
    press(page, "Take back Mithril Armour")
    assert left(page) == before


def test_a_slow_double_click_does_not_take_a_purchase_back(page, camp):
    page.get_by_role("button", name="Buy Mithril Armour").hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.get_by_role("button", name="Take back Mithril Armour")).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    press(page, "Buy Bandages")
    chosen = [it["id"] for it in camp.state()["camp"]["items"] if it["in_basket"]]
    assert chosen == ["mithril-armour", "bandages"]


def test_e10_a_card_says_why_it_is_locked_and_that_it_helps_nobody(page, camp):
    card = page.get_by_role("article", name="Standard of Sorrow")
    expect(card).to_contain_text("sold only to a warband that has plundered a lair")
    expect(card).to_contain_text("It would help nobody")
    expect(card.get_by_role("button")).to_have_text(["Odds"])


def test_e8_selling_asks_first(page, camp):
    before = left(page)
    price = next(it["sells_for"] for it in camp.state()["camp"]["items"] if it["sells_for"])
    press(page, f"Sell for {price}: Hero's Staff")
    press(page, "Sell")
    expect(page.locator(".march .left")).to_contain_text(str(before + price))


def test_k4_recruiting_and_dismissing(page, camp):
    command(page, "Wat", "Dismiss")
    expect(figure(page, "Wat")).to_have_count(0)
    before = left(page)
    press(page, "Recruit Knight")
    assert left(page) == before - 80
    knight = camp.state()["camp"]["roster"][-1]["name"]
    expect(figure(page, knight)).to_contain_text("Recruit")
    command(page, knight, "Dismiss")
    press(page, "Keep Wat")
    expect(figure(page, "Wat")).to_have_count(1)
    assert left(page) == before


def test_the_original_rules_have_no_kit_on_show(page, camp):
    expect(page.get_by_role("region", name="Market")).to_contain_text("Mithril Armour")
    expect(page.locator(".camp :is(.slot, .stash, .tile, .figure .meter)")).to_have_count(0)


def test_k6_choosing_a_bearer(page, camp):
    press(page, "Buy Blackmore's Pipe")
    press(page, "Recruit Drummer")
    drummer = camp.state()["camp"]["roster"][-1]
    bearer = page.get_by_label("Bearer of Blackmore's Pipe")
    row = figure(page, drummer["name"])
    bearer.select_option(label="Leave it in camp")
    expect(row).not_to_contain_text("Blackmore's Pipe")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    bearer.select_option(drummer["id"])
    expect(row).to_contain_text("Blackmore's Pipe")
    assert camp.state()["camp"]["roster"][-1]["carries"] == ["blackmore-pipe"]


def test_k6_trading_an_artifact_for_coins(page, camp):
    before = left(page)
    panel = tab(page, "Rivals")
    expect(panel.get_by_role("button", name="Make the offer")).to_be_disabled()
    panel.get_by_label("Coins you get").fill("5")
    panel.get_by_label("Hero's Staff").check()
    press(page, "Make the offer")
    expect(panel).to_contain_text("Agreed")
    assert left(page) == before + 5
    history = tab(page, "Lairs").get_by_role("article", name="Hero's Staff").get_by_label("History")
    expect(history).to_contain_text("Cursed Legion")


def test_a_name_that_is_markup_stays_text_and_is_exported(page, camp):
    panel = tab(page, "Warband")
    command(page, "Wat", "Rename")
    expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    page.keyboard.type(MARKUP)
    page.keyboard.press("Enter")
    expect(panel.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(page.locator(".camp img")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export warband").click()
    saved = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert saved["figures"][1]["name"] == MARKUP


def test_arrow_keys_walk_the_tabs_and_marching_leaves_camp(page, camp):
    tab(page, "Warband")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tab", name="Tabletop", selected=True)).to_be_focused()
    page.get_by_role("button", name="March to battle").click()
    offer = page.get_by_role("group", name="Your decision")  # The Legion wants the staff.
    expect(offer).to_contain_text("Cursed Legion would give you")
    offer.get_by_role("button", name="Decline").click()
    expect(page.locator(".camp")).to_have_count(0)
    assert camp.state()["scene"]


def test_k1_the_path_shows_what_may_come(page, camp):
    stops = page.get_by_role("list", name="The campaign's path").get_by_role("listitem")
    expect(stops).to_have_count(6)
    expect(stops.first).to_have_attribute("aria-current", "step")
    expect(stops.nth(4)).to_contain_text("To come")
    expect(stops.last).to_contain_text("If it comes to that")


def test_a_spectator_sees_the_end_and_each_battles_aftermath(page, start):
    with start("brawl", [play.Entrant("humans", "ai"), play.Entrant("orcs", "ai")]) as game:
        while not game.is_over:
            game.play_computers()
        report = play.campaign_report(game, None)
    page.goto("/play/brawl")
    end = page.get_by_role("region", name="The end")
    expect(end).to_contain_text(f"Victory for {report['winner'].title()}")
    expect(end).to_contain_text("The road is quiet again.")
    expect(page.get_by_role("tab")).to_have_text(["Warbands", "Artifacts", "Ledger", "Tabletop"])
    press(page, "Result of battle 1")
    rolls = [it["roll"] for side in report["battles"][0]["sides"] for it in side["casualties"]]
    assert rolls
    assert [die.locator("i").count() for die in page.locator(".aftermath .die").all()] == rolls
    press(page, "Close")
    press(page, "Replay battle 1")
    expect(page.get_by_role("dialog", name="Replay")).to_be_visible()


def test_k1_a_warband_that_sits_out_is_told_so_and_has_no_shop(page, server, start):
    seats = [play.Entrant(it, "human") for it in ("humans", "orcs", "elves")]
    with start("duel", seats, sides={"south": 1, "north": 2}) as game:
        game.play_computers()
    # The game page moves on to whoever is asked, so the camp is drawn here for the idle seat.
    page.goto("/")
    page.evaluate(
        """async (state) => {
          const { createCamp } = await import("/static/games/dragon-lairs/camp/camp.js");
          const host = document.body.appendChild(document.createElement("div"));
          createCamp(host, { state, log: state.events }).draw();
        }""",
        server.api("games/duel/seats/elves"),
    )
    expect(page.locator(".march")).to_contain_text("sits this battle out. Waiting for")
    expect(page.locator(".march").get_by_role("button")).to_have_count(0)
    tabs = page.locator(".camp").get_by_role("tab")
    expect(tabs).to_have_text(["Warband", "Rivals", "Artifacts", "Ledger", "Tabletop"])
    expect(page.get_by_role("region", name="Market")).to_have_count(0)
