"""The view that follows the action, its minimap, and what can be read in a crowd."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.rules.battles import begun
from tests.web.screens import PHONE, Game, idle, press

MOUNT = """async (scene) => {
  const { TableView } = await import("/static/games/dragon-lairs/view/table-view.js");
  const stage = document.createElement("div");
  stage.style.height = "100vh";
  document.querySelector("#page").replaceWith(stage);
  window.view = new TableView(stage, { directed: true });
  view.draw(scene);
  view.frame("south");
}"""
SPEAK = """() => {
  const { figures } = view.scene;
  const say = (id, text, kind) => view.over.append(view.label(figures[id].at, text, kind));
  say("f1", "55% to hit · 12% to kill", "note");
  say("f1", "Rouses the dragon", "note alarm");
  say("f2", "Next turn: Fire", "doom above");
  for (const id of ["f0", "f1", "f1", "f2", "f5", "f6"]) say(id, "−12", "float damage");
}"""
BOXES = """async () => {
  await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".table-label:not(.scale), .camera, .minimap")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }))
    .map((it) => ({ text: it.textContent, ...it.getBoundingClientRect().toJSON() }));
}"""


def melee(page):
    """Twelve figures in a press at the mouth of the western lair."""
    game = begun("two-lairs")
    scene = game.rules.scene(game.view("south"))
    soldier = next(it for it in scene["figures"].values() if it["role"] == "foot")
    scene |= {"phase": "turn", "turn": "south"}
    scene["figures"] = {key: it for key, it in scene["figures"].items() if key in scene["lairs"]}
    for n in range(12):
        place = {"at": [16 + n % 4 * 2, 36 + n // 4 * 2], "side": ["south", "north"][n % 2]}
        scene["figures"][f"f{n}"] = soldier | place | {"presence": "standing", "acted": n < 2}
    page.goto("/")
    page.add_style_tag(url="/static/games/dragon-lairs/css/all.css")
    page.evaluate(MOUNT, scene)
    return page


def centre(page):
    return page.evaluate("view.camera.centre")


def overlap(one, other):
    wide = min(one["right"], other["right"]) > max(one["left"], other["left"])
    return wide and min(one["bottom"], other["bottom"]) > max(one["top"], other["top"])


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_no_labels_overlap_in_a_melee_at_any_zoom(open_page, screen):
    page = melee(open_page(**screen))
    page.evaluate(SPEAK)
    for scale in (1, 8, 14, 24, 40):
        page.evaluate("(scale) => view.camera.cut({ centre: [18, 37], scale })", scale)
        boxes = page.evaluate(BOXES)
        assert [(a["text"], b["text"]) for a, b in combinations(boxes, 2) if overlap(a, b)] == []
        said = [it["text"] for it in boxes]
        assert {"55% to hit · 12% to kill", "Rouses the dragon", "Next turn: Fire"} <= set(said)
        assert said.count("−12") >= (6 if scale > 1 else 4), scale


def test_the_view_follows_until_the_player_takes_it_and_again_when_handed_back(page):
    melee(page)
    follow, framed = page.get_by_role("button", name="Follow the action"), centre(page)
    page.evaluate("view.follow([[20, 38]])")
    assert centre(page) == framed
    page.evaluate("view.follow([[100, 30]])")
    assert centre(page) == pytest.approx([100, 30], abs=2)

    page.mouse.move(400, 300)
    page.mouse.wheel(0, -100)
    expect(follow).to_have_attribute("aria-pressed", "false")
    taken = centre(page)
    page.evaluate("view.frame('north'); view.follow([[20, 38]])")
    assert centre(page) == taken

    page.keyboard.press("v")
    expect(follow).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-figure=f0]")).to_be_in_viewport()


def test_the_minimap_pans_and_is_gone_when_the_whole_table_shows(page):
    minimap = melee(page).locator(".minimap svg")
    box = minimap.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    assert centre(page) == pytest.approx([80, 35], abs=1.5)
    page.mouse.move(box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
    page.mouse.up()
    assert centre(page) == pytest.approx([120, 35], abs=1.5)
    page.keyboard.press("0")
    expect(minimap).to_be_hidden()


def test_a_phone_keeps_its_minimap_folded_until_asked(open_page):
    page = melee(open_page(**PHONE))
    expect(page.locator(".minimap")).to_be_hidden()
    page.get_by_role("button", name="Minimap").tap()
    expect(page.locator(".minimap")).to_be_visible()


def test_a_token_shows_its_role_and_that_it_has_acted_from_near_and_far(page):
    token = melee(page).locator("[data-figure=f0]")
    for shown, hidden in ((".picture", ".glyph"), (".glyph", ".picture")):
        expect(token.locator(shown)).to_be_visible()
        expect(token.locator(hidden)).to_be_hidden()
        expect(token.locator(".done")).to_be_visible()
        expect(page.locator(".done:visible")).to_have_count(1)
        page.keyboard.press("0")


def test_events_are_followed_only_while_the_player_leaves_the_view_alone(page):
    melee(page)
    move = """(at) => view.animate({ type: "move", figure: "f0", path: [at], facing: 0 }, 0.1)"""
    page.evaluate(move, [100, 30])
    page.wait_for_function("() => view.camera.shows([100, 30])")
    page.keyboard.press("+")
    taken = centre(page)
    page.evaluate(move, [16, 36])
    assert centre(page) == taken


def test_a_big_table_opens_on_the_warband_at_deployment_and_in_play(page, server):
    game = Game(
        server, "battles", scenario="two-lairs", players={"south": "human", "north": "easy"}
    )
    page.goto(game.address)
    figures = game.state("south")["scene"]["figures"]
    foot = next(key for key, it in figures.items() if (it["side"], it["role"]) == ("south", "foot"))
    base = page.locator(f"[data-figure='{foot}'] .base")
    for buttons in ([], ["Take the field"]):
        press(page, *buttons)
        idle(page)
        expect(base).to_be_in_viewport()
        assert base.bounding_box()["width"] >= 24
