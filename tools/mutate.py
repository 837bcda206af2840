"""How many small faults do the tests notice?

    python tools/mutate.py [--seed 1] [--count 100] [--source FOLDER]... [--tests PATH]...

A first run traces which tests reach which lines, and keeps that until the source changes. Each
mutant then lives in a forked process, and meets the tests that reach it, quickest first, until one
fails or hangs, or its seconds are spent. It needs a system that can fork.
"""

import argparse
import gc
import hashlib
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from types import CodeType, FunctionType

import coverage
import pytest
from _mutants import Mutant, codes_in, mutants_of

from skirmish.lab.statistics import share

SOURCE = [f"skirmish/games/dragon_lairs/{it}" for it in ("rules", "campaign")]
TESTS = ["tests/games/dragon_lairs", "tests/effects", "tests/battle", "tests/examples"]
TRACE = Path(".pytest_cache/mutate.json")
DEAD = ("killed", "hung")


def forked(work: Callable[[], object]) -> object:
    """What `work` returns in a silent child, or None if that was stopped."""
    heard, told = multiprocessing.Pipe(duplex=False)

    def child() -> None:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        told.send(work())

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    told.close()
    try:
        return heard.recv()
    except EOFError:
        process.join()
        if process.exitcode != -signal.SIGPROF:
            raise RuntimeError(f"a test process ended with {process.exitcode}") from None
        return None
    finally:
        process.kill()
        process.join()


class Trial:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, asked: argparse.Namespace) -> None:
        self.asked = asked
        self.files = sorted(it for folder in asked.source for it in Path(folder).rglob("*.py"))
        self.failed = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.failed |= report.failed

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Failed("the tests could not be collected")
        for path in self.files:
            import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        gc.unfreeze()
        self.functions = [it for it in gc.get_objects() if type(it) is FunctionType]
        gc.freeze()
        self.items = {it.nodeid: it for it in session.items}
        self.traces = self._traces()
        every = [it for path in self.files for it in mutants_of(path)]
        fates: Counter[str] = Counter()
        for mutant in Random(self.asked.seed).sample(every, min(self.asked.count, len(every))):
            fate = self._fate(mutant)
            fates[fate] += 1
            print(f"{fate:<9} {mutant}", flush=True)
        dead, count = sum(fates[it] for it in DEAD), fates.total()
        _, low, high = share(dead, count)
        print(", ".join(f"{number} {fate}" for fate, number in fates.most_common()))
        print(f"{dead} died of {count} drawn from {len(every)} (95%: {low:.0%} to {high:.0%})")
        return True

    def _run(self, names: list[str]) -> Iterator[str]:
        """Yields each test's name, and runs it when resumed."""
        items = [self.items[it] for it in names]
        for item, following in zip(items, [*items[1:], None], strict=True):
            yield item.nodeid
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)

    def _traces(self) -> dict[str, dict]:
        """For each test that passes, its seconds and the lines that it reaches."""
        digest = hashlib.sha256(b"".join(it.read_bytes() for it in self.files)).hexdigest()
        kept = json.loads(TRACE.read_bytes()).get(digest, {}) if TRACE.exists() else {}
        if new := [it for it in self.items if it not in kept]:
            print(f"Tracing {len(new)} tests", flush=True)
            kept |= forked(lambda: self._trace(new))
            TRACE.parent.mkdir(exist_ok=True)
            TRACE.write_text(json.dumps({digest: kept}), encoding="utf-8")
        for name in (it for it in self.items if kept[it]["failed"]):
            print(f"Left out, since it fails as it is: {name}")
        return {it: kept[it] for it in self.items if not kept[it]["failed"]}

    def _trace(self, names: list[str]) -> dict[str, dict]:
        paths = {str(it.resolve()): str(it) for it in self.files}
        tracer = coverage.Coverage(data_file=None, config_file=False, include=list(paths))
        tracer.set_option("run:core", "ctrace")  # The only quick one that knows contexts.
        items, traces = [self.items[it] for it in names], {}
        with tracer.collect():
            for item, following in zip(items, [*items[1:], None], strict=True):
                tracer.switch_context(item.nodeid)
                self.failed, started = False, time.process_time()
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                seconds = time.process_time() - started
                traces[item.nodeid] = {"seconds": seconds, "failed": self.failed, "lines": {}}
        for whole, path in paths.items():
            for line, reaching in tracer.get_data().contexts_by_lineno(whole).items():
                for name in filter(None, reaching):
                    traces[name]["lines"].setdefault(path, []).append(line)
        return traces

    def _reaching(self, mutant: Mutant) -> list[str]:
        """Quickest first. A test that reaches no line may be reading what an earlier one of its
        file worked out, as rule cases do, so it goes with that one."""
        groups: list[list[str]] = []
        for name, trace in self.traces.items():
            if (
                trace["lines"]
                or not groups
                or self.items[groups[-1][0]].path != self.items[name].path
            ):
                groups.append([])
            groups[-1].append(name)
        found: list[list[str]] = []
        for lines in (
            range(mutant.old.lineno, mutant.old.end_lineno + 1),
            [mutant.statement.lineno],
        ):
            found = found or [
                it
                for it in groups
                if not set(lines).isdisjoint(self.traces[it[0]]["lines"].get(str(mutant.path), ()))
            ]
        found.sort(key=lambda it: self.traces[it[0]]["seconds"] / len(it))
        return [name for group in found for name in group]

    def _fate(self, mutant: Mutant) -> str:
        names = self._reaching(mutant)
        return (forked(lambda: self._meet(mutant, names)) or "hung") if names else "unreached"

    def _meet(self, mutant: Mutant, names: list[str]) -> str:
        for code in (it for it in codes_in(mutant.code()) if it.co_qualname == mutant.function):
            for function in self.functions:
                if _origin(function.__code__) == _origin(code):
                    function.__code__ = code
        for name in self._run(names):
            if self.failed:
                break
            if time.process_time() > self.asked.seconds:
                return "outlasted"
            signal.setitimer(signal.ITIMER_PROF, 10 + 3 * self.traces[name]["seconds"])
        return "killed" if self.failed else "survived"


def _origin(code: CodeType) -> tuple[str, int, str]:
    return code.co_qualname, code.co_firstlineno, code.co_filename


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="mutants to draw")
    parser.add_argument("--seconds", type=float, default=60, help="processor time for a mutant")
    parser.add_argument(
        "--source", action="append", help="by default, Dragon Lairs' rules and camp"
    )
    parser.add_argument("--tests", action="append", help="by default, those of Dragon Lairs")
    parser.add_argument("--slow", action="store_true", help="also use the tests marked slow")
    asked = parser.parse_args()
    asked.source = asked.source or SOURCE
    if asked.count < 1 or not all(any(Path(it).rglob("*.py")) for it in asked.source):
        parser.error("draw at least one mutant, from folders of Python files")
    tier = "not browser" if asked.slow else "not browser and not slow"
    with tempfile.TemporaryDirectory() as scratch:
        options = ["-qq", "-s", "--tb=no", "-m", tier, f"--basetemp={scratch}/tests"]
        return pytest.main([*options, *(asked.tests or TESTS)], [Trial(asked)])


if __name__ == "__main__":
    sys.exit(main())
