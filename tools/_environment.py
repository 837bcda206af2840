"""A private virtual environment with this checkout installed in it, made on first use.

This runs before anything is installed, so it uses the standard library alone, and syntax that
an old Python can read far enough to be told that it is too old. A stamp, written last, records
what the environment was made from: an interrupted install is simply done again.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130


def prepare(name: str, extras: str = "") -> Path:
    """Bring the environment called `name` up to date, and give its folder of programs."""
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, it[:2])) for it in (OLDEST_PYTHON, sys.version_info))
        sys.exit(f"Skirmish needs Python {needed} or newer, and this is Python {found}.")
    folder = ROOT / name
    programs = programs_in(folder)
    try:
        _refresh(folder, _executable(programs / "python"), extras)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to finish setting up.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"Could not set up {folder}: {error}")
    return programs


def programs_in(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin")


def run(program: Path, *arguments: str) -> int:
    """Run a program on this terminal, and give its exit status as a shell would."""
    # The terminal sends Ctrl-C to the program too, which decides what it means. A handler that
    # does nothing is not inherited, as ignoring the signal would be.
    previous = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        status = subprocess.call([str(_executable(program)), *arguments])
    except OSError as error:
        sys.exit(f"Could not run {program}: {error}\nDelete {program.parent.parent} and try again.")
    finally:
        signal.signal(signal.SIGINT, previous)
    return status if status >= 0 else 128 - status


def _executable(program: Path) -> Path:
    return program.with_suffix(".exe") if os.name == "nt" and not program.suffix else program


def _refresh(folder: Path, python: Path, extras: str) -> None:
    stamp = folder / "installed.txt"
    wanted = _fingerprint(extras)
    if python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Setting up {folder.name}. This takes a minute, once.", file=sys.stderr, flush=True)
    _quietly(
        [sys.executable, "-m", "venv", "--clear", str(folder)],
        "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )
    _quietly(
        [str(python), "-m", "pip", "install", "-c", "constraints.txt", "-e", f".{extras}"],
        "Could not install Skirmish. Check the network connection and try again.",
    )
    stamp.write_text(wanted, encoding="utf-8")


def _fingerprint(extras: str) -> str:
    # An environment holds absolute paths and one Python's libraries, so neither may change.
    made_with = (ROOT, sys.base_prefix, sys.version, extras)
    digest = hashlib.sha256(b"\0".join(map(os.fsencode, made_with)))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def _quietly(command: list, advice: str) -> None:
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        sys.exit(f"\n{advice}")
