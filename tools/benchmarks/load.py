"""How quickly a league's server takes orders while all of a round's battles are fought at once.

    python tools/benchmarks/load.py [--battles 32] [--computers 8] [--level hard] [--orders 30]

It starts the real server on the loopback address, with a league of two warbands for each battle.
Every battle has deployed. Each then gets a person's order every second, and each person follows it
by long polling. Against a computer an order waits for the person's turn. The orders are worked out
beforehand on a twin of each battle, and afterwards each save must hold exactly the twin's, the
computer's too. The status is 1 if not, or if the 95th percentile misses the target.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import httpx

from skirmish import play
from skirmish.ai import computer
from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.play.league import SavedLeague, open_matches
from skirmish.games.dragon_lairs.play.league_type import start_league
from skirmish.kernel import Json
from skirmish.play.starting import resumed
from skirmish.storage import FRAME, folder
from skirmish.storage.save import Save

TARGET = 0.150
IDLE = 2
"""Seconds after which a connection is not used again, since the server closes it at 5."""
LEAGUE = "club"
FACTIONS = ("humans", "orcs", "elves")


@dataclass
class Battle:
    number: int
    name: str
    twin: Path
    against_computer: bool
    orders: list[tuple[str, int, Json]] = field(default_factory=list)
    logs: dict[str, list[str]] = field(default_factory=dict)
    """What each person should be told from the first of those orders on."""


def prepared(options: argparse.Namespace, twins: Path) -> list[Battle]:
    entries = [
        Entry(FACTIONS[at % len(FACTIONS)], play.HUMAN, f"Warband {at + 1}")
        for at in range(2 * options.battles)
    ]
    start_league(LEAGUE, entries, seed=1, automatic=False).close()
    league = SavedLeague(LEAGUE)
    league.open_round()
    with league.opened() as (_, club):
        matches = open_matches(club)
    battles = []
    for at, match in enumerate(matches):
        name = league.game_of(match.number)
        with play.open_game(name) as game:
            while game.scene(None) is None or game.questions()[0].kind == "deploy":
                _give_order(game)
        battle = Battle(match.number, name, twins / f"{at}.skirmish", at < options.computers)
        if battle.against_computer:
            league.hand_over(match.warbands[1], options.level)
        with play.open_game(name) as game:
            game.play_computers()
        shutil.copy(folder.path_of(name), battle.twin)
        with resumed(*Save.at(battle.twin, name, backed_up=False)) as twin:
            start = twin.sequence
            while len(battle.orders) < options.orders and not twin.is_over:
                battle.orders.append(_give_order(twin))
                twin.play_computers()
            battle.logs = {seat: _lines(twin.news(seat, start)) for seat in twin.people}
        battles.append(battle)
    return battles


def _give_order(game: play.Session) -> tuple[str, int, Json]:
    seat = game.questions()[0].seat
    reply = json.loads(json.dumps(computer(play.COMPUTER).answer(game.prompt(seat))))
    number = game.number(seat)
    game.answer(seat, reply)
    return seat, number, reply


def _lines(events: list[Json]) -> list[str]:
    return [it["text"] for it in events if it["type"] != FRAME]


class Line:
    """One kept-alive connection. httpx would take as much of the processor as the server does."""

    def __init__(self, port: int, path: str) -> None:
        self.port, self.path, self.used = port, path, 0.0
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, tail: str, body: Json | None = None) -> Json | None:
        if self.streams is None or perf_counter() - self.used > IDLE:
            if self.streams:
                self.streams[1].close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        sent = json.dumps(body) if body else ""
        writer.write(
            f"{'POST' if body else 'GET'} {self.path}{tail} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.used = perf_counter()
        if head.startswith("HTTP/1.1 204"):
            return None
        text = await reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        if not head.startswith("HTTP/1.1 200"):
            raise RuntimeError(f"{head.splitlines()[0]}: {text.decode()}")
        return json.loads(text)


class Person:
    def __init__(self, port: int, path: str) -> None:
        self.orders, self.waits = Line(port, path), Line(port, path)
        self.state: Json = {}
        self.log: list[str] = []
        self.told = asyncio.Condition()

    async def arrive(self) -> None:
        self.state = await self.waits.ask("")

    async def follow(self) -> None:
        while True:
            wait = f"/wait?since={self.state['sequence']}&version={self.state['version']}"
            if state := await self.waits.ask(wait):
                async with self.told:
                    self.state = state
                    self.log += _lines(state["events"])
                    self.told.notify_all()

    async def until_asked(self, number: int) -> None:
        async with self.told:
            await self.told.wait_for(
                lambda: self.state["question"] and self.state["number"] == number
            )

    async def has_heard(self, log: list[str]) -> bool:
        async with self.told:
            await self.told.wait_for(lambda: len(self.log) >= len(log))
        return self.log == log


async def fight(battle: Battle, people: dict[str, Person], times: list[float]) -> bool:
    """Between people, an order that could not be sent on time counts its lateness too."""
    due = perf_counter() + random.Random(battle.number).random()
    for seat, number, reply in battle.orders:
        person = people[seat]
        await asyncio.sleep(due - perf_counter())
        await person.until_asked(number)
        if battle.against_computer:
            due = perf_counter()
        body = {"number": number, "reply": reply, "since": person.state["sequence"]}
        await person.orders.ask("/answer", body)
        times.append(perf_counter() - due)
        due += 1
    return all([await it.has_heard(battle.logs[seat]) for seat, it in people.items()])


async def fight_all(battles: list[Battle], link: str, times: list[float]) -> list[bool]:
    port, paths = httpx.URL(link).port, shared(battles, link)
    tables = [{seat: Person(port, paths[seat]) for seat in it.logs} for it in battles]
    everyone = [person for table in tables for person in table.values()]
    for person in everyone:
        await person.arrive()
    async with asyncio.timeout(600), asyncio.TaskGroup() as group:
        following = [group.create_task(it.follow()) for it in everyone]
        logs = await asyncio.gather(*map(fight, battles, tables, [times] * len(battles)))
        for each in following:
            each.cancel()
    return logs


def shared(battles: list[Battle], link: str) -> dict[str, str]:
    """By warband, the path of its seat in its fixture."""
    with httpx.Client(base_url=link.partition("/host/")[0], trust_env=False, timeout=60) as host:
        host.get(link)
        links = host.post(f"/api/games/{LEAGUE}/sharing", json={}).json()["links"]
    keys = {it["seat"]: it["url"].rpartition("/")[2] for it in links if it["url"]}
    return {seat: f"/api/links/{keys[seat]}.{it.number}" for it in battles for seat in it.logs}


def orders_in(save: Path) -> list[tuple[str, str]]:
    with closing(sqlite3.connect(save)) as connection:
        return connection.execute("SELECT seat, reply FROM answer ORDER BY number").fetchall()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=32)
    parser.add_argument("--computers", type=int, default=8, help="battles against one")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--orders", type=int, default=30, help="people's, in each battle")
    parser.add_argument("--port", default="0")
    options = parser.parse_args()
    times: list[float] = []
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as twins:
        os.environ["SKIRMISH_HOME"] = home
        battles = prepared(options, Path(twins))
        gc.freeze()
        print("prepared; playing", flush=True)
        words = f"-m skirmish serve --no-browser --host 127.0.0.1 --port {options.port}".split()
        with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True) as run:
            try:
                link = re.search(r"http://\S+", run.stdout.readline())[0]
                logs = asyncio.run(fight_all(battles, link, times))
            finally:
                run.terminate()
        saves = [orders_in(folder.path_of(it.name)) == orders_in(it.twin) for it in battles]
    slow = quantiles(times, n=20)[-1]
    print(f"{len(times)} orders in {len(battles)} battles")
    print(f"saves exact: {sum(saves)} of {len(saves)}; logs exact: {sum(logs)} of {len(logs)}")
    print(
        f"an order: median {median(times) * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms "
        f"(target {TARGET * 1000:.0f}), most {max(times) * 1000:.0f} ms"
    )
    return int(not all(saves + logs) or slow >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
