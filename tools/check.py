"""Run every check on this checkout: `python3 tools/check.py`.

The first run installs the tools in `.venv-check`. A check that fails does not stop the others.
The browser tests need Chromium and Firefox, and the JavaScript checks need Node.js and npm.
In CI a skip is a failure.
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import argparse
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from _environment import INTERRUPTED, ROOT, prepare, run

CHECKS = {
    "lint": ["ruff", "check", "."],
    "format": ["ruff", "format", "--check", "."],
    "types": ["mypy", "--strict", "skirmish"],
    "imports": ["lint-imports"],
}
TESTS = ["-q", "-n", "logical", "--dist", "loadfile"]
QUICK = ["-m", "not slow and not browser"]
COVERAGE = ["--cov", "--cov-report=html", "--cov-report=term:skip-covered"]
SCRIPT_CHECKS = {
    "scripts": ["tsc", "-p", "."],
    "layout": ["prettier", "--check", "skirmish/**/static/**/*.{js,ts,css}"],
}
UNIT_TESTS = ["--import", "./tests/js/register.mjs", "--test", "--test-reporter=dot"]
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FIREFOXES = ("firefox-esr", "firefox")


def commands(programs: Path, skipped: list[str]) -> dict[str, list]:
    """Each check but the tests that this machine can run. What it cannot is added to `skipped`."""
    found = {name: [programs / tool, *rest] for name, (tool, *rest) in CHECKS.items()}
    npm = shutil.which("npm")
    if npm and run(Path(npm), "install", "--silent", "--no-audit", "--no-fund") == 0:
        found |= {
            name: [Path(npm), "exec", "--no", "--", *it] for name, it in SCRIPT_CHECKS.items()
        }
    else:
        skipped.append("the JavaScript's types and layout: npm is missing or could not install")
    if not os.environ.get("SKIRMISH_CHROMIUM") and not any(map(shutil.which, BROWSERS)):
        skipped.append("the tests in Chromium: none is on PATH or in SKIRMISH_CHROMIUM")
    if not os.environ.get("SKIRMISH_FIREFOX") and not any(map(shutil.which, FIREFOXES)):
        skipped.append("the tests in Firefox: none is on PATH or in SKIRMISH_FIREFOX")
    return found


def unit_tests(skipped: list[str]) -> dict[str, list]:
    """The tests of the browser's pure modules, which need only Node.js."""
    node = shutil.which("node")
    if not node:
        skipped.append("the JavaScript's unit tests: Node.js is missing")
        return {}
    files = sorted(map(str, Path("tests/js").glob("*.test.mjs")))
    return {"units": [Path(node), *UNIT_TESTS, *files]}


def quietly(command: list) -> tuple[int, float, str]:
    """A check's exit status, its seconds and all that it wrote."""
    started = time.monotonic()
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        return 1, 0, f"Could not run {command[0]}: {error}\n"
    return done.returncode, time.monotonic() - started, done.stdout.decode(errors="replace")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the quick tests")
    parser.add_argument("--coverage", action="store_true", help="also write htmlcov/index.html")
    asked = parser.parse_args()
    tests = TESTS + QUICK * asked.quick + COVERAGE * asked.coverage
    programs = prepare(".venv-check", "[dev]")
    os.chdir(ROOT)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every test process compiles for itself.
    skipped = []
    checks = {} if asked.quick else commands(programs, skipped)
    checks |= unit_tests(skipped)
    # One at a time beside the tests, so that neither leaves a core idle.
    with ThreadPoolExecutor(1) as beside:
        pending = {name: beside.submit(quietly, command) for name, command in checks.items()}
        print(f"\n== tests: pytest {' '.join(tests)}", flush=True)
        started = time.monotonic()
        status = run(programs / "pytest", *tests)
        results = {"tests": (status, time.monotonic() - started)}
        if status == INTERRUPTED:
            beside.shutdown(cancel_futures=True)
            return status
        for name, (program, *arguments) in checks.items():
            print(f"\n== {name}: {program.name} {' '.join(arguments)}", flush=True)
            status, seconds, output = pending[name].result()
            print(output, end="")
            results[name] = status, seconds
    failures = sum(status != 0 for status, _ in results.values())
    summary = [
        f"{name:<8} {'FAILED' if status else 'passed'} {seconds:6.1f} s"
        for name, (status, seconds) in results.items()
    ]
    summary += [f"!!! SKIPPED {each}" for each in skipped]
    passed = "What was run passed." if skipped or asked.quick else "Every check passed."
    print(
        "",
        *summary,
        f"{failures} of {len(results)} checks failed." if failures else passed,
        sep="\n",
    )
    return 1 if failures or (skipped and os.environ.get("CI")) else 0


if __name__ == "__main__":
    sys.exit(main())
