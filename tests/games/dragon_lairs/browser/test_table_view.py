"""The drawn table alone, on a bare stage, with scenes from the rules."""

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.rules.battles import begun

MOUNT = """async (scene) => {
  const { TableView } = await import("/static/games/dragon-lairs/view/table-view.js");
  const stage = document.createElement("div");
  stage.style.height = "100vh";
  document.querySelector("#page").replaceWith(stage);
  window.view = new TableView(stage);
  view.draw(scene);
  window.calls = [];
  view.tool = {
    tap: (at) => calls.push(["tap", view.figureAt(at)]),
    drag: (from) =>
      view.figureAt(from) && { move() {}, end: (at) => calls.push(["end", at.map(Math.round)]) },
  };
}"""


@pytest.fixture
def table(page):
    game = begun("two-lairs")
    scene = game.rules.scene(game.view("south"))
    soldier = next(it for it in scene["figures"].values() if it["side"])
    soldier |= {"presence": "standing", "radius": 1, "health": 20, "full_health": 20}
    places = {"a": [100, 50], "b": [110, 50]}
    scene["figures"] = {key: soldier | {"name": key, "at": at} for key, at in places.items()}
    page.goto("/")
    page.evaluate(MOUNT, scene)
    return page


def pixel(page, *at):
    return page.evaluate("(at) => view.toScreen(at)", at)


def drawn_at(page, key):
    box = page.locator(f"[data-figure={key}] .base").bounding_box()
    return pytest.approx([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2], abs=1)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def test_the_tool_gets_taps_and_drags_and_the_camera_gets_the_rest(table):
    fitted = pixel(table, 110, 50)
    table.mouse.click(fitted[0], fitted[1] + 13)
    for _ in range(3):
        table.keyboard.press("+")
    drag(table, pixel(table, 100, 50), pixel(table, 104, 56))
    assert table.evaluate("calls") == [["tap", "b"], ["end", [104, 56]]]

    x, y = pixel(table, 100, 50)
    drag(table, (300, 200), (360, 240))
    assert drawn_at(table, "a") == [x + 60, y + 40]
    table.get_by_role("button", name="Fit the table").click()
    assert drawn_at(table, "b") == fitted


def test_a_formation_slides_together_and_a_blow_waits_for_it(table):
    setting_out = table.evaluate("""async () => {
      const airborne = false;
      const move = (figure, x) => ({ type: "move", figure, path: [[x, 70]], facing: 90, airborne });
      const place = () => document.querySelector("[data-figure=a]").getAttribute("transform");
      const before = place();
      await view.animate(move("a", 100), 1);
      await view.animate(move("b", 110), 1);
      const together = place() === before;
      await view.animate({ type: "no-such-event" }, 1);
      const blow = { figure: "a", target: "b", weapon: "bow", hit: true, dealt: 7, health: 13 };
      await view.animate({ type: "attack", ...blow }, 1);
      await view.animate({ type: "frame" }, 1);
      return together;
    }""")
    assert setting_out
    assert drawn_at(table, "a") == pixel(table, 100, 70)
    expect(table.locator("[data-figure=b]")).to_have_accessible_name("b, health 13 of 20")


def test_a_redraw_keeps_tokens_and_marks_the_fallen(table):
    kept = table.evaluate("""() => {
      const token = document.querySelector("[data-figure=a]");
      const scene = structuredClone(view.scene);
      Object.assign(scene.figures.b, { presence: "fallen", name: "<b>Bob</b>" });
      view.draw(scene);
      return token.isConnected;
    }""")
    assert kept
    expect(table.locator("[data-figure=b]")).to_have_count(0)
    expect(table.locator(".grave title")).to_have_text("<b>Bob</b> fell here")
