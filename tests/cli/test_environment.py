"""The command in other people's surroundings: locales, shells and terminals."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from typer.testing import CliRunner

from skirmish import __version__
from skirmish.cli.application import cli
from skirmish.storage.database import address_of

ROOT = Path(__file__).parents[2]
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349]\d|10\d)[;m]")


def python(*words, **variables):
    inherited = {key: it for key, it in os.environ.items() if key != "PYTHONIOENCODING"}
    done = subprocess.run(
        [sys.executable, *map(str, words)],
        input=b"",
        capture_output=True,
        env=inherited | C_LOCALE | variables,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def offered(line):
    words = {"COMP_WORDS": f"skirmish {line}", "COMP_CWORD": str(line.count(" ") + 1)}
    variables = words | {"_SKIRMISH_COMPLETE": "complete_bash"}
    result = CliRunner().invoke(cli, env=variables, prog_name="skirmish", catch_exceptions=False)
    return result.stdout.split()


@pytest.mark.slow
def test_cyrillic_names_and_paths_in_the_c_locale(skirmish, tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "Игры"))
    assert python("-m", "skirmish", "campaign", "new", "Сага", "--seed", 1).isascii()
    skirmish("shop Сага --pass")
    rename = ("shop", "сага", "--rename", "humans-1=Ярослава")
    assert b"????????" in python("-m", "skirmish", *rename, PYTHONIOENCODING="cp1252")
    python("-m", "skirmish", "print", "Сага", "--warband", "humans", "--out", tmp_path / "я.html")
    assert "Ярослава" in (tmp_path / "я.html").read_text(encoding="utf-8")
    assert [it["name"] for it in skirmish.json("campaign list")] == ["Сага"]


@pytest.mark.slow
def test_a_script_in_the_c_locale_shares_saves_with_the_command(skirmish):
    skirmish("campaign new Сага")
    script = f"""import json, skirmish
skirmish.start_battle("pitched-battle", name={"Бой"!a}).close()
skirmish.open_game({"Сага"!a}).close()
print(json.dumps(skirmish.saved_games()))"""
    assert json.loads(python("-c", script)) == ["Бой", "Сага"]
    assert [it["name"] for it in skirmish.json("campaign list")] == ["Бой", "Сага"]


def test_no_text_file_is_left_to_the_locales_encoding():
    def leaves_it(call):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        first = [it.value for it in call.args[:2] if isinstance(it, ast.Constant)]
        modes = [it for it in first if re.fullmatch("[rwxab+]+", str(it))]
        is_method = isinstance(call.func, ast.Attribute)
        is_text = (name in ("read_text", "write_text") and is_method) or (
            name in ("open", "fdopen")
            and (modes or not call.args or not is_method)
            and "b" not in "".join(modes)
        )
        given = {it.arg for it in call.keywords}
        return (
            is_text or (name in ("run", "Popen") and "text" in given)
        ) and "encoding" not in given

    sources = {it: it.read_text(encoding="utf-8") for it in (ROOT / "skirmish").rglob("*.py")}
    assert leaves_it(ast.parse("path.open('w')").body[0].value)
    assert [
        f"{file}:{node.lineno}"
        for file, source in sources.items()
        if re.search(r"(open|_text)\(|text=True", source)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and leaves_it(node)
    ] == []


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PurePosixPath("/games/a?b"), "file:///games/a%3Fb"),
        (PureWindowsPath(r"C:\My games\я"), "file:///C:/My%20games/%D1%8F"),
        (PureWindowsPath(r"\\club\games\a"), "file:////club/games/a"),
    ],
)
def test_a_saves_address_has_no_host(path, address):
    assert address_of(path) == address


def test_version(skirmish):
    assert skirmish("--version").stdout == f"skirmish {__version__}\n"


@pytest.mark.parametrize("no_colour", [False, True])
def test_no_color_takes_the_colour_from_a_board(skirmish, monkeypatch, no_colour):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    told = skirmish("battle pitched-battle --player south=human").stdout
    assert "south" in told.lower()
    assert bool(COLOUR.search(told)) != no_colour


def test_tab_offers_commands_saves_and_ids(skirmish):
    skirmish("campaign new Сага")
    assert offered("sim") == ["simulate"]
    assert offered("resume ") == offered("campaign show Са") == ["Сага"]
    assert offered("battle pitched-b") == offered("options pitched-b") == ["pitched-battle"]
    assert offered("campaign new c --from dragon-") == ["dragon-lairs"]
    assert {"dragon-lairs", "dragon-hunt"} <= set(offered("simulate dragon-"))


def test_tab_is_quiet_when_something_is_wrong(skirmish):
    skirmish.home.touch()
    assert offered("resume ") == []
    assert offered("battle --mod missing pitched-b") == ["pitched-battle"]


def test_the_shells_script_can_be_installed(skirmish):
    assert "--install-completion" in skirmish("--help").stdout
    variables = {"_SKIRMISH_COMPLETE": "source_zsh"}
    assert (
        "#compdef skirmish" in CliRunner().invoke(cli, env=variables, prog_name="skirmish").stdout
    )
