"""Install Skirmish as a user would, in a new environment outside the checkout, and play there.

python3 tools/try_install.py [wheel] [git] [oldest] [--keep FOLDER]

wheel   a wheel built from this checkout, with the libraries in constraints.txt
git     the last commit, from its git+file:// address
oldest  the wheel with the oldest libraries that pyproject.toml allows, and some of the tests

With none named it tries all three. They share one environment, so a library is fetched once.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from _environment import ROOT, programs_in

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MODES = ("wheel", "git", "oldest")
GAME = "Сага"
SECONDS_TO_SERVE = 180

TEST_TOOLS = ("httpx", "hypothesis", "jsonschema", "playwright", "pytest", "pytest-xdist")
QUICK_TESTS = (
    "tests/test_api.py",
    "tests/cli/test_commands.py",
    "tests/cli/test_environment.py",
    "tests/geometry/test_traps.py",
    "tests/lab/test_cluster.py",
    "tests/mods/test_schemas.py",
    "tests/packs/test_loading.py",
    "tests/packs/test_reading.py",
    "tests/storage",
    "tests/web/test_api.py",
    "tests/web/test_sharing_api.py",
)
"""Between them they lean on every library."""


def oldest_versions() -> list[str]:
    """Each library that a user may get, pinned to its lower bound."""
    pins = []
    for requirement in [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["cluster"]]:
        bound = re.fullmatch(r"([\w.-]+)>=([\d.]+)", requirement)
        if bound is None:
            sys.exit(f"Write {requirement!r} in pyproject.toml as NAME>=VERSION.")
        pins.append(f"{bound[1]}=={bound[2]}")
    return pins


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"Failed: {fault}")


class Trial:
    """An environment in a folder, and a data folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = programs_in(folder / "venv") / "python"
        self.skirmish = self.python.with_name("skirmish")
        self.variables = {key: it for key, it in os.environ.items() if not key.startswith("PYTHON")}
        self.variables |= {"SKIRMISH_HOME": str(folder / "home"), "PYTHONIOENCODING": "utf-8"}
        if not (folder / "venv").exists():
            self.run(sys.executable, "-m", "venv", folder / "venv")

    def run(self, *command: object, inside: Path | None = None, status: int = 0) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(
            words,
            cwd=inside or self.folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        expect(done.returncode == status, f"{' '.join(words)}\n{done.stdout}{done.stderr}")
        return done.stdout

    def pip(self, *words: object) -> str:
        return self.run(self.python, "-m", "pip", *words)

    @cached_property
    def wheel(self) -> Path:
        built = Path(tempfile.mkdtemp(prefix="wheel-", dir=self.folder))
        self.pip("wheel", "--no-deps", "--wheel-dir", built, ROOT)
        return next(built.glob("*.whl"))

    def install(self, mode: str) -> None:
        self.pip("uninstall", "--yes", PROJECT["name"])
        if mode == "oldest":
            wanted = [self.wheel, *oldest_versions()]
        else:
            source = self.wheel if mode == "wheel" else f"git+{ROOT.as_uri()}"
            wanted = [source, "--constraint", ROOT / "constraints.txt"]
        self.pip("install", "--no-compile", *wanted)
        package = self.run(self.python, "-c", "import skirmish; print(skirmish.__path__[0])")
        installed = Path(package.strip()).resolve()
        expect(installed.is_relative_to(self.folder), f"it is imported from {installed}")
        expect((installed / "py.typed").exists(), "py.typed was not installed")

    def play(self) -> int:
        """Play a campaign to its end, look at its pages, and give the number of battles."""
        self.variables["SKIRMISH_HOME"] = tempfile.mkdtemp(prefix="home-", dir=self.folder)
        expect(self.run(self.skirmish, "--version").startswith("skirmish "), "no version")
        for command in ("battle", "resume", "campaign new", "mod check"):
            self.run(self.skirmish, *command.split(), status=2)  # An argument is missing.
        seats = ("--warband", "humans:ai", "--warband", "orcs:ai")
        self.run(self.skirmish, "campaign", "new", GAME, "--seed", 1, *seats)
        self.run(self.skirmish, "print", GAME)
        with self.serving() as address:
            visit(address)
        self.run(self.skirmish, "campaign", "play", GAME)
        report = json.loads(self.run(self.skirmish, "campaign", "show", GAME, "--json"))
        expect(report["finished"], "the campaign did not finish")
        self.run(self.skirmish, "campaign", "chronicle", GAME)
        mod = Path(self.variables["SKIRMISH_HOME"], "trial-mod")
        self.run(self.skirmish, "mod", "new", mod)
        self.run(self.skirmish, "mod", "check", mod)
        return len(report["battles"])

    @contextmanager
    def serving(self) -> Iterator[str]:
        with subprocess.Popen(
            [str(self.skirmish), "serve", "--no-browser", "--port", "0"],
            cwd=self.folder,
            env=self.variables,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as server:
            watchdog = threading.Timer(SECONDS_TO_SERVE, server.kill)
            watchdog.start()
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
                expect(address, "the server did not start")
                yield address[0]
            finally:
                watchdog.cancel()
                server.terminate()

    def test(self) -> str:
        """Run the quick tests on the libraries that are installed, and give pytest's last line."""
        self.pip("install", "--no-compile", *TEST_TOOLS)
        pytest = (self.python, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider")
        return self.run(*pytest, *QUICK_TESTS, inside=ROOT).splitlines()[-1]


def visit(address: str) -> None:
    """Fetch each kind of page, and every script and style that the checkout has."""
    opener = build_opener(ProxyHandler({}))

    def fetch(path: str) -> bytes:
        try:
            with opener.open(address + quote(path), timeout=SECONDS_TO_SERVE) as reply:
                return reply.read()
        except HTTPError as error:
            sys.exit(f"Failed: {path} gave {error}")

    pages = {
        "/": "home/main.js",
        "/api/catalogue": "scenarios",
        "/api/games": GAME,
        f"/play/{GAME}": "game/main.js",
        f"/api/games/{GAME}/seats/~": "humans",
        f"/api/games/{GAME}/sheets": "<svg",
        "/api/print/sheets.css": "@page",
    }
    games = [it.name.replace("_", "-") for it in (ROOT / "skirmish" / "games").iterdir()]
    books = {it.stem: it.read_text("utf-8") for it in (ROOT / "docs" / "rules").glob("*.md")}
    rules = "".join(fetch(f"/rules/{it}").decode() for it in books if it in games)
    for name, text in books.items():  # A chapter is served within its game's book.
        title = text.partition("\n")[0].removeprefix("# ")
        expect(f">{title}</h" in rules, f"no rulebook has {name}")
    pages |= {f"/rules/{it}": "<h2" for it in books if it in games}
    for path, words in pages.items():
        expect(words in fetch(path).decode(), f"{path} lacks {words!r}")
    for static in (ROOT / "skirmish").glob("**/static"):
        game = f"games/{static.parent.name.replace('_', '-')}/" * (static.parent.name != "web")
        for file in (*static.rglob("*.js"), *static.rglob("*.css")):
            path = f"/static/{game}{file.relative_to(static).as_posix()}"
            expect(fetch(path), f"{path} is empty")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__.partition("\n\n")[2])
    parser.add_argument("modes", nargs="*", metavar="MODE")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work here, and keep it")
    given = parser.parse_args()
    if strange := [mode for mode in given.modes if mode not in MODES]:
        parser.error(f"there is no mode {strange[0]!r}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (given.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        trial = Trial(folder)
        for mode in given.modes or MODES:
            trial.install(mode)
            print(f"{mode}: served its pages and played {trial.play()} battles", flush=True)
            if mode == "oldest":
                print(f"{mode}: {trial.test()}", flush=True)


if __name__ == "__main__":
    main()
