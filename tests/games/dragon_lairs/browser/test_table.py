"""A turn played by mouse, by finger and by keys, and checked against the server."""

from itertools import count
from math import dist

import pytest
from playwright.sync_api import expect

from tests.packs.toy import write_pack

DRILL = """
scenarios:
  drill:
    name: Drill
    table: [70, 60]
    options: {move_die: d10}
    terrain: [{kind: rock, outline: [[26, 3], [29, 3], [29, 9], [26, 9]]}]
    lairs: {wyrm: {monster: red-dragon, at: [64, 54]}}
    sides:
      west: {faction: humans, zone: [[0, 0], [31, 50]]}
      east: {faction: orcs, zone: [[31, 0], [60, 25]]}
"""
WEST = {
    "hero": [(20, 26)],
    "foot": [(29.5, 18), (29.5, 20), (12, 34), (12, 36), (12, 38), (4, 4)],
    "archer": [(22, 10), (22, 12), (22, 4)],
    "cavalry": [(26, 41), (4, 12)],
    "musician": [(4, 20)],
}
EAST = {
    "hero": [(32.7, 18)],
    "foot": [(32.7, 20), (36, 11), (36, 5), (55, 2), (55, 4), (55, 6)],
    "archer": [(58, 2), (58, 4), (58, 6)],
    "cavalry": [(50, 2), (50, 6)],
    "musician": [(58, 8)],
}
PIXEL = """([x, y]) => {
  const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".under").getScreenCTM());
  return [at.x, at.y];
}"""
NAMES = (f"drill-{number}" for number in count())


class Drill:
    """West is to play, on a page of its own. Figures go by the places where they were deployed."""

    def __init__(self, server, page):
        self.server, self.page, self.name, self.ids = server, page, next(NAMES), {}
        write_pack(server.home / "mods" / "drill", DRILL, ruleset="dragon-lairs")
        players = {"west": "human", "east": "human"}
        wish = {"name": self.name, "scenario": "drill", "mods": ["drill"], "seed": 1}
        server.api("battles", wish | {"players": players})
        for side, posts, facing in (("west", WEST, 0), ("east", EAST, 180)):
            free = {role: iter(spots) for role, spots in posts.items()}
            figures = self.state(side)["scene"]["figures"].items()
            own = {next(free[it["role"]]): key for key, it in figures if it["side"] == side}
            self.ids |= own
            places = {key: {"at": at, "facing": facing} for at, key in own.items()}
            self.answer(side, {"deploy": {"places": places}})
        if self.state()["scene"]["turn"] == "east":
            self.answer("east", {"end_turn": "east"})
        page.goto(f"/play/{self.name}")
        self.panel = page.get_by_role("region", name="Selection")
        expect(self.panel).to_contain_text("13 ready")
        page.keyboard.press("0")  # The drills use all of the table.

    def state(self, seat="west"):
        return self.server.api(f"games/{self.name}/seats/{seat}")

    def answer(self, seat, reply):
        body = {"number": self.state(seat)["number"], "reply": reply}
        self.server.api(f"games/{self.name}/seats/{seat}/answer", body)

    def figure(self, *at):
        return self.state()["scene"]["figures"][self.ids[at]]

    def events(self, kind):
        return [it for it in self.state()["events"] if it["type"] == kind]

    def pixel(self, *at):
        return self.page.evaluate(PIXEL, at)

    def click(self, *at):
        self.page.mouse.click(*self.pixel(*at))

    def hover(self, *at):
        self.page.mouse.move(*self.pixel(*at))

    def tap(self, *at):
        self.page.touchscreen.tap(*self.pixel(*at))

    def drag(self, start, end):
        self.hover(*start)
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def selected(self, number):
        expect(self.page.locator("[data-figure].selected")).to_have_count(number)
        expect(self.page.locator(".orders-marks .reach").first).to_be_attached()

    def orders(self, act):
        """Do something, and wait until the orders that it gives are over."""
        with self.page.expect_response("**/answer"):
            act()
        expect(self.page.locator(".orders-bar .primary")).to_be_enabled()


@pytest.fixture
def drill(server, open_page):
    return Drill(server, open_page(viewport={"width": 1024, "height": 768}))


def test_m3_a_double_click_takes_a_formation_and_a_drag_moves_and_faces_it(drill):
    drill.page.mouse.dblclick(*drill.pixel(12, 34))
    drill.selected(3)
    drill.hover(16, 36)
    expect(drill.page.locator(".orders-marks .ghost")).to_have_count(3)
    expect(drill.page.get_by_text("4 steps · 70%")).to_be_visible()
    drill.orders(lambda: drill.drag((16, 36), (16, 46)))
    moved = [drill.figure(12, y) for y in (34, 36, 38)]
    assert len(drill.events("move-roll")) == 1
    assert moved[0]["at"][0] > 12
    assert [it["at"][0] for it in moved] == pytest.approx([moved[0]["at"][0]] * 3, abs=0.01)
    assert [it["facing"] for it in moved] == pytest.approx([90] * 3, abs=2)


