"""A campaign from the title screen to the second shop, by clicks alone."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

ON_SCREEN = """at => {
    const table = document.querySelector(".under").getScreenCTM();
    const point = new DOMPoint(...at).matrixTransform(table);
    return [point.x, point.y];
}"""


class Player:
    def __init__(self, page, server, game, seat):
        self.page, self.server, self.path = page, server, f"games/{game}/seats/{seat}"

    def state(self):
        return self.server.api(self.path)

    def figure(self, role, side="humans"):
        """The id and place of a side's most easterly figure of a role."""
        figures = self.state()["scene"]["figures"].items()
        found = [(key, it["at"]) for key, it in figures if (it["role"], it["side"]) == (role, side)]
        return max(found, key=lambda each: each[1])

    def at(self, figure):
        return self.state()["scene"]["figures"][figure]["at"]

    def wait(self):
        """Until the page is idle, passing on any reaction."""
        expect(self.page.locator("#page")).to_have_attribute("aria-busy", "false")
        if (reaction := self.page.get_by_role("group", name="Your decision")).count():
            reaction.get_by_role("button").last.click()
            self.wait()

    def press(self, name):
        self.page.get_by_role("button", name=name).click()
        self.wait()

    def click(self, at):
        self.page.mouse.click(*self.page.evaluate(ON_SCREEN, at))

    def order(self, at):
        """Click, heed no warning, and wait for the log to grow."""
        log = self.page.get_by_role("list", name="Battle log").get_by_role("listitem")
        news, warning = log.nth(log.count()), self.page.get_by_role("button", name="Go on")
        self.click(at)
        expect(news.or_(warning)).to_be_attached()
        if warning.count():
            warning.click()
            expect(news).to_be_attached()
        self.wait()

    def select(self, figure):
        self.page.keyboard.press("Escape")
        with self.page.expect_response(re.compile("/preview$")):
            self.click(self.at(figure))

    def end_turn(self):
        self.press("End turn")
        if (warning := self.page.get_by_role("dialog")).count():
            with self.page.expect_response(re.compile("/answer$")):
                warning.get_by_role("button", name="End").click()
            self.wait()


def test_from_the_title_screen_to_the_second_shop(page, server):
    shutil.copytree(Path(__file__).parents[3] / "web" / "pack", server.home / "mods" / "short-road")
    page.goto("/")
    page.get_by_role("link", name="New campaign").click()
    page.get_by_text("Mods", exact=True).click()
    page.get_by_role("checkbox", name="The Short Road").check()
    page.get_by_role("radio", name="The Short Road").check()
    page.get_by_label("Original rules").check()
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill("4")
    page.get_by_label("Save as").fill("road")
    page.get_by_role("button", name="Begin").click()
    player = Player(page, server, "road", "humans")

    player.press(re.compile(r"^Bid \d+$"))
    if player.state()["question"]["kind"] == "auction":
        player.press("Pass")
    player.press("Buy Mithril Armour")
    player.press("March to battle")
    player.press("Take the field")

    (captain, before), (knight, _) = player.figure("hero"), player.figure("cavalry")
    player.select(captain)
    player.press("Formation")
    knight_before = player.at(knight)
    player.order([before[0], before[1] + 12])
    assert player.at(captain)[1] > before[1]
    assert player.at(knight)[1] > knight_before[1]

    player.select(player.figure("archer")[0])
    player.order(player.figure("hero", "orcs")[1])
    expect(page.get_by_role("list", name="Battle log")).to_contain_text("shoots at")
    player.end_turn()

    player.select(knight)
    with page.expect_response(re.compile("/answer$")):
        player.press("Roll first")
    expect(page.get_by_role("list", name="Battle log")).to_contain_text("Hamon rolls")
    x, y = stood = player.at(knight)
    player.order([x + 3, y - 9])
    assert player.at(knight) != stood
    player.press("Undo")
    assert player.at(knight) == stood
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    scene = player.state()["scene"]
    server.restart()
    page.reload()
    player.wait()
    assert player.state()["scene"] == scene
    expect(page.get_by_role("list", name="Battle log")).to_contain_text("shoots at")

    for _ in range(20):
        if (scene := player.state()["scene"]) is None:
            break
        player.select(knight)
        player.order([48, 12] if scene["lairs"]["sleeper"]["hoard"] == "home" else [30, 3])
        player.end_turn()
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text("Victory for Humans, by plundering the lair")

    page.get_by_role("button", name="Watch the replay").click()
    replay = page.get_by_role("dialog", name="Replay")
    expect(replay.get_by_role("list", name="Battle log")).not_to_contain_text("plunder the")
    replay.get_by_label("Moment").press("End")
    expect(replay.get_by_role("list", name="Battle log")).to_contain_text("plunder the")
    page.get_by_role("button", name="Close the replay").click()

    page.reload()
    expect(result).to_contain_text("Victory")
    player.press("Continue")
    while player.state()["question"]["kind"] == "auction":
        player.press("Pass")
    expect(page.get_by_role("button", name="Buy Enchanted Blades")).to_be_enabled()
    expect(page.get_by_role("button", name="Buy Mithril Armour")).to_have_count(0)
    warband = player.state()["campaign"]["warbands"][0]
    assert {"mithril-armour", "hero-staff"} <= set(warband["items"])


def test_two_people_at_one_screen_get_a_curtain_before_each_secret(page, server):
    people = {"south": "human", "north": "human"}
    server.api("battles", {"name": "shared", "scenario": "pitched-battle", "players": people})
    page.goto("/play/shared")
    player = Player(page, server, "shared", "south")
    for side in people:
        expect(page.get_by_role("heading", name=f"Humans ({side})")).to_be_visible()
        expect(page.locator("[data-figure]")).to_have_count(0)
        player.press("I am ready")
        expect(page.locator(f"[data-figure^={side}]")).to_have_count(13)
        expect(page.locator("[data-figure]")).to_have_count(13)
        player.press("Take the field")
    expect(page.locator("[data-figure]")).to_have_count(26)


def test_the_opponents_turn_is_animated_and_can_be_skipped(open_page, server):
    wish = {
        "name": "watched",
        "scenario": "pitched-battle",
        "seed": 2,
        "players": {"south": "human"},
    }
    server.api("battles", wish)
    page = open_page(reduced_motion="no-preference")
    page.goto("/play/watched")
    page.get_by_label("Speed").select_option("Slow")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Computer plays this battle").click()
    expect(page.get_by_role("list", name="Battle log")).to_contain_text("Round 1")
    expect(page.get_by_role("region", name="Result")).to_have_count(0)
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("Score")
