"""Feed Skirmish damaged copies of sound input. Each must be taken or refused, and nothing else."""

import argparse
import sys
from collections import Counter
from contextlib import suppress

from tools.fuzz.running import TARGETS, Tally, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"by default all: {', '.join(TARGETS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=10, help="rounds for each target")
    parser.add_argument("--first", type=int, default=0, help="the number of the first round")
    parser.add_argument("--patience", type=float, default=60, help="seconds that make a hang")
    asked = parser.parse_args()
    if unknown := [it for it in asked.targets if it not in TARGETS]:
        parser.error(f"unknown target '{unknown[0]}'; choose from {', '.join(TARGETS)}")
    plan = dict.fromkeys(asked.targets or TARGETS, range(asked.first, asked.first + asked.count))
    tallies: dict[str, Tally] = {}
    told: Counter[str] = Counter()
    with suppress(KeyboardInterrupt):
        for name, tally in run(plan, asked.seed, asked.patience):
            for fault in tally.faults[told[name] :]:
                print(fault, end="\n\n", flush=True)
            tallies[name], told[name] = tally, len(tally.faults)
    for name, tally in tallies.items():
        print(f"{name}: {tally}")
    return 1 if told.total() else 0


if __name__ == "__main__":
    sys.exit(main())
