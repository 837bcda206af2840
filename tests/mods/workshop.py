"""A modder's shell, in an empty folder."""

from pathlib import Path

import pytest

from tests.cli.shell import Shell

ROOT = Path(__file__).resolve().parents[2]

DWARVES = """\
factions:
  dwarves:
    name: Dwarves
    warband: {thane: 1, shieldbreaker: 8}
units:
  thane: {name: Thane, faction: dwarves, role: hero, radius: 1, health: 32, attack: 7, evasion: 4, armour: 6, melee: d12, magic: d10, cost: 80}
  shieldbreaker: {name: Shieldbreaker, faction: dwarves, role: foot, radius: 1, health: 12, attack: 2, evasion: 1, armour: 6, melee: d8, cost: 25}
items:
  rune-axes:
    name: Rune Axes
    price: 120
    modifiers:
      - {rolls: [damage], add: 2, who: army}
"""  # noqa: E501


@pytest.fixture(name="skirmish")
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    return Shell(tmp_path / "home")


def manifest(id, requires=""):
    return f"id: {id}\nname: Pack\nversion: 1.0\nruleset: dragon-lairs\nrequires: [{requires}]\n"


def write_pack(id, content="", requires=""):
    Path(id).mkdir(exist_ok=True)
    Path(id, "pack.yaml").write_text(manifest(id, requires), encoding="utf-8")
    Path(id, "things.yaml").write_text(content, encoding="utf-8")
    return Path(id)
