"""Rounds run in a child process, so that a hang or a crash in C is caught like any other fault."""

import os
import signal
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from skirmish.kernel import Refusal

TARGETS = {
    "dice": "tools.fuzz.play:dice",
    "options": "tools.fuzz.play:options",
    "orders": "tools.fuzz.play:orders",
    "terminal": "tools.fuzz.terminal:typing",
    "packs": "tools.fuzz.files:packs",
    "cases": "tools.fuzz.files:cases",
    "archives": "tools.fuzz.files:archives",
    "warbands": "tools.fuzz.files:warbands",
    "records": "tools.fuzz.files:records",
    "exports": "tools.fuzz.exports:exports",
    "http": "tools.fuzz.routes:requests",
}
_MOST_MEMORY = 2 * 2**30
_MOST_SHOWN = 1500


@dataclass
class Tally:
    inputs: int = 0
    refused: int = 0
    seconds: float = 0
    faults: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"{self.inputs} inputs, {self.refused} refused, {len(self.faults)} faults, "
            f"{self.seconds:.1f} CPU-seconds"
        )


@dataclass
class Round:
    """What a target is given. It depends on nothing but the seed, the target and its number."""

    number: int
    rng: Random
    folder: Path
    _pipe: Connection

    def feeding(self, given: object) -> None:
        self._pipe.send(("input", ascii(given)[:_MOST_SHOWN]))

    def refused(self) -> None:
        self._pipe.send(("refused", None))

    @contextmanager
    def trying(self, given: object) -> Iterator[None]:
        """The block may end, or raise a Refusal that says something."""
        self.feeding(given)
        try:
            yield
        except Refusal as refusal:
            assert str(refusal).strip(), "the refusal gives no reason"
            self.refused()
        except Exception:
            self._pipe.send(("fault", _trace()))


def run(
    plan: Mapping[str, range], seed: int, patience: float, targets: Mapping[str, str] = TARGETS
) -> Iterator[tuple[str, Tally]]:
    """After each round, its target's tally so far."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        child = _Child(scratch)
        try:
            for name, rounds in plan.items():
                tally = Tally()
                for number in rounds:
                    again = f"python -m tools.fuzz {name} --seed {seed} --first {number} --count 1"
                    if not child.watch((targets[name], seed, number), again, tally, patience):
                        child.stop()
                        child = _Child(scratch)
                    yield name, tally
        finally:
            child.stop()


class _Child:
    def __init__(self, scratch: str) -> None:
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, scratch), daemon=True)
        self._process.start()
        theirs.close()
        self._pipe.recv()  # The time that it takes to start is no hang.

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def watch(self, job: tuple[str, int, int], again: str, tally: Tally, patience: float) -> bool:
        """Count one round, and say whether the child is fit for another."""
        self._pipe.send(job)
        given, ending = "none yet", f"Hang: no answer in {patience:g} seconds"
        try:
            while self._pipe.poll(patience):
                match self._pipe.recv():
                    case "input", given:
                        tally.inputs += 1
                    case "refused", _:
                        tally.refused += 1
                    case "fault", trace:
                        tally.faults.append(f"{again}\nInput: {given}\n{trace}")
                    case "done", seconds:
                        tally.seconds += seconds
                        return True
        except (EOFError, OSError):
            ending = "Crash: the process died"
        tally.faults.append(f"{again}\nInput: {given}\n{ending}")
        return False


def _serve(pipe: Connection, scratch: str) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit stands.
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops us.
    pipe.send("ready")
    while True:
        target, seed, number = pipe.recv()
        started = process_time()
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
            os.environ["SKIRMISH_HOME"] = str(Path(folder, "home"))
            rng = Random(f"{seed}/{target}/{number}")
            try:
                resolve_name(target)(Round(number, rng, Path(folder), pipe))
            except Exception:
                pipe.send(("fault", _trace()))
        pipe.send(("done", process_time() - started))


def _trace() -> str:
    return traceback.format_exc(limit=-5, chain=False).encode(errors="replace").decode().strip()
