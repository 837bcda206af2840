"""Kit and growth in camp: by dragging, by keys and by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_camp import figure, left, press, tab
from tests.games.dragon_lairs.campaign import grown

SWORD, PRICE = "Tempered Sword", re.compile(r", (\d+) coins")


@pytest.fixture
def pitch(server, monkeypatch, tmp_path):
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))

    def pitched(page, second=False):
        with grown.start(tmp_path, tmp_path.name) as game:
            if second:
                grown.fight(game)
        page.goto(f"/play/{tmp_path.name}")

    return pitched


def ware(page):
    return page.get_by_role("region", name="Market").get_by_role("button", name=f"{SWORD},")


def price(page):
    return int(PRICE.search(ware(page).get_attribute("aria-label"))[1])


def worn(page, name=""):
    return page.get_by_role("button", name=f"{SWORD} on {name}")


def in_hand(page):
    return page.get_by_role("region", name="In hand")


def drag(page, source, target):
    """Up to the moment before the drop."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    source.hover()
    page.mouse.down()
    page.mouse.move(600, 400, steps=3)
    expect(in_hand(page)).to_be_visible()
    target.hover()
    target.hover()


def test_h7_a_drag_shows_the_odds_before_the_drop_pays(page, pitch):
    pitch(page)
    before = left(page)
    drag(page, ware(page), figure(page, "Odo"))
    expect(in_hand(page)).to_contain_text("On Odo")
    odds = in_hand(page).get_by_role("table", name="Odds")
    expect(odds).to_contain_text("Spearman of Theirs")
    expect(odds.get_by_role("row", name="Strikes").locator(".good")).to_have_count(2)
    assert left(page) == before
    page.mouse.up()
    expect(worn(page, "Odo")).to_be_visible()

    drag(page, worn(page, "Odo"), page.get_by_role("region", name="Stash"))
    page.mouse.up()
    drag(page, page.get_by_role("button", name=f"{SWORD} in the stash"), figure(page, "Wat"))
    page.mouse.up()
    expect(worn(page, "Wat")).to_be_visible()
    drag(page, ware(page), page.get_by_role("heading", name="Spearman × 3"))
    expect(in_hand(page)).to_contain_text(f"Buy 2 for {2 * price(page)}")
    page.mouse.up()
    expect(worn(page)).to_have_count(3)
    assert left(page) == before - 3 * price(page)
    ware(page).click()
    expect(in_hand(page).get_by_role("option")).to_have_text(["Hilde, Captain", "The stash"])


def test_h7_buying_and_putting_back_by_keyboard(page, pitch):
    pitch(page)
    before = left(page)
    ware(page).press("Enter")
    expect(in_hand(page).get_by_label("For")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(in_hand(page)).to_contain_text("On Wat")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(worn(page, "Wat")).to_be_visible()
    expect(ware(page)).to_be_focused()
    worn(page, "Wat").press("Enter")
    page.keyboard.press("Escape")
    expect(in_hand(page)).to_be_hidden()
    page.keyboard.press("Enter")
    in_hand(page).get_by_role("button", name="Put back").press("Enter")
    expect(worn(page)).to_have_count(0)
    assert left(page) == before


def test_h7_buying_by_touch_on_a_phone(open_page, pitch):
    page = open_page(viewport={"width": 390, "height": 780}, has_touch=True, is_mobile=True)
    pitch(page)
    ware(page).tap()
    in_hand(page).get_by_label("For").select_option(label="Every Spearman (3)")
    in_hand(page).get_by_role("button", name="Buy 3 for").tap()
    expect(worn(page)).to_have_count(3)
    assert page.locator(".camp-host").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_h4_a_piece_from_an_earlier_camp_sells_for_half(page, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SKIRMISH_HOME", str(server.home))
    with grown.start(tmp_path, "selling") as game:
        game.answer(game.people[0], {"buy": {"item": "tempered-sword"}})
        grown.fight(game)
    page.goto("/play/selling")
    before, half = left(page), price(page) // 2
    press(page, f"{SWORD} in the stash")
    press(page, f"Sell for {half}")
    expect(page.get_by_role("region", name="Stash")).to_contain_text("Empty")
    assert left(page) == before + half


def test_p2_p10_a_skill_is_one_click_and_enters_the_figures_story(page, pitch):
    pitch(page, second=True)
    press(page, "Result of battle 1")
    expect(page.get_by_role("list", name="Experience").first).to_contain_text("Hilde")
    press(page, "Close")
    decision = page.get_by_role("group", name="Hilde: Captain, learns a skill")
    expect(decision.get_by_role("button")).to_have_count(3)
    skill = decision.locator("button b").first.inner_text()
    decision.get_by_role("button").first.click()
    expect(decision).to_have_count(0)
    expect(figure(page, "Hilde")).to_contain_text(skill)
    figure(page, "Hilde").get_by_role("button", name="Hilde").click()
    sheet = page.get_by_role("dialog", name="Hilde")
    expect(sheet).to_contain_text(f"Learned {skill}.")
    expect(sheet.get_by_role("row", name="Attack")).to_contain_text("Captain")


def test_k6_kit_can_be_offered_in_a_trade(page, pitch):
    pitch(page)
    ware(page).click()
    in_hand(page).get_by_role("button", name="Buy for").click()
    expect(worn(page, "Hilde")).to_be_visible()
    panel = tab(page, "Rivals")
    panel.get_by_label(f"{SWORD} (Hilde)").check()
    press(page, "Make the offer")
    expect(panel.locator(".news")).to_contain_text(SWORD)


@pytest.mark.parametrize("original", [False, True])
def test_a_new_campaign_has_kit_ranks_and_injuries_unless_switched(page, server, original):
    page.goto("/")
    page.get_by_role("link", name="New campaign").click()
    page.get_by_role("radio", name="Dragon Lairs").check()
    page.get_by_label("Original rules").set_checked(original)
    page.get_by_label("Save as").fill(name := f"fresh-{original}".lower())
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("region", name="Roster")).to_be_visible()
    options = server.api(f"games/{name}/seats/humans")["campaign"]["options"]
    assert [options[it] for it in grown.OPTIONS] == [not original] * 3
