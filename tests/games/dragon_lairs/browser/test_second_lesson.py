"""The lesson on kit and monsters, played as its cards say, through to the story of the battle."""

from math import dist

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.first_battle import FirstBattle
from tests.games.dragon_lairs.browser.test_lessons import lesson, settle

GIANT = "hill-giant"
A_THROW = 10


def own(battle):
    figures = battle.figures().items()
    return {key: it for key, it in figures if it["side"] and it["presence"] == "standing"}


def gap_to_giant(battle, figure):
    giant = battle.figures()[GIANT]
    return dist(figure["at"], giant["at"]) - figure["radius"] - giant["radius"]


def obeyed(battle, act):
    """Give an order, and say yes if asked whether it is meant."""
    number, page = battle.state()["number"], battle.page
    act()
    for _ in range(200):
        if battle.state()["number"] != number:
            return settle(battle)
        if (yes := page.locator("dialog[open] :is(.primary, .danger)")).count():
            yes.click()
        page.wait_for_timeout(50)
    raise AssertionError("no order was given")


def advance(battle, to):
    battle.page.keyboard.press("0")
    battle.page.keyboard.press("a")
    obeyed(battle, lambda: battle.click(to))


def end_turn(battle):
    obeyed(battle, lambda: battle.page.keyboard.press("e"))


def select(battle, key):
    battle.page.keyboard.press("0")
    battle.page.keyboard.press("Escape")
    battle.click(battle.figures()[key]["at"])


def test_the_title_screen_offers_it(page):
    page.goto("/")
    page.get_by_role("button", name="Second lesson: Kit and Monsters").click()
    expect(page.get_by_label("Lesson")).to_contain_text("Back from the armourer")


def test_a_newcomer_is_led_from_the_armourer_to_the_giants_end(page, server):
    battle = FirstBattle(page, server, seed=2, scenario="second-battle")
    battle.take_the_field()
    expect(lesson(battle)).to_contain_text("Look at your kit")
    settle(battle)
    select(battle, "south-1")
    expect(page.get_by_label("Selection")).to_contain_text("Boar Spear")
    battle.button("Understood").click()

    expect(lesson(battle)).to_contain_text("Read the monster")
    while not battle.state()["scene"]["lairs"][GIANT]["mind"]["mark"]:
        advance(battle, (40, 22))
        end_turn(battle)
    expect(lesson(battle)).to_contain_text("Get off the red ground")
    while min(gap_to_giant(battle, it) for it in own(battle).values()) > A_THROW:
        if any(it["move_spent"] for it in own(battle).values()):
            end_turn(battle)
        advance(battle, (40, 33))
    expect(lesson(battle)).to_contain_text("Throw a javelin")

    page.keyboard.press("z")
    expect(page.get_by_role("complementary", name="Threats")).to_contain_text("Blows on any roll")
    battle.button("Threats").click()
    expect(page.locator(".threats")).to_have_count(0)

    near = own(battle)
    select(battle, min(near, key=lambda key: gap_to_giant(battle, near[key])))
    page.get_by_label("Selection").get_by_role("button", name="Throw a Javelin").click()
    obeyed(battle, lambda: battle.click(battle.figures()[GIANT]["at"]))
    expect(lesson(battle)).to_contain_text("Slay him, or rob him")

    while not battle.state()["over"]:
        obeyed(battle, lambda: page.keyboard.press("Shift+A"))
    assert battle.state()["scene"]["result"]["winners"] == ["south"]
    expect(lesson(battle)).to_contain_text("Ready for the Marches")
    story = page.get_by_role("region", name="The story of the battle")
    expect(story).to_contain_text("Turning point")
    expect(story.get_by_role("img", name="Strength by round")).to_be_visible()
    story.get_by_text("What each figure did and earned").click()
    expect(story.get_by_role("rowheader")).to_have_count(7)
