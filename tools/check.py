"""Run every check on this checkout: `python3 tools/check.py`.

The first run installs the tools in `.venv-check`. A check that fails does not stop the others.
"""

import argparse
import os
import sys
import time

from _environment import INTERRUPTED, ROOT, prepare, run

CHECKS = {
    "lint": ["ruff", "check", "."],
    "format": ["ruff", "format", "--check", "."],
    "types": ["mypy", "--strict", "skirmish"],
    "imports": ["lint-imports"],
    "tests": ["pytest", "-q", "-n", "auto"],
}


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    programs = prepare(".venv-check", "[dev]")
    os.chdir(ROOT)
    summary = []
    failures = 0
    for name, (program, *arguments) in CHECKS.items():
        print(f"\n== {name}: {program} {' '.join(arguments)}", flush=True)
        started = time.monotonic()
        status = run(programs / program, *arguments)
        if status == INTERRUPTED:
            return status
        failures += status != 0
        seconds = time.monotonic() - started
        summary.append(f"{name:<8} {'FAILED' if status else 'passed'} {seconds:6.1f} s")
    verdict = f"{failures} of {len(CHECKS)} checks failed." if failures else "Every check passed."
    print("", *summary, verdict, sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
