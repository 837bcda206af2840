"""How long `skirmish mod check` takes over a small pack and large ones, start-up included.

    python tools/benchmarks/packs.py [--runs 3]

The small pack is the one that `mod new` writes. The others' units are whole Dragon Lairs units with
a modifier each, 100 to a faction and a file. The targets: the small pack in under 1 s, 1,000 units
in under 2 s, and 10,000 in no more than about ten times as long.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

UNIT = """\
  unit-{n}:
    name: Unit {n}
    faction: people-{faction}
    role: foot
    health: {health}
    attack: 2
    evasion: 1
    armour: 3
    melee: 2d4+1
    cost: 20
    modifiers:
      - {{rolls: [attack], add: 1, when: {{in_formation: true}}}}
"""


def write_pack(folder: Path, units: int) -> None:
    folder.mkdir()
    manifest = "{id: horde, name: Horde, version: 1, ruleset: dragon-lairs}"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    for first in range(0, units, 100):
        text = f"factions:\n  people-{first}:\n    warband: {{unit-{first}: 14}}\nunits:\n"
        for n in range(first, first + 100):
            text += UNIT.format(n=n, faction=first, health=5 + n % 20)
        (folder / f"people-{first}.yaml").write_text(text, encoding="utf-8")


def timed(folder: Path) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""
    command = [sys.executable, "-m", "skirmish", "mod", "check", str(folder)]
    start, before = time.perf_counter(), os.times()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])


def reported(name: str, folder: Path, runs: int) -> float:
    clock, processor = map(median, zip(*(timed(folder) for _ in range(runs)), strict=True))
    print(f"{name:>12}: {clock:.2f} s, {processor:.2f} s of processor time", flush=True)
    return clock


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs, seconds = parser.parse_args().runs, {}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SKIRMISH_HOME"] = scratch
        small = Path(scratch, "small")
        command = [sys.executable, "-m", "skirmish", "mod", "new", str(small)]
        subprocess.run(command, check=True, capture_output=True)
        small_seconds = reported("A small pack", small, runs)
        for units in (1_000, 10_000):
            write_pack(folder := Path(scratch, str(units)), units)
            seconds[units] = reported(f"{units:,} units", folder, runs)
    ratio = seconds[10_000] / seconds[1_000]
    print(f"Ten times the units took {ratio:.1f} times as long.")
    return int(small_seconds >= 1 or seconds[1_000] >= 2 or ratio > 11)


if __name__ == "__main__":
    sys.exit(main())
