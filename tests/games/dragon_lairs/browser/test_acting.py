"""Events as they are acted out, heard and told of."""

import pytest
from playwright.sync_api import expect

from tests.games.dragon_lairs.browser.test_table_view import MOUNT
from tests.games.dragon_lairs.rules.battles import begun
from tests.web.screens import Game, end_turn, idle, press

ARCHERS = ["a", "b", "c", "d"]
# Notes the most nodes that match a selector at any one time.
COUNT = """(selector) => {
  window.most = 0;
  const count = () => (most = Math.max(most, document.querySelectorAll(selector).length));
  new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
}"""
ACT = """async (events) => {
  for (const event of [...events, { type: "frame" }]) await view.animate(event, 1);
}"""
LISTEN = """window.voices = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...when) { voices++; start.apply(this, when); };"""
PEAKS = """async () => {
  const { SOUNDS } = await import("/static/js/lib/sound-book.js");
  const { synthesise } = await import("/static/js/lib/sound.js");
  const peaks = {};
  for (const name in SOUNDS) {
    const context = new OfflineAudioContext(1, 44100 * 1.5, 44100);
    synthesise(name, context.destination, 1);
    const samples = (await context.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  }
  return peaks;
}"""


def mounted(page):
    game = begun("two-lairs")
    scene = game.rules.scene(game.view("south"))
    soldier = next(it for it in scene["figures"].values() if it["side"])
    soldier |= {"presence": "standing", "radius": 1, "health": 20, "full_health": 20}
    for row, key in enumerate([*ARCHERS, "target"]):
        at = [70 if key == "target" else 40, 30 + 3 * row]
        scene["figures"][key] = soldier | {"name": key, "at": at}
    page.goto("/")
    page.evaluate(MOUNT, scene)
    return page


def test_a_volley_flies_together_and_lands_in_order_before_its_frame(page):
    mounted(page).evaluate(COUNT, ".shot")
    shot = {"type": "attack", "target": "target", "weapon": "bow", "hit": True, "dealt": 5}
    volley = [shot | {"figure": it, "health": 15 - 5 * n} for n, it in enumerate(ARCHERS)]
    page.evaluate(ACT, [*volley, {"type": "fell", "figure": "target"}])
    assert page.evaluate("most") > 1
    target = page.locator("[data-figure=target]")
    assert "health 0 of 20" in target.get_attribute("aria-label")
    assert "fallen" in target.get_attribute("class")


def test_a_take_off_is_announced_and_spreads_the_wings(page):
    mounted(page).evaluate(COUNT, ".herald p")
    flight = {"how": "fly", "path": [[50, 40]], "facing": 0, "airborne": True}
    page.evaluate(ACT, [{"type": "move", "figure": "red-dragon"} | flight])
    assert page.evaluate("most") == 1
    expect(page.locator("[data-figure=red-dragon].airborne")).to_be_attached()


@pytest.mark.parametrize(("motion", "has_clouds"), [("reduce", False), ("no-preference", True)])
def test_breath_lights_its_cone_and_rolls_only_if_motion_is_welcome(open_page, motion, has_clouds):
    page = mounted(open_page(reduced_motion=motion))
    page.evaluate(COUNT, "[data-kind=fire] > :is(polygon.swept, .puff)")
    breath = {"type": "ability", "figure": "red-dragon", "name": "Breath", "at": [50, 40]}
    page.evaluate(ACT, [breath | {"kind": "fire", "sweep": {"within": 18, "cone": 50}}])
    assert page.evaluate("most") >= 1
    assert (page.evaluate("most") > 1) == has_clouds


def test_every_sound_can_be_heard_and_none_is_overloud(page):
    page.goto("/")
    peaks = page.evaluate(PEAKS)
    assert peaks
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1.2} == {}


def test_a_turn_opens_with_an_account_and_a_bell_that_a_mute_stops_in_every_game(page, server):
    page.add_init_script(LISTEN)
    game = Game(server, "battles", scenario="pitched-battle", players={"south": "human"})
    game.send("south", "finish", span="turn")
    page.goto(game.address)
    end_turn(page)
    idle(page)
    expect(page.locator(".account[aria-live]")).to_contain_text("Humans (north)")
    assert page.evaluate("voices") > 0

    press(page, "Menu")
    page.get_by_label("Volume").fill("25")
    press(page, "Back to the game", "Mute")
    page.evaluate("voices = 0")
    end_turn(page)
    idle(page)
    assert page.evaluate("voices") == 0

    page.get_by_label("Speed").select_option("Fast")
    other = Game(server, "battles", scenario="clash-of-shields", players={"south": "human"})
    page.goto(other.address)
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Speed")).to_have_value("Fast")
    press(page, "Menu")
    expect(page.get_by_label("Volume")).to_have_value("25")
