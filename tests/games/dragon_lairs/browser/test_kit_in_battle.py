"""Kit on the token and the card, and a referee who chooses it."""

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser import test_table
from tests.games.dragon_lairs.browser.test_referee import PHONE


def test_h5_the_token_and_the_card_show_kit_and_its_uses(server, open_page, monkeypatch):
    gear = "faction: humans, gear: [boar-spear, flask-of-fire-oil, hares-foot],"
    monkeypatch.setattr(test_table, "DRILL", test_table.DRILL.replace("faction: humans,", gear))
    monkeypatch.setattr(test_table, "NAMES", iter(["kit"]))
    drill = test_table.Drill(server, open_page())
    token = drill.page.locator(f'[data-figure="{drill.ids[12, 34]}"]')
    expect(token.locator(".pip.kit title")).to_contain_text("Boar Spear")
    drill.click(29.5, 20)
    outfit = drill.panel.get_by_role("list", name="Kit, skills and injuries")
    expect(outfit).to_contain_text("left")
    outfit.locator("summary", has_text="Boar Spear").click()
    expect(outfit.locator("[open] p")).to_be_visible()


def test_h1_a_referee_fits_out_a_scenarios_army(open_page):
    page = open_page(**PHONE)
    page.goto("/referee")
    page.get_by_label("Scenario", exact=True).select_option("two-lairs")
    page.get_by_label("north").select_option("orcs")
    page.get_by_role("button", name="Kit, skills and injuries").click()
    army = page.get_by_role("group", name="Humans")
    army.get_by_label("Who", exact=True).select_option("south-2")
    for name in ("Tempered Sword", "Boar Spear", "Hard to Kill"):
        army.get_by_label("Gets", exact=True).select_option(label=name)
        army.get_by_role("button", name="Give").click()
    expect(army.locator(".chip")).to_have_text(["Boar Spear ×", "Hard to Kill ×"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("button", name="Start the battle").click()
    page.get_by_role("button", name="Humans", exact=True).click()
    page.get_by_role("button", name="Armies").click()
    page.get_by_role("button", name="rank 1").click()
    expect(page.get_by_text("Hard to Kill: Health +")).to_be_visible()
