"""What effects do to the table is drawn as it happens."""

import shutil

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser import test_table
from tools.write_reference import COOKBOOK

SCRIPT = """
    modifiers: [{takes: {fire: 2}, label: Drought}]
    script:
      - event: battle-start
        do: [{status: aflame, who: everyone}]
      - event: turn-end
        when: {side: [west], tags: [hero]}
        do:
          - {terrain: wood, at: [20, 44], radius: 5}
          - {teleport: true, at: [20, 44]}
          - {become: spearman}
          - {join: true, side: east}
statuses: {aflame: {name: Aflame, weapons: [brand]}}
weapons: {brand: {name: Brand, reach: 2, kind: fire}}
"""


def test_a_reach_attack_made_terrain_and_a_changed_figure(server, open_page, monkeypatch):
    monkeypatch.setattr(test_table, "DRILL", test_table.DRILL + SCRIPT)
    monkeypatch.setattr(test_table, "NAMES", iter(["effects"]))
    drill = test_table.Drill(server, open_page(reduced_motion="no-preference"))
    page = drill.page
    drill.click(29.5, 20)
    expect(drill.panel).to_contain_text("Wields Brand")
    drill.hover(32.7, 20)
    expect(drill.panel).to_contain_text("Drought ×2")
    drill.orders(lambda: drill.click(32.7, 20))
    assert [it["weapon"] for it in drill.events("attack")] == ["melee"]
    assert not drill.events("move")

    hero = page.locator(f'[data-figure="{drill.ids[20, 26]}"]')
    colour = hero.get_attribute("style")
    woods = page.locator("svg title", has_text="Wood")
    expect(woods).to_have_count(0)
    drill.button("End turn").click()
    page.get_by_role("dialog").get_by_role("button", name="End turn").click()
    expect(hero).not_to_have_attribute("style", colour, timeout=10_000)
    expect(woods).to_have_count(1)


def test_a_referee_reports_a_figure_that_enters_lava(server, page):
    terrain = "terrain: [{kind: lava, outline: [[38, 2], [42, 2], [42, 30], [38, 30]]}]"
    book = shutil.copytree(COOKBOOK, server.home / "mods" / "cookbook", dirs_exist_ok=True)
    (book / "here.yaml").write_text(
        f"scenarios: {{before-dawn-by-lava: {{extends: before-dawn, {terrain}}}}}"
    )
    page.goto("/referee")
    page.get_by_role("button", name="Cookbook").click()
    page.get_by_label("Scenario", exact=True).select_option("before-dawn-by-lava")
    page.get_by_role("button", name="Start the battle").click()
    page.get_by_role("button", name="Humans", exact=True).click()
    page.get_by_role("button", name="Armies", exact=True).click()
    page.get_by_role("button", name="Spearman").first.click()
    page.locator(".line", has_text="Lava").get_by_role("button", name="Report").click()
    page.get_by_role("button", name="4", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Lava does 4")
