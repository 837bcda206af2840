"""Correcting kit and careers, and recording deeds, in a real browser."""

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import press, tabletop, warband


def test_p1_h5_kit_is_given_and_a_recorded_battle_spends_it_and_earns_experience(page, server):
    units = {"Hilde": "captain", "Ivo": "drummer", "Wat": "spearman"}
    rivals = warband("orcs", "ai", {"Grash": "captain", "Ug": "spearman"})
    options = {"kit": True, "ranks": True, "injuries": True}
    start = {"warbands": [warband("humans", "human", units, coins=900), rivals], "options": options}
    name = server.api("campaigns", start | {"seed": 3})["name"]
    page.goto(f"/play/{name}")
    press(page, "Pass")
    panel = tabletop(page, "Referee")
    panel.get_by_label("Kind of kit").select_option("plum-brandy")
    panel.get_by_label("Give to").select_option("humans-3")
    press(page, "Give piece")
    expect(panel.get_by_role("cell", name="gives Plum Brandy to Wat")).to_be_visible()
    panel.get_by_label("Whose career").select_option("humans-3")
    panel.get_by_label("Add an injury").select_option("bad-knee")
    press(page, "Correct career")
    expect(panel.get_by_role("cell", name="corrects Wat (with")).to_be_visible()

    tabletop(page, "Record")
    press(page, "Muster the armies")
    page.get_by_label("Winner").select_option("humans")
    page.get_by_label("Grash fell").check()
    page.get_by_label("Who brought down Grash?").select_option("humans-3")
    page.get_by_label("Wat's Plum Brandy").fill("2")
    page.get_by_text("Other deeds").first.click()
    page.get_by_label("Ivo healed a friend").check()
    press(page, "Record the battle")
    expect(page.get_by_role("heading", name="Victory")).to_be_visible()
    report = server.api(f"games/{name}/seats/humans")["campaign"]
    hilde, ivo, wat = report["warbands"][0]["figures"][:3]
    assert (ivo["xp"] - hilde["xp"], wat["xp"] - hilde["xp"]) == (1, 2)
    assert wat["kit"][0]["uses"] == {"left": 4, "of": 6}
