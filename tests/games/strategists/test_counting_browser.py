"""The counting games in the browser."""

from playwright.sync_api import expect


def press(page, name):
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    page.get_by_role("button", name=name).first.click()


def begin(page, server, scenario, **options):
    options |= {"one_player": True, "players": 3}
    wish = {"scenario": scenario, "seed": 1, "players": {"blue": "human"}, "options": options}
    page.goto(f"/play/{server.api('battles', wish)['name']}")


def test_g19_a_person_rolls_picks_a_victim_allies_and_sees_the_result(page, server):
    begin(page, server, "count-out", figures=1, alliances="lasting")
    expect(page.locator(".toy")).to_have_count(3)
    press(page, "Ally with")
    press(page, "Decline")
    press(page, "Roll")
    page.locator(".counting-army.pickable").first.click()
    expect(page.locator(".toy.fallen")).to_have_count(1)
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    page.keyboard.press("r")
    expect(page.get_by_role("region", name="Result")).to_contain_text("the last army standing")


def test_g20_a_common_roll_is_shared_out(page, server):
    begin(page, server, "colours", colour_die="d20", common_faces=17)
    press(page, "Roll")
    expect(page.get_by_role("button", name="Topple them")).to_be_disabled()
    rolled = int(page.locator(".counting-die").first.get_attribute("aria-label").split()[-1])
    for at in range(rolled):
        page.locator(".counting-army.pickable").nth(at % 2).click()
    expect(page.locator(".toy.marked")).to_have_count(rolled)
    press(page, "Clear")
    expect(page.locator(".toy.marked")).to_have_count(0)
    press(page, "Evenly")
    press(page, "Topple them")
    expect(page.locator(".toy.fallen")).to_have_count(rolled)
