"""The guided battle in a browser, with the pointer aimed in table steps."""

from itertools import count

from playwright.sync_api import expect

_NUMBERS = count(1)
_TO_SCREEN = """(under, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(under.getScreenCTM());
  return [point.x, point.y];
}"""


class FirstBattle:
    def __init__(self, page, server, seed=1, mods=(), scenario="first-battle"):
        self.page, self.server, self.name = page, server, f"lesson-{next(_NUMBERS)}"
        players = {"south": "human"} | ({"north": "normal"} if scenario == "first-battle" else {})
        request = {"name": self.name, "scenario": scenario, "players": players, "seed": seed}
        server.api("battles", request | {"mods": mods})
        page.goto(f"/play/{self.name}")
        expect(self.button("Line")).to_have_attribute("aria-pressed", "true")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def state(self):
        return self.server.api(f"games/{self.name}/seats/south")

    def figures(self):
        return self.state()["scene"]["figures"]

    def ready(self, formation):
        query = {"deploy": {"formation": formation}}
        return self.server.api(f"games/{self.name}/seats/south/preview", query)["places"]

    def pixel(self, at):
        return self.page.locator("[data-table] .under").evaluate(_TO_SCREEN, list(at))

    def click(self, at):
        self.page.mouse.click(*self.pixel(at))

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end), steps=4)
        self.page.mouse.up()

    def take_the_field(self):
        """Deploy, and give the places that the server was sent and took."""
        with self.page.expect_response("**/answer") as answered:
            self.button("Take the field").click()
        assert answered.value.ok
        return answered.value.request.post_data_json["reply"]["deploy"]["places"]
