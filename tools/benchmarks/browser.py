"""How long the server takes over an order or a preview, with 40 figures on the table.

    python tools/benchmarks/browser.py

It starts the real server with a real save, plays both sides of a battle with the orders that the
computer would give, and asks the previews that a page would before each.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import httpx

from skirmish import play
from skirmish.ai import computer

ARMY = "{captain: 1, spearman: 10, yeoman: 4, knight: 3, drummer: 1}"
SCENARIO = f"extends: two-lairs\nsides: {{south: {{army: {ARMY}}}, north: {{army: {ARMY}}}}}\n"
PEOPLE = {"south": "human", "north": "human"}
ROUNDS = 8


def previews(reply: dict, scene: dict, seat: str) -> dict[str, dict]:
    """What pointing and selecting would ask on the way to this order."""
    ((name, fields),) = reply.items()
    if name not in ("move", "charge", "attack", "shoot"):
        return {}
    figure = fields.get("figure") or fields["figures"][0]
    enemy = next(
        key
        for key, it in scene["figures"].items()
        if it["side"] not in (seat, None) and it["presence"] == "standing"
    )
    asked = {"select": {"figure": figure}, "odds": {"odds": {"figure": figure, "target": enemy}}}
    return asked | ({"path": reply} if name in ("move", "charge") else {})


def fight(url: str, scenario: Path, seed: int, times: dict[str, list[float]]) -> None:
    request, name = play.BattleRequest(str(scenario)), f"battle-{seed}"
    play.start_battle(request, players=PEOPLE, seed=seed, name=name).close()
    twin = play.start_battle(request, players=PEOPLE, seed=seed)
    player, since = computer("normal"), 0
    with httpx.Client(base_url=f"{url}/api/games/{name}/seats/", trust_env=False) as client:
        client.get("~")

        def timed(kind: str, path: str, body: dict) -> dict:
            started = time.perf_counter()
            response = client.post(path, json=body).raise_for_status()
            times[kind].append(1000 * (time.perf_counter() - started))
            return json.loads(response.content)

        while not twin.is_over and twin.scene(None)["round"] <= ROUNDS:
            seat = twin.questions()[0].seat
            reply = player.answer(twin.prompt(seat))
            for kind, query in previews(reply, twin.scene(seat), seat).items():
                timed(f"preview: {kind}", f"{seat}/preview", query)
            body = {"number": twin.number(seat), "reply": reply, "since": since}
            since = timed("order", f"{seat}/answer", body)["sequence"]
            twin.answer(seat, reply)


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        scenario = Path(home) / "forty.yaml"
        scenario.write_text(SCENARIO, encoding="utf-8")
        command = [sys.executable, "-m", "skirmish", "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                url = re.search(r"http://\S+:\d+", server.stdout.readline())[0]
                for seed in range(3):
                    fight(url, scenario, seed, times)
            finally:
                server.terminate()
    for kind, taken in times.items():
        usual, slow = median(taken), quantiles(taken, n=20)[-1]
        print(f"{kind:<16} n={len(taken):<5} median {usual:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
