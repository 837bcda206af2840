"""How long a write takes around battle 5 and around battle 50, backups included.

    python tools/benchmarks/saves.py [--runs 10]

Only the store is timed. A battle is 1 MB of made-up events, and a position is 20 kB. The orders
come straight after a settlement, while its backup is being written. The two campaigns take turns,
so that a busy machine slows both alike.
"""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from itertools import count
from statistics import median

from skirmish.storage import Change, Header, Snapshot
from skirmish.storage.folder import path_of
from skirmish.storage.save import Save

NUMBERS = count(1)


def change(chapter: int, events: int = 2) -> Change:
    told = [
        {"type": "tick", "sequence": next(NUMBERS), "chapter": chapter, "text": "x" * 900}
        for _ in range(events)
    ]
    snapshot = Snapshot({"state": "x" * 20_000}, None, told[-1]["sequence"], 0)
    return Change(snapshot, chapter, events=told)


def measure(name: str, chapter: int, times: dict[str, list[float]]) -> None:
    def timed(what: str, call, *arguments) -> None:
        start = time.perf_counter()
        call(*arguments)
        times[what].append(1000 * (time.perf_counter() - start))

    save = Save.open(name)[0]
    timed("settlement", save.write, change(chapter))
    for _ in range(5):
        timed("order", save.write, change(chapter))
    timed("quitting at once", save.close)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    runs = parser.parse_args().runs
    times = {battles: defaultdict(list) for battles in (5, 50)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SKIRMISH_HOME"] = folder
        for battles in times:
            header = Header("campaign", "none", "Timed", {})
            with closing(Save.create(str(battles), header, {}, change(battles))) as save:
                for _ in range(battles):
                    save.write(change(battles, 1000))
        for run in range(1, runs + 1):
            for battles, taken in times.items():
                measure(str(battles), battles + run, taken)
        for battles, taken in times.items():
            print(f"{battles} battles, {path_of(str(battles)).stat().st_size / 1e6:.0f} MB")
            for what, each in taken.items():
                print(f"  {what}: median {median(each):.1f} ms, most {max(each):.1f} ms")


if __name__ == "__main__":
    main()
