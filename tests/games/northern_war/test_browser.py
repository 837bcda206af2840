"""Northern War in the browser, played by pointer, finger and keyboard."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

SEED = 5  # Sweden has the first turn.
THIRD_SHOT_BREACHES = 60


@pytest.fixture(scope="module", autouse=True)
def outworks(server):
    shutil.copytree(Path(__file__).parent / "war_pack", server.home / "mods" / "outworks")


class War:
    def __init__(self, page, server, scenario, deployed=True, seed=SEED):
        players = {"sweden": "human", "russia": "human"}
        wish = {"scenario": scenario, "seed": seed, "players": players, "mods": ["outworks"]}
        self.name = server.api("battles", wish)["name"]
        self.page, self.server = page, server
        self.odds = page.get_by_role("region", name="Odds")
        for side in players if deployed else ():
            self.answer(side, {"deploy": {}})
        page.goto(f"/play/{self.name}")
        expect(page.locator(".prompt, .curtain")).to_be_visible()

    def answer(self, side, reply):
        seat = f"games/{self.name}/seats/{side}"
        number = self.server.api(seat)["number"]
        self.server.api(f"{seat}/answer", {"reply": reply, "number": number, "since": 0})

    def idle(self):
        self.page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")

    def press(self, *names):
        for name in names:
            self.idle()
            self.page.get_by_role("button", name=name).last.click()

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()
        expect(self.page.get_by_role("dialog", include_hidden=True)).to_have_count(0)

    def end_turn(self):
        self.press("End turn")
        self.confirm("End turn")

    def cell(self, name):
        self.idle()
        return self.page.locator(f"[data-cell={name}]")

    def click(self, cells):
        for name in cells.split():
            self.cell(name).click()

    def keys(self, keys):
        for key in keys.split():
            self.idle()
            self.page.keyboard.press(key)

    def has(self, selector):
        expect(self.page.locator(selector)).to_have_count(1)

    def troops(self, cell, **facts):
        self.has(f"[data-troops={cell}]" + "".join(f"[data-{k}='{v}']" for k, v in facts.items()))

    def says(self, words):
        expect(self.page.locator(".prompt")).to_contain_text(words)

    def logs(self, kind, count=1):
        expect(self.page.locator(f".log [data-type={kind}]")).to_have_count(count)


def test_n1_deployment_is_secret_and_can_be_changed_in_every_way(page, server):
    war = War(page, server, "escalade", deployed=False)
    war.press("I am ready")
    war.click("d3 d5")
    war.says("d5 is outside your zone")
    war.press("Life Guards 1")
    war.click("b3 b3")
    war.press("Face east", "Hold", "Form square")
    war.troops("b3", figures=16, facing="east", order="hold", formation="square")
    war.cell("c3").drag_to(war.cell("e3"))
    war.has("[data-piece=sweden-caisson-2][data-at=e3]")
    war.press("Ladder on d3")
    war.click("b3")
    war.press("Deploy", "I am ready")
    war.troops("d6", side="russia")
    expect(page.locator("[data-side=sweden][data-troops], [data-piece]")).to_have_count(0)
    war.press("Redoubt on d6")
    war.click("f6")
    war.press("Deploy")
    war.troops("b3", facing="east", order="hold", formation="square")
    war.troops("d3", figures=16, facing="north")
    war.has("[data-piece=sweden-ladder-1][data-at=b3]")
    war.has("[data-work=f6]")


def test_n16_n19_guns_breach_the_walls_which_are_stormed_and_replayed(page, server):
    war = War(page, server, "palisade", seed=THIRD_SHOT_BREACHES)
    war.says("Artillery: 8-pounder 2 on c3")
    war.cell("d6").hover()
    walls = war.odds.locator("figure", has_text="Hits on the walls")
    # Two dice, each hitting only on a 5: 25 in 36 miss.
    expect(walls.locator("small")).to_have_text(["69%", "31%"])
    expect(war.odds).to_contain_text("Figures lost")
    war.click("d6")
    war.logs("gunshot", 1)
    war.click("d6")
    war.logs("gunshot", 2)
    war.logs("bombard", 2)
    war.press("Skip")
    war.click("d5")
    war.press("Charge")
    expect(page.get_by_role("alert")).to_contain_text("ithout a ladder or a breach")
    page.errors.clear()
    war.end_turn()
    war.end_turn()
    war.click("d6")
    war.has("[data-work=d6][data-hits='0']")
    war.click("d5 d6")
    expect(war.odds).to_contain_text("Melee at the flank of d6")
    war.press("Fire first and charge from d5")
    war.confirm("Pass over")
    war.press("Stand", "Take the cell")
    war.troops("d6", side="sweden")

    war.press("Menu", "Concede")
    page.get_by_role("dialog", name="Concede?").get_by_role("button", name="Concede").click()
    war.press("Watch the replay")
    replay = page.get_by_role("dialog", name="Replay")
    replay.get_by_label("Moment").press("End")
    expect(replay.locator("[data-troops=d6]")).to_have_attribute("data-side", "sweden")
    replay.get_by_label("Moment").press("Home")
    expect(replay.locator("[data-troops=d6][data-side=sweden]")).to_have_count(0)


def test_n16_a_guns_shot_is_followed_by_no_warning_about_muskets(page, server):
    war = War(page, server, "breach")
    war.click("d6")
    war.logs("gunshot", 1)
    war.click("d6")
    war.says("on c3")
    war.logs("gunshot", 2)
    expect(page.locator(".prompt")).not_to_contain_text("muskets")
    war.cell("h8").hover()
    war.cell("d6").hover()
    war.says("gun fires once a turn")


def test_n13_a_wrecked_gun_offers_no_errand_to_its_limber_or_caisson(page, server):
    war = War(page, server, "breach")
    errands = page.get_by_role("button", name=re.compile("Limber up|Fetch charges"))
    expect(errands).not_to_have_count(0)

    def wreck(route):
        state = route.fetch().json()
        for unit in state["scene"]["units"].values():
            unit["key_figures"] = [it for it in unit["key_figures"] if it != "gun"]
        route.fulfill(json=state)

    page.route(re.compile(r"/seats/sweden(\?.*)?$"), wreck)
    page.reload()
    war.says("Artillery")
    expect(page.get_by_text("A lost gun")).to_have_count(2)
    expect(errands).to_have_count(0)


def test_n1_a_reload_keeps_a_deployment_in_the_making(page, server):
    war = War(page, server, "escalade", deployed=False)
    war.press("I am ready")
    war.click("d3 b3")
    war.troops("b3", figures=32)
    page.reload()
    page.wait_for_selector(".prompt, .curtain")
    if page.locator(".curtain").count():
        war.press("I am ready")
    war.troops("b3", figures=32)
    war.press("Ready line")
    war.troops("d3", figures=32)


def test_n10_n19_a_ladder_takes_an_unbreached_redoubt_by_finger(open_page, server):
    page = open_page(has_touch=True)
    war = War(page, server, "escalade")
    war.cell("d3").tap()
    war.says("This would forfeit the go of c3, e3")
    war.cell("d6").tap()
    expect(war.odds).to_contain_text("Win")
    war.press("Charge from d5")
    war.confirm("Pass over")
    war.press("Stand", "Take the cell")
    war.troops("d6", side="sweden")
    war.has("[data-work=d6][data-hits='5']")


def test_n2_n3_a_courier_brings_an_order_and_a_caisson_brings_charges(page, server):
    war = War(page, server, "breach")
    war.press("Skip", "Skip", "Courier on")
    war.click("h3")
    war.click("c3")
    war.press("Retire")
    war.says("No order can reach c3")
    war.keys("u")
    war.logs("sent", 0)
    war.press("Courier on")
    war.click("b3")
    war.press("Retire")
    war.troops("c3", order="retire")

    war.press("Fetch charges")
    war.has("[data-piece=sweden-caisson-2][data-at=b1]")
    war.end_turn()
    war.end_turn()
    war.press("Skip", "Skip", "Back to the gun")
    war.logs("supplied")


def test_n11_n12_n14_a_go_is_played_from_the_keyboard(page, server):
    war = War(page, server, "escalade")
    war.keys("s s s ArrowUp ArrowUp ArrowUp ArrowLeft Enter")
    war.says("too far")
    war.keys("ArrowDown ArrowDown r")
    war.says("Move to c4, facing east")
    war.keys("ArrowRight Enter ArrowUp ArrowUp")
    expect(war.odds).to_contain_text("Hits on 6 at 2")
    war.keys("Enter v")
    war.logs("volley")
    war.keys("l")
    war.logs("reload")
    war.keys("c")
    expect(war.odds).to_contain_text("4-6 for the extra cell")
    war.keys("c")
    war.logs("extra-cell")


def test_n8_n12_n23_a_cell_splits_and_turns_or_forms_square_or_is_made_up(page, server):
    war = War(page, server, "breach")
    war.keys("s s s")
    war.press("Life Guards 1")
    war.cell("d4").drag_to(war.cell("e4"))
    war.troops("d4", figures=16, facing="east")
    war.keys("u q")
    war.troops("d3", figures=32, formation="square")
    war.keys("u k")
    page.get_by_role("slider", name="Privates").fill("3")
    war.confirm("Make up")
    war.cell("d3").hover()
    expect(page.locator(".cell-card")).to_contain_text("15 privates")
