"""Shield Wall in the browser, from the title screen to the result."""

from playwright.sync_api import expect


def press(page, name):
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    page.get_by_role("button", name=name).click()


def begin(page, north):
    page.goto("/")
    page.get_by_role("link", name="Quick battle").click()
    page.get_by_text("Shield Wall", exact=True).click()
    page.get_by_label("Played by").last.select_option(north)
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Begin").click()


def test_w13_two_people_deploy_duel_move_and_concede(page):
    begin(page, "A person at this screen")
    for _ in range(2):
        press(page, "I am ready")
        expect(page.locator("[data-unit]")).to_have_count(8)
        press(page, "Deploy")
    expect(page.locator("[data-unit]")).to_have_count(16)

    page.get_by_label("Speed").select_option("Normal")
    press(page, "Ealdorman Wulfric challenges")
    press(page, "Accept")
    expect(page.get_by_role("region", name="Duel")).to_contain_text("Spear, needing 6")
    page.get_by_label("Speed").select_option("Instant")

    press(page, "Next")
    page.locator("svg.play").hover()
    expect(page.locator(".wall .ghost")).to_be_visible()
    page.locator("svg.play").click()
    expect(page.locator(".log [data-type=move]")).to_have_count(1)
    press(page, "Advance all")
    expect(page.locator(".log [data-type=move]")).to_have_count(8)
    press(page, "End turn")
    expect(page.locator(".log [data-type=turn]")).to_have_count(2)

    press(page, "Menu")
    press(page, "Concede")
    page.get_by_role("dialog").filter(has_text="Concede?").get_by_text(
        "Concede", exact=True
    ).click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("Victory for Saxons")


def test_w12_w14_a_battle_with_a_duel_is_fought_to_its_end_and_it_can_be_replayed(page):
    begin(page, "Computer, easy")
    expect(page.locator("[data-unit]")).to_have_count(8)
    press(page, "Menu")
    press(page, "Computer plays this battle")
    expect(page.get_by_role("region", name="Result")).to_contain_text("the enemy is beaten")
    expect(page.locator(".log [data-type=exchange]").first).to_contain_text("Spears fly")
    press(page, "Watch the replay")
    expect(page.locator("dialog .wall-panel")).to_contain_text("Jarl Ketil")
