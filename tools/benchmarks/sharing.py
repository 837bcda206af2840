"""Whether many shared games at once lose or double an order.

    python tools/benchmarks/sharing.py [--games 20] [--orders 30]

It starts the real server on the loopback address. Each game has two seats and a spectator, who
follow it by their links. The orders are worked out beforehand on an unsaved twin with the same
seed. Some are sent twice at once, some have their connection cut, and the server is killed half
way. Afterwards each save must hold exactly the twin's orders, and each guest must have been told
exactly the twin's events. The status is 1 if not.
"""

import argparse
import asyncio
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from statistics import median, quantiles

import httpx

from skirmish import play
from skirmish.ai import computer
from skirmish.kernel import Json
from skirmish.storage import FRAME, folder

SCENARIO = "pitched-battle"
SIDES = ("south", "north")


@dataclass
class Game:
    name: str
    orders: list[tuple[str, int, Json]]
    logs: dict[str | None, list[str]]
    """What each seat should be told."""
    paths: dict[str | None, str] = field(default_factory=dict)
    given: bool = False


def prepared(seed: int, most: int) -> Game:
    request = play.BattleRequest(SCENARIO)
    players = dict.fromkeys(SIDES, play.HUMAN)
    play.start_battle(request, players=players, seed=seed, name=f"game-{seed}").close()
    twin, orders = play.start_battle(request, players=players, seed=seed), []
    minds = {seat: computer(play.COMPUTER) for seat in players}
    while len(orders) < most and not twin.is_over:
        seat = twin.questions()[0].seat
        reply = json.loads(json.dumps(minds[seat].answer(twin.prompt(seat))))
        orders.append((seat, twin.number(seat), reply))
        twin.answer(seat, reply)
    logs = {seat: [it["text"] for it in twin.events(seat)] for seat in [*players, None]}
    return Game(f"game-{seed}", orders, logs)


class Run:
    def __init__(self, games: list[Game]) -> None:
        self.games = games
        self.counts: Counter[str] = Counter()
        self.times: list[float] = []
        self.port = "0"
        self.link = self.start()
        self.client = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{self.port}",
            trust_env=False,
            timeout=60,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
        )

    def start(self) -> str:
        words = f"-m skirmish serve --no-browser --host 127.0.0.1 --port {self.port}".split()
        self.server = subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True)
        found = re.search(r"http://\S+:(\d+)\S+", self.server.stdout.readline())
        self.port = found[1]
        return found[0]

    def kill(self) -> None:
        self.server.kill()
        self.server.communicate()

    async def send(self, path: str, body: Json | None = None) -> httpx.Response:
        """Again and again, until the server has answered it."""
        for _ in range(300):
            with suppress(httpx.TransportError):
                response = await self.client.request("POST" if body else "GET", path, json=body)
                if response.status_code != 429:
                    return response
            self.counts["requests retried"] += 1
            await asyncio.sleep(0.5)
        raise TimeoutError(path)

    async def play(self, game: Game) -> None:
        luck = random.Random(game.name)
        since = {seat: (await self.send(it)).json()["sequence"] for seat, it in game.paths.items()}
        for seat, number, reply in game.orders:
            path = f"{game.paths[seat]}/answer"
            body = {"number": number, "reply": reply, "since": since[seat]}
            copies = luck.choice([1, 1, 2])
            self.counts["sent twice at once"] += copies - 1
            if luck.random() < 0.25:
                try:
                    await asyncio.wait_for(self.send(path, body), luck.uniform(0, 0.2))
                except TimeoutError:
                    self.counts["cut off"] += 1
            started = time.perf_counter()
            for it in await asyncio.gather(*(self.send(path, body) for _ in range(copies))):
                if it.status_code == 409:
                    self.counts["refused as repeats"] += 1
                else:
                    since[seat] = it.raise_for_status().json()["sequence"]
            self.times.append(time.perf_counter() - started)
        game.given = True

    async def follow(self, game: Game, seat: str | None) -> bool:
        """Whether the seat's log, pieced together from its waits, is the twin's."""
        path, log = game.paths[seat], []
        state = (await self.send(path)).json()
        while True:
            told = [it["text"] for it in state["events"] if it["type"] != FRAME]
            log = told if state["reset"] else log + told
            if len(log) >= len(game.logs[seat]):
                return log == game.logs[seat]
            wait = f"{path}/wait?since={state['sequence']}&version={state['version']}"
            while (response := await self.send(wait)).status_code == 204:
                if game.given:
                    return False
            state = response.raise_for_status().json()

    async def crash(self) -> None:
        while len(self.times) < sum(len(game.orders) for game in self.games) / 2:
            await asyncio.sleep(0.01)
        self.kill()
        await asyncio.to_thread(self.start)

    async def all(self) -> list[bool]:
        async with self.client as client:
            await client.get(self.link)
            for game in self.games:
                shared = await client.post(f"/api/games/{game.name}/sharing", json={})
                for link in shared.json()["links"]:
                    game.paths[link["seat"]] = f"/api/links/{link['url'].rpartition('/')[2]}"
            client.cookies.clear()
            guests = [self.follow(game, seat) for game in self.games for seat in game.paths]
            done = await asyncio.gather(*guests, *map(self.play, self.games), self.crash())
        return done[: len(guests)]


def saved_exactly(game: Game) -> bool:
    with closing(sqlite3.connect(folder.path_of(game.name))) as save:
        rows = save.execute("SELECT seat, reply FROM answer ORDER BY number").fetchall()
    return [(seat, json.loads(it)) for seat, it in rows] == [(it[0], it[2]) for it in game.orders]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--orders", type=int, default=30, help="in each game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        run = Run([prepared(seed, options.orders) for seed in range(options.games)])
        print("prepared; playing", flush=True)
        try:
            logs = asyncio.run(run.all())
        finally:
            run.kill()
        saves = [saved_exactly(game) for game in run.games]
    print(f"{len(run.times)} orders;", ", ".join(f"{n} {what}" for what, n in run.counts.items()))
    print(f"saves exact: {sum(saves)} of {len(saves)}; logs exact: {sum(logs)} of {len(logs)}")
    usual, slow = median(run.times), quantiles(run.times, n=20)[-1]
    print(f"an order: median {usual * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms")
    return int(not all(saves + logs))


if __name__ == "__main__":
    sys.exit(main())
