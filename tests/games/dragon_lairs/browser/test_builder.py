"""P8: the warband builder's page, and the set-up forms that lead to it and from it."""

import json

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import figure, press


def build(page):
    press(page, "Humans")
    for _ in range(7):
        press(page, "One more Spearman")
    page.get_by_label("Warband's name").fill("Ravens <b>")
    page.get_by_label("Name of figure 1", exact=True).fill("Hilde")
    press(page, "Kit for Hilde")
    page.get_by_role("button", name="Tempered Sword").click()
    expect(figure(page, "Hilde").locator(".tag")).to_have_text("Tempered Sword")


def test_p8_a_warband_is_built_within_its_limits_saved_and_opened(page, tmp_path):
    page.goto("/builder")
    status, save = page.get_by_role("status"), page.get_by_role("button", name="Save file")
    expect(status).to_contain_text("8 to 16 figures, and this has 1")
    expect(save).to_be_disabled()
    build(page)
    press(page, "One more Drummer")
    press(page, "One more Drummer")
    expect(page.get_by_role("button", name="One more Drummer")).to_be_disabled()
    page.get_by_label("Budget").fill("100")
    expect(status).to_contain_text("more than its budget of 100")
    expect(save).to_be_disabled()
    page.get_by_label("Budget").fill("500")
    with page.expect_download() as download:
        save.click()
    download.value.save_as(file := tmp_path / "ravens.json")
    expect(status).to_contain_text(f"{json.loads(file.read_text())['coins']} coins left")

    press(page, "Orcs")
    expect(page.get_by_text("Paid in Loot")).to_be_visible()
    page.locator("input[type=file]").set_input_files(file)
    expect(figure(page, "Hilde")).to_contain_text("Tempered Sword")
    page.reload()
    expect(page.get_by_label("Budget")).to_have_value("500")
    expect(page.get_by_role("region", name="Roster").get_by_role("listitem")).to_have_count(10)


def test_p8_from_the_campaign_form_to_the_builder_and_into_camp(page, server):
    page.goto("/#campaign")
    page.get_by_role("link", name="Build a warband").first.click()
    build(page)
    page.get_by_role("button", name="New campaign").click()
    page.get_by_role("radio", name="Dragon Lairs").check()
    expect(page.get_by_role("group", name="Warband 1")).to_contain_text("Ravens <b>")
    (hero,) = page.get_by_label("Led by").select_option(index=1)
    page.get_by_label("Save as").fill("built")
    page.get_by_role("button", name="Begin").click()
    expect(figure(page, "Hilde")).to_be_visible()
    ours, theirs = server.api("games/built/seats/humans")["campaign"]["warbands"]
    assert (ours["name"], len(ours["figures"])) == ("Ravens <b>", 8)
    assert theirs["figures"][0]["unit_name"] == hero


def test_p8_a_built_warband_goes_to_a_quick_battle_on_a_phone(open_page, server):
    page = open_page(viewport={"width": 390, "height": 780}, has_touch=True, is_mobile=True)
    page.goto("/builder")
    build(page)
    assert page.locator("main").evaluate("it => it.scrollWidth <= it.clientWidth")
    page.get_by_role("button", name="Quick battle").tap()
    page.get_by_role("radio", name="Pitched Battle").check()
    page.get_by_label("Shop first").uncheck()
    page.get_by_label("Save as").fill("quick")
    page.get_by_role("button", name="Begin").tap()
    page.wait_for_url("**/play/quick*")
    figures = server.api("games/quick/seats/south")["scene"]["figures"]
    ours = [it["name"] for it in figures.values() if it["side"] == "south"]
    assert (ours[0], len(ours)) == ("Hilde", 8)


def test_extra_gear_lists_kit_apart_by_slot(page):
    page.goto("/#battle")
    side = page.locator(".seat").first
    side.get_by_text("Extra gear").click()
    expect(side.get_by_label("Tempered Sword")).to_be_hidden()
    side.get_by_text("Kit: Weapon").click()
    side.get_by_label("Tempered Sword").check()
    expect(side).to_contain_text("Extra gear: Tempered Sword")
