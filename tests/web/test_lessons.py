"""The guided first battle, played as its cards say and as they do not."""

from math import cos, dist, radians, sin

import pytest
from playwright.sync_api import expect

from tests.web.first_battle import FirstBattle

DECOY, SCOUT = "south-5", "south-6"
FLANKERS = ("south-1", "south-2", "south-3", "south-4")
CONTACT = 0.501
OVER_THE_OUTER_RING = (27, 16)


@pytest.fixture
def battle(page, server):
    return FirstBattle(page, server)


def lesson(battle):
    return battle.page.get_by_role("complementary", name="Lesson")


def settle(battle):
    expect(battle.page.locator("#page")).to_have_attribute("aria-busy", "false")


def order(battle, figure, at, warning=None):
    """Click a figure, and then a place or an enemy."""
    battle.page.keyboard.press("Escape")
    battle.click(battle.figures()[figure]["at"])
    with battle.page.expect_response("**/answer"):
        battle.click(at)
        if warning:
            battle.page.get_by_role("dialog", name=warning).get_by_text("Go on").click()
    settle(battle)


def end_turn(battle):
    figures = battle.figures()
    own = [key for key in (DECOY, SCOUT, *FLANKERS) if figures[key]["presence"] == "standing"]
    with battle.page.expect_response("**/answer"):
        battle.page.keyboard.press("e")
        if any(is_fighting(figures, key) for key in own):
            battle.page.get_by_role("dialog").get_by_role("button", name="End turn").click()
    settle(battle)


def flank_places(figures, flanker):
    """Each free place beside an orc's flank with that orc's own, nearest the flanker first."""
    standing = [it for it in figures.values() if it["presence"] == "standing" and it != flanker]
    places, reach = [], flanker["radius"] + 1.2
    for orc in (it for it in standing if it["side"] == "north"):
        for angle in (radians(orc["facing"] + turn) for turn in (90, -90)):
            at = (orc["at"][0] + reach * cos(angle), orc["at"][1] + reach * sin(angle))
            if all(dist(at, it["at"]) > it["radius"] + flanker["radius"] for it in standing):
                places.append((dist(at, flanker["at"]), at, orc["at"]))
    return [place[1:] for place in sorted(places)]


def is_fighting(figures, key):
    one = figures[key]
    orcs = [it for it in figures.values() if it["side"] == "north" and it["presence"] == "standing"]
    return any(dist(one["at"], it["at"]) <= one["radius"] + it["radius"] + CONTACT for it in orcs)


def reach_a_flank(battle):
    """Send one figure after another, as the card says. Give who arrived, and where its orc is."""
    for _ in range(4):
        for key in FLANKERS:
            figures = battle.figures()
            if figures[key]["presence"] == "standing" and not is_fighting(figures, key):
                beside, orc = flank_places(figures, figures[key])[0]
                order(battle, key, beside)
                if is_fighting(battle.figures(), key):
                    return key, orc
        end_turn(battle)
    raise AssertionError(f"nobody reached a flank: {battle.figures()}")


def test_a_newcomer_is_led_from_deployment_to_the_dragon(battle):
    expect(lesson(battle)).to_contain_text("Draw up your warband")
    line = battle.take_the_field()
    expect(lesson(battle)).to_contain_text("Advance")
    settle(battle)
    x, y = line["south-2"]["at"]
    battle.page.mouse.dblclick(*battle.pixel((x, y)))
    battle.click((x, y + 3))
    expect(lesson(battle)).to_contain_text("End your turn")
    settle(battle)
    end_turn(battle)
    battle.page.reload()
    expect(lesson(battle)).to_contain_text("Take them in the flank")
    settle(battle)

    # The orcs turn on a knight who rides up alone, and so show the spearmen their sides.
    order(battle, DECOY, (10.4, 18.6))
    end_turn(battle)
    order(battle, *reach_a_flank(battle))
    expect(lesson(battle)).to_contain_text("Wake the dragon")
    order(battle, SCOUT, OVER_THE_OUTER_RING, warning="Disturb the lair?")
    expect(lesson(battle)).to_contain_text("Finish the fight")


def test_a_deed_done_early_counts_and_a_skipped_lesson_stays_skipped(battle):
    battle.take_the_field()
    expect(lesson(battle)).to_contain_text("Advance")
    settle(battle)
    end_turn(battle)
    expect(lesson(battle)).to_contain_text("Advance")
    lesson(battle).get_by_role("button", name="Skip").click()
    expect(lesson(battle)).to_contain_text("Take them in the flank")
    battle.page.reload()
    expect(lesson(battle)).to_contain_text("Take them in the flank")
    battle.button("No more lessons").click()
    expect(lesson(battle)).to_have_count(0)


def test_a_battle_that_ends_early_goes_to_the_closing_word(battle, server):
    battle.take_the_field()
    expect(lesson(battle)).to_contain_text("Advance")
    concession = {"number": battle.state()["number"], "reply": {"concede": "south"}}
    server.api(f"games/{battle.name}/seats/south/answer", concession)
    battle.page.reload()
    expect(lesson(battle)).to_contain_text("You know enough")
    battle.button("Understood").click()
    expect(lesson(battle)).to_have_count(0)
