import json

import pytest
from typer.testing import CliRunner

from skirmish.cli.application import cli


class Shell:
    """Runs commands in this process, on saves in a folder of its own."""

    def __init__(self, home):
        self.home = home

    def __call__(self, line, *more, typed=(), status=0):
        keys = "".join(f"{each}\n" for each in typed)
        arguments = [*line.split(), *map(str, more)]
        result = CliRunner().invoke(cli, arguments, input=keys, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, line, *more, **how):
        return json.loads(self(f"{line} --json", *more, **how).stdout)

    def saves(self):
        return {path.name: path.read_bytes() for path in self.home.iterdir() if path.is_file()}


@pytest.fixture
def skirmish(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "40")
    monkeypatch.setattr(
        "skirmish.play.starting.secrets.randbits", lambda _: 1
    )  # Scripts need a seed.
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return Shell(tmp_path / "home")


@pytest.fixture
def camp(skirmish):
    """A campaign called `c`, in which a person has 200 coins and is past the auction."""
    skirmish("campaign new c --seed 1 --option income=200")
    skirmish("shop c --pass")
    return skirmish
