"""Time and memory of saved campaigns.

    python tools/benchmarks/campaign.py [whole] [--seeds 20]
    python tools/benchmarks/campaign.py length [--runs 15]

`whole` plays default campaigns between computers, through the real command. It also counts what
happened in them, which shows whether the computer plays the whole game.

`length` compares a campaign after 50 battles with itself after 5. The battles are recorded, not
fought: half of each side falls, so the histories and the rolls of the dead grow as in play, but
the log is much shorter. The status is 1 if the long one is not about as fast.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from skirmish import play

WARBANDS = ["--warband", "humans:ai", "--warband", "cursed-legion:ai"]
SHORT, LONG = 5, 50
ABOUT_AS_FAST = 1.25
ENDLESS = """
name: Endless
warbands: [humans, orcs]
max_battles: 100
battles:
  again: {scenario: pitched-battle, next: [{to: again}]}
"""


def skirmish(*arguments: str) -> str:
    command = [sys.executable, "-m", "skirmish", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def happenings(name: str) -> dict[str, int]:
    with play.open_game(name) as session:
        events, ledger = session.events(None), session.ledger(None)
        orders = session.orders
    types = Counter(event["type"] for event in events)
    bidders: dict[int, set[str]] = {}
    for event in events:
        if event["type"] == "bid":
            bidders.setdefault(event["chapter"], set()).add(event["warband"])
    report = json.loads(skirmish("campaign", "show", name, "--json"))
    winners = [line["warband"] for line in ledger if line["reason"] == "prize" and line["item"]]
    return {
        "battles": len(report["battles"]),
        "orders": orders,
        "items bought": sum(line["reason"] == "purchase" for line in ledger),
        "auctions contested": sum(len(each) > 1 for each in bidders.values()),
        "prize held by both sides": int(len(set(winners)) > 1),
        "dragons slain": sum(not lair["alive"] for lair in report["lairs"]),
        "lairs plundered": types["plundered"],
        "robbed dragons defecting": types["defected"],
    }


def whole(seeds: range) -> None:
    seconds = []
    for seed in seeds:
        started = time.perf_counter()
        skirmish("campaign", "new", f"run-{seed}", "--seed", str(seed), *WARBANDS)
        skirmish("campaign", "play", f"run-{seed}")
        seconds.append(time.perf_counter() - started)
    # Read before this process opens a save: a child starts out as large as its parent.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    counts = [happenings(f"run-{seed}") for seed in seeds]
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{len(seeds)} campaigns on one core, start-up included")
    print(
        f"seconds: median {median(seconds):.1f}, most {max(seconds):.1f}; peak {megabytes:.0f} MB"
    )
    for name in counts[0]:
        each = [count[name] for count in counts]
        print(f"{name}: {sum(each)} in all, in {sum(map(bool, each))} of the campaigns")


def record_until(name: str, battles: int) -> None:
    """The computer shops for both warbands, and they win by turns."""
    from skirmish.games.dragon_lairs.play import recording

    with play.open_game(name) as session:
        while session.settled < battles:
            sheet = recording.battle_sheet(session)
            sides = {
                side["id"]: {"fallen": [it["id"] for it in side["figures"][::2]]}
                for side in sheet["sides"]
            }
            winner = list(sides)[session.settled % 2]
            account = {"battle": sheet["battle"], "winner": winner, "sides": sides}
            recording.record_battle(session, account)
        session.advance()


def copy_game(name: str, copy: str) -> None:
    shutil.copyfile(play.home() / f"{name}.skirmish", play.home() / f"{copy}.skirmish")


def time_a_copy(name: str, seconds: dict[str, list[float]]) -> None:
    """People take both seats. Their orders are the cheapest there are, so saving stands out."""

    @contextmanager
    def timing(what: str) -> Iterator[None]:
        started = time.process_time()
        yield
        seconds[what].append(time.process_time() - started)

    copy_game(name, "timed")
    with timing("opening"):
        session = play.open_game("timed")
    with session:
        for seat in session.seats():
            session.hand_over(seat, play.HUMAN)
        while (view := session.view(None)).phase != "camp":
            session.answer(session.waiting_for()[0], {"pass": True})
        for seat, warband in view.warbands.items():
            for at, member in enumerate(warband.roster[:5]):
                with timing("renaming a figure"):
                    session.answer(seat, {"rename": {"figure": member.id, "name": f"No. {at}"}})
        for order in ({"ready": True}, {"deploy": {}}):
            for _ in view.warbands:
                session.answer(session.waiting_for()[0], order)
        for _ in range(20):
            (seat,) = session.waiting_for()
            with timing("an order in battle"):
                session.answer(seat, {"end_turn": seat})
    play.delete_game("timed")


def length(runs: int) -> bool:
    """Whether the long campaign is about as fast. The two take turns, to share any load."""
    (source := Path(play.home(), "endless.yaml")).write_text(ENDLESS, encoding="utf-8")
    entrants = [play.Entrant(faction, play.COMPUTER) for faction in ("humans", "orcs")]
    play.start_campaign("long", entrants, source=str(source), seed=1).close()
    record_until("long", SHORT)
    copy_game("long", "short")
    record_until("long", LONG)
    seconds = {name: defaultdict(list) for name in ("short", "long")}
    for _ in range(runs):
        for name, each in seconds.items():
            time_a_copy(name, each)
    print(f"Median processor time after {SHORT} and {LONG} recorded battles")
    ratios = []
    for what in seconds["short"]:
        short, long = (1000 * median(each[what]) for each in seconds.values())
        ratios.append(long / short)
        mark = "met" if ratios[-1] <= ABOUT_AS_FAST else "MISSED"
        print(f"{mark:<7}{what}: {short:.1f} and {long:.1f} ms, or {ratios[-1]:.2f} times")
    return max(ratios) <= ABOUT_AS_FAST


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", nargs="?", choices=["whole", "length"], default="whole")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
        if options.part == "length":
            return int(not length(options.runs))
        whole(range(1, options.seeds + 1))
    return 0


if __name__ == "__main__":
    sys.exit(main())
