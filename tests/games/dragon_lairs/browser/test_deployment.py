"""Arranging a warband before a battle (T3)."""

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.first_battle import FirstBattle

SPEARMAN, NEIGHBOUR = "south-1", "south-2"


def near(at):
    return pytest.approx(at, abs=0.15)


@pytest.fixture
def battle(page, server):
    return FirstBattle(page, server)


def test_t3_a_ready_formation_is_deployed_under_its_briefing(battle):
    briefing = battle.page.get_by_role("region", name="Briefing")
    expect(briefing).to_contain_text("stolen the village's sheep")
    expect(briefing).to_contain_text("Rout the enemy")
    battle.button("Block").click()
    expect(battle.button("Block")).to_have_attribute("aria-pressed", "true")
    block = battle.ready("block")
    assert battle.take_the_field() == block


def test_t2_an_overlap_is_explained_at_once_and_cannot_be_deployed(battle):
    line, figures = battle.ready("line"), battle.figures()
    battle.drag(line[SPEARMAN]["at"], line[NEIGHBOUR]["at"])
    reason = f"{figures[NEIGHBOUR]['name']} overlaps {figures[SPEARMAN]['name']}"
    expect(battle.page.locator(".deploy-verdict")).to_contain_text(reason)
    expect(battle.page.locator(".deploy-fault")).to_have_count(2)
    expect(battle.button("Take the field")).to_be_disabled()
    battle.click((10, 5))
    assert battle.take_the_field()[SPEARMAN]["at"] == near([10, 5])


def test_t3_a_boxed_group_keeps_its_shape_stays_in_the_zone_and_survives_a_reload(battle):
    line = battle.ready("line")
    battle.drag((5, 11), (29, 4))
    x, y = line[SPEARMAN]["at"]
    battle.drag((x, y), (x + 2, 0.5))
    battle.page.reload()
    expect(battle.page.locator(".deploy-verdict")).to_contain_text("Drag a figure")
    places = battle.take_the_field()
    # The knights have the deepest bases, and stop the line at the zone's back edge.
    for key, before in line.items():
        assert places[key]["at"] == near([before["at"][0] + 2, before["at"][1] - 3])


def test_the_handle_and_the_buttons_turn_a_figure(battle):
    x, y = battle.ready("line")[SPEARMAN]["at"]
    battle.click((x, y))
    battle.drag((x, y + 4), (x + 6, y))
    battle.button("Turn left").click()
    assert battle.take_the_field()[SPEARMAN] == {"at": [x, y], "facing": 15}


def test_the_keyboard_selects_nudges_and_turns(battle):
    x, y = battle.ready("line")[NEIGHBOUR]["at"]
    for key in ("n", "n", "Shift+ArrowDown", "ArrowDown", "ArrowLeft", "w", "w", "q"):
        battle.page.keyboard.press(key)
    assert battle.take_the_field()[NEIGHBOUR] == {"at": near([x - 0.5, y - 2.5]), "facing": 75}


def test_two_taps_place_a_figure_on_a_tablet(open_page, server):
    page = open_page(has_touch=True, viewport={"width": 1024, "height": 768})
    battle = FirstBattle(page, server)
    for at in (battle.ready("line")[SPEARMAN]["at"], (24, 4.5)):
        page.touchscreen.tap(*battle.pixel(at))
    assert battle.take_the_field()[SPEARMAN]["at"] == near([24, 4.5])