def test_m1_a_box_round_two_formations_rolls_for_each(drill):
    drill.drag((9, 42), (23, 23))
    drill.selected(4)
    drill.orders(drill.button("Roll first").click)
    assert [len(it["rolls"]) for it in drill.events("move-roll")] in ([1, 3], [3, 1])
    expect(drill.page.locator(".orders-marks .reach")).to_have_count(1)
    assert not drill.figure(20, 26)["moved"]


def test_m5_one_click_charges_after_showing_the_odds(drill):
    drill.click(29.5, 18)
    drill.button("Formation").click()
    drill.selected(2)
    drill.hover(32.7, 18)
    expect(drill.panel).to_contain_text("100% to arrive")
    expect(drill.panel).to_contain_text("On the move −2")
    expect(drill.page.locator(".orders-marks .arc")).to_have_count(4)
    drill.orders(lambda: drill.click(32.7, 18))
    assert [drill.figure(29.5, y)["acted"] for y in (18, 20)] == [True, True]


def test_f4_the_ground_at_a_flank_strikes_from_there(drill):
    drill.click(29.5, 18)
    drill.selected(1)
    drill.hover(32.7, 15.4)
    expect(drill.panel).to_contain_text("from the flank")
    expect(drill.panel).to_contain_text("Flank +2")


def test_b3_b4_archers_shoot_and_volley_but_not_through_rock(drill):
    drill.click(22, 4)
    drill.hover(36, 5)
    expect(drill.panel).to_contain_text("The rock hides")
    drill.click(22, 12)
    drill.hover(36, 11)
    expect(drill.panel).to_contain_text("Range up to 15 −1")
    drill.page.keyboard.press("c")
    expect(drill.panel).to_contain_text("Volley · 2 figures")
    drill.orders(lambda: drill.click(36, 11))
    assert [len(it["figures"]) for it in drill.events("volley")] == [2]


def test_b7_a_spell_is_cast_at_a_point(drill):
    drill.click(20, 26)
    drill.panel.get_by_role("button", name="Ward").click()
    drill.orders(lambda: drill.click(27, 20))
    assert drill.figure(20, 26)["mana"] == 2
    assert [it["name"] for it in drill.figure(29.5, 20)["statuses"]]


def test_l3_a_path_that_would_wake_a_dragon_says_so_and_asks(drill):
    drill.click(26, 41)
    drill.hover(31, 42)
    expect(drill.panel).to_contain_text("This wakes the Red Dragon.")
    drill.click(31, 42)
    drill.page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    assert drill.events("move-roll") == []
    drill.click(31, 42)
    drill.orders(drill.button("Go on").click)
    assert drill.figure(26, 41)["moved"]


def test_c1_those_in_contact_attack_at_one_press(drill):
    for y in (18, 20):
        drill.answer("west", {"move": {"figure": drill.ids[29.5, y], "by": [0.8, 0]}})
    drill.page.reload()
    expect(drill.panel).to_contain_text("13 ready")
    drill.button("End turn").click()
    expect(drill.page.get_by_role("dialog")).to_contain_text(drill.figure(29.5, 18)["name"])
    drill.button("Cancel").click()
    drill.orders(drill.button("All attack").click)
    assert [drill.figure(29.5, y)["acted"] for y in (18, 20)] == [True, True]


def test_t2_the_ruler_measures_from_edge_to_edge(drill):
    drill.button("Ruler").click()
    drill.drag((4, 4), (4, 20))
    expect(drill.panel).to_contain_text("Ruler: 14 steps")


def test_the_keyboard_alone_moves_shoots_and_ends_the_turn(drill):
    press = drill.page.keyboard.press
    press("n")
    drill.selected(1)
    press("ArrowUp")
    drill.orders(lambda: press("Enter"))
    assert dist(drill.figure(20, 26)["at"], (20, 27)) < 0.01
    press("t")
    expect(drill.panel).to_contain_text("Shoot")
    drill.orders(lambda: press("Enter"))
    assert drill.figure(20, 26)["acted"]
    press("?")
    expect(drill.page.get_by_role("dialog")).to_contain_text("Turn on the spot")
    press("Escape")
    press("e")
    expect(drill.page.get_by_role("dialog")).to_contain_text("Attacks are left")
    drill.orders(lambda: press("Enter"))
    assert drill.state()["scene"]["turn"] == "east"


def test_a_first_tap_previews_and_a_second_confirms(server, open_page):
    drill = Drill(server, open_page(viewport={"width": 1024, "height": 768}, has_touch=True))
    drill.tap(22, 12)
    drill.selected(1)
    drill.tap(36, 11)
    expect(drill.panel).to_contain_text("to kill")
    assert not drill.figure(22, 12)["acted"]
    drill.orders(lambda: drill.tap(36, 11))
    assert (drill.figure(22, 12)["acted"], drill.figure(22, 10)["acted"]) == (True, False)
