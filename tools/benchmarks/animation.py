"""Frames a second while a Dragon Lairs battle of 60 figures is acted out in Chromium.

    python tools/benchmarks/animation.py [--runs 5]

Two computers fight. Their busiest round of moves, and that of blows, are then played at the normal
speed on the real battle screen, with its log, at 1440x900 and with no graphics card. So is a worst
case, which no battle has: all 60 figures setting off at once.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from skirmish import play

ARMY = "{captain: 1, spearman: 14, yeoman: 9, knight: 5, drummer: 1}"
SCENARIO = f"""extends: pitched-battle
rounds: 4
sides: {{south: {{army: {ARMY}}}, north: {{army: {ARMY}}}}}
"""
PLAYERS = {"south": "normal", "north": "normal"}

MOUNT = """async (events) => {
  const { Table } = await import("/static/js/game/table.js");
  const { patched } = await import("/static/js/game/frames.js");
  const table = new Table();
  const root = Object.assign(document.createElement("div"), { className: "game" });
  const header = root.appendChild(document.createElement("header"));
  const body = root.appendChild(document.createElement("div"));
  body.className = "body";
  header.append(table.places.status);
  body.append(table.node);
  document.body.append(root);
  document.querySelector("#page").remove();
  await table.open("dragon-lairs", null);

  const rounds = [];
  let scene = null;
  for (const event of events) {
    if (scene?.phase === "turn") (rounds[scene.round] ??= { scene, events: [] }).events.push(event);
    if (event.type === "frame") scene = patched(scene, event);
  }
  const count = (round, type) => round.events.filter((it) => it.type === type).length;
  const busiest = (type) => rounds.flat().sort((a, b) => count(b, type) - count(a, type))[0];
  const march = (steps) =>
    Object.entries(rounds[1].scene.figures).map(([figure, { at: [x, y], facing }]) => {
      const path = [[x, y + (y < 30 ? steps : -steps)]];
      return { type: "move", figure, how: "walk", path, facing, airborne: false };
    });
  const rest = { type: "frame", changes: [] };
  const together = { scene: rounds[1].scene, events: [16, 0, 16, 0].flatMap(march) };
  const parts = { moves: busiest("move"), blows: busiest("attack"), "all at once": together };

  window.prepare = async (name) => {
    const { scene } = parts[name];
    table.board.draw(scene);
    await new Promise((resolve) => setTimeout(resolve, 700));
    return Object.values(scene.figures).filter((it) => it.presence === "standing").length;
  };
  window.perform = async (name) => {
    let { scene, events } = parts[name];
    const times = [];
    let frame = requestAnimationFrame(function tick() {
      times.push(performance.now());
      frame = requestAnimationFrame(tick);
    });
    for (const event of events) scene = await table.act(event, scene);
    await table.rest(rest);
    cancelAnimationFrame(frame);
    return times.slice(1).map((it, index) => it - times[index]);
  };
  return Object.keys(parts);
}"""


class Run(NamedTuple):
    figures: int
    rate: float
    longest: float
    work: float


def perform(browser: Browser, page: Page, part: str) -> Run:
    session = browser.new_browser_cdp_session()

    def seconds_worked() -> float:
        return sum(it["cpuTime"] for it in session.send("SystemInfo.getProcessInfo")["processInfo"])

    figures = page.evaluate("(name) => prepare(name)", part)
    before = seconds_worked()
    gaps = page.evaluate("(name) => perform(name)", part)
    work = 1000 * (seconds_worked() - before) / len(gaps)
    return Run(figures, 1000 * len(gaps) / sum(gaps), max(gaps), work)


def measure(url: str, runs: int) -> None:
    path = os.environ.get("SKIRMISH_CHROMIUM") or shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.emulate_media(reduced_motion="reduce")  # The battle is first fought unseen.
        page.goto(f"{url}/play/sixty")
        page.locator(".result").wait_for(timeout=300_000)
        page.emulate_media(reduced_motion="no-preference")
        seat = f"{url}/api/games/sixty/seats/~"
        battle = page.request.get(seat).json()["fought"]
        events = page.request.get(f"{seat}/replay/{battle}").json()["events"]
        page.mouse.click(1, 1)  # A page makes no sound until it has been touched.
        for part in page.evaluate(MOUNT, events):
            played = [perform(browser, page, part) for _ in range(runs)]
            best = max(played, key=lambda it: it.rate)
            print(
                f"{part:<12} {best.figures} figures: best {best.rate:.1f} frames a second, "
                f"with {best.work:.1f} ms of processor time to a frame and a longest frame of "
                f"{best.longest:.0f} ms; median {median(it.rate for it in played):.1f}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        scenario = Path(home) / "sixty.yaml"
        scenario.write_text(SCENARIO, encoding="utf-8")
        request = play.BattleRequest(str(scenario))
        play.start_battle(request, players=PLAYERS, seed=1, name="sixty").close()
        command = [sys.executable, "-m", "skirmish", "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                measure(re.search(r"http://\S+:\d+", server.stdout.readline())[0], runs)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
