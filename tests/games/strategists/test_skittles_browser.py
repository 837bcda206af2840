"""G21 in the browser: picked from the list, set up, and played by mouse, keys and touch."""

from math import dist

import pytest
from playwright.sync_api import expect

SHOTS = ".log [data-type=shot]"


def press(page, name):
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    page.get_by_role("button", name=name).click()


def on_screen(page, point):
    return page.locator("svg.skittles").evaluate(
        """(floor, [x, y]) => {
            const at = new DOMPoint(x, -y).matrixTransform(floor.getScreenCTM());
            return [at.x, at.y];
        }""",
        point,
    )


def drag(page, start, end):
    page.mouse.move(*on_screen(page, start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, end), steps=2)
    page.mouse.up()


def order(page, act):
    """The order that an action sends."""
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    with page.expect_request("**/answer") as sent:
        act()
    assert sent.value.response().ok
    return sent.value.post_data_json["reply"]


def start(page, server, name, people=("red",), **options):
    players = dict.fromkeys(people, "human")
    wish = {"name": name, "scenario": "skittles", "seed": 1, "players": players}
    server.api("battles", wish | {"options": options})
    page.goto(f"/play/{name}")


def test_g21_skittles_is_picked_set_up_won_by_dragging_and_replayed(page, server):
    def scene():
        return server.api("games/toys/seats/red")["scene"]

    page.goto("/#battle")
    page.get_by_role("radio", name="Strategists").check()
    page.get_by_role("radio", name="Skittles").check()
    page.get_by_label("Played by").last.select_option("A person at this screen")
    page.get_by_text("Options", exact=True).click()
    page.locator("[name=figures]").fill("2")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Save as").fill("toys")
    page.get_by_role("button", name="Begin").click()

    press(page, "I am ready")
    expect(page.locator("[data-place]")).to_have_count(2)
    zone = scene()["sides"]["red"]["zone"]
    x, y = zone["at"]
    ready = server.api("games/toys/seats/red/preview", {"deploy": {}})["places"]
    drag(page, ready[0], [x + zone["radius"] + 2, y])
    places = order(page, lambda: press(page, "Deploy"))["deploy"]["places"]
    assert places[0] == pytest.approx([x + zone["radius"], y], abs=0.1)
    assert places[1] == ready[1]
    press(page, "I am ready")
    press(page, "Deploy")

    for shots in range(1, 21):
        expect(page.locator(".skittles .aim")).to_be_visible()
        now = scene()
        mark = now["sides"][now["turn"]]["mark"]
        target = next(it["at"] for it in now["figures"].values() if it["side"] != now["turn"])
        back = [a + (a - b) * 6 / dist(mark, target) for a, b in zip(mark, target, strict=True)]
        drag(page, mark, back)
        expect(page.locator(SHOTS)).to_have_count(shots)
        expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
        if scene()["result"]:
            break
    expect(page.get_by_role("region", name="Result")).to_contain_text("Victory")

    press(page, "Watch the replay")
    replay = page.get_by_role("dialog", name="Replay")
    expect(replay.locator("[data-figure]")).to_have_count(4)
    replay.get_by_label("Speed").select_option("Fast")
    replay.get_by_role("button", name="Play", exact=True).click()
    expect(replay.locator(".air .ball")).to_be_attached()
    replay.get_by_label("Moment").press("End")
    expect(replay.locator("[data-figure]")).to_have_count(len(scene()["figures"]))


def test_g21_the_keys_aim_and_a_click_or_an_escaped_pull_shoots_nothing(page, server):
    start(page, server, "keys", people=("red", "blue"), mixed=True)
    direction = int(page.get_by_label("Direction").input_value())
    page.mouse.click(400, 400)
    page.mouse.down()
    page.mouse.move(480, 430)
    page.keyboard.press("Escape")
    page.mouse.up()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
    shot = order(page, lambda: page.keyboard.press("Enter"))
    assert shot == {"bowl": {"direction": direction + 2, "force": 62}}
    expect(page.locator(SHOTS)).to_have_count(1)


def test_g21_a_finger_drops_the_ball_on_the_common_army(open_page, server):
    page = open_page(has_touch=True)
    start(page, server, "touch", people=("red", "blue"), together=True, drop=True)
    expect(page.locator(".skittles .aim")).to_be_visible()
    page.get_by_label("Speed").select_option("Fast")
    screen = page.context.new_cdp_session(page)

    def pull():
        for kind, point in (("Start", [20, 20]), ("Move", [20, 16]), ("End", None)):
            touches = [dict(zip("xy", on_screen(page, point), strict=True))] if point else []
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )

    assert order(page, pull)["bowl"] == pytest.approx({"direction": 90, "force": 50}, abs=1)
    expect(page.locator(SHOTS)).to_have_count(1)
    expect(page.locator(".skittles .aim")).to_be_visible()


def test_g21_six_sides_wear_the_colours_of_their_names(page, server):
    start(page, server, "six", people=("orange", "red"), players=6)
    expect(page.locator(".curtain h1 .art")).to_be_visible()
    press(page, "I am ready")
    badges = page.locator(".battle-status .side > .art")
    expect(badges).to_have_count(6)
    colours = badges.evaluate_all("all => all.map((it) => getComputedStyle(it).color)")
    emblems = badges.evaluate_all("all => all.map((it) => it.firstChild.href.baseVal)")
    assert len(set(colours)) == len(set(emblems)) == 6
    assert colours[0] == "rgb(185, 58, 43)"
