"""The guided first battle, played as its cards say and as they do not."""

import shutil
from math import dist

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.first_battle import FirstBattle
from tests.web.browser import SHORT_ROAD

KNIGHT, SCOUT = "south-5", "south-6"
A_BASE = 1.6
OVER_THE_OUTER_RING = (27, 16)


@pytest.fixture
def battle(page, server):
    return FirstBattle(page, server)


def lesson(battle):
    return battle.page.get_by_role("complementary", name="Lesson")


def settle(battle):
    expect(battle.page.locator("#page")).to_have_attribute("aria-busy", "false")


def order(battle, figure, at):
    """Click a figure, and then a place or an enemy, heeding no warning."""
    battle.page.keyboard.press("Escape")
    with battle.page.expect_response("**/preview"):
        battle.click(battle.figures()[figure]["at"])
    log = battle.page.get_by_role("list", name="Battle log").get_by_role("listitem")
    news, warning = log.nth(log.count()), battle.button("Go on")
    battle.click(at)
    expect(news.or_(warning)).to_be_attached()
    if warning.count():
        warning.click()
        expect(news).to_be_attached()
    settle(battle)


def end_turn(battle):
    with battle.page.expect_response("**/answer"):
        battle.page.keyboard.press("e")
    settle(battle)


def test_a_newcomer_is_led_from_deployment_to_the_dragon(page, server):
    # This pack's orcs stand still, so the walk does not hang on how the computer plays.
    shutil.copytree(SHORT_ROAD, server.home / "mods" / "short-road")
    battle = FirstBattle(page, server, mods=["short-road"])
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

    orc = min(
        (it for it in battle.figures().values() if it["side"] == "north"), key=lambda it: it["at"]
    )
    beside = (orc["at"][0] - 5, orc["at"][1])
    while dist(battle.figures()[KNIGHT]["at"], beside) > A_BASE:
        order(battle, KNIGHT, beside)
        end_turn(battle)
    order(battle, KNIGHT, orc["at"])
    while "flank" in lesson(battle).inner_text():  # The charge fell short.
        end_turn(battle)
        order(battle, KNIGHT, orc["at"])
    expect(lesson(battle)).to_contain_text("Wake the dragon")
    for _ in range(10):
        order(battle, SCOUT, OVER_THE_OUTER_RING)
        if battle.state()["scene"]["lairs"]["red-dragon"]["state"] != "asleep":
            break
        end_turn(battle)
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
