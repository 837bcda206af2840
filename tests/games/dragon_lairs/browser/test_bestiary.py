"""A monster's mind on the table, and the bestiary that fills in from it (V2)."""

from playwright.sync_api import expect


def test_v2_the_bestiary_fills_in_with_what_the_table_has_shown(server, page):
    page.goto("/bestiary#basilisk")
    leaf = page.get_by_role("article", name="Basilisk")
    expect(leaf).to_contain_text("Meet it in a battle")
    wish = {"name": "stare", "scenario": "hunt-basilisk", "players": {"hunters": "human"}}
    server.api("battles", wish)
    page.goto("/play/stare")
    expect(page.locator(".mind .gaze")).to_be_visible()
    expect(page.locator('.token use[href="#art-monster-basilisk"]')).to_be_attached()
    page.goto("/bestiary#basilisk")
    expect(leaf).to_contain_text("Basking.")
    expect(leaf).to_contain_text("Not yet seen")
    expect(leaf).not_to_contain_text("Staring.")


def test_v1_a_referee_says_what_a_monster_hears(page):
    page.goto("/referee")
    page.get_by_label("Scenario", exact=True).select_option("hunt-wolf-pack")
    page.get_by_role("button", name="Start the battle").click()
    page.get_by_role("button", name="Humans", exact=True).click()
    page.get_by_role("button", name="Lairs").click()
    page.get_by_role("button", name="It hears marching").click()
    expect(page.get_by_role("heading", name="Wolf Pack circling")).to_be_visible()
    page.get_by_role("button", name="Some prey has no friend").click()
    expect(page.get_by_text("it will be pouncing")).to_be_visible()
