"""Commanding by squads: standing orders, reactions, and the length of a whole battle."""

from math import dist

from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_table import PIXEL, Drill
from tests.web.screens import Game, idle, press

MOST_ORDERS = 70


def test_t8_a_far_click_is_a_standing_order_that_goes_on_and_says_when_it_ends(server, page):
    drill = Drill(server, page)
    drill.click(4, 20)
    drill.selected(1)
    drill.orders(lambda: drill.click(4, 44))
    expect(page.locator(".standing-order.go")).to_be_attached()
    while not drill.events("order-lapsed"):
        drill.answer("west", {"end_turn": "west"})
        drill.answer("east", {"end_turn": "east"})
    page.reload()
    drill.panel.get_by_role("button", name="arrived").click()
    drill.selected(1)
    assert dist(drill.figure(4, 20)["at"], (4, 44)) <= 1


def test_t8_t9_keys_give_standing_orders_and_the_card_settles_reactions(server, page):
    drill = Drill(server, page)
    drill.click(22, 12)
    drill.selected(1)
    drill.orders(lambda: page.keyboard.press("s"))
    expect(page.locator(".standing-order.shoot")).to_be_attached()
    page.keyboard.press("Escape")
    expect(drill.panel).to_contain_text("12 ready")
    drill.panel.get_by_text("Reactions").click()
    drill.orders(lambda: drill.panel.get_by_label("second rank").select_option("always"))
    assert drill.events("reactions-set")[0]["second_rank"] == "always"
    drill.answer("west", {"end_turn": "west"})
    assert [it["figure"] for it in drill.events("attack")] == [drill.ids[22, 12]]


class Commander:
    """A plain player: march on the prize, shoot, and fall on whoever comes near."""

    def __init__(self, game, page):
        self.game, self.page = game, page

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def order(self, act):
        with self.page.expect_response("**/answer"):
            act()
        while idle(self.page) or (asked := self.game.state("south")["question"]):
            if not asked["choices"]:
                expect(self.page.locator(".orders-card .eyebrow, .standing-orders")).to_be_visible()
                return
            press(self.page, asked["choices"][0].capitalize())

    def left(self):
        told = self.game.server.api(
            f"games/{self.game.name}/seats/south/preview", {"side": "south"}
        )
        return told["figures"]

    def turn(self):
        scene, left = self.game.state("south")["scene"], self.left()
        standing = {k: it for k, it in scene["figures"].items() if it["presence"] == "standing"}
        foes = [it["at"] for it in standing.values() if it["side"] == "north"]
        free = [standing[k] for k, it in left.items() if it["paces"]]
        near = [it for it in free if not it["missile"] and any(dist(it["at"], x) < 7 for x in foes)]
        if scene["round"] == 1:
            self.keys("a")
            x, y = scene["prize_ground"]["at"]
            self.order(lambda: self.page.mouse.click(*self.page.evaluate(PIXEL, (x, y))))
            self.keys("Escape")
        elif near:
            if any(it["attack"] for it in left.values()):
                self.order(lambda: self.keys("x"))
            self.keys("a", "t")
            expect(self.page.locator(".orders-card .deed")).to_be_visible()
            if self.page.locator("[data-order=confirm]").count():
                self.order(lambda: self.keys("Enter"))
            self.keys("Escape", "Escape")
        if scene["round"] > 2 and any(it["attack"] or it["shoots"] for it in self.left().values()):
            self.order(lambda: self.keys("x"))
        self.order(self.end)

    def end(self):
        asks = any(it["attack"] or it["shoots"] for it in self.left().values())
        self.keys("e")
        if asks:
            self.page.get_by_role("dialog").get_by_role("button", name="End turn").click()


def test_t7_a_pitched_battle_is_won_in_seventy_orders(server, page):
    """The commander wins about half of its battles, and no lost one may take longer."""
    players = {"south": "human", "north": "easy"}
    for seed in range(2, 8):
        game = Game(server, "battles", scenario="pitched-battle", players=players, seed=seed)
        page.goto(game.address)
        commander = Commander(game, page)
        commander.order(lambda: press(page, "Take the field"))
        while not (result := game.state("south")["scene"]["result"]):
            commander.turn()
        assert game.state("south")["number"] <= MOST_ORDERS
        if result["winner"] == "south":
            break
    assert result["winner"] == "south"
