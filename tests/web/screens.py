"""What the tests of the shared game page have in common."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def idle(page):
    expect(page.locator("#page")).to_have_attribute("aria-busy", "false")


def button(page, name):
    return page.get_by_role("button", name=name).last


def press(page, *names):
    for name in names:
        idle(page)
        button(page, name).click()
    idle(page)


def end_turn(page):
    """In Dragon Lairs, whatever attacks are left."""
    log = page.get_by_label("Battle log").locator("[data-type=turn]")
    idle(page)
    news, warning = log.nth(log.count()), page.get_by_role("dialog")
    button(page, "End turn").click()
    expect(news.or_(warning)).to_be_attached()
    if warning.count():
        button(warning, "End turn").click()
    expect(news).to_be_attached()


def warband(faction, hero, **keys):
    file = {"format": "skirmish-warband", "version": 1, "ruleset": "dragon-lairs"}
    own = {"name": faction.title(), "faction": faction, "figures": [{"unit": hero, "name": "Ash"}]}
    return {"player": "human", "file": file | own | keys}


class Game:
    """A game as the host's routes tell it."""

    def __init__(self, server, route, **wish):
        self.server, self.name = server, server.api(route, {"seed": 1} | wish)["name"]
        self.address = f"/play/{self.name}"

    def state(self, seat="~"):
        return self.server.api(f"games/{self.name}/seats/{seat}")

    def send(self, seat, verb, **body):
        body["number"] = self.state(seat)["number"]
        return self.server.api(f"games/{self.name}/seats/{seat}/{verb}", body)

    @property
    def asked(self):
        return self.state()["waiting_for"][0]

    def basket(self, seat):
        camp = self.state(seat)["camp"]
        return {
            it["id"]: it["in_basket"] for it in camp["items"] + camp["recruits"] if it["in_basket"]
        }

    def pass_the_auction(self):
        while self.state(seat := self.asked)["question"]["kind"] == "auction":
            self.send(seat, "answer", reply={"pass": True})
        return self
