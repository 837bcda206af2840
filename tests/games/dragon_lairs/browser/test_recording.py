"""The form for a battle fought off screen, in a real browser."""

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import MARKUP, press, tabletop, warband


def test_e13_a_battle_is_recorded_from_camp_and_can_be_looked_back_on(page, server):
    units = {"Hilde": "captain", "Ivo": "drummer", MARKUP: "spearman"}
    mine = warband("humans", "human", units, coins=900, items=["blackmore-pipe"])
    theirs = {"player": "ai", "faction": "orcs"}
    name = server.api("campaigns", {"warbands": [mine, theirs], "seed": 3})["name"]
    page.goto(f"/play/{name}")
    expect(tabletop(page, "Record")).to_contain_text("The auction comes first")
    press(page, "Pass")
    tabletop(page, "Record")
    press(page, "Muster the armies")
    page.get_by_label("Winner").select_option("humans")
    page.get_by_label("Ivo fell").check()
    page.get_by_label("dropped by Ivo").select_option("orcs")
    page.get_by_label(f"{MARKUP}'s kills").fill("1")
    press(page, "Record the battle")
    expect(page.locator(".record [role=alert]")).to_contain_text("than enemy fallen (0)")
    page.errors.clear()

    page.goto(f"/record/{name}")  # The form's own page has the same draft.
    press(page, "Muster the armies")
    expect(page.get_by_label("dropped by Ivo")).to_have_value("orcs")
    page.get_by_role("group", name="Orcs").get_by_role("checkbox").nth(1).check()
    press(page, "Record the battle")
    result = page.get_by_role("region", name="Result")
    expect(result.get_by_role("heading", name="Victory")).to_be_visible()
    expect(result.get_by_role("region", name="Orcs")).to_contain_text("Pipe")
    press(page, "Continue")
    expect(page.get_by_text("Won by Humans")).to_be_visible()
