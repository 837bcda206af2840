"""Time and memory of computer-played default campaigns, through the real command and saves.

    python tools/benchmarks/campaign.py [--seeds 20]

Also counts what happened in them, which shows whether the computer plays the whole game.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from statistics import median

from skirmish import app

WARBANDS = ["--warband", "humans:ai", "--warband", "cursed-legion:ai"]


def skirmish(*arguments: str) -> str:
    command = [sys.executable, "-m", "skirmish", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def happenings(name: str) -> dict[str, int]:
    with app.open_game(name) as session:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = range(1, parser.parse_args().seeds + 1)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    seconds, counts = [], []
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKIRMISH_HOME"] = home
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


if __name__ == "__main__":
    main()
